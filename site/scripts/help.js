// Help has no Python, so this works its list of languages.
import { byId, whenWorded } from "./boot.js";
import { chooseLanguage, keepLanguage } from "./chooser.js";

addEventListener("click", ({ target }) => {
  const { dataset, value } = target.closest("[data-do]") ?? {};
  if (dataset?.do === "languages") byId("languages").showModal();
  else if (dataset?.do === "language") chooseLanguage(value);
  else if (dataset?.do === "close") byId("languages").close();
});

addEventListener("DOMContentLoaded", () => whenWorded((translated) => {
  keepLanguage();
  // The part that the address names has just been replaced.
  if (translated && location.hash) location.replace(location.hash);
}));
