// Reads an archive of the page's code. PyScript would do it in Python, slowly, and only once
// the interpreter is up.

const BLOCK = 512;
const GZIP = 0x1f;

export async function unpack(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  let tar = new Uint8Array(await response.arrayBuffer());
  // Some hosts label a .gz file so that the browser has already unzipped it.
  if (tar[0] === GZIP) {
    const unzipped = new Response(tar).body.pipeThrough(new DecompressionStream("gzip"));
    tar = new Uint8Array(await new Response(unzipped).arrayBuffer());
  }
  const field = (at, length) => new TextDecoder().decode(tar.subarray(at, at + length)).split("\0")[0];
  const files = [];
  for (let at = 0; tar[at]; ) {
    const size = parseInt(field(at + 124, 12), 8);
    files.push([field(at, 100), tar.subarray(at + BLOCK, at + BLOCK + size)]);
    at += BLOCK + Math.ceil(size / BLOCK) * BLOCK;
  }
  return files;
}
