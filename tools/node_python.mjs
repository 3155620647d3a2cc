// The Node half of node_python.py: reads a job from standard input and runs its steps.
import { dirname } from "node:path/posix";
import { json } from "node:stream/consumers";

const { loader, options, files, steps } = await json(process.stdin);
const { loadMicroPython, loadPyodide } = await import(loader);
const python = await (loadMicroPython ?? loadPyodide)(options);

for (const [path, source] of Object.entries(files)) {
  python.FS.mkdirTree(dirname(`/project/${path}`));
  python.FS.writeFile(`/project/${path}`, source);
}
try {
  for (const step of ["import sys; sys.path.insert(0, '/project')", ...steps]) python.runPython(step);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
