"""Making decks in the page, as people do."""

import base64
import struct

from playwright.sync_api import expect

from tests.support import players as p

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


def file(name, data):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


def photo(page, number, size=(80, 60), on_its_side=False):
    """A JPEG, with a note in its metadata of where it was taken and which way is up."""
    jpeg = base64.b64decode(page.evaluate(_JPEG, [60 + 6 * number, *size]))
    turn = struct.pack(">HHIHH", 0x112, 3, 1, 6 if on_its_side else 1, 0)
    exif = b"Exif\0\0MM\0*\0\0\0\x08\0\x01" + turn + b"\0\0\0\0 at our house"
    return file(
        f"{number}.jpg", jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:]
    )


def save(page):
    page.locator("dialog[open]").last.get_by_role("button", name="Save").click()


def type_words(page, text=FRENCH, name="French"):
    p.open_set_up(page)
    p.button(page, "type or paste a list").click()
    page.get_by_role("textbox", name="Name of the deck").fill(name)
    page.get_by_role("textbox", name="List of words").fill(text)


def add_photos(page, files):
    p.open_set_up(page)
    p.button(page, "from this device").click()
    page.locator("#photo-files").set_input_files(files)
    expect(page.locator("#photos-said")).not_to_be_empty(timeout=30_000)


def choose(page, deck):
    p.open_set_up(page)
    page.locator("[data-do=choose-deck]", has=page.get_by_text(deck, exact=True)).click()


def play(page, deck):
    choose(page, deck)
    p.deal(page)


def do_with(page, deck, action):
    p.open_set_up(page)
    if not p.button(page, f"More: {deck}").count():
        choose(page, deck)
    p.button(page, f"More: {deck}").click()
    page.locator("#deck").get_by_role("button", name=action).click()


def labels(page):
    """Of the cards that are face up."""
    return [label.split(",")[0] for state, label in page.evaluate(p.CARDS) if state != "down"]
