"""Loading screens, motion, colours and settings. test_screens.py checks every other screen."""

import pytest
from playwright.sync_api import expect

from tests.support import players as p
from tests.support.screens import AXE, RUN_AXE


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
