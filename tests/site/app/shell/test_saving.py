"""Nothing is lost: reloads, tabs, refused storage and backups, in Chromium."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import players as p
from tests.support.files import GOLDEN
from tests.support.players import STILL

BACKUP = (GOLDEN / "backup-v1.json").read_text("utf-8")
BLOCKED = """for (const area of ['localStorage', 'sessionStorage', 'indexedDB'])
  Object.defineProperty(window, area, {get() { throw new DOMException('no', 'SecurityError') }})"""
FULL = "Storage.prototype.setItem = () => { throw new DOMException('no', 'QuotaExceededError') }"
EVERYTHING = "JSON.stringify(Object.entries(localStorage).sort())"


def restore(page, data):
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": data}
    page.get_by_label("Restore from a file").set_input_files(file)
    expect(page.locator("#data-note")).not_to_be_empty(timeout=30_000)
    return page.text_content("#data-note")


def test_pairs_resumes_mid_turn_mid_pause_and_in_a_new_tab(visit, site):
    page = visit(stored=STILL)
    page.get_by_role("radio", name="12 pairs").check()
    pairs = p.pairs_on(page)
    for positions in (pairs[0], pairs[1][:1], pairs[2][:1]):
        p.tap(page, *positions)
        before = page.evaluate(p.CARDS), p.numbers(page)
        p.reload(page)
        assert (page.evaluate(p.CARDS), p.numbers(page)) == before
    tab = p.second_tab(page, site.url)
    page.close()
    assert (tab.evaluate(p.CARDS), p.numbers(tab)) == before
    expect(tab.get_by_role("radio", name="12 pairs")).to_be_checked()


@pytest.mark.long
def test_go_fish_resumes_at_every_step_of_a_computers_turn(visit):
    page = visit("go-fish.html#players=3&seed=1", stored=STILL)

    def table():
        p.settle(page)
        return page.locator("#round").aria_snapshot()

    def same_after_a_reload():
        if "Now tap" not in (before := table()):
            p.reload(page)
            assert table() == before

    p.play_go_fish(page, same_after_a_reload, taps=8)
    assert len(p.stored(page, "current:gofish")["moves"]) >= 3


def test_the_first_released_storage_opens(visit, site):
    texts = json.loads((GOLDEN / "storage-v1.json").read_text("utf-8"))
    page = visit(stored={key[6:]: json.loads(text)["value"] for key, text in texts.items()})
    assert (p.numbers(page), p.states(page).count("up")) == (("2", "6", "0"), 2)  # a daily deal
    assert page.get_attribute("html", "data-theme") == "dark"
    p.from_menu(page, "Progress")
    expect(page.locator("#progress-pairs")).to_contain_text("33 games, best 8, average 9.5")
    p.go(page, site.url + "go-fish.html")
    expect(page.locator("#pass-to")).to_have_text("Pass to Sam")


def test_two_tabs_show_and_keep_the_better_best(visit, site):
    one = visit(stored=STILL)
    two = p.second_tab(one, site.url)
    p.clear_grid(one, misses=1)
    expect(two.locator("#best")).to_have_text("7")
    p.clear_grid(two, misses=3)
    assert (p.numbers(one)[2], p.stored(two, "best:6")) == ("7", 7)
    assert len(p.stored(two, "results:pairs:6")["recent"]) == 2


@pytest.mark.parametrize("script", [BLOCKED, FULL], ids=["blocked", "full"])
def test_play_goes_on_without_storage(visit, site, script):
    page = visit(script=script)
    p.play_pairs(page)
    turns = p.numbers(page)[0]
    p.button(page, "Play again").click()
    assert p.numbers(page) == ("0", "6", turns)
    expect(page.get_by_text("not keeping")).to_have_count(1)
    p.go(page, site.url + "go-fish.html")
    p.play_go_fish(page, taps=1)
    expect(page.locator("#said")).to_contain_text("You asked")


@pytest.mark.parametrize(
    "damage", ["{", '{"version":1,"value":{"cards":7,"pairs":"x","theme":[]}}']
)
def test_both_pages_start_with_every_value_damaged(visit, site, damage):
    page = visit()
    keys = [key for n in (1, 8) for key in json.loads((GOLDEN / f"storage-v{n}.json").read_bytes())]
    page.evaluate(
        "([keys, text]) => keys.forEach((key) => localStorage[key] = text)", [keys, damage]
    )
    p.reload(page)
    assert p.numbers(page) == ("0", "6", "–")
    p.go(page, site.url + "go-fish.html")
    assert page.locator("[data-rank]").count() > 0


def test_back_up_erase_and_restore(visit):
    page = visit(stored=STILL, script="navigator.storage.persist = async () => window.asked = true")
    page.evaluate("localStorage.theirs = 'kept'")
    p.clear_grid(page, misses=2)
    assert page.evaluate("window.asked")
    p.button(page, "New game").click()
    p.miss(page)
    game = page.evaluate(p.CARDS)
    p.from_menu(page, "Back up")
    with page.expect_download() as download:
        p.button(page, "Download a backup").click()
    saved = Path(download.value.path()).read_text("utf-8")

    p.button(page, "Erase everything").click()
    p.button(page, "Keep them").click()
    assert p.numbers(page) == ("1", "6", "8")
    p.from_menu(page, "Back up")
    p.button(page, "Erase everything").click()
    p.button(page, "Yes, erase").click()
    assert p.numbers(page) == ("0", "6", "–")
    assert page.evaluate("Object.keys(localStorage).sort()") == [
        "pairs:current:pairs",
        "pairs:erased",
        "theirs",
    ]

    p.from_menu(page, "Back up")
    assert (
        restore(page, saved.replace("\n", "\r\n").encode("utf-16"))
        == "Your backup has been restored."
    )
    assert (p.numbers(page), page.evaluate(p.CARDS)) == (("1", "6", "8"), game)


@pytest.mark.long
def test_wrong_files_are_refused_with_the_cause_and_the_page_lives_on(visit):
    page = visit()
    p.from_menu(page, "Back up")
    before = page.evaluate(EVERYTHING)
    for data, cause in [
        (b"x" * 5_000_000, "not valid JSON"),
        (b"[" * 499_999 + b"]" * 499_999, "nested too deeply"),
        (b'["' + b"a" * 999_000 + b'"]', "not a backup"),
        (b'{"records": {"people": [' + b"[]," * 400_000 + b"[]]}}", "too many"),
        (b"\xff\xfe" + b"\x00\xd8" * 499_000, "not valid JSON"),
        (b"%PDF-1.7", "not valid JSON"),
        (b"", "not valid JSON"),
    ]:
        assert cause in restore(page, data)
    assert page.evaluate(EVERYTHING) == before
    assert "has been restored" in restore(page, BACKUP.encode().ljust(1_000_000))


@pytest.mark.parametrize("script", [BLOCKED, FULL], ids=["blocked", "full"])
def test_a_restore_that_cannot_be_kept_says_so(visit, script):
    page = visit(script=script)
    p.from_menu(page, "Back up")
    said = restore(page, BACKUP.encode())
    assert ("could not be kept" in said, "has been restored" in said) == (True, False)
    assert page.get_attribute("html", "data-theme") == "dark"


@pytest.mark.long
def test_names_and_options_from_a_backup_are_used_by_the_next_deal(visit):
    page = visit("go-fish.html")
    p.seat(page, "Mia", "Sam")
    p.choose_way(page, "Classic books")
    p.deal(page)
    p.from_menu(page, "Back up")
    with page.expect_download() as download:
        p.button(page, "Download a backup").click()
    other = visit("go-fish.html")
    p.from_menu(other, "Back up")
    restore(other, Path(download.value.path()).read_bytes())
    other.keyboard.press("Escape")
    p.button(other, "New game").click()
    expect(other.locator("#pass-to")).to_have_text("Pass to Sam")
    assert p.stored(other, "current:gofish")["options"]["give_all"]


def test_stored_text_that_micropython_would_misread_never_reaches_it(visit):
    refused = ["", "{", "[1,]", "[1 2]", '{"a" 1}', "{'a': 1}", "01", "[" * 17 + "]" * 17]
    plain = {'{"a": 1.0, "b": "\\ud83d\\udc1f"}': '{"a":1,"b":"🐟"}'} | dict.fromkeys(
        refused, "null"
    )
    checked = visit().evaluate("(all) => all.map((text) => host.strictJson(text))", list(plain))
    assert checked == list(plain.values())
