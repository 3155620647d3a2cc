"""Photos: whole, cropped, captioned, in pairs, and from awkward files."""

import base64
import json

import pytest
from playwright.sync_api import expect

from tests.support import making_decks as d
from tests.support import players as p
from tests.support.players import STILL

# An image's size, and whether its left and right edges are red.
SEEN = """(image) => {
  const pen = new OffscreenCanvas(9, 9).getContext('2d');
  pen.drawImage(image, 0, 0, 9, 9);
  const isRed = (x) => pen.getImageData(x, 4, 1, 1).data[1] < 40;
  return [image.naturalWidth, image.naturalHeight, isRed(0), isRed(8)];
}"""
SVG = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1" onload="fetch('/ran')">
<script>fetch('/ran')</script><image href="/fetched"/><path fill="red" d="M0 0h1v1H0z"/></svg>"""


def seen(page, expected):
    p.wait_for(page, f"`${{({SEEN})(document.querySelector('#side-card img'))}}` === '{expected}'")


def test_a_photo_is_whole_until_it_is_cropped_and_what_is_cut_away_is_not_shared(visit):
    page = visit("decks.html", stored=STILL)
    d.add_photos(page, [d.photo(page, 1, (1600, 400)), d.photo(page, 2)])
    expect(page.locator("#side-card img")).to_have_css("object-fit", "contain")
    seen(page, "512,128,true,false")
    p.button(page, "Crop").click()
    expect(page.locator("#crop-square")).to_be_focused()
    for _ in range(12):
        page.keyboard.press("ArrowLeft")
    p.button(page.locator("#crop"), "Done").click()
    seen(page, "512,512,true,true")
    p.button(page, "Crop").click()
    expect(page.locator("#crop-place")).to_have_text("12% from the left, 50% from the top")
    expect(page.locator("#crop-square")).to_have_css("left", "0px")
    p.button(page, "Whole photo").click()
    seen(page, "512,128,true,false")
    p.button(page, "Crop").click()
    page.locator("#crop-square").hover()
    page.mouse.down()
    page.mouse.move(370, 300, steps=3)
    page.mouse.up()
    p.button(page.locator("#crop"), "Done").click()
    seen(page, "512,512,false,false")
    page.keyboard.press("Escape")

    d.open_side(page, 2, 2)
    page.locator("#side-photo").set_input_files(d.photo(page, 3))
    expect(page.locator("#editor-said")).to_have_text("Added 1 photo.")
    page.keyboard.press("Escape")
    page.get_by_role("textbox", name="Row 1, side 1").fill("Gran")
    d.save(page)
    d.start(page)
    assert d.cleared(page) == ["Gran", "Gran", "photo 2", "photo 2"]
    expect(page.locator("#grid img + .words")).to_have_text(["Gran", "Gran"])
    assert len(set(page.locator("#grid img").evaluate_all("(all) => all.map((i) => i.src)"))) == 3
    d.do_with(page, "My deck", "Share")
    assert len(json.loads(d.downloaded(page, "Download as a file")["buffer"])["photos"]) == 3


PASTE = """(data) => {
  const clipboardData = new DataTransfer();
  const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt());
  clipboardData.items.add(new File([bytes], 'image.png', {type: 'image/jpeg'}));
  document.activeElement.dispatchEvent(new ClipboardEvent('paste', {clipboardData, bubbles: true}));
}"""


@pytest.mark.long
def test_a_parent_makes_a_talking_deck_of_six_faces_in_25_taps_and_pastes_a_seventh(visit):
    page = visit(script=d.COUNT_TAPS)
    p.open_set_up(page)
    page.get_by_role("link", name="New deck").click()
    expect(page.get_by_role("heading", name="Words, or photos?")).to_be_visible()
    with page.expect_file_chooser() as picker:
        page.get_by_label("Photos", exact=True).click()
    picker.value.set_files([d.photo(page, n) for n in range(6)])
    for number, name in enumerate(["Mum", "Dad", "Gran", "Pop", "Sam", "Rex"], 1):
        expect(page.locator("#side-title")).to_have_text(f"Pair {number} of 6")
        page.keyboard.type(name)
        page.click("#record")
        expect(page.locator("#side-said")).to_have_text("Recording…")
        page.wait_for_timeout(1200)  # the fake microphone beeps once a second
        page.click("#record")
        expect(page.locator("#remove-sound")).to_be_visible()
        assert page.locator("dialog[open]").count() == 1
        p.button(page, "Next" if number < 6 else "Save").click()
    expect(page.locator("#deck")).to_be_visible()
    assert page.evaluate("Number(sessionStorage.taps)") <= 25

    p.button(page, "Edit").click()
    expect(page.locator("[data-recorded]")).to_have_count(12)
    page.evaluate(PASTE, base64.b64encode(d.photo(page, 7)["buffer"]).decode())
    expect(page.locator("#side-title")).to_have_text("Pair 7 of 7")


def test_an_svg_becomes_pixels_and_a_sliver_is_never_enlarged(visit, site):
    spy = """{ const decode = createImageBitmap; window.heights = [];
      window.createImageBitmap = (...given) =>
        decode(...given).then((made) => (heights.push(made.height), made)); }"""
    page = visit("decks.html", script=spy)
    d.add_photos(page, [d.file("Flag.SVG", SVG), d.photo(page, 1, (20, 4000))])
    expect(page.locator("#editor-said")).to_have_text("Added 2 photos.")
    flag, sliver = (page.locator("#rows img").nth(n).evaluate(SEEN) for n in (0, 2))
    assert (flag, sliver[:2]) == ([512, 256, True, False], [3, 512])
    assert max(page.evaluate("heights")) <= 4000
    assert [name for name, _ in site.sent if name.endswith(("ran", "fetched"))] == []
