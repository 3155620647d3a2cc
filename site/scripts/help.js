// Help's boot script. It has no Python, so this opens its folds and works its list of languages.
import { byId, whenWorded } from "./boot.js";
import { chooseLanguage, keepLanguage } from "./chooser.js";

const linked = () => byId(location.hash.slice(1));
const unfold = () => linked()?.closest("details")?.setAttribute("open", "");

addEventListener("hashchange", unfold);
addEventListener("DOMContentLoaded", () => whenWorded((translated) => {
  unfold();
  keepLanguage();
  // The part that the browser went to has just been replaced.
  if (translated && linked()) location.replace(location.hash);
}));

addEventListener("click", ({ target }) => {
  const { dataset, value } = target.closest("[data-do]") ?? {};
  if (dataset?.do === "languages") byId("chooser").showModal();
  else if (dataset?.do === "language") chooseLanguage(value);
  else if (dataset?.do === "close") byId("chooser").close();
});
