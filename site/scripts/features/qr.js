// Loaded only when a deck is shared.
export { encode } from "uqr";
