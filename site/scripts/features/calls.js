// The calls that only the page's features need. They are added to those in host.js.
import { noteAddress, showSheet } from "../back.js";
import { chooseLanguage, keepLanguage } from "../chooser.js";
import { guarded } from "../guards.js";
import { keepAwake } from "./awake.js";
import { files } from "./files.js";
import { lists } from "./lists.js";
import { holdInPlace } from "./lock.js";
import { media } from "./media.js";
import { photos } from "./photos.js";
import { recordings } from "./recordings.js";
import { shelf } from "./shelf.js";
import { voices } from "./voices.js";

const ruler = document.createElement("canvas").getContext("2d");
const graphemes = Intl.Segmenter && new Intl.Segmenter();
const root = document.documentElement;
let font;

root.toggleAttribute("data-can-fill", Boolean(document.fullscreenEnabled));

export { keepLanguage };

// A file that is dropped or pasted opens as if it had been chosen with the button that suits it.
// Returns whether there was one.
function offer(target, files) {
  const place = target.closest?.("dialog, [data-takes-files]");
  const fields = [...(place?.querySelectorAll("[type=file]") ?? [])].filter((field) => field.offsetParent);
  if (fields.length && files.length) {
    const kind = `${files[0].type.split("/")[0]}/*`;
    const field = fields.find(({ accept }) => files[0].type && accept.includes(kind)) ?? fields[0];
    field.files = files;
    field.dispatchEvent(new Event("change", { bubbles: true }));
  }
  return fields.length > 0;
}

for (const kind of ["dragover", "drop"]) {
  addEventListener(kind, (event) => {
    const { files, types } = event.dataTransfer;
    if (types.includes("Files") && offer(event.target, kind === "drop" ? files : [])) event.preventDefault();
  });
}

// A spreadsheet copies a picture of its cells along with their text, and only the text is wanted.
addEventListener("paste", (event) => {
  const { files } = event.clipboardData;
  const editor = document.querySelector("#editor[open]");
  const isPicture = files[0]?.type.startsWith("image/") && ["", files[0].name].includes(event.clipboardData.getData("text/plain"));
  if (editor && isPicture && offer(editor, files)) event.preventDefault();
});

export default (addresses) => ({
  ...files,
  ...lists(addresses),
  ...media(addresses),
  ...photos,
  ...recordings,
  ...shelf,
  ...voices,
  chooseLanguage,
  holdInPlace,
  keepAwake,
  noteAddress,
  showSheet,

  // Calls back with "shared", "copied" or "failed", and the whole message.
  share(text, url, done) {
    const message = `${text}\n${url}`.trim();
    const share = async () => {
      try {
        await navigator.share(url ? { text, url } : { text });
      } catch (error) {
        if (error.name !== "AbortError") return navigator.clipboard.writeText(message).then(() => "copied");
      }
      return "shared";
    };
    share().catch(() => "failed").then((outcome) => done(outcome, message));
  },

  focusInPlace: (element) => element.focus({ preventScroll: true }),

  // Unlike the newer call, this is allowed in another site's frame.
  copySelection: () => document.execCommand("copy"),
  fullScreen: () => void (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen()).catch(() => {}),

  // Asks the browser to keep what is stored, and calls back with whether it will. Firefox would ask the user.
  async persist(done) {
    const ask = async () => navigator.storage[/Firefox/.test(navigator.userAgent) ? "persisted" : "persist"]();
    const isKept = await ask().catch(() => false);
    done?.(Boolean(isKept) || matchMedia("(display-mode: standalone)").matches);
  },

  // Measures text in the font of a card's words, in thousandths of an em.
  textWidth(text) {
    if (!font) ruler.font = font = `600 1000px ${getComputedStyle(document.body).fontFamily}`;
    return Math.ceil(ruler.measureText(text).width);
  },
  letters: (text) => (graphemes ? [...graphemes.segment(text)].map((s) => s.segment) : [...text]).join("\n"),

  // The languages' codes and names, in the page's language and in its alphabetical order.
  languageNames(page, codes) {
    const names = new Intl.DisplayNames(page, { type: "language" });
    const named = codes.split(" ").map((code) => [code, names.of(code)]);
    return named.sort((a, b) => a[1].localeCompare(b[1], page)).map((each) => each.join("\t")).join("\n");
  },

  monthName: (code, year, month) => new Date(year, month - 1).toLocaleDateString(`${code}-u-nu-latn`, { month: "long", year: "numeric" }),
  // From 1 for Monday to 7 for Sunday. Firefox does not know it.
  firstWeekday: guarded(() => {
    const locale = new Intl.Locale(navigator.language);
    return (locale.getWeekInfo?.() ?? locale.weekInfo).firstDay;
  }, 1),
  // The year 2024 began on a Monday.
  weekdays: (code, first) => [0, 1, 2, 3, 4, 5, 6].map((day) => new Date(2024, 0, first + day).toLocaleDateString(code, { weekday: "narrow" })).join("\t"),

  // Calls back with the path of a QR code's dark squares and its width, or with "".
  qrCode(text, done) {
    import(new URL(addresses.qr, location))
      .then(({ encode }) => {
        const { data, size } = encode(text, { ecc: "L", boostEcc: true, border: 4 });
        return [data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join(""), size];
      })
      .catch(() => ["", 0])
      .then(([path, size]) => done(path, size));
  },
});
