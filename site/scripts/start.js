// Starts PyScript, which runs the page's Python.
import { hooks } from "@pyscript/core";
import { host } from "./host.js";
import { watchClicks, watchTouches } from "./taps.js";
import { unpack } from "./unpack.js";
import { fetchWords, takeWords } from "./words.js";

const FIRST_RETRY_MS = 500;
const SLOWEST_RETRY_MS = 8000;
const archives = document.getElementById("start-url").dataset;
const code = unpack(new URL(archives.code, location));
const words = fetchWords();
const parsed = new Promise((resolve) => {
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", resolve);
  else resolve();
});
const downloads = {};
let disk;

// Python goes on the interpreter's disk; markup and styles go in the page.
function install(files, translated) {
  const folders = new Set(files.map(([path]) => path.replace(/\/?[^/]*$/, "")));
  for (const folder of folders) disk.mkdirTree(`${disk.cwd()}/${folder}`);
  for (const [path, bytes] of files) {
    if (path.startsWith("only/") && !path.startsWith(`only/${archives.game}/`)) continue;
    if (path.endsWith(".html")) {
      document.getElementById("page").insertAdjacentHTML("beforeend", translated?.[path] ?? new TextDecoder().decode(bytes));
    } else if (path.endsWith(".css")) {
      const styles = new CSSStyleSheet();
      styles.replaceSync(new TextDecoder().decode(bytes));
      document.adoptedStyleSheets.push(styles);
    } else {
      disk.writeFile(path, bytes, { canOwn: true });
    }
  }
}

// `name` is "late", "late-decks", or an archive in the pictures' folder. A module that has failed
// can be tried again only at a new address.
async function download(name, again) {
  const options = again ? { cache: "reload" } : {};
  const code = { late: archives.late, "late-decks": archives.lateDecks }[name];
  const [files, calls, translated] = await Promise.all([
    unpack(new URL(code ?? `${archives.pictures}${name}.tar.gz`, location), options),
    name === "late-decks" && import(new URL(archives.calls + (again ? `?${Math.random()}` : ""), location)),
    code && fetchWords(name, options),
  ]);
  return { files, calls, translated };
}

// Starts on an archive, only once, and tries until it succeeds.
function begin(name) {
  const attempt = (delay, again) => download(name, again).catch(async () => {
    await new Promise((resolve) => setTimeout(resolve, delay));
    return attempt(Math.min(2 * delay, SLOWEST_RETRY_MS), true);
  });
  return (downloads[name] ??= attempt(FIRST_RETRY_MS, false));
}

// The features need the decks' code, so that comes with them.
async function fetchLate(name, arrived) {
  const parts = await Promise.all((name === "late" ? ["late-decks", name] : [name]).map(begin));
  for (const { files, calls, translated } of parts) {
    if (files.length) Object.assign(host, calls.default?.(archives));
    install(files.splice(0), translated);
  }
  if (name === "late") parts[0].calls.keepLanguage(); // only now are the sheets' links in the page
  arrived();
}

// What the page is sure to want comes beside the interpreter. The build defines PICTURED.
const linked = location.hash.toLowerCase().match(/[#&;]deck=(\w*)/)?.[1];
if (linked || ["shelf", "learn"].includes(archives.game)) begin("late-decks");
if (archives.game === "shelf") begin("late");
if (PICTURED.includes(linked)) begin("built-in");

window.host = Object.assign(host, { fetchLate, takeWords, watchClicks, watchTouches });

// Each import looks for two files that are not there, and a full Error for each is slow to make.
class QuickErrnoError {
  name = "ErrnoError";
  constructor(errno) {
    this.errno = errno;
  }
}

hooks.main.onReady.add(async ({ interpreter }) => {
  disk = interpreter.FS;
  disk.ErrnoError = QuickErrnoError;
  install(await code);
  await words;
  await parsed;
});

// PyScript builds its worker hooks with eval, which the page's policy forbids. We use no workers.
for (const callbacks of Object.values(hooks.worker)) callbacks.clear();

// It only logs an error in the page's Python, and says "done" all the same.
for (const type of ["mpy", "py"]) addEventListener(`${type}:done`, boot.done);
