// Shrinks the script that Emscripten writes to load an interpreter. A minifier cannot remove its
// unused parts, because the script refers to every helper by name, whether it is used or not.
import { createRequire } from "node:module";

const { parse } = createRequire(new URL("../site/package.json", import.meta.url))("acorn");

// Ends the build with one line. An uncaught error would bury that line in a stack trace.
export function stop(message) {
  console.error(message);
  process.exit(1);
}

// Each edit to MicroPython's loader says what it changes, how to find that, and what takes its place.
const MICROPYTHON_EDITS = [
  // These set up warnings for programmers who embed MicroPython wrongly. Players never see them.
  [
    "lists of unexported helpers",
    /\[(?:"[\w$]+",?)+\]\.forEach\((?:function\(sym\)\{unexportedRuntimeSymbol\(sym\)\}|unexportedRuntimeSymbol)\)/g,
    "(void 0)",
  ],
  ...["consumedModuleProp", "ignoredModuleProp", "makeInvalidEarlyAccess"].map(
    (name) => [`calls to ${name}`, new RegExp(`\\b${name}\\("\\w+"\\)`, "g"), "(void 0)"],
  ),
  // Python reads only the number of a file error, so its name and the list of names can go. This
  // also speeds up the start: every import tries files that do not exist, and a real Error would
  // record the call stack each time.
  [
    "the class ErrnoError",
    /ErrnoError:class extends Error\{.{0,300}?ERRNO_CODES.{0,100}?\}(?=,FSStream:)/g,
    'ErrnoError:class{name="ErrnoError";constructor(errno){this.errno=errno}}',
  ],
];

// `wanted` has the names that the WebAssembly imports from the loader.
export function microPythonLoader(script, wanted) {
  for (const [what, pattern, replacement] of MICROPYTHON_EDITS) {
    if (script.search(pattern) < 0) stop(`MicroPython's loader no longer has ${what}: update tools/emscripten.mjs`);
    script = script.replace(pattern, replacement);
  }
  return pruned("MicroPython", script, wanted, ["functions", "variables"]);
}

// `wanted` has the names that the WebAssembly, pyodide.mjs and PyScript use.
export function pyodideLoader(script, wanted) {
  return pruned("Pyodide", script, wanted, ["functions", "variables", "WebAssembly imports", ...Object.keys(REGISTRATIONS)]);
}

export const wordsIn = (text) => text.match(/[\w$]+/g) ?? [];

// Statements in Pyodide's loader that only publish or describe one name, which each pattern captures.
const REGISTRATIONS = {
  "helpers listed on Module": /^Module\["([\w$]+)"\]=[\w$]+;$/,
  "function signatures": /^([\w$]+)\.sig=[^;]*;$/,
  "WebAssembly exports": /^([\w$]+)=Module\["\1"\]=wasmExports\[.*$/,
};

// Removes every definition that is neither wanted nor mentioned by the rest of the script. To be
// safe, even a word in a string counts as a mention. The script must have each of the given kinds
// of definition: if one is missing, Emscripten now writes it in a way that this does not recognise.
function pruned(owner, script, wanted, kinds) {
  const { body } = parse(script, { ecmaVersion: "latest", sourceType: "module" });
  const factory = body.find(({ type }) => type === "FunctionDeclaration"); // the whole loader is inside it
  const definitions = factory?.body.body.flatMap((statement) => definitionsIn(statement, script)) ?? [];
  const missing = kinds.filter((kind) => !definitions.some((definition) => definition.kind === kind));
  if (missing.length) stop(`${owner}'s loader no longer has ${missing.join(", ")}: update tools/emscripten.mjs`);

  const unmentioned = new Map(definitions.map(({ name }) => [name, []]));
  for (const each of definitions) unmentioned.get(each.name).push(each);
  const without = () => edited(script, [...unmentioned.values()].flat());
  const mentioned = new Set([...wanted, ...wordsIn(without())]);
  // A definition that is kept may mention others. The loop also visits the words added while it runs.
  for (const word of mentioned) {
    for (const { start, end } of unmentioned.get(word) ?? []) {
      for (const other of wordsIn(script.slice(start, end))) mentioned.add(other);
    }
    unmentioned.delete(word);
  }
  return without();
}

// A part of the script that serves only one name, and the text to put there if that name is unused.
const definition = (kind, name, { start, end }, replacement = "") => ({ kind, name, start, end, replacement });

function definitionsIn(node, script) {
  if (node.id?.name === "assignWasmExports") return node.body.body.flatMap((line) => definitionsIn(line, script));
  if (node.type === "FunctionDeclaration") return [definition("functions", node.id.name, node)];
  if (node.kind === "var") {
    return node.declarations.flatMap((declaration) => {
      const { id, init } = declaration;
      if (id.name === "wasmImports") {
        return (init?.properties ?? []).map(({ key, start, end }) =>
          definition("WebAssembly imports", key.name, { start, end: end + (script[end] === ",") }));
      }
      return id.name && isInert(init) ? [definition("variables", id.name, declaration, "$unused")] : [];
    });
  }
  return Object.entries(REGISTRATIONS).flatMap(([kind, pattern]) => {
    const name = script.slice(node.start, node.end).match(pattern)?.[1];
    return name ? [definition(kind, name, node)] : [];
  });
}

// Whether an expression has no side effects, so that it is safe to remove.
function isInert(node) {
  if (node?.type === "ObjectExpression") return node.properties.every(({ value }) => value && isInert(value));
  if (node?.type === "ArrayExpression") return node.elements.every(isInert);
  if (node?.type === "UnaryExpression") return node.operator !== "delete" && isInert(node.argument);
  return !node || /^(Literal|Identifier|(Arrow)?FunctionExpression)$/.test(node.type);
}

function edited(script, edits) {
  let at = 0;
  let result = "";
  for (const { start, end, replacement } of edits.sort((a, b) => a.start - b.start)) {
    result += script.slice(at, start) + replacement;
    at = end;
  }
  return result + script.slice(at);
}
