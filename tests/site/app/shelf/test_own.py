"""A player's own words and photos: making, sharing, keeping and losing nothing."""

import base64
import json
import re

import pytest
from playwright.sync_api import expect

from tests.support import making_decks as d
from tests.support import players as p
from tests.support.files import GOLDEN
from tests.support.players import STILL


def restore(page, file):
    p.from_menu(page, "Back up")
    page.get_by_label("Restore from a file").set_input_files(file)
    expect(page.locator("#data-note")).not_to_be_empty(timeout=60_000)
    said = page.text_content("#data-note")
    page.keyboard.press("Escape")
    return said


def test_a_list_is_previewed_settled_and_played_with_its_text_whole(visit):
    page = visit(stored=STILL)
    sides = [
        "W" * 60,
        "<img src=x onerror=alert(1)>",
        "مرحبا بالعالم",
        "👩‍🚀",
        "図書館" * 20,
        "a b " * 14 + "c",
    ]
    d.type_words(
        page,
        "English\tFrench\n"
        + "\n".join(f"{side}\t{n}" for n, side in enumerate(sides))
        + "\nalone\t",
    )
    expect(page.locator("[data-row]")).to_have_count(6)
    expect(page.locator("#list-notes")).to_contain_text("Line 8: “alone” has no partner.")
    for answer, count in (("Match it with itself", 7), ("Leave it out", 6)):
        page.get_by_role("radio", name=answer).check()
        expect(page.locator("[data-row]")).to_have_count(count)
        expect(page.get_by_role("radio", name=answer)).to_be_focused()
    p.reload(page)
    d.save(page)
    d.start(page)
    assert d.cleared(page) == sorted([*sides, *"012345"])
    drawn = "".join(page.locator("[data-card] .words").all_text_contents())
    assert (page.locator("img[onerror]").count(), drawn.count("W")) == (0, 60)
    assert all(card["inside"] for card in page.evaluate(d.LETTERING, "#grid"))
    expect(page.get_by_role("radio", name="8 pairs")).to_be_disabled()


def test_a_refusal_keeps_what_was_typed(visit):
    page = visit("decks.html")
    d.type_words(page, "")
    field = page.get_by_role("textbox", name="List of words")
    for text, refusal in [
        ("cat", "at least 2"),
        (d.FRENCH, "storage is full"),
    ]:
        if text == d.FRENCH:
            page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
        field.fill(text)
        d.save(page)
        expect(page.locator("#editor-note")).to_contain_text(refusal)
        expect(field).to_have_value(text)


def test_editing_and_deleting_leave_the_game_alone_and_deleting_can_be_undone(visit):
    page = visit("decks.html", stored=STILL)
    d.type_words(page)
    d.save(page)
    d.start(page)
    p.make_a_move(page)
    game = page.url
    d.do_with(page, "French", "Edit")
    expect(page.get_by_role("textbox", name="List of words")).to_have_value(d.FRENCH + "\n")
    page.get_by_role("textbox", name="List of words").fill("oops")
    page.keyboard.press("Escape")
    d.do_with(page, "French", "Edit")
    expect(page.get_by_role("textbox", name="List of words")).to_have_value("oops")
    p.button(page, "Discard").click()
    expect(page.locator("[data-row]")).to_have_count(6)
    page.get_by_role("textbox", name="Name of the deck").fill("German")
    page.get_by_role("textbox", name="List of words").fill("cat = Katze\ndog = Hund")
    d.save(page)
    d.do_with(page, "German", "Delete")
    expect(d.own_decks(page)).to_have_count(0)
    p.go(page, game)
    assert "poisson" in d.cleared(page)
    d.open_shelf(page)
    p.button(page, "Undo").click()
    expect(d.tile(page, "German")).to_be_focused()
    page.keyboard.press("Enter")
    d.start(page)
    assert d.cleared(page) == ["Hund", "Katze", "cat", "dog"]


def test_a_deck_in_a_link_plays_at_once_stays_and_is_corrected_by_a_newer_link(visit, site):
    teacher = visit("decks.html")
    d.type_words(teacher, d.FRENCH.replace("chat", "Chat <b>é"))
    d.save(teacher)
    link = d.link_of(teacher, "French")
    expect(teacher.locator("#deck-code path")).to_be_visible()

    pupil = visit(stored=STILL)
    p.make_a_move(pupil)
    p.go(pupil, site.url + "?class" + link + ".")
    expect(p.button(pupil, "Undo")).to_be_in_viewport(ratio=1)
    assert "Chat <b>é" in d.cleared(pupil)
    d.do_with(teacher, "French", "Edit")
    teacher.fill("#list-text", d.FRENCH)
    d.save(teacher)
    for each in (d.link_of(teacher, "French"), link):
        pupil.evaluate("(link) => location.hash = link", each)
        expect(pupil.locator("[data-card=down]")).to_have_count(12)
        assert "chat" in d.cleared(pupil)
    p.open_set_up(pupil)
    expect(pupil.locator("#gallery .own")).to_have_text([re.compile("French6 pairs$")])
    p.go(pupil, site.url + "?cut" + link[:-9])
    expect(pupil.locator("#notice")).to_contain_text("cut short or changed on the way")


@pytest.mark.long
def test_a_small_deck_does_not_shrink_later_games(visit):
    page = visit()
    page.get_by_role("radio", name="12 pairs").check()
    d.type_words(page, "a\nb\nc")
    d.save(page)
    d.start(page)
    p.button(page, "New game").click()
    assert (len(p.states(page)), page.inner_text("#status")) == (4, "Deck: French.")
    d.play(page, "Food")
    assert len(p.states(page)) == 24


@pytest.mark.long
def test_a_deck_too_long_for_a_link_goes_as_a_file(visit):
    teacher = visit("decks.html")
    d.type_words(teacher, "\n".join(f"question {n} = answer {n}" for n in range(120)))
    d.save(teacher)
    d.do_with(teacher, "French", "Share")
    expect(teacher.locator("#deck-how")).to_contain_text("too long for a link")
    file = d.downloaded(teacher, "Download as a file")
    pupil = visit("decks.html", stored=STILL)
    pupil.get_by_label("Open a deck file").set_input_files(d.file("x.json", b"cat"))
    expect(pupil.locator("#shelf-note")).to_contain_text("not valid JSON")
    d.open_file(pupil, file)
    d.start(pupil)
    assert d.cleared(pupil)[0].startswith("answer")


def test_photos_are_scaled_upright_and_bare_and_travel_only_in_a_file(visit):
    page = visit("decks.html", stored=STILL)
    files = [d.photo(page, 0, (2000, 1500), on_its_side=True), d.photo(page, 1), d.photo(page, 1)]
    d.add_photos(page, [*files, d.file("IMG.heic", b"not a picture")])
    expect(page.locator("#editor-said")).to_have_text(
        "Added 2 photos. Skipped IMG.heic, which this browser cannot open as a picture. "
        "To use a HEIC photo, open it in your photos app and export it as JPEG, "
        "or add it on an iPhone or iPad. "
        "Skipped 1 photo that the deck already has."
    )
    p.button(page, "All cards").click()
    top_and_size = """(image) => {
      const pen = new OffscreenCanvas(9, 9).getContext('2d');
      pen.drawImage(image, 0, 0, 9, 9);
      return [pen.getImageData(7, 1, 1, 1).data[1] < 40, image.naturalWidth, image.naturalHeight];
    }"""
    assert page.locator("#rows img").first.evaluate(top_and_size) == [True, 384, 512]
    page.get_by_role("textbox", name="Row 1, side 1").fill("Gran")
    d.show_as(page, "Picture", "Word")
    p.reload(page)
    expect(page.get_by_role("textbox", name="Row 1, side 1")).to_have_value("Gran")
    d.save(page)
    d.start(page)
    p.reload(page)
    assert "blob:" not in page.inner_html("#grid")
    # It is whole in the very task that turns it.
    assert page.evaluate(
        """[...grid.querySelectorAll('button')]
          .some((card) => (card.click(), grid.querySelector('img')?.complete))"""
    )
    p.button(page, "New game").click()
    assert d.cleared(page) == ["Gran", "photo 2", "photo 2", "photo of Gran"]

    d.do_with(page, "My deck", "Share")
    file = d.downloaded(page, "Download as a file")
    photos = [base64.b64decode(text) for text in json.loads(file["buffer"])["photos"].values()]
    assert [b"our house" in photo or b"Exif" in photo for photo in photos] == [False, False]
    friend = visit("decks.html", stored=STILL)
    d.open_file(friend, file)
    d.start(friend)
    d.cleared(friend)
    expect(friend.locator("#grid img")).to_have_count(3)


def test_the_released_backup_with_photos_restores(visit):
    page = visit(stored=STILL)
    file = d.file("backup.json", (GOLDEN / "backup-v2.json").read_bytes())
    assert restore(page, file) == "Your backup has been restored."
    expect(page.locator("#grid img, #grid .words")).to_have_count(1)
    d.do_with(page, "Us", "Edit")
    expect(page.locator("#rows img")).to_have_count(3)  # one is matched with its name


@pytest.mark.long
def test_the_most_that_the_limits_allow_is_backed_up_erased_and_restored(visit):
    def side(*numbers):
        return ("🐟" * 60 + "-".join(map(str, numbers)))[-60:]

    decks = {
        f"deck:{n}": {
            "name": f"Deck {n}",
            "time": n,
            "items": [[side(n, k, 0), side(n, k, 1)] for k in range(300)],
        }
        for n in range(29)
    }
    page = visit(stored=STILL)
    page.evaluate(
        "(texts) => void Object.assign(localStorage, texts)",
        {
            f"pairs:{name}": json.dumps({"version": 2, "value": deck}, ensure_ascii=False)
            for name, deck in decks.items()
        },
    )
    d.add_photos(page, [d.photo(page, n) for n in range(81)])
    expect(page.locator("#editor-said")).to_contain_text(
        "Added 80 photos. A deck holds 80 photos, so 1 more did not fit."
    )
    d.save(page)
    d.start(page)
    p.from_menu(page, "Back up")
    file = d.downloaded(page, "Download a backup")
    assert len(file["buffer"]) > 3_500_000
    p.button(page, "Erase everything").click()
    p.button(page, "Yes, erase").click()
    p.wait_for(page, f"{d.FILES_KEPT}.then((count) => count === 0)")

    assert "not valid JSON" in restore(page, d.file("cut.json", file["buffer"][:-99]))
    assert restore(page, file) == "Your backup has been restored."
    assert [p.stored(page, name.replace("deck", "decks"))["items"] for name in decks] == [
        deck["items"] for deck in decks.values()
    ]
    assert (page.evaluate(d.FILES_KEPT), len(d.cleared(page))) == (80, 12)
    expect(page.locator("#grid img")).to_have_count(12)
