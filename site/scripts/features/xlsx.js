// Reads an Excel workbook. This is a worker, so the page goes on while a large one is read.
import { CFB, parse_zip as parseWorkbook } from "@e965/xlsx";
import { unzipSync } from "fflate";
import { format, getFormatDateInfo, getFormatFromId } from "numfmt";

const LARGEST_UNPACKED = 60e6;
const COLUMNS_IN_PLACE = 26; // past these, empty columns are closed up
const DAYS_FROM_1900_TO_1904 = 1462;
const OPTIONS = { type: "buffer", dense: true, cellStyles: true, cellNF: true, cellText: false, cellHTML: false, cellFormula: false };
const LOCAL_DATES = [14, 22]; // built-in formats for which SheetJS has only the American pattern
// Built-in formats that Excel shows in this way where the computer is in these languages.
const EAST_ASIAN = {
  ja: { 31: 'yyyy"年"m"月"d"日"', 32: 'h"時"mm"分"', 33: 'h"時"mm"分"ss"秒"', 55: 'yyyy"年"m"月"', 56: 'm"月"d"日"' },
  ko: { 31: 'yyyy"년" mm"월" dd"일"', 32: 'h"시" mm"분"', 33: 'h"시" mm"분" ss"초"' },
  zh: { 31: 'yyyy"年"m"月"d"日"', 32: 'h"时"mm"分"', 33: 'h"时"mm"分"ss"秒"', 57: 'yyyy"年"m"月"', 58: 'm"月"d"日"' },
};

function unpackedSize(bytes) {
  let size = 0;
  unzipSync(bytes, { filter: ({ originalSize }) => void (size += originalSize) }); // unpacks nothing
  return size;
}

// A format that the file does not spell out follows the computer.
function patternOf({ z: pattern, formatId: id }, locale) {
  if (pattern && !LOCAL_DATES.includes(id)) return pattern;
  return EAST_ASIAN[locale.split("-")[0]]?.[id] ?? getFormatFromId(id ?? 0, locale);
}

function shown(cell, locale, countsFrom1904) {
  const isError = cell.t === "e"; // #N/A is no word
  if (isError || cell.v === undefined || cell.v === "") return "";
  try {
    const pattern = patternOf(cell, locale) || "General";
    const { year, month, day } = countsFrom1904 && cell.t === "n" ? getFormatDateInfo(pattern) : {};
    return format(pattern, year || month || day ? cell.v + DAYS_FROM_1900_TO_1904 : cell.v, { locale, nbsp: false });
  } catch {
    return String(cell.v); // its format is malformed
  }
}

// The rows that show anything. Each has its `texts` by column.
function visibleRows(sheet, show) {
  const rows = [];
  let next = 0; // the row that would follow with no gap
  for (const [y, cells] of Object.entries(sheet["!data"] ?? [])) {
    const isHidden = sheet["!rows"]?.[y]?.hidden;
    const visible = isHidden ? [] : Object.entries(cells).filter(([x]) => !sheet["!cols"]?.[x]?.hidden);
    const texts = visible.map(([x, cell]) => [Number(x), show(cell).trim()]).filter(([, text]) => text);
    if (texts.length) rows.push({ isAfterGap: y > next, texts: new Map(texts) });
    if (texts.length) next = Number(y) + 1;
    else if (isHidden) next += 1;
  }
  return rows;
}

const quoted = (cell) => (/[\t\n\r"]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);

// The rows as Excel would copy them, but with one empty line for any gap. It stops once past `most`.
function asText(rows, most) {
  const used = new Set(rows.flatMap(({ texts }) => [...texts.keys()]));
  const columns = [...new Set([...Array(COLUMNS_IN_PLACE).keys(), ...used])].sort((a, b) => a - b);
  let text = "";
  for (const { isAfterGap, texts } of rows) {
    if (text.length > most) break;
    if (isAfterGap) text += "\n";
    text += `${columns.map((x) => quoted(texts.get(x) ?? "")).join("\t").trimEnd()}\n`;
  }
  return text;
}

function sheetsOf(bytes, locale, most) {
  const { SheetNames, Sheets, Workbook } = parseWorkbook(CFB.read(bytes, OPTIONS), { ...OPTIONS });
  const show = (cell) => shown(cell, locale, Workbook.WBProps?.date1904);
  const hasCells = (name, place) => !Workbook.Sheets[place].Hidden && !Sheets[name]["!type"]; // a chart has a type
  const sheets = SheetNames.filter(hasCells).map((name) => [name, asText(visibleRows(Sheets[name], show), most)]);
  return sheets.filter(([, text]) => text);
}

// Answers with the name and the text of each sheet that shows anything, or with "large".
onmessage = ({ data: { bytes, locale, most } }) => {
  postMessage(unpackedSize(bytes) > LARGEST_UNPACKED ? "large" : sheetsOf(bytes, locale, most));
};
