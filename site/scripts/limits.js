// MicroPython would run out of stack or of memory on a value that is deeper or longer than this.

const DEEPEST_VALUE = 16;
export const LONGEST_VALUE = 200_000; // characters

export const deeper = (value, most = DEEPEST_VALUE) =>
  value instanceof Object && (!most || Object.values(value).some((part) => deeper(part, most - 1)));
