// The calls that only the page's features need. They are added to those in host.js.
import { noteAddress, showSheet } from "../back.js";
import { chooseLanguage, keepLanguage } from "../chooser.js";
import { files } from "./files.js";
import { photos } from "./photos.js";

const ruler = document.createElement("canvas").getContext("2d");

export { keepLanguage };

export default (addresses) => ({
  ...files,
  ...photos,
  chooseLanguage,
  noteAddress,
  showSheet,

  // Calls back with "shared", "copied" or "failed", and the whole message.
  share(text, url, done) {
    const message = `${text}\n${url}`;
    const share = async () => {
      try {
        await navigator.share({ text, url });
      } catch (error) {
        if (error.name !== "AbortError") return navigator.clipboard.writeText(message).then(() => "copied");
      }
      return "shared";
    };
    share().catch(() => "failed").then((outcome) => done(outcome, message));
  },

  // Measures text in the font of a card's words, in thousandths of an em.
  textWidth(text) {
    ruler.font = `600 1000px ${getComputedStyle(document.body).fontFamily}`;
    return Math.ceil(ruler.measureText(text).width);
  },
  letters: (text) => (Intl.Segmenter ? [...new Intl.Segmenter().segment(text)].map((s) => s.segment) : [...text]).join("\n"),

  // Calls back with the path of a QR code's dark squares and its width, or with "".
  qrCode(text, done) {
    import(new URL(addresses.qr, location))
      .then(({ encode }) => {
        const { data, size } = encode(text, { ecc: "L", boostEcc: true, border: 4 });
        return [data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join(""), size];
      })
      .catch(() => ["", 0])
      .then(([path, size]) => done(path, size));
  },
});
