// Inlined at the top of every page. Pages are written in English, so for another language this
// hides the page until it has swapped in the translated markup that the build wrote.
import { fetchWording } from "./wording.js";

const KEY = "pairs:language";
const ASKED = /([?&])lang=([\w-]*)(&?)/i;
const PATIENCE_MS = 15_000;
const root = document.documentElement;
const { apologies, codes, folder, page } = document.currentScript.dataset;
const firstKnown = (...tags) =>
  tags.map((tag) => `${tag}`.toLowerCase().split(/[-_]/)[0]).find((code) => codes.split(" ").includes(code));

const asked = firstKnown(location.href.match(ASKED)?.[2]);
let chosen;
try {
  const stored = localStorage[KEY] ?? "";
  // A value in a later release's format is neither read nor overwritten.
  if (asked && !/"version": ?(?!1\b)\d/.test(stored)) localStorage[KEY] = JSON.stringify({ version: 1, value: asked });
  const { version, value } = JSON.parse(localStorage[KEY]);
  if (version === 1) chosen = value;
} catch {
  // Nothing is stored, or nothing can be.
}
if (asked) {
  // "lang" stays in the address only if the browser could not store the choice.
  const address = new URL(location.href.replace(ASKED, (_, before, code, more) => more && before));
  if (chosen !== asked) address.searchParams.set("lang", asked);
  history.replaceState(history.state, "", address);
}

// `apologies` has one short sentence in each language, so that it needs no download.
function apologise(code) {
  const apology = Object.assign(document.createElement("a"), { className: "apology", href: "", lang: code, dir: "auto" });
  apology.append(JSON.parse(apologies)[code]);
  apology.onclick = () => (location.reload(), false);
  document.querySelector("header").append(apology);
}

async function translate(code) {
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  root.style.visibility = "hidden";
  try {
    const wording = await fetchWording(folder, code, page, { signal: AbortSignal.timeout?.(PATIENCE_MS) });
    await parsed;
    for (const selector in wording.markup) document.querySelector(selector).outerHTML = wording.markup[selector];
    root.lang = code;
    root.dir = wording.direction;
    // A browser that is too old for this still gets the words that tell it so.
    if (document.adoptedStyleSheets?.push) {
      const styles = new CSSStyleSheet();
      styles.replaceSync(wording.styles);
      document.adoptedStyleSheets.push(styles);
    }
    return { ...wording, folder, code };
  } catch {
    await parsed; // English is better than nothing
    apologise(code);
  } finally {
    root.style.visibility = "";
  }
}

// Our Chinese is Simplified, so for a reader of Traditional it comes after their other languages.
const wanted = navigator.languages;
const others = /zh-(hant|tw|hk|mo)/i.test(wanted) ? wanted.filter((tag) => !/^zh(?!-(cn|hans|sg))/i.test(tag)) : [];
const code = firstKnown(asked, chosen, ...others, ...wanted, "en");
if (code !== "en") window.wording = translate(code);
