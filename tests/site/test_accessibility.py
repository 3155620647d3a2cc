"""axe-core over every state, awkward screens, and the settings."""

import pytest
from playwright.sync_api import expect

from tests.support import making_decks as d
from tests.support import players as p
from tests.support.players import STILL
from tools.project import NODE_MODULES

AXE = (NODE_MODULES / "axe-core" / "axe.min.js").read_text("utf-8")
RUN_AXE = """async () => {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
  const {violations} = await axe.run({runOnly: tags, resultTypes: ['violations']});
  return violations.map(({id, nodes}) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}"""
# Anything that sticks out sideways, of the page or of a sheet.
OVERFLOW = """() => {
  const all = (query) => [...document.querySelectorAll(query)];
  const outside = ({left, right}) => left < 0 || right > innerWidth;
  return [
    ...all('html, dialog[open]').filter((e) => e.scrollWidth > e.clientWidth + 1),
    ...all('main :is(button, label, p, dd):not(.unseen *, .strip *)')
      .filter((e) => e.offsetParent && outside(e.getBoundingClientRect())),
  ].map((e) => e.outerHTML.slice(0, 80));
}"""


def through_the_sheets(page, *names):
    p.button(page, "Menu").click()
    yield "menu"
    for name in names:
        page.keyboard.press("Escape")
        p.from_menu(page, name)
        yield name


def pairs_states(page):
    yield "dealt"
    p.tap(page, *p.pairs_on(page)[0])
    p.miss(page)
    yield "paused"
    p.tap(page, 0)
    p.clear_grid(page)
    yield "ended"
    p.button(page, "Review").click()
    yield "review"
    yield from through_the_sheets(page, "Daily deal", "Progress", "Settings", "Back up")
    p.button(page, "Erase everything").click()
    yield "erase"
    page.keyboard.press("Escape")
    p.seat(page, "Olivia-Rose", "Maximilian Montgomery Jr", "Guest", "Hard")
    yield "players"
    p.button(page, "Edit Olivia-Rose").click()
    yield "person"
    page.keyboard.press("Escape")
    p.button(page, "Change face").first.click()
    yield "face"
    page.keyboard.press("Escape")
    p.deal(page)
    p.tap(page, *p.pairs_on(page)[0])
    yield "four players"
    p.button(page, "New game").click()
    yield "undo"
    p.tap(page, 0)
    page.evaluate("location.hash = 'pairs=12&seed=1'")
    expect(p.button(page, "Back to your game")).to_be_visible()
    p.from_menu(page, "Unfinished games")
    yield "games"
    page.keyboard.press("Escape")
    page.evaluate("location.hash = 'pairs=0'")
    expect(page.locator("#notice")).to_be_visible()
    yield "notice"


def go_fish_states(page):
    yield "dealt"
    p.button(page, "Set-up").click()
    p.button(page, "Hard").click()
    p.choose_rule(page, "A hand or the pond is empty")
    yield "set-up"
    page.keyboard.press("Escape")
    page.evaluate("location.hash = 'seats=person-hard-person-easy&set=4&seed=2'")
    expect(page.locator("#hand-over")).to_be_visible()
    yield "hand-over"
    p.play_go_fish(page, taps=2)
    p.button(page, "Hint").click()
    yield "choosing"
    for taps in (1, 2, 9):
        p.play_go_fish(page, taps=taps)
        yield "playing"
    p.button(page, "Log").click()
    yield "log"
    page.keyboard.press("Escape")
    p.button(page, "Rules").click()
    yield "rules"
    page.keyboard.press("Escape")
    page.evaluate("location.hash = 'seats=hard-easy&ranks=7&seed=2'")
    expect(page.locator(".mine .name")).to_have_text("Heron")
    page.evaluate("() => { while (!result.offsetParent) pond.click() }")
    yield "ended"


def deck_states(page):
    d.type_words(page, "Word;Meaning\n" + "W" * 60 + ";wide\ncat;chat\nalone")
    expect(page.locator("#words-cards li")).to_have_count(2)
    yield "words"
    d.save(page)
    d.add_photos(page, [d.photo(page, 0), d.photo(page, 1)])
    yield "photos"
    d.save(page)
    d.open_gallery(page)
    yield "gallery"
    d.do_with(page, "French", "Share")
    yield "sharing"


def help_states(page):
    yield "folded"
    for fold in page.locator("summary").all():
        fold.click()
    yield "open"


STATES = {
    "?decks": deck_states,
    "": pairs_states,
    "go-fish.html": go_fish_states,
    "help.html": help_states,
}


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("path", STATES)
def test_axe_finds_nothing_in_any_state(visit, path, scheme):
    page = visit(path, stored=STILL, color_scheme=scheme)
    page.evaluate(AXE)
    found = [(state, page.evaluate(RUN_AXE)) for state in STATES[path](page)]
    assert [(state, problems) for state, problems in found if problems] == []


@pytest.mark.parametrize("fault", ["hold", "missing"])
@pytest.mark.parametrize("path", ["", "go-fish.html"])
def test_axe_finds_nothing_while_loading_or_failed(visit, site, path, fault):
    site.faults["micropython"] = fault
    page = visit(path, ready=False, errors=True)
    page.wait_for_selector(
        "#trouble" if fault == "missing" else "#air",
        state="visible" if fault == "missing" else "attached",
    )
    page.evaluate(AXE)
    assert page.evaluate(RUN_AXE) == []


@pytest.mark.parametrize(
    ("width", "height", "text"), [(320, 568, "100%"), (667, 375, "100%"), (375, 667, "200%")]
)
@pytest.mark.parametrize("path", STATES)
def test_nothing_is_cut_off_on_awkward_screens(visit, path, width, height, text):
    page = visit(path, stored=STILL, viewport={"width": width, "height": height})
    page.evaluate("size => document.documentElement.style.fontSize = size", text)
    found = [(state, page.evaluate(OVERFLOW)) for state in STATES[path](page)]
    assert [(state, parts) for state, parts in found if parts] == []


def test_with_reduced_motion_nothing_moves(visit):
    page = visit(reduced_motion="reduce")
    p.clear_grid(page)
    assert page.evaluate("document.getAnimations().length") == 0


def test_cards_keep_their_colours_in_forced_colours(visit):
    page = visit("#pairs=6&seed=1", forced_colors="active", color_scheme="dark")
    p.clear_grid(page)
    expect(page.locator(".face").first).to_have_css("background-color", "rgb(241, 237, 226)")
    expect(page.locator(".face .suit-H").first).to_have_css("fill", "rgb(196, 38, 46)")


def test_fast_taps_neither_zoom_nor_select(visit):
    page = visit()
    page.locator("#status").click(click_count=3)
    assert page.evaluate("getSelection().toString()") == ""
    expect(page.locator("[data-card]").first).to_have_css("touch-action", "manipulation")


def test_settings_are_remembered_on_every_page(visit, site):
    page = visit("#pairs=12&seed=1")
    p.from_menu(page, "Settings")
    for name in ("Dark", "Until I tap"):
        page.get_by_role("radio", name=name).check()
    p.reload(page)
    p.miss(page)
    expect(page.locator("#status")).to_contain_text("Tap to go on")
    p.go(page, site.url + "help.html")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


@pytest.mark.parametrize("path", p.GAME_PAGES)
def test_no_two_elements_share_an_id(visit, path):
    ids = visit(path + "#deck=animals").evaluate(
        "[...document.querySelectorAll('[id]')].map((element) => element.id)"
    )
    assert sorted(ids) == sorted(set(ids))
