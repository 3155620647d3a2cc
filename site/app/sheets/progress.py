"""The Progress sheet: the people first, and then each game's records for the whole device."""

from app.browser import dom
from app.shell.drawing import art
from pairs_core.games import GAMES
from pairs_core.learn import progress as learning
from pairs_core.people.household import Household
from pairs_core.play.progress import Block, wins_by_person
from pairs_core.play.world import World
from pairs_core.saves.people import avatar_of, ids_of
from pairs_core.saves.tally import MAX_RECENT
from pairs_core.text import sheets as words
from pairs_core.text.learn import GUEST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions, Element
    from pairs_core.saves.people import Person

_LEFT, _BASE, _HEIGHT, _STEP = 28, 66, 56, 10
_LEAST_TOP = 10
_MOST_UNFOLDED = 2  # with more people than this, each one's games start folded away


class ProgressSheet:
    def __init__(self, world: World, first: str) -> None:
        """The game with the name `first` is listed before the others."""
        self._world = world
        self._games = [game for game in GAMES if game.name == first]
        self._games += [game for game in GAMES if game.name != first]
        self.actions: Actions = {"progress": lambda _: self._open()}

    def _open(self) -> None:
        sheet, world = dom.by_id("progress-list"), self._world
        sheet.replaceChildren()
        wins = []
        for game in self._games:
            wins += wins_by_person(world.store, game.name, game.title)
        alone = self._played_alone()
        if wins or alone:
            section = _section("people", words.PEOPLE, wins)
            for person, blocks in alone:
                _fold(section, person, blocks).open = len(alone) <= _MOST_UNFOLDED
        for game in self._games:
            if blocks := game.progress(world):
                title = words.ON_THIS_DEVICE.format(game=game.title)
                _section(game.name, title, blocks, game.address)
        if blocks := learning.blocks(world, None):
            _section("guest", GUEST, blocks)
        if not sheet.childElementCount:
            dom.make("p", sheet, words.NO_PROGRESS)
        dom.open_sheet("progress")

    def _played_alone(self) -> "list[tuple[Person, list[Block]]]":
        found = []
        for person in Household(self._world).people:
            parts = [game.progress_alone(self._world, ids_of(person)) for game in GAMES]
            parts.append(learning.blocks(self._world, person))
            found.append((person, [block for part in parts for block in part]))
        return [(person, blocks) for person, blocks in found if blocks]


def _section(name: str, title: str, blocks: list[Block], address: str = "") -> "Element":
    section = dom.make("section", dom.by_id("progress-list"))
    section.id = "progress-" + name
    dom.make("h3", section, title)
    for block in blocks:
        _draw(block, section, address)
    return section


def _fold(parent: "Element", person: "Person", blocks: list[Block]) -> "Element":
    fold = dom.make("details", parent)
    summary = dom.make("summary", fold)
    summary.innerHTML = art.whole_token(avatar_of(person), person["colour"])
    dom.make("bdi", summary, person["name"])
    for block in blocks:
        _draw(block, fold)
    return fold


def _draw(block: Block, parent: "Element", address: str = "") -> None:
    """`address` is that of the page which the block's links lead to."""
    if block.kind == "chart":
        parent.insertAdjacentHTML("beforeend", _chart(block.rows))
        parent.lastElementChild.setAttribute("aria-label", block.words)
    elif block.kind == "figures":
        _figures(block, dom.make("table", parent))
    elif block.kind == "links":
        dom.make("h4", parent, block.words)
        links = dom.make("div", parent, css="list")
        for title, detail, fragment in block.rows:
            link = dom.make("a", links, title + " ", "button")
            link.href = f"{address}#{fragment}"
            dom.make("small", link, detail)
    else:
        dom.make("h4" if block.kind == "heading" else "p", parent, block.words, block.kind)


def _figures(block: Block, parent: "Element") -> None:
    dom.make("caption", parent, block.words)
    titles, body = dom.make("tr", dom.make("thead", parent)), dom.make("tbody", parent)
    for title in block.rows[0]:
        dom.make("th", titles, title).scope = "col"
    for cells in block.rows[1:]:
        row = dom.make("tr", body)
        dom.make("bdi", dom.make("th", row), cells[0]).parentElement.scope = "row"
        for figure in cells[1:]:
            dom.make("td", row, str(figure))


def _chart(rows: list[tuple[int, int | None]]) -> str:
    """Draws the chart. Bars have a fixed width and start at 0, so small changes look small."""
    top = _LEAST_TOP
    while top < max([max(bar, dot or 0) for bar, dot in rows]):
        top *= 2

    def level(value: int) -> float:
        return _BASE - round(10 * _HEIGHT * value / top) / 10

    right, parts = _LEFT + MAX_RECENT * _STEP, []
    for value in (0, top // 2, top):
        parts.append(f'<path d="M{_LEFT} {level(value)}H{right}"/>')
        parts.append(f'<text x="{_LEFT - 5}" y="{level(value) + 4}">{value}</text>')
    for place, (bar, dot) in enumerate(rows):
        x, y = _LEFT + place * _STEP + 1, min(level(bar), _BASE - 1)
        parts.append(f'<rect x="{x}" y="{y}" width="8" height="{_BASE + 1 - y}"/>')
        if dot:
            parts.append(f'<circle cx="{x + 4}" cy="{level(dot)}" r="3"/>')
    return f'<svg class="chart" role="img" viewBox="0 0 {right} 74">{"".join(parts)}</svg>'
