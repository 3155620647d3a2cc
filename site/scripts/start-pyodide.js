// Starts PyScript on Pyodide, and shows how much of its long download has arrived.
import { hooks } from "@pyscript/core";
import "./start.js";

const COUNTED = /\/(pyodide\.asm\.wasm|python_stdlib\.zip)$/;
const STALLED_MS = 10_000;
const { dataset } = document.documentElement;
let stall;
let arrived = 0;

function advance(bytes) {
  // Looked up each time, since a translation replaces it.
  document.querySelector("#download progress").value = arrived += bytes;
  dataset.arriving = "";
  clearTimeout(stall);
  stall = setTimeout(() => delete dataset.arriving, STALLED_MS);
}

async function count(response) {
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  // Pyodide gets the response itself, which the browser can compile as it arrives.
  const reader = response.clone().body.getReader();
  for (let piece; (piece = (await reader.read()).value); ) advance(piece.length);
}

function watch(owner, name, watcher) {
  const original = owner[name];
  hooks.main.onReady.add(() => (owner[name] = original));
  owner[name] = (...values) => {
    const result = original.apply(owner, values);
    watcher(result, ...values);
    return result;
  };
}

// Pyodide offers no hook for progress, and only logs a failure to download or to compile.
const fail = () => boot.fail("failed");
watch(window, "fetch", (reply, url) => COUNTED.test(url) && reply.then(count).catch(fail));
watch(WebAssembly, "instantiateStreaming", (instance) => instance.catch(fail));

// Python sees a folder's new files only if the folder's timestamp has changed, and some browsers
// keep a coarse clock for privacy. So clear the listings cached before our code was unpacked.
hooks.main.onReady.add(({ interpreter }) => interpreter.runPython("import sys; sys.path_importer_cache.clear()"));
