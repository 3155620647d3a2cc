// Turns a chosen file into a small JPEG, and crops one. Drawing it anew leaves its metadata behind.
import { keep, loaded } from "./media.js";

const LONGEST_SIDE = 512;
const QUALITY = 0.8;
// The files that were chosen on this visit, by the id of their JPEG. They give a sharper crop.
const originals = new Map();

// Resolves to an upright picture whose longer side is about `most`, or less.
async function decode(file, most) {
  const isSvg = /\.svg$/i.test(file.name) || file.type === "image/svg+xml";
  // As an image, an SVG runs no script and fetches nothing.
  const src = URL.createObjectURL(isSvg ? new Blob([file], { type: "image/svg+xml" }) : file);
  const image = await new Promise((resolve, reject) => {
    Object.assign(new Image(), { onload: ({ target }) => resolve(target), onerror: reject, src });
  }).finally(() => URL.revokeObjectURL(src));
  const [width, height] = [image.naturalWidth || most, image.naturalHeight || most];
  const scale = most / Math.max(width, height);
  // This decodes off the page's thread.
  if (!isSvg) return createImageBitmap(file, { resizeWidth: Math.ceil(width * Math.min(scale, 1)), resizeQuality: "high" });
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

async function asJpeg(picture, left = 0, top = 0, width = picture.width, height = picture.height) {
  const scale = LONGEST_SIDE / Math.max(width, height);
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "#fff", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(picture, left, top, width, height, 0, 0, canvas.width, canvas.height);
  picture.close?.();
  return new Uint8Array(await (await canvas.convertToBlob({ type: "image/jpeg", quality: QUALITY })).arrayBuffer());
}

// Both call back with a photo's id, "unreadable" or "no room".
export const photos = {
  // Calls `each` for every file, with its name first.
  async addPhotos(input, each, done) {
    const chosen = [...input.files];
    input.value = "";
    for (const file of chosen) {
      const id = await decode(file, 2 * LONGEST_SIDE).then(asJpeg).then(keep, () => "unreadable");
      originals.set(id, file);
      each(file.name.slice(0, 60), id);
    }
    done();
  },

  // The square's left, top and side are in thousandths of the photo's width.
  async cropPhoto(id, left, top, side, done) {
    const picture = await decode(originals.get(id), 4 * LONGEST_SIDE).catch(() => loaded(id));
    const crop = async () => asJpeg(picture, ...[left, top, side, side].map((length) => (length * picture.width) / 1000));
    done(await crop().then(keep, () => "unreadable"));
  },
};
