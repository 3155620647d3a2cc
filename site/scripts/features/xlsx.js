// Reads an Excel workbook. It is a file of its own, so that it loads only when one is opened.
import { readXlsx } from "hucre/xlsx";
import { format } from "numfmt";

const MOST_ROWS = 5000; // far more than a list may have, even with empty rows between
// Excel shows these two formats in the way of the computer that it runs on.
const LOCAL_DATES = { "m/d/yyyy": {}, "m/d/yyyy h:mm": { hour: "numeric", minute: "2-digit" } };

function shown(value, pattern = "General", locale) {
  if (value === null || typeof value === "string") return value ?? "";
  if (value instanceof Date) {
    const local = { timeZone: "UTC", numberingSystem: "latn", year: "numeric", month: "numeric", day: "numeric" };
    if (pattern in LOCAL_DATES || pattern === "General") return value.toLocaleString(locale, { ...local, ...LOCAL_DATES[pattern] });
    value = value / 86_400_000 + 25_569;
  }
  return format(pattern, value, { locale, throws: false, leap1900: false });
}

const quoted = (cell) => (/[\t\n\r"]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);

// Resolves to each sheet's name and its text, as Excel would copy it. Hidden and empty ones are left out.
export async function sheetsOf(bytes, locale) {
  const { sheets } = await readXlsx(bytes, { readStyles: true, maxRows: MOST_ROWS, sheets: (sheet) => !sheet.hidden && !sheet.veryHidden });
  const text = ({ rows, cells }) => rows
    .map((row, y) => row.map((value, x) => quoted(shown(value, cells?.get(`${y},${x}`)?.style?.numFmt, locale))).join("\t"))
    .join("\n");
  return sheets.map((sheet) => [sheet.name, text(sheet)]).filter(([, text]) => text.trim());
}
