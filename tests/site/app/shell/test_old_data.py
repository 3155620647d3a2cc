"""A tab that still runs an earlier release, beside one that runs this."""

import pytest
from playwright.sync_api import expect

from tests.support import making_decks as d
from tests.support import players as p
from tests.support.files import GOLDEN
from tests.support.releases import FIRST_COMMIT, LAST_OF_FORMAT_7, earlier_release

pytestmark = pytest.mark.long
OLD_KEYS = """Object.keys(localStorage)
  .filter((key) => /^pairs:(game:|table:|open:|done:|settings|setup:|choice:)/.test(key))"""
LOSE_THE_GAMES = """[localStorage, sessionStorage].forEach((area) => Object.keys(area)
  .filter((key) => /^pairs:(games|current|game|table):/.test(key))
  .forEach((key) => delete area[key]))"""


def old_tab(visit, site, commit):
    site.files = earlier_release(commit)
    old = visit(stored={"settings": {"pause": "tap"}}, ready=False)
    p.wait_until_ready(old, late=commit != FIRST_COMMIT)
    return old


def new_tab(old, site, built):
    site.files = built
    return p.second_tab(old, site.url + "?new")


@pytest.mark.parametrize("commit", [FIRST_COMMIT, LAST_OF_FORMAT_7], ids=["format 1", "format 7"])
def test_an_old_tab_and_a_new_one_lose_nothing_of_each_others(visit, site, built, commit):
    old = old_tab(visit, site, commit)
    p.tap(old, 0)
    new = new_tab(old, site, built)
    assert new.evaluate(p.CARDS) == old.evaluate(p.CARDS)

    p.seat(new, "Mia", "Sam")
    p.deal(new)
    p.tap(new, 0)
    p.from_menu(new, "Settings")
    new.get_by_role("group", name="Pause").get_by_role("radio", name="Long").check()
    new.keyboard.press("Escape")
    ours = new.evaluate(p.CARDS)

    p.from_menu(old, "Settings")
    old.get_by_role("radio", name="Dark").check()
    old.get_by_role("group", name="Pause").get_by_role("radio", name="Short").check()
    old.keyboard.press("Escape")
    expect(new.locator("html")).to_have_attribute("data-theme", "dark")
    p.play_pairs(old)
    turns = p.numbers(old)[0]

    p.wait_for(new, f"{OLD_KEYS}.length === 0")
    p.reload(new)
    assert (new.evaluate(p.CARDS), new.get_attribute("html", "data-pause")) == (ours, "long")
    expect(new.locator("#scores")).to_contain_text("Mia")
    p.from_menu(new, "Progress")
    expect(new.locator("#progress")).to_contain_text(f"1 game, best {turns}")
    expect(new.get_by_role("link", name=f"6 pairs: {turns} turns")).to_be_visible()


def test_an_old_gallery_spares_the_photos_that_it_can_no_longer_see_in_use(visit, site, built):
    old = old_tab(visit, site, LAST_OF_FORMAT_7)
    p.from_menu(old, "Back up")
    old.get_by_label("Restore from a file").set_input_files(GOLDEN / "backup-v6.json")
    expect(old.locator("#data-note")).to_have_text("Your backup has been restored.")
    old.keyboard.press("Escape")
    kept = old.evaluate(d.FILES_KEPT)
    new_tab(old, site, built)
    old.evaluate(LOSE_THE_GAMES)  # now only a converted deck needs the files

    old.evaluate("void (Date.now = ((now) => () => now() + 3 * 86400e3)(Date.now))")
    old.click("#set-up-button")
    expect(old.locator("#gallery")).to_be_visible()
    assert old.evaluate(d.FILES_KEPT) == kept == 2
