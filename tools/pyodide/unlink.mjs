// Writes a smaller copy of Pyodide. The site loads no compiled packages, so it does not need what
// Pyodide keeps for them: thousands of WebAssembly exports, the C code that only those exports
// reach, and Emscripten's JavaScript for OpenGL, SDL and the like.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { pyodideLoader, stop, wordsIn } from "../emscripten.mjs";

const [stock, target] = process.argv.slice(2);
const esbuild = createRequire(new URL("../../site/package.json", import.meta.url))("esbuild");
const { default: binaryen } = await import(pathToFileURL(join(stock, "../binaryen/index.js")));

// The WebAssembly features that Pyodide already uses. If Binaryen were allowed others, it might
// write instructions that some browsers cannot run.
const FEATURES = [
  "BulkMemory", "BulkMemoryOpt", "ExceptionHandling", "Multivalue", "MutableGlobals",
  "NontrappingFPToInt", "ReferenceTypes", "SignExt",
];
const USED_BY_PYSCRIPT = ["FS", "PATH", "PATH_FS"];

const script = readFileSync(join(stock, "pyodide.asm.mjs"), "utf8");
const words = new Set(wordsIn(script));
const lost = USED_BY_PYSCRIPT.filter((name) => !words.has(name));
if (lost.length) stop(`Pyodide's loader no longer has ${lost.join(", ")}: update tools/pyodide/unlink.mjs`);
const wanted = [...USED_BY_PYSCRIPT, ...wordsIn(readFileSync(join(stock, "pyodide.mjs"), "utf8"))];
const importsOf = (wasm) => WebAssembly.Module.imports(new WebAssembly.Module(wasm)).map(({ name }) => name);
const scriptFor = (wasm) => pyodideLoader(script, [...wanted, ...importsOf(wasm)]);

const whole = readFileSync(join(stock, "pyodide.asm.wasm"));
const mentioned = new Set([...wordsIn(scriptFor(whole)), ...importsOf(whole)]);
const unused = WebAssembly.Module.exports(new WebAssembly.Module(whole)).filter(({ name }) => !mentioned.has(name));
if (!unused.length) stop("Pyodide no longer has unused exports: update tools/pyodide/unlink.mjs");
const module = binaryen.readBinary(whole, FEATURES.reduce((all, name) => all | binaryen.Features[name], 0));
for (const { name } of unused) module.removeExport(name);
module.runPasses(["remove-unused-module-elements"]);
const wasm = module.emitBinary();

writeFileSync(join(target, "pyodide.asm.wasm"), wasm);
writeFileSync(join(target, "pyodide.asm.mjs"), esbuild.transformSync(scriptFor(wasm), { minify: true }).code);
