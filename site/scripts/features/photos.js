// The player's photos, in IndexedDB. Python handles only their ids, a space between each.

const DATABASE = "pairs:photos";
const LONGEST_SIDE = 512;
const QUALITY = 0.8;
// An unused photo is kept this long, because some tab may still be making a deck with it.
const UNUSED_MS = 86_400_000;
const MOST_BYTES = 300_000;
// Decoded images by id, so that a card's face is there the moment it turns.
const ready = new Map();

const idsIn = (text) => text.split(" ").filter(Boolean);
const outcome = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

// Resolves once the work is safely stored. No connection stays open to hold up an Erase.
async function inStore(mode, work) {
  const opening = indexedDB.open(DATABASE);
  opening.onupgradeneeded = () => opening.result.createObjectStore("photos");
  const database = await outcome(opening);
  try {
    const transaction = database.transaction("photos", mode);
    const stored = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return (await Promise.all([work(transaction.objectStore("photos")), stored]))[0];
  } finally {
    database.close();
  }
}

// Photos are stored as bytes, because Safari's private windows refuse blobs.
const put = (photos) => inStore("readwrite", (store) => Promise.all(photos.map(([id, bytes]) => outcome(store.put({ bytes, time: Date.now() }, id)))));
const get = (ids) => inStore("readonly", (store) => Promise.all(ids.map((id) => outcome(store.get(id)))));

// A photo's id comes from its bytes, so the same one is never kept twice or replaced by another.
function idOf(bytes) {
  const sums = [0x811c9dc5, 0x01000193];
  for (const byte of bytes) {
    sums[0] = Math.imul(sums[0] ^ byte, 0x01000193);
    sums[1] = Math.imul(sums[1] ^ (sums[1] >>> 15), 0x85ebca6b) + byte;
  }
  return sums.map((sum) => (sum >>> 0).toString(16).padStart(8, "0")).join("");
}

// Decoding turns it upright and happens off this thread; drawing it anew leaves its metadata behind.
async function shrink(file) {
  const picture = await createImageBitmap(file, { resizeWidth: 2 * LONGEST_SIDE, resizeQuality: "high" });
  const scale = LONGEST_SIDE / Math.max(picture.width, picture.height);
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side * scale));
  const canvas = new OffscreenCanvas(width, height);
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "#fff", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(picture, 0, 0, width, height);
  picture.close();
  return new Uint8Array(await (await canvas.convertToBlob({ type: "image/jpeg", quality: QUALITY })).arrayBuffer());
}

async function load(ids) {
  const wanted = ids.filter((id) => !ready.has(id));
  const kept = wanted.length ? await get(wanted) : [];
  await Promise.all(wanted.map(async (id, place) => {
    if (!kept[place]) return;
    const image = Object.assign(new Image(), { src: URL.createObjectURL(new Blob([kept[place].bytes], { type: "image/jpeg" })) });
    await image.decode().then(() => ready.set(id, image), () => {});
  }));
}

// For a backup: each photo as `"id": "base 64"`.
export async function photosAsText(ids) {
  const kept = await get(ids);
  const base64 = (bytes) => {
    let letters = "";
    for (let at = 0; at < bytes.length; at += 8192) letters += String.fromCharCode.apply(null, bytes.subarray(at, at + 8192));
    return btoa(letters);
  };
  return ids.flatMap((id, place) => (kept[place] ? [`"${id}": "${base64(kept[place].bytes)}"`] : []));
}

// From a backup, each as `[id, base 64]`. Resolves to how many were damaged, and rejects if there is no room.
export async function keepPhotos(texts) {
  const whole = texts.flatMap(([id, text]) => {
    try {
      const letters = atob(text);
      if (letters.length > MOST_BYTES) return [];
      const bytes = new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
      return idOf(bytes) === id ? [[id, bytes]] : [];
    } catch {
      return [];
    }
  });
  if (whole.length) await put(whole);
  return texts.length - whole.length;
}

export const photos = {
  // Calls back for each file with its name and then its id, "unreadable" or "no room".
  async addPhotos(input, each, done) {
    const chosen = [...input.files];
    input.value = "";
    for (const file of chosen) {
      const bytes = await shrink(file).catch(() => null);
      const id = bytes && idOf(bytes);
      const added = id ? await put([[id, bytes]]).then(() => load([id])).then(() => id, () => "no room") : "unreadable";
      each(file.name.slice(0, 60), added);
    }
    done();
  },

  loadPhotos: (ids, done, number) => load(idsIn(ids)).catch(() => {}).then(() => done(number)),
  photoAddress: (id) => ready.get(id)?.src ?? "",

  keepOnlyPhotos(text) {
    const needed = new Set(idsIn(text));
    inStore("readwrite", async (store) => {
      for (const id of (await outcome(store.getAllKeys())).filter((id) => !needed.has(id))) {
        if ((await outcome(store.get(id))).time < Date.now() - UNUSED_MS) store.delete(id);
      }
    }).catch(() => {});
  },

  forgetPhotos() {
    for (const image of ready.values()) URL.revokeObjectURL(image.src);
    ready.clear();
  },

  erasePhotos() {
    try {
      indexedDB.deleteDatabase(DATABASE);
    } catch {
      // Then none was ever stored.
    }
  },
};
