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

// `name` is "late", or an archive in the pictures' folder. A module that has failed can be tried
// again only at a new address.
function fetchLate(name, arrived, delay = FIRST_RETRY_MS, again = false) {
  const calls = name === "late" && import(new URL(archives.calls + (again ? `?${Math.random()}` : ""), location));
  const options = again ? { cache: "reload" } : {};
  const address = calls ? archives.late : `${archives.pictures}${name}.tar.gz`;
  Promise.all([unpack(new URL(address, location), options), calls, calls && fetchWords(name, options)]).then(
    ([files, more, translated]) => {
      install(files, translated);
      Object.assign(host, more.default?.(archives));
      more.keepLanguage?.(); // only now are the sheets' links in the page
      arrived();
    },
    () => setTimeout(() => fetchLate(name, arrived, Math.min(2 * delay, SLOWEST_RETRY_MS), true), delay),
  );
}

window.host = Object.assign(host, { fetchLate, takeWords, watchClicks, watchTouches });

hooks.main.onReady.add(async ({ interpreter }) => {
  disk = interpreter.FS;
  install(await code);
  await words;
  await parsed;
});

// PyScript builds its worker hooks with eval, which the page's policy forbids. We use no workers.
for (const callbacks of Object.values(hooks.worker)) callbacks.clear();

// It only logs an error in the page's Python, and says "done" all the same.
for (const type of ["mpy", "py"]) addEventListener(`${type}:done`, boot.done);
