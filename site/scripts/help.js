// Help's boot script. A link to a fold opens it.
import { byId } from "./boot.js";

for (const event of ["DOMContentLoaded", "hashchange"]) {
  addEventListener(event, () => byId(location.hash.slice(1))?.closest("details")?.setAttribute("open", ""));
}
