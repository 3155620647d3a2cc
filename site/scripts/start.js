// Starts PyScript, which runs the page's Python.
import { hooks } from "@pyscript/core";
import { host } from "./host.js";

window.host = host;

// PyScript builds its worker hooks with eval, which the page's policy forbids. We use no workers.
for (const callbacks of Object.values(hooks.worker)) callbacks.clear();

// It only logs an error in the page's Python, and says "done" all the same.
for (const type of ["mpy", "py"]) addEventListener(`${type}:done`, () => boot.fail("failed"));
