"""Both games play on Pyodide. The build is the quickest kind: not compiled, and not trimmed."""

import pytest
from playwright.sync_api import expect

from tests.support import players as p
from tools.build import release
from tools.pages_server import PagesServer
from tools.pyodide import compiler, runtime

pytestmark = pytest.mark.pyodide


@pytest.fixture
def site(monkeypatch):
    monkeypatch.setattr(compiler, "find", lambda _: None)
    with PagesServer(release.build(runtime.prepare(full_stdlib=True), languages=[])) as server:
        yield server


@pytest.mark.long
def test_both_games_play_and_are_saved_after_real_frames(visit, site):
    page = visit("#pairs=6&seed=1", stored=p.STILL, real_frames=True)
    assert page.locator("script[type=py]").count() == 1
    p.clear_grid(page)
    expect(page.locator("#result")).to_contain_text("6 turns")
    p.from_menu(page, "Progress")
    expect(page.locator("#progress")).to_be_visible()

    p.go(page, site.url + "go-fish.html#players=2&seed=1")
    p.play_go_fish(page, taps=1)
    p.after_frame(page)
    assert len(p.stored(page, "game:gofish")["moves"]) == 1
