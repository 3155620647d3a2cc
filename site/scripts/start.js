// Starts PyScript, which runs the page's Python.
import { hooks } from "@pyscript/core";
import { host } from "./host.js";
import { unpack } from "./unpack.js";

window.host = host;

const code = unpack(new URL(document.getElementById("start-url").dataset.code, location));
const parsed = new Promise((resolve) => {
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", resolve);
  else resolve();
});

hooks.main.onReady.add(async ({ interpreter: { FS } }) => {
  const files = await code;
  const folders = new Set(files.map(([path]) => path.replace(/\/[^/]*$/, "")));
  for (const folder of folders) FS.mkdirTree(`${FS.cwd()}/${folder}`);
  for (const [path, bytes] of files) FS.writeFile(path, bytes, { canOwn: true });
  await parsed;
});

// PyScript builds its worker hooks with eval, which the page's policy forbids. We use no workers.
for (const callbacks of Object.values(hooks.worker)) callbacks.clear();

// It only logs an error in the page's Python, and says "done" all the same.
for (const type of ["mpy", "py"]) addEventListener(`${type}:done`, () => boot.fail("failed"));
