"""One family across both games."""

import io
import re
import tarfile

import pytest
from playwright.sync_api import expect

from tests.support import players as p
from tests.support.players import GAME_PAGES, STILL

FAMILY = ["Olivia", "Maximilian", "Christopher-James", "Wilhelmina Montgomery Jr"]


def person(page, name):
    return page.locator("#people").get_by_role("button", name=name, exact=True)


def avatars(page, within):
    """The avatars that are really drawn there."""
    drawn = "(all) => all.map((use) => use.getBBox().width ? use.href.baseVal : '')"
    links = page.locator(f"{within} .token use").evaluate_all(drawn)
    return [link.removeprefix("#avatar-") for link in links]


def rename(page, old, new):
    p.button(page, f"Edit {old}").click()
    page.get_by_role("textbox", name="Name", exact=True).fill(new)
    page.keyboard.press("Enter")


@pytest.mark.long
def test_a_name_needs_no_add_and_people_are_seated_with_a_tap(visit, site):
    page = visit("go-fish.html", stored=STILL)
    p.open_set_up(page)
    field = page.get_by_role("textbox", name="Name of a new person")
    field.fill("Mia")
    p.button(page, "Add").click()
    field.fill("Sam")  # and straight to Deal
    p.deal(page)
    expect(page.locator("#pass-to")).to_have_text("Pass to Mia")

    p.go(page, site.url)
    for playing in (["Sam"], ["Sam", "Mia"], ["Sam"]):
        p.open_set_up(page)
        person(page, "Mia").click()
        expect(person(page, "Mia")).to_be_focused()
        assert page.locator("#seated bdi").all_text_contents() == ["Heron", *playing]
        p.deal(page)
    p.open_set_up(page)
    expect(person(page, "Mia")).to_have_attribute("aria-pressed", "false")


def test_a_family_of_six_plays_an_evening_of_both_games(visit):
    family = [*FAMILY[:3], "Gran", "Anna Maria Rose", "Bartholomaeus"]
    page = visit(stored=STILL)
    is_whole = "(all) => all.every((e) => e.scrollWidth <= e.clientWidth)"
    p.seat(page, *family)
    p.choose_way(page, "Together")
    p.deal(page)
    p.wait_for(page, "!('waiting' in grid.dataset)")
    p.clear_grid(page)
    assert (page.locator(".winner").count(), page.locator(".stars .earned").count()) == (6, 3)
    assert page.locator(".score:visible, #tonight-wins > *").count() == 0
    p.choose_way(page, "Classic")
    p.deal(page)
    p.clear_grid(page)
    expect(page.get_by_role("img", name="Olivia: 1 win")).to_be_visible()
    assert page.locator("#scores .name").evaluate_all(is_whole)
    assert p.fits_the_screen(page)

    p.button(page, "Go Fish").click()
    expect(page.locator("#pass-to")).to_have_text("Pass to Olivia")
    p.wait_until_ready(page)
    p.choose_way(page, "Happy Families")
    p.deal(page)
    p.follow_hints(page)
    assert sorted(page.locator("#standings .name").all_text_contents()) == sorted(family)
    assert page.locator("#standings .name").evaluate_all(is_whole)
    wins = page.locator("#tonight-wins b").all_inner_texts()
    assert sum(map(int, wins)) == 1 + page.locator(".winner").count()
    assert p.fits_the_screen(page)


@pytest.mark.long
@pytest.mark.parametrize("path", GAME_PAGES)
def test_a_name_is_corrected_without_a_new_deal_in_every_tab(visit, path):
    page = visit(path, stored=STILL)
    p.seat(page, "Mai", "Easy")
    p.deal(page)
    page.locator("[data-card], [data-rank]").first.click()
    other, before = p.second_tab(page, page.url), p.on_the_table(page)
    p.open_set_up(page)
    rename(page, "Mai", "Mia")
    expect(p.button(page, "Edit Mia")).to_be_focused()
    page.keyboard.press("Escape")
    expect(other.locator("main")).to_contain_text("Mia")
    p.reload(page)
    assert "Mai" not in page.inner_text("main")
    assert str(p.on_the_table(page)) == str(before).replace("Mai", "Mia")


def test_what_will_not_do_is_explained_and_loses_nothing(visit):
    page = visit("go-fish.html")
    p.seat(page, "Mia")
    p.deal(page)
    expect(page.locator("#players-note")).to_have_text("This game needs at least 2 players.")
    for name in ("\u200b", "You"):
        page.get_by_role("textbox").fill(name)
        p.deal(page)
        expect(page.locator("#players-note")).to_contain_text("Type a name")
        expect(page.get_by_role("textbox")).to_have_value(name)
    rename(page, "Mia", " ")
    expect(page.locator("#person-note")).to_contain_text("Type a name")
    p.button(page, "Remove").click()
    assert page.locator("#seated li, #people button").count() == 0
    page.keyboard.press("Enter")  # on Undo
    expect(person(page, "Mia")).to_have_attribute("aria-pressed", "true")


@pytest.mark.long
def test_four_at_pairs_are_plain_to_see_and_each_has_a_record(visit):
    page = visit(stored=STILL, held_clock=True)
    page.get_by_role("radio", name="12 pairs").check()
    p.seat(page, *FAMILY)
    p.deal(page)
    assert page.locator("#scores bdi").all_text_contents() == FAMILY
    assert page.evaluate(
        "[...document.querySelectorAll('#scores bdi')].every((e) => e.scrollWidth <= e.clientWidth)"
    )
    assert p.fits_the_screen(page)

    def style(selector, name, part=None):
        read = "(element, [name, part]) => getComputedStyle(element, part)[name]"
        return page.locator(selector).first.evaluate(read, [name, part])

    places, colours = p.pairs_on(page), []
    for pair in places[:4]:
        colours.append(style("#scores [aria-current]", "backgroundColor"))
        assert style("[data-card=down]", "borderColor", "::before") == colours[-1]
        p.tap(page, *pair)
        won = f"[data-card=matched][data-colour='{len(colours) - 1}']"
        assert style(won + " .face", "backgroundColor") == colours[-1]
        assert avatars(page, won) == avatars(page, "#scores [aria-current]") * 2
        p.miss(page)
        page.clock.run_for(1000)
        p.tap(page, 0)
    assert len(set(colours)) == len(set(avatars(page, "#scores"))) == 4
    for pair in places[4:]:
        p.tap(page, *pair)
    p.from_menu(page, "Progress")
    rows = page.locator("#progress-people tbody tr").all_inner_texts()
    assert [row.split("\t")[1:] for row in rows if "Oli" in row or "Max" in row] == [
        ["0", "0"],
        ["1", "0"],
    ]


@pytest.mark.parametrize(("pause", "hidden_after"), [("short", 1000), ("normal", 1200)])
def test_with_several_players_everyone_gets_a_look_at_a_miss(visit, pause, hidden_after):
    stored = {"chosen:settings": {"pause": pause}, "lineup:pairs": {"seats": [["person", ""]] * 2}}
    page = visit(stored=stored, held_clock=True)
    p.miss(page)
    for _ in range(3):
        page.clock.run_for(310)
        p.tap(page, 0)
        page.keyboard.press("Enter")
        assert p.states(page).count("up") == 2
    page.clock.run_for(hidden_after - 930)
    assert p.states(page) == ["down"] * 12


def test_an_avatar_is_picked_by_keyboard_and_changes_at_once_in_both_games(visit, site):
    seats = [["person", ""], ["person", ""], ["easy", ""]]
    page = visit(stored=STILL | {"lineup:pairs": {"seats": seats}})
    p.tap(page, *p.pairs_on(page)[0])
    p.open_set_up(page)
    p.button(page, "Player 1: Fox. Change face").press("Enter")
    expect(page.locator("#avatar-list [aria-current]")).to_be_focused()
    p.button(page, "Dragon: another player has it").press("Enter")
    page.locator("#avatar-list [aria-current]").focus()
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(p.button(page, "Player 1: Koala. Change face")).to_be_focused()
    assert avatars(page, "#scores") == avatars(page, "#seated") == ["koala", "dragon", "puffin"]
    assert avatars(page, "#grid") == ["koala"] * 2
    page.get_by_role("textbox", name="Name of a new person").fill("Mia")
    page.keyboard.press("Enter")
    assert avatars(page, "#people") == ["koala"]
    page.keyboard.press("Escape")
    page.get_by_role("radio", name="8 pairs").check()
    assert avatars(page, "#grid") == []
    p.go(page, site.url + "go-fish.html")
    assert set(avatars(page, "main")) == {"koala", "otter"}


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_computer_moves_as_it_thinks_unless_motion_is_reduced(visit, motion):
    setup = {"lineup:pairs": {"seats": [["person", ""], ["easy", ""]]}, "deals:pairs": 1}
    page = visit(stored=STILL | setup, reduced_motion=motion)
    expect(page.locator("#scores [data-mood]")).to_have_css(
        "animation-name", "none" if motion == "reduce" else "think"
    )
    assert avatars(page, "#scores [aria-current]") == ["otter"]


@pytest.mark.parametrize("path", GAME_PAGES)
def test_every_item_of_the_menu_has_an_icon_of_its_own(built, path):
    game = "gofish" if path else "pairs"
    [late] = [data for name, data in built.items() if re.match(r"late-\w+\.tar", name)]
    with tarfile.open(fileobj=io.BytesIO(late)) as archive:
        markup = archive.extractfile(f"only/{game}/features.html").read().decode()
    menu = re.search(r'<dialog id="menu".*?class="list">(.*?)</div>', markup, re.DOTALL)[1]
    assert len(set(re.findall("<svg.*?</svg>", menu))) == len(re.findall("<(button|a) ", menu)) >= 6
