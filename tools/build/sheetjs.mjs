// An esbuild plugin that changes a few lines of SheetJS, the reader of workbooks.
import { readFileSync } from "node:fs";

const refusal = 'throw new Error("not an .xlsx file")';
const startsWithText = String.raw`x.match(/^\s*<(?:\w+:)?t[^>]*>/)`;
const changes = [
  // It drops the formatted runs of a cell that starts with plain text.
  [`if(${startsWithText})`, `if(${startsWithText} && !x.match(sirregex))`],
  // It does not tell which built-in format a cell has, and lacks the patterns of some.
  ["if(opts.cellNF) p.z = table_fmt[fmtid];", "p.z = table_fmt[fmtid]; p.formatId = fmtid;"],
  // These lead to its readers of other formats, which are over half of its size.
  [/return (parse_ods|parse_numbers_iwa)\(_?zip, opts\)/g, refusal],
  [/return readSync\([^;]*index_zip[^;]*/g, refusal],
  ['name.slice(-4)===".bin"', "false"],
];

// Calls `stop` if a line is not found, so that a new version cannot undo a change unnoticed.
export const changeSheetJs = (stop) => ({
  name: "change-sheetjs",
  setup(build) {
    build.onLoad({ filter: /xlsx\.mjs$/ }, ({ path }) => {
      let contents = readFileSync(path, "utf8");
      for (const [before, after] of changes) {
        const changed = contents.replaceAll(before, () => after);
        if (changed === contents) stop(`SheetJS no longer has ${before}: update tools/build/sheetjs.mjs`);
        contents = changed;
      }
      return { contents };
    });
  },
});
