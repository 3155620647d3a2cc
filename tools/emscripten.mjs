// Prunes the script that Emscripten writes to load an interpreter. Minifiers cannot: all of it is
// inside one function, and it lists every helper on `Module`, used or not.
import { createRequire } from "node:module";

const { parse } = createRequire(new URL("../site/package.json", import.meta.url))("acorn");
const read = (script) => parse(script, { ecmaVersion: "latest", sourceType: "module" });

export const wordsIn = (text) => text.match(/[\w$]+/g) ?? [];

// MicroPython's build comes with advice for whoever embeds it wrongly.
const ADVICE = /^(consumedModuleProp|ignoredModuleProp|makeInvalidEarlyAccess)\("\w+"\)$|^\["[^\]]*\]\.forEach\([^;]*unexportedRuntimeSymbol/;

// Every import tries file names that do not exist, and an Error would record the stack for each.
const QUICK_ERRNO = 'class{name="ErrnoError";constructor(errno){this.errno=errno}}';

// Without that advice, the wording of assertions and file errors, and the branches for Node.
export function forBrowsers(script) {
  const edits = [];
  const textOf = ({ start, end }) => script.slice(start, end);
  (function visit(node) {
    if (node.type === "CallExpression" && ADVICE.test(textOf(node))) {
      edits.push([node, "(void 0)"]);
    } else if (node.callee?.name === "assert" && /Literal$/.test(node.arguments[1]?.type)) {
      visit(node.arguments[0]);
      edits.push([{ start: node.arguments[1].start - 1, end: node.end - 1 }, ""]);
    } else if (node.key?.name === "ErrnoError") {
      edits.push([node.value, QUICK_ERRNO]);
    } else if (node.name === "ENVIRONMENT_IS_NODE") {
      edits.push([node, "false"]);
    } else if (node.type === "IfStatement" && textOf(node.test).includes("process.argv.length")) {
      edits.push([node, ";"]); // a command line
    } else {
      for (const [key, child] of Object.entries(node)) {
        if (key !== "id") [child].flat().forEach((part) => part?.type && visit(part));
      }
    }
  })(read(script));
  return edited(script, edits);
}

// Without the definitions that nothing mentions. `wanted` has the names that are used from outside.
// A word counts as a mention wherever it stands, even in a string, so doubt keeps a definition.
export function pruned(script, wanted) {
  const factory = read(script).body.find(({ type }) => type === "FunctionDeclaration");
  const definitions = factory.body.body.flatMap((statement) => definitionsIn(statement, script));
  const unmentioned = new Map();
  for (const [name, ...edit] of definitions) unmentioned.set(name, [...(unmentioned.get(name) ?? []), edit]);
  const without = () => edited(script, [...unmentioned.values()].flat());

  const mentioned = new Set([...wanted, ...wordsIn(without())]);
  for (const word of mentioned) { // which also visits those that are added on the way
    for (const [{ start, end }] of unmentioned.get(word) ?? []) {
      for (const other of wordsIn(script.slice(start, end))) mentioned.add(other);
    }
    unmentioned.delete(word);
  }
  return without();
}

// Each is a name, the part of the script that serves only that name, and what can take its place.
function definitionsIn(node, script) {
  if (node.id?.name === "assignWasmExports") return node.body.body.flatMap((line) => definitionsIn(line, script));
  if (node.type === "FunctionDeclaration") return [[node.id.name, node, ""]];
  if (node.kind === "var") {
    return node.declarations.flatMap((declaration) => {
      const { id, init } = declaration;
      if (id.name === "wasmImports") {
        return init.properties.map(({ key, start, end }) => [key.name, { start, end: end + (script[end] === ",") }, ""]);
      }
      return id.name && isInert(init) ? [[id.name, declaration, "$unused"]] : [];
    });
  }
  const registration = /^(?:Module\["([\w$]+)"\]=[\w$]+;|([\w$]+)\.(?:sig|stub)=[^;]*;|([\w$]+)=Module\["\3"\]=wasmExports\[.*)$/;
  const name = script.slice(node.start, node.end).match(registration)?.slice(1).find(Boolean);
  return name ? [[name, node, ""]] : [];
}

// Whether working out a value does nothing else.
function isInert(node) {
  if (node?.type === "ObjectExpression") return node.properties.every(({ value }) => value && isInert(value));
  if (node?.type === "ArrayExpression") return node.elements.every(isInert);
  if (node?.type === "UnaryExpression") return node.operator !== "delete" && isInert(node.argument);
  return !node || /^(Literal|Identifier|(Arrow)?FunctionExpression)$/.test(node.type);
}

function edited(script, edits) {
  let at = 0;
  let result = "";
  for (const [{ start, end }, text] of edits.sort(([a], [b]) => a.start - b.start)) {
    result += script.slice(at, start) + text;
    at = end;
  }
  return result + script.slice(at);
}
