// The file that a word list comes from. Python chooses how it is read.

const LARGEST = { text: 1e6, workbook: 5e6 };
let file, sheets;

// A byte order mark overrides the label, and what does not decode becomes U+FFFD.
const asText = (label) => new Promise((resolve) => {
  const reader = Object.assign(new FileReader(), { onloadend: () => resolve(reader.result ?? "") });
  reader.readAsText(file, label);
});

export const lists = (addresses) => ({
  // Calls back with the file's name, and its kind: "text", "workbook", "large" or "unreadable".
  // A workbook also has the names of its sheets, a line each.
  async takeList(input, done) {
    const [taken] = input.files;
    input.value = "";
    let kind = /\.xls[xm]$/i.test(taken.name) ? "workbook" : "text", found;
    try {
      if (taken.size > LARGEST[kind]) kind = "large";
      const bytes = kind === "large" ? [] : new Uint8Array(await taken.arrayBuffer());
      if (kind === "workbook") found = await (await import(new URL(addresses.xlsx, location))).sheetsOf(bytes, navigator.language);
      if (kind !== "large") [file, sheets] = [new Blob([bytes]), found]; // a copy, as the file may change
    } catch {
      kind = "unreadable";
    }
    done(taken.name.slice(0, 60), kind, found?.map(([name]) => name.replaceAll("\n", " ")).join("\n") ?? "");
  },

  // `how` is a sheet's number or an encoding. Calls back with the start of the text, and with
  // whether the text in UTF-8 is as long as the file.
  async readList(how, most, done) {
    const text = sheets ? sheets[how][1] : await asText(how);
    done(text.slice(0, most).replace(/[\ud800-\udbff]$/, " "), new Blob([text]).size === file.size);
  },

  normalize: (form, text) => text.normalize(form),
});
