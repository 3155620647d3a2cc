"""Walks every screen, and checks each for accessibility, overflow and English together."""

import pytest

from tests.support import languages as lang
from tests.support import players as p
from tests.support.screens import AXE, CLIPPED, ENGLISH, HARD_TO_READ, OVERFLOW, RUN_AXE
from tests.support.tours import TOURS
from tools.pages_server import PagesServer

SMALL = {"width": 320, "height": 568}
LANDSCAPE = {"width": 667, "height": 375}

every_tour = pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)


def walk(page, stops, checks):
    """Fails with each fault that was found, and the first stop at which it was."""
    if RUN_AXE in checks:
        page.evaluate(AXE)
    all_checks = f"async () => [{', '.join(f'...await ({check})()' for check in checks)}]"
    faults = {}
    for stop in stops:
        for fault in page.evaluate(all_checks):
            faults.setdefault(fault, stop)
    assert not faults, "\n".join(f"{stop}: {fault}" for fault, stop in faults.items())


@every_tour
def test_every_screen_is_accessible_translated_and_whole_on_a_small_phone(visit, translated, tour):
    with PagesServer(translated) as server:
        page = visit(TOURS[tour], server=server, locale=lang.CODE, viewport=SMALL, stored=p.STILL)
        page.wait_for_selector(f"html[lang={lang.CODE}]")
        assert TOURS[tour] in ("help.html", "decks.html") or p.fits_the_screen(page)
        walk(page, tour(page, lang.accented), [RUN_AXE, OVERFLOW, CLIPPED, ENGLISH, HARD_TO_READ])


@pytest.mark.long
@every_tour
def test_every_screen_is_accessible_in_english_light_and_dark(visit, tour):
    def stops():
        for stop in tour(page, str):
            for scheme in ("light", "dark"):
                page.emulate_media(color_scheme=scheme)
                yield f"{stop}, {scheme}"

    page = visit(TOURS[tour], stored=p.STILL)
    walk(page, stops(), [RUN_AXE, OVERFLOW])


@pytest.mark.long
@every_tour
@pytest.mark.parametrize(
    ("viewport", "text"), [(LANDSCAPE, "100%"), (p.PHONE, "200%")], ids=["landscape", "large text"]
)
def test_nothing_is_cut_off_on_awkward_screens(visit, tour, viewport, text):
    page = visit(TOURS[tour], stored=p.STILL, viewport=viewport)
    page.evaluate("size => document.documentElement.style.fontSize = size", text)
    walk(page, tour(page, str), [OVERFLOW])


@pytest.mark.parametrize(
    ("check", "damage", "fault"),
    [
        (RUN_AXE, "h1.style.color = '#eee'", "color-contrast"),
        (OVERFLOW, "h1.style.width = '999px'", "<html"),
        (CLIPPED, "h1.style.cssText = 'height: 9px; overflow: clip'", "leaves h1"),
        (ENGLISH, "h1.append('How to play')", "How to play"),
        (HARD_TO_READ, "h1.style.fontSize = '11px'", "too small"),
        (
            HARD_TO_READ,
            "h1.className = 'name', h1.style.cssText = 'width: 9px; word-break: break-all'",
            "broken",
        ),
    ],
    ids=["axe", "overflow", "clipping", "English", "small text", "a broken name"],
)
def test_the_walk_notices_each_kind_of_fault(visit, translated, check, damage, fault):
    def stops():
        yield "whole"
        page.locator("h1").evaluate(f"(h1) => {{ {damage} }}")
        yield "damaged"

    with PagesServer(translated) as server:
        page = visit("help.html", server=server, locale=lang.CODE, viewport=SMALL)
        page.wait_for_selector(f"html[lang={lang.CODE}]")
        with pytest.raises(AssertionError, match=f"^damaged: (?s:.*){fault}"):
            walk(page, stops(), [check])
