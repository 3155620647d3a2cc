// The Help page's boot script. Help has no Python, so this opens the linked section and runs the
// language chooser.
import { showSheet } from "./back.js";
import { byId, whenWorded } from "./boot.js";
import { chooseLanguage, keepLanguage } from "./chooser.js";

const linked = () => byId(location.hash.slice(1));
const unfold = () => linked()?.closest("details")?.setAttribute("open", "");

addEventListener("hashchange", unfold);
addEventListener("DOMContentLoaded", () => whenWorded((translated) => {
  unfold();
  keepLanguage();
  // Translation replaced the element that the browser had scrolled to, so go to it again.
  if (translated && linked()) location.replace(location.hash);
}));

addEventListener("click", ({ target }) => {
  const { dataset, value } = target.closest("[data-do]") ?? {};
  if (dataset?.do === "languages") showSheet(byId("chooser"));
  else if (dataset?.do === "language") chooseLanguage(value);
  else if (dataset?.do === "close") byId("chooser").close();
});
