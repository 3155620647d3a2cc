// Writes a copy of Pyodide without what is there only for compiled packages to link against:
// thousands of exports, the C that only they reach, and Emscripten's OpenGL, SDL and the like.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { pruned, wordsIn } from "../emscripten.mjs";

const [stock, target] = process.argv.slice(2);
const esbuild = createRequire(new URL("../../site/package.json", import.meta.url))("esbuild");
const { default: binaryen } = await import(pathToFileURL(join(stock, "../binaryen/index.js")));

// Only those that Pyodide uses already. With more, Binaryen might write what a browser cannot read.
const FEATURES = [
  "BulkMemory", "BulkMemoryOpt", "ExceptionHandling", "Multivalue", "MutableGlobals",
  "NontrappingFPToInt", "ReferenceTypes", "SignExt",
];
const USED_BY_PYSCRIPT = ["FS", "PATH", "PATH_FS"];

const script = readFileSync(join(stock, "pyodide.asm.mjs"), "utf8");
const wanted = [...USED_BY_PYSCRIPT, ...wordsIn(readFileSync(join(stock, "pyodide.mjs"), "utf8"))];
const importsOf = (wasm) => WebAssembly.Module.imports(new WebAssembly.Module(wasm)).map(({ name }) => name);
const scriptFor = (wasm) => pruned(script, [...wanted, ...importsOf(wasm)]);

const whole = readFileSync(join(stock, "pyodide.asm.wasm"));
const mentioned = new Set([...wordsIn(scriptFor(whole)), ...importsOf(whole)]);
const module = binaryen.readBinary(whole, FEATURES.reduce((all, name) => all | binaryen.Features[name], 0));
for (const { name } of WebAssembly.Module.exports(new WebAssembly.Module(whole))) {
  if (!mentioned.has(name)) module.removeExport(name);
}
module.runPasses(["remove-unused-module-elements"]);
const wasm = module.emitBinary();

writeFileSync(join(target, "pyodide.asm.wasm"), wasm);
writeFileSync(join(target, "pyodide.asm.mjs"), esbuild.transformSync(scriptFor(wasm), { minify: true }).code);
