// What keeps MicroPython safe from JavaScript.

// It would run out of stack or of memory on a value that is deeper or longer than this.
const DEEPEST_VALUE = 16;
export const LONGEST_VALUE = 200_000; // characters

export const deeper = (value, most = DEEPEST_VALUE) =>
  value instanceof Object && (!most || Object.values(value).some((part) => deeper(part, most - 1)));

// Nor can it catch an exception, so this answers `otherwise` in place of one.
export const guarded = (call, otherwise = false) => (...values) => {
  try {
    return call(...values) ?? true;
  } catch {
    return otherwise;
  }
};
