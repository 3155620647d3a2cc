// The player's photos and recordings, in IndexedDB. Python handles only their ids, a space between
// each. The database keeps the name that it had when there were only photos.

const DATABASE = "pairs:photos";
// An unused file is kept this long, because a tab may not have stored its draft yet.
const UNUSED_MS = 86_400_000;
const LONGEST_WAIT_MS = 5000;
const MOST_BYTES = 330_000; // a little more than the longest recording
const WAV = 0x52; // its first byte
// By id, whatever has the address of a loaded file. For a photo that is a decoded image, so that a
// card's face is there the moment it turns.
const ready = new Map();
const ofTheSite = { folder: "", ids: new Set() };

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

// Files are stored as bytes, because Safari's private windows refuse blobs. A tab of an earlier
// release cannot tell which files are in use, and deletes by an entry's `time`, `added` or `since`.
// So that it spares a file, the date is called `used`, and `since` never comes.
const entryOf = (bytes) => ({ bytes, used: Date.now(), since: Infinity });
const put = (files) => inStore("readwrite", (store) => Promise.all(files.map(([id, bytes]) => outcome(store.put(entryOf(bytes), id)))));
const getStored = (ids) => inStore("readonly", (store) => Promise.all(ids.map((id) => outcome(store.get(id)))));

// The decks that are built into the site have their files in a folder.
async function fromTheSite(id) {
  const response = ofTheSite.ids.has(id) && (await fetch(ofTheSite.folder + id).catch(() => null));
  return response?.ok ? { bytes: new Uint8Array(await response.arrayBuffer()) } : undefined;
}

async function get(ids) {
  const kept = ids.every((id) => ofTheSite.ids.has(id)) ? await getStored(ids).catch(() => []) : await getStored(ids);
  return Promise.all(ids.map((id, place) => kept[place] ?? fromTheSite(id)));
}

// A player's copy of such a deck must outlast it.
async function copyFromTheSite(ids) {
  const wanted = ids.filter((id) => ofTheSite.ids.has(id));
  const found = wanted.length ? await get(wanted) : [];
  const files = wanted.flatMap((id, place) => (found[place] ? [[id, found[place].bytes]] : []));
  if (files.length) await put(files);
}

// A file's id comes from its bytes, so the same one is never kept twice or replaced by another.
function idOf(bytes) {
  const sums = [0x811c9dc5, 0x01000193];
  for (const byte of bytes) {
    sums[0] = Math.imul(sums[0] ^ byte, 0x01000193);
    sums[1] = Math.imul(sums[1] ^ (sums[1] >>> 15), 0x85ebca6b) + byte;
  }
  return sums.map((sum) => (sum >>> 0).toString(16).padStart(8, "0")).join("");
}

async function load(ids) {
  const wanted = ids.filter((id) => !ready.has(id));
  const kept = wanted.length ? await get(wanted) : [];
  await Promise.all(wanted.map(async (id, place) => {
    if (!kept[place]) return;
    const isSound = kept[place].bytes[0] === WAV;
    const src = URL.createObjectURL(new Blob([kept[place].bytes], { type: isSound ? "audio/wav" : "image/jpeg" }));
    const file = isSound ? { src } : Object.assign(new Image(), { src });
    // Another call may have loaded it meanwhile, and cards may have that one's address by now.
    await Promise.resolve(file.decode?.()).then(() => ready.has(id) || ready.set(id, file), () => {});
  }));
}

export const loaded = (id) => ready.get(id);

// Stores and loads a new file. Resolves to its id, or to "no room".
export function keep(bytes) {
  const id = idOf(bytes);
  return put([[id, bytes]]).then(() => load([id])).then(() => id, () => "no room");
}

// For a backup: each file as `"id": "base 64"`.
export async function mediaAsText(ids) {
  const kept = await get(ids);
  const base64 = (bytes) => {
    let letters = "";
    for (let at = 0; at < bytes.length; at += 8192) letters += String.fromCharCode.apply(null, bytes.subarray(at, at + 8192));
    return btoa(letters);
  };
  return ids.flatMap((id, place) => (kept[place] ? [`"${id}": "${base64(kept[place].bytes)}"`] : []));
}

// From a backup, each as `[id, base 64]`. It leaves out damaged ones, and rejects if there is no room.
export async function keepMedia(texts) {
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
}

export async function absent(text) {
  const kept = new Set(await inStore("readonly", (store) => outcome(store.getAllKeys())).catch(() => []));
  return [...new Set(idsIn(text))].filter((id) => !kept.has(id) && !ofTheSite.ids.has(id));
}

const calls = {
  addSiteMedia: (ids) => void (ofTheSite.ids = new Set(idsIn(ids))),
  loadMedia: (ids, done, number) => load(idsIn(ids)).catch(() => {}).then(() => done(number)),
  mediaAddress: (id) => ready.get(id)?.src ?? "",

  // Marks files as new, so that no tab clears them away just now. Calls back with any that are gone.
  renewMedia(text, done) {
    copyFromTheSite(idsIn(text)).then(() => inStore("readwrite", async (store) => {
      const gone = [];
      for (const id of idsIn(text)) {
        const entry = await outcome(store.get(id));
        if (entry) store.put(entryOf(entry.bytes), id);
        else gone.push(id);
      }
      return gone;
    })).catch(() => get(idsIn(text)).then((kept) => idsIn(text).filter((_, place) => !kept[place])))
      .then((gone) => done(gone.join(" "), true), () => done("", false));
  },

  // Puts the files that earlier releases stored beyond their reach. The page must start regardless.
  shelterMedia(done) {
    const sheltered = inStore("readwrite", async (store) => {
      for (const id of await outcome(store.getAllKeys())) {
        const { bytes, used } = await outcome(store.get(id));
        if (!used) store.put(entryOf(bytes), id);
      }
    });
    const overdue = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS));
    Promise.race([sheltered.catch(() => {}), overdue]).then(() => done());
  },

  findAbsentMedia: (text, done) => absent(text).then((ids) => done(ids.join(" "))),

  keepOnlyMedia(text) {
    const needed = new Set(idsIn(text));
    inStore("readwrite", async (store) => {
      for (const id of (await outcome(store.getAllKeys())).filter((id) => !needed.has(id))) {
        const { used, since } = await outcome(store.get(id));
        if ((used ?? since) < Date.now() - UNUSED_MS) store.delete(id);
      }
    }).catch(() => {});
  },

  forgetMedia() {
    for (const file of ready.values()) URL.revokeObjectURL(file.src);
    ready.clear();
  },

  eraseMedia() {
    try {
      indexedDB.deleteDatabase(DATABASE);
    } catch {
      // Then none was ever stored.
    }
  },
};

export function media(addresses) {
  ofTheSite.folder = addresses.media;
  return calls;
}
