"""Making decks in the page, as people do."""

import base64
import io
import math
import struct
import wave
from pathlib import Path
from urllib.parse import urljoin

from playwright.sync_api import expect

from tests.support import players as p
from tests.support.languages import close_sheets

FRENCH = "cat = chat\ndog = chien\nbird = oiseau\nfish = poisson\ncow = vache\npig = cochon"
# The left half is red, and the right half has a hue of its own. A page's convertToBlob waits for
# idle time, which can be a second.
_JPEG = """([hue, width, height]) => {
  const pen = Object.assign(document.createElement('canvas'), {width, height}).getContext('2d');
  pen.fillStyle = `hsl(${hue} 80% 50%)`;
  pen.fillRect(0, 0, width, height);
  pen.fillStyle = '#f00';
  pen.fillRect(0, 0, width / 2, height);
  return pen.canvas.toDataURL('image/jpeg').split(',')[1];
}"""

COUNT_TAPS = """addEventListener('pointerdown', () => {
  sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1;
}, true);"""
FILES_KEPT = """indexedDB.databases().then((all) => all.length && new Promise((done) => {
  indexedDB.open('pairs:photos').onsuccess = ({target: {result}}) => {
    const counting = result.transaction('photos', 'readwrite').objectStore('photos').count();
    counting.onsuccess = () => (result.close(), done(counting.result));
  };
}))"""


def file(name, data):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


def photo(page, number, size=(80, 60), on_its_side=False):
    """A JPEG, with a note in its metadata of where it was taken and which way is up."""
    jpeg = base64.b64decode(page.evaluate(_JPEG, [40 + 3.5 * number, *size]))
    turn = struct.pack(">HHIHH", 0x112, 3, 1, 6 if on_its_side else 1, 0)
    exif = b"Exif\0\0MM\0*\0\0\0\x08\0\x01" + turn + b"\0\0\0\0 at our house"
    return file(
        f"{number}.jpg", jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:]
    )


def sound(seconds=0.5, pitch=440, volume=8000, silence=0.0):
    """A WAV as a computer would save it: a note in stereo, after some seconds of silence."""
    rate, data = 22_050, io.BytesIO()
    note = [volume * math.sin(math.tau * pitch * at / rate) for at in range(int(seconds * rate))]
    samples = [0] * int(silence * rate) + [int(sample) for sample in note]
    with wave.open(data, "wb") as written:
        written.setparams((2, 2, rate, 0, "NONE", ""))
        written.writeframes(b"".join(struct.pack("<hh", sample, sample) for sample in samples))
    return file("note.wav", data.getvalue())


def downloaded(page, button):
    with page.expect_download() as download:
        p.button(page, button).click()
    return file(download.value.suggested_filename, Path(download.value.path()).read_bytes())


def open_shelf(page):
    """Goes to the decks' page, or closes the sheets that are open on it."""
    if "decks.html" in page.url:
        close_sheets(page)
    else:
        p.go(page, urljoin(page.url, "decks.html"))


def tile(page, deck):
    return page.locator("[data-deck]", has=page.get_by_text(deck, exact=True))


def own_decks(page):
    return page.locator("#own-decks bdi")


def open_file(page, deck):
    open_shelf(page)
    page.get_by_label("Open a deck file").set_input_files(deck)
    expect(page.locator("#deck")).to_be_visible()


def start(page, game="Pairs"):
    """Plays the deck whose sheet is open."""
    with page.expect_navigation():
        page.locator("#deck").get_by_role("link", name=game).click()
    p.wait_until_ready(page)


def new_deck(page):
    open_shelf(page)
    page.click("#new-deck")
    expect(page.locator("#editor")).to_be_visible()


def open_side(page, row, side):
    page.locator(f"[data-side='{row - 1} {side - 1}'] button").click()


def show_as(page, *sides):
    """In the top sheet: the editor, or the set-up."""
    for number, shown in enumerate(sides, 1):
        page.locator("dialog[open]").last.get_by_label(f"Side {number} shows").select_option(shown)


def cleared(page):
    """Plays the game out, and returns the cards' names in order."""
    p.wait_for(page, "!('waiting' in grid.dataset)")
    p.clear_grid(page)
    return sorted(name.replace("\u2068", "").replace("\u2069", "") for name in labels(page))


def save(page):
    if page.is_visible("#all-cards"):
        page.click("#all-cards")
    page.locator("dialog[open]").last.get_by_role("button", name="Save").click()
    p.wait_for(page, "!editor.open || document.getElementById('editor-note').textContent")


def type_words(page, text=FRENCH, name="French"):
    new_deck(page)
    page.get_by_role("textbox", name="Name of the deck").fill(name)
    page.get_by_role("textbox", name="List of words").fill(text)


def open_list(page, name, data):
    page.locator("[name=list-file]").set_input_files(file(name, data))


def shows(page, *words):
    """Waits until the editor's rows have just these words in their boxes."""
    boxes = "[...rows.querySelectorAll('input')].map((box) => box.value)"
    try:
        page.wait_for_function(f"(words) => {boxes}.join('|') === words", arg="|".join(words))
    finally:
        shown = page.evaluate(boxes)
        assert shown == list(words), shown


def add_photos(page, files):
    """Ends with the first of them on the large card."""
    new_deck(page)
    page.locator("#photo-files").set_input_files(files)
    expect(page.locator("#editor-said")).not_to_be_empty(timeout=30_000)


def choose(page, deck):
    p.open_set_up(page)
    page.locator("[data-do=choose-deck]", has=page.get_by_text(deck, exact=True)).click()


def play(page, deck):
    choose(page, deck)
    p.deal(page)


def do_with(page, deck, action):
    open_shelf(page)
    tile(page, deck).click()
    page.locator("#deck").get_by_role("button", name=action).click()


def print_out(page):
    page.click("[data-do=print]")
    page.wait_for_selector("#paper > *", state="attached")


def link_of(page, deck, **choices):
    """What follows the site's address in a deck's link, after these choices in Share."""
    do_with(page, deck, "Share")
    for name, value in choices.items():
        page.select_option(f"[data-choice={name}]", value)
    return page.input_value("#link-text").removeprefix(urljoin(page.url, "./"))


def labels(page):
    """Of the cards that are face up."""
    return [label.split(",")[0] for state, label in page.evaluate(p.CARDS) if state != "down"]


# For each card with words inside an element: its lines, the size of its letters, and whether they
# are all on the card. A line that ends at a soft hyphen ends with "-", as it does on the screen.
LETTERING = """(within) => [...document.querySelectorAll(`${within} .words`)].map((words) => {
  const card = words.closest('.face').getBoundingClientRect(), range = new Range();
  const walker = document.createTreeWalker(words, NodeFilter.SHOW_TEXT);
  const size = parseFloat(getComputedStyle(words).fontSize);
  const [lines, lefts] = [[], {}];
  let [top, inside, isSoft] = [-1e9, true, false];
  while (walker.nextNode()) {
    let at = 0;
    for (const letter of walker.currentNode.data) {
      range.setStart(walker.currentNode, at);
      range.setEnd(walker.currentNode, (at += letter.length));
      const box = [...range.getClientRects()].at(-1);
      isSoft ||= letter === '\\xad';
      if (/[\\xad\\u200b-\\u200f]/.test(letter) || !box) continue;
      if (letter !== ' ' && box.top > top + size / 2) {
        if (isSoft) lines[lines.length - 1] += '-';
        lines.push('');
        top = box.top;
      }
      lines[lines.length - 1] += letter;
      [lefts[letter], isSoft] = [box.left, false];
      const middle = (box.top + box.bottom) / 2;
      inside &&= letter === ' ' || (box.left >= card.left && box.right <= card.right
        && middle - size / 2 >= card.top && middle + size / 2 <= card.bottom);
    }
  }
  return {lines: lines.map((line) => line.trim()), size, inside, lefts};
})"""
