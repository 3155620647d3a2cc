"""The Progress sheet."""

from app import dom
from pairs_core import text
from pairs_core.saves import daily, records, tally
from pairs_core.seats import LEVELS
from pairs_core.session import World


def streak_line(world: World) -> str:
    days = world.store.read(records.DAILY)
    return text.streak_line(daily.streak(days, world.now()), daily.longest_streak(days))


def open_progress(world: World) -> None:
    grids, charted = dom.by_id("grids"), False
    grids.replaceChildren()
    for pairs in sorted(records.BEST):
        results = world.store.read(records.PAIRS_RESULTS[pairs])
        games, turns, _ = tally.totals(results, 2)
        row = dom.make("div", grids, css="grid-progress")
        line = dom.make("p", row)
        dom.make("b", line, text.counted(pairs, "pair"))
        line.append(text.grid_record(games, turns, world.store.read(records.BEST[pairs])))
        if results and results["recent"]:
            charted = True
            recent = [(game[3], game[4]) for game in results["recent"]]
            row.insertAdjacentHTML("beforeend", _chart(recent))
            row.lastElementChild.setAttribute("aria-label", text.chart_label(pairs, recent))
    dom.show("chart-key", charted)
    dom.put("streak", streak_line(world))

    body = dom.by_id("fish-results")
    body.replaceChildren()
    for level in LEVELS:
        games, wins, ties = tally.totals(world.store.read(records.GOFISH_RESULTS[level]), 2)
        row = dom.make("tr", body)
        dom.make("th", row, text.LEVEL_NAMES[level]).scope = "row"
        for figure in (wins, ties, max(0, games - wins - ties)):
            dom.make("td", row, str(figure))
    dom.open_sheet("progress")


def _chart(games: list[tuple[int, int]]) -> str:
    """Turns as dots on a line, and par as a dashed line."""
    low = min(min(game) for game in games)
    high = max(low + 1, max(max(game) for game in games))

    def height(value: int) -> int:
        return 54 - 48 * (value - low) // (high - low)

    across = [26 + 148 * (2 * index + 1) // (2 * len(games)) for index in range(len(games))]
    turns = [(x, height(game[0])) for x, game in zip(across, games)]
    pars = [(x, height(game[1])) for x, game in zip(across, games)]
    pars = [(24, pars[0][1])] + pars + [(176, pars[-1][1])]
    parts = [f'<text y="{height(value) + 4}">{value}</text>' for value in (low, high)]
    for css, points in (("par", pars), ("turns", turns)):
        line = " ".join([f"{x},{y}" for x, y in points])
        parts.append(f'<polyline class="{css}" points="{line}"/>')
    parts.extend([f'<circle cx="{x}" cy="{y}" r="2.5"/>' for x, y in turns])
    return f'<svg class="chart" role="img" viewBox="0 0 180 60">{"".join(parts)}</svg>'
