"""The Progress sheet: each game's blocks, one under another."""

from app.browser import dom
from app.sheets.chart import chart
from pairs_core.play.game import Game
from pairs_core.play.progress import Block
from pairs_core.play.world import World

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Element


def open_progress(world: World, games: list[Game]) -> None:
    sheet = dom.by_id("progress-list")
    sheet.replaceChildren()
    for game in games:
        section = dom.make("section", sheet)
        section.id = "progress-" + game.name
        dom.make("h3", section, game.title)
        for block in game.progress(world, game):
            _draw(block, section)
    dom.open_sheet("progress")


def _draw(block: Block, parent: "Element") -> None:
    if block.kind == "chart":
        parent.insertAdjacentHTML("beforeend", chart(block.rows))
        parent.lastElementChild.setAttribute("aria-label", block.words)
    elif block.kind == "table":
        _table(block, dom.make("table", parent))
    elif block.kind == "links":
        dom.make("h4", parent, block.words)
        links = dom.make("div", parent, css="list")
        for title, detail, address in block.rows:
            link = dom.make("a", links, title + " ", "button")
            link.href = address
            dom.make("small", link, detail)
    else:
        dom.make("h4" if block.kind == "heading" else "p", parent, block.words, block.kind)


def _table(block: Block, table: "Element") -> None:
    dom.make("caption", table, block.words)
    titles, body = dom.make("tr", dom.make("thead", table)), dom.make("tbody", table)
    for title in block.rows[0]:
        dom.make("th", titles, title).scope = "col"
    for cells in block.rows[1:]:
        row = dom.make("tr", body)
        dom.make("bdi", dom.make("th", row), cells[0]).parentElement.scope = "row"
        for figure in cells[1:]:
            dom.make("td", row, str(figure))
