"""The site in another language: choosing it and getting it. test_screens.py reads all of it."""

import json
import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from pairs_core.play.languages import CHOSEN_LANGUAGE
from pairs_core.saves.store import Backend, Store
from tests.support import languages as lang
from tests.support import players as p
from tests.support.backup import make_backup, restore_backup
from tests.support.screens import CLIPPED
from tests.support.worlds import Device
from tools.languages.catalogue import TRANSLATED
from tools.pages_server import PagesServer

SMALL = {"width": 320, "height": 568}
NO_STORAGE = """for (const name of ['localStorage', 'sessionStorage']) {
  Object.defineProperty(window, name, { get() { throw new DOMException('', 'SecurityError') } });
}"""
# The header's words in every frame that shows them.
FILMING = """window.seen = new Set();
(function film() {
  const link = document.querySelector('header a');
  if (link?.checkVisibility({ visibilityProperty: true })) seen.add(link.textContent);
  requestAnimationFrame(film);
})();"""
LISTENING = """window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
window.voices = ['en-US', 'ukx', 'uk_UA'].map((lang) => ({ name: lang, lang, localService: true }));
speechSynthesis.getVoices = () => voices;
speechSynthesis.speak = ({text, voice}) => spoken.push([voice.name, text]);"""


@pytest.fixture
def site(translated):
    with PagesServer(translated) as server:
        yield server


def language_of(page):
    return page.get_attribute("html", "lang")


def choose(page, code):
    lang.do(page, "languages")
    with page.expect_navigation():
        page.locator(f"#chooser [lang={code}]").click()
    page.wait_for_selector(f"html[lang={code}]")
    p.wait_until_ready(page)


@pytest.mark.long
def test_the_first_screen_fits_in_every_language(visit, built):
    with PagesServer(built) as server:
        server.faults["start-"] = "hold"
        page = visit("help.html", server=server, viewport=SMALL)
        for code in ("en", *TRANSLATED):
            for path in p.GAME_PAGES:
                page.goto(f"{server.url}{path}?lang={code}", wait_until="commit")
                page.wait_for_selector(f"html[lang={code}] header")
                assert page.evaluate(CLIPPED) == [], (path, code)
                assert p.fits_the_screen(page), (path, code)
                assert page.is_visible("#language-button"), (path, code)


@pytest.mark.parametrize(
    ("wishes", "address", "stored", "code"),
    [
        (["pt-BR", "en"], "", None, "pt"),
        (["fi", "UK-ua"], "", None, "uk"),
        (["en-GB", "pt"], "", None, "en"),
        (["zh-TW", "zh", "en"], "", None, "en"),
        (["zh-Hant-HK", "uk"], "", None, "uk"),
        (["fi"], "?lang=xx", None, "en"),
        (["pt"], "", "uk", "uk"),
        (["pt"], "", ["later"], "pt"),
        (["pt"], "?lang=ar", "uk", "ar"),
        (["pt"], "#pairs?lang=en", None, "en"),
    ],
)
def test_the_address_comes_first_then_the_choice_then_the_browser(
    visit, wishes, address, stored, code
):
    script = f"Object.defineProperty(navigator, 'languages', {{ value: {json.dumps(wishes)} }})"
    page = visit("help.html" + address, script=script, stored=stored and {"language": stored})
    expect(page.locator("h1")).to_be_visible()
    assert language_of(page) == code
    assert page.evaluate("getComputedStyle(document.body).direction == 'rtl'") == (code == "ar")
    if f"lang={code}" in address:
        assert (p.stored(page, "language"), "lang=" in page.url) == (code, False)


def test_a_backup_has_the_choice():
    store = Store(Backend())
    store.write(CHOSEN_LANGUAGE, "uk")
    other = Device().world()
    assert restore_backup(other, make_backup(store)).damaged == 0
    assert other.store.read(CHOSEN_LANGUAGE) == "uk"


def test_a_later_releases_choice_is_left_alone(visit):
    later = '{"version":2,"value":"pt"}'
    page = visit("help.html?lang=uk", script=f"localStorage['pairs:language'] ??= '{later}'")
    page.wait_for_selector("html[lang=uk]")
    assert page.evaluate("localStorage['pairs:language']") == later


def test_no_english_is_painted_and_only_one_language_is_fetched(visit, site):
    site.faults["languages-"] = site.faults["late-"] = "hold"
    page = visit("?lang=uk#pairs=8&seed=1", script=FILMING, ready=False)
    page.wait_for_selector("#air", state="attached")
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    del site.faults["languages-"]
    p.wait_until_ready(page, late=False)
    assert page.evaluate("[...seen]") == [lang.pseudo("Pairs")]
    assert len(p.states(page)) == 16
    fetched = {name.partition("/")[2] for name, _ in site.sent if name.startswith("languages-")}
    assert {name for name in fetched if "late" not in name} == {"index.json", "uk/index.json"}


def test_english_fetches_no_language(visit, site):
    visit()
    assert not [name for name, _ in site.sent if name.startswith("languages-")]


def test_without_its_language_the_game_is_in_english(visit, site):
    site.faults["languages-"] = "missing"
    page = visit(locale="uk")
    assert language_of(page) == "en"
    expect(p.button(page, "New game")).to_be_visible()
    site.faults.clear()
    page.locator("header a[lang=uk]").click()  # it says so, in that language
    page.wait_for_selector("html[lang=uk]")


@pytest.mark.parametrize("script", ["", NO_STORAGE], ids=["stored", "blocked"])
def test_choosing_keeps_the_game_and_holds_on_every_page(visit, script):
    page = visit("#pairs=6&seed=1", script=script, viewport=SMALL)
    p.tap(page, 5)
    lang.do(page, "menu")
    choose(page, "uk")
    assert p.states(page) == ["down"] * 5 + ["up"] + ["down"] * 6
    assert page.locator("#chooser [aria-current]").get_attribute("lang") == "uk"
    page.locator("header a[href^='help'], header a[href*='/help']").click()
    page.wait_for_selector("html[lang=uk] body > main")
    choose(page, "pt")
    page.locator("header a").nth(1).click()
    page.wait_for_selector("html[lang=pt] #table")


def test_a_page_that_back_unfreezes_follows_a_later_choice(visit):
    page = visit("help.html")
    page.wait_for_load_state()
    page.evaluate("""localStorage['pairs:language'] = '{"version":1,"value":"uk"}'""")
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    page.wait_for_selector("html[lang=uk]")


def test_a_shared_link_has_no_language(visit):
    script = "navigator.share = async ({ url }) => { window.sent = url };" + NO_STORAGE
    page = visit("go-fish.html?lang=uk", script=script)
    lang.from_menu(page, "share")
    assert re.search(r"go-fish\.html#seats=", page.evaluate("sent"))
    assert "lang" not in page.evaluate("sent")


def test_a_link_into_help_arrives_in_any_language(visit):
    page = visit("help.html#decks", locale="uk", viewport=SMALL)
    page.wait_for_selector("html[lang=uk]")
    expect(page.locator("#decks p").first).to_be_in_viewport()


def test_every_language_works_offline_after_one_visit(visit, site):
    page = visit(service_workers="allow")
    page.wait_for_selector("html[data-offline=ready]", state="attached")
    site.faults[""] = "drop"
    p.go(page, site.url + "go-fish.html?lang=ar")
    assert page.text_content("#menu-title") == lang.pseudo("Menu")


def test_right_to_left_keeps_the_grid_and_arrows_move_the_way_they_point(visit):
    page = visit(locale="ar", stored=p.STILL)

    def moves_left(control):
        control.focus()
        before = control.bounding_box()["x"]
        page.keyboard.press("ArrowLeft")
        return page.locator(":focus").bounding_box()["x"] < before

    cards = page.locator("[data-card]")
    assert cards.nth(0).bounding_box()["x"] < cards.nth(1).bounding_box()["x"]
    assert moves_left(cards.nth(1))
    assert page.locator("#menu-button").bounding_box()["x"] < 44
    page.clock.set_fixed_time(datetime.fromisoformat("2040-03-20T12:00Z"))
    page.click("#menu-button")
    page.click("#menu [data-do=daily]")
    assert moves_left(page.locator("#days button").nth(6))


def test_the_voice_is_of_the_language_and_settings_says_when_there_is_none(visit):
    page = visit(locale="uk", script=LISTENING, stored={"chosen:settings": {"speech": "on"}})
    p.tap(page, 0)
    assert page.evaluate("spoken.splice(0)") == [["uk_UA", p.announced(page)[-1]]]
    lang.from_menu(page, "settings")
    lang.do(page, "hear-voice")
    assert [voice for voice, _ in page.evaluate("spoken")] == ["uk_UA"]
    page.evaluate("voices.pop()")
    for _ in range(2):
        lang.from_menu(page, "settings")
        expect(page.locator("#voice-note")).to_contain_text(lang.pseudo("no voice"))
        expect(page.locator("#voice-sample")).to_be_hidden()
