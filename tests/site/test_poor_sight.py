"""Large text, zoom, big cards, and browsers that darken pages."""

import pytest
from playwright.sync_api import expect

from tests.support import players as p
from tests.support.marks import long
from tests.support.players import DESKTOP, PHONE, STILL

DEALS = [
    long("#pairs=6&seed=1"),
    long("#pairs=8&seed=1"),
    "#pairs=12&seed=1",
    "go-fish.html#players=2&seed=1",
]
CARD = "[data-card], [data-rank]"


def card_size(page):
    box = page.locator(CARD).first.bounding_box()
    zoom = page.evaluate("devicePixelRatio")
    return box["width"] * zoom, box["height"] * zoom


def is_no_smaller(size, than):
    return size[0] >= than[0] - 2 and size[1] >= than[1] - 2  # cards are whole, even pixels


def set_screen(page, screen, zoom=1):
    width, height = (round(screen[side] / zoom) for side in ("width", "height"))
    metrics = {"width": width, "height": height, "deviceScaleFactor": zoom, "mobile": False}
    page.browser_tools.send("Emulation.setDeviceMetricsOverride", metrics)


@pytest.fixture
def visit(visit):
    def open_page(*arguments, **options):
        page = visit(*arguments, **options)
        p.settle(page)
        page.browser_tools = page.context.new_cdp_session(page)
        return page

    return open_page


@pytest.mark.long
@pytest.mark.parametrize("deal", DEALS)
def test_large_text_and_zoom_never_shrink_a_card(visit, deal):
    page = visit(deal, stored=STILL)
    for screen in (PHONE, DESKTOP, {"width": 1366, "height": 650}, {"width": 1920, "height": 950}):
        set_screen(page, screen)
        usual = card_size(page)
        page.browser_tools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
        expect(page.locator("html")).to_have_css("font-size", "32px")
        assert is_no_smaller(card_size(page), usual), screen
        if "fish" in deal:
            expect(page.locator(CARD).last).to_be_in_viewport(ratio=1)
        page.browser_tools.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
        for zoom in (1.25, 1.5, 2) if screen is PHONE else (1.1, 1.25, 1.5, 2, 3):
            set_screen(page, screen, zoom)
            assert is_no_smaller(card_size(page), usual), (screen, zoom)
            if zoom == 2 and screen is DESKTOP:
                assert card_size(page)[1] > 1.35 * usual[1]


@pytest.mark.parametrize("deal", DEALS)
def test_big_cards_are_bigger_with_plain_ranks_on_every_screen(visit, deal):
    page = visit(deal, stored=STILL)
    if "fish" not in deal:
        p.tap(page, 0)

    def sizes():
        for screen in (PHONE, DESKTOP):
            set_screen(page, screen)
            assert p.fits_the_screen(page)
            width, height = card_size(page)
            yield (
                width * height,
                page.locator(CARD).locator(".rank:visible").first.bounding_box()["height"],
            )

    usual = list(sizes())
    p.from_menu(page, "Settings")
    page.get_by_role("group", name="Big cards").get_by_role("radio", name="On").check()
    p.reload(page)
    p.settle(page)
    for (area, rank), (usual_area, usual_rank) in zip(sizes(), usual):
        assert area > 1.05 * usual_area
        assert rank > 1.4 * usual_rank
    assert page.locator(".full:visible").count() == 0


@pytest.mark.parametrize("theme", ["light", long("dark"), long("system")])
def test_cards_keep_their_colours_when_the_browser_darkens_pages(visit, theme):
    page = visit(
        "#pairs=12&seed=1", stored={"chosen:settings": {"theme": theme}}, color_scheme="dark"
    )
    p.clear_grid(page)
    page.mouse.move(0, 0)
    card = page.locator(".face:has(.suit-S)").first
    inside = card.bounding_box()
    clip = {"x": inside["x"] + 6, "y": inside["y"] + 12, "width": 26, "height": 28}
    before = page.screenshot(clip=clip)
    page.browser_tools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert page.screenshot(clip=clip) == before
