// Bundles and minifies the site's scripts and styles with esbuild. Reads a job on standard input
// and prints { outputs: { name: text }, packages: [folders of the npm packages that went in] }.
import { createRequire } from "node:module";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { changeSheetJs } from "./sheetjs.mjs";

// Ends the build with one line. An uncaught error would bury that line in a stack trace.
function stop(message) {
  console.error(message);
  process.exit(1);
}

const { site, entries, runtime } = await json(process.stdin);
const esbuild = createRequire(join(site, "package.json"))("esbuild");

const stdlibPath = join(site, "node_modules/@pyscript/core/src/stdlib/pyscript.js");
const { pyscript } = (await import(pathToFileURL(stdlibPath))).default;
if (!pyscript?.["ffi.py"]) stop("PyScript no longer has ffi.py: update tools/build/bundle.mjs");
// The site uses only pyscript.document and pyscript.ffi from PyScript's Python.
const keptStdlib = { "__init__.py": "from js import document", "ffi.py": pyscript["ffi.py"] };

// Parts of PyScript that the site never uses, and what stands in for each. The build fails if one
// is not found, so a new version of PyScript cannot bring them back unnoticed.
const nothing = "export default () => {}";
const otherRuntime = runtime === "pyodide" ? "micropython" : "pyodide";
const unused = {
  "@pyscript/core/src/plugins.js": "export default {}",
  "@pyscript/core/src/plugins/codemirror.js": nothing,
  "@pyscript/core/src/plugins/donkey.js": nothing,
  "@pyscript/core/src/fs.js": "export const idb = null, getFileSystemDirectoryHandle = null",
  "@pyscript/core/src/stdlib/pyscript.js": `export default ${JSON.stringify({ pyscript: keptStdlib })}`,
  // The original searches every new element for attributes such as mpy-click.
  "polyscript/esm/listeners.js": "export const env = {}, listener = null, addAllListeners = () => {}",
  "polyscript/esm/3rd-party.js": "export const toml = null, zip = null",
  "polyscript/esm/worker/class.js": "export default () => function () {}",
  "polyscript/esm/interpreter/_remote_package.js": nothing,
  [`polyscript/esm/interpreter/${otherRuntime}.js`]: `export default { type: "${otherRuntime}" }`,
  // These use IndexedDB, which makes Pyodide hang in a browser that blocks site data.
  "@webreflection/idb-map/index.js": "export default Map",
  "@webreflection/idb-map/sync.js": "export default class extends Map { constructor() { super() } sync() {} close() {} }",
  "reflected-ffi/src/direct/index.js": "export const decode = null, encode = null",
  ...(runtime === "pyodide"
    ? { "polyscript/esm/interpreter/pyodide_graph.js": "export default {}" }
    : {
        "polyscript/esm/python/mip.js": "export default new Uint8Array",
        "polyscript/esm/interpreter/_nativefs.js": "export const initializeNativeFS = () => {}",
      }),
};
const unmet = new Set(Object.keys(unused));

const leaveOutUnused = {
  name: "leave-out-unused",
  setup(build) {
    build.onLoad({ filter: /node_modules/ }, ({ path }) => {
      const name = path.replaceAll("\\", "/").split("node_modules/").at(-1);
      unmet.delete(name);
      return name in unused ? { contents: unused[name] } : undefined;
    });
  },
};

const outputs = {};
const packages = new Set();
for (const [name, { path, format, bundle = true }] of Object.entries(entries)) {
  const { outputFiles, metafile } = await esbuild.build({
    absWorkingDir: site,
    entryPoints: [path],
    bundle,
    format,
    minify: true,
    charset: "utf8",
    legalComments: "none", // they are all in licences.txt
    // A page's inline scripts must run in a browser that is too old, in order to tell it so.
    target: [format === "iife" ? "es2018" : "es2022", "chrome108", "firefox121", "safari16"],
    loader: { ".svg": "dataurl" },
    plugins: [leaveOutUnused, changeSheetJs(stop)],
    logLevel: "error",
    metafile: true,
    write: false,
  });
  outputs[name] = outputFiles[0].text.trim();
  const [{ inputs }] = Object.values(metafile.outputs);
  for (const [input, { bytesInOutput }] of Object.entries(inputs)) {
    const folder = input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0];
    if (folder && bytesInOutput) packages.add(folder);
  }
}
if (unmet.size) stop(`PyScript no longer has ${[...unmet].join(", ")}: update tools/build/bundle.mjs`);
console.log(JSON.stringify({ outputs, packages: [...packages].sort() }));
