// The Node half of library.py: does what a page does with Pyodide, then prints the names of the
// standard library's files that were loaded.
import { json } from "node:stream/consumers";

const { interpreter, library, imports } = await json(process.stdin);
const { loadPyodide } = await import(interpreter);
const python = await loadPyodide({ stdLibURL: library });

// Python imports more modules to print a traceback. Cause some errors so that those are kept too.
for (const fault of ["prnt(1)", "''.uper()", "import absent", "whille x: pass"]) {
  await python.runPythonAsync(fault).catch(() => {});
}
await python.runPythonAsync(`
import sys

for name in ${JSON.stringify(imports)}:
    try:
        __import__(name)
    except ImportError:
        pass  # it is one of the site's own modules, or a name inside a module
`);
console.log(python.runPython(`
import json

specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
paths = [str(spec.origin) for spec in specs if spec]
json.dumps([path.partition(".zip/")[2] for path in paths if ".zip/" in path])
`));
