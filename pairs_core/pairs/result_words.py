"""What Pairs says of finished games: results, the review and progress."""

from pairs_core.pairs.review import Turn
from pairs_core.pairs.table import PairsTable
from pairs_core.pairs.words import PLAIN, Naming, deal_label
from pairs_core.play import text
from pairs_core.play.dates import date

CHART_KEY = (
    "Each bar is a game’s turns over par, and each dot its slips. None of either is perfect."
)
AFTER_A_LOOK = "A game with a first look sets no Best."
RECENT_GAMES = "Recent games"
NO_REVIEW = "The moves of your counted attempt were not kept. Here is the same deal, for practice."
_SQUARES = {"remembered": "🟩", "lucky": "🍀", "discovery": "🟦", "repeat": "⬜", "slip": "🟧"}
_MOST_TURNS_NAMED = 4


def result_title(table: PairsTable) -> str:
    perfect, best = table.game.turns == table.game.pairs, table.verdict == "best"
    if perfect:
        return "A perfect score, and a new best!" if best else "A perfect score!"
    return "A new best!" if best else "All pairs found!"


def result_line(turns: int, par: int, slips: int) -> str:
    against = f"right on par ({par})" if turns == par else f"against a par of {par}"
    memory = text.counted(slips, "slip") if slips else "no slips"
    return f"{turns} turns, {against}, with {memory}."


def over_par_line(turns: list[Turn]) -> str:
    """Accounts for every turn over par, and for any slip that cost nothing."""
    extra = [(number + 1, turn.mark) for number, turn in enumerate(turns) if turn.extra]
    marks = [mark for _, mark in extra]
    causes = [text.counted(marks.count(mark), mark) for mark in ("slip", "repeat") if mark in marks]
    said = []
    if len(extra) == 1:
        said.append(f"The extra turn was a {marks[0]}, on turn {extra[0][0]}.")
    elif extra:
        numbers = text.listed([str(number) for number, _ in extra])
        when = f", on turns {numbers}" if len(extra) <= _MOST_TURNS_NAMED else ""
        what = text.listed(causes) if len(causes) > 1 else marks[0] + "s"
        said.append(f"The {len(extra)} extra turns were {what}{when}.")
    free = len([turn for turn in turns if turn.mark == "slip" and not turn.extra])
    if free and "slip" in marks:
        said.append(f"{text.counted(free, 'other slip')} cost nothing.")
    elif free:
        said.append("The slip cost nothing." if free == 1 else "The slips cost nothing.")
    return " ".join(said)


def daily_line(first: int | None, counted: bool, streak: int) -> str:
    days = f"Streak: {text.counted(streak, 'day')}."
    return (
        days if counted or first is None else f"Your first attempt, {first} turns, counts. {days}"
    )


def daily_state(turns: int | None, begun: bool) -> str:
    if turns is None:
        return "Carry on" if begun else "Play"
    return f"Done in {turns} turns"


def summary(table: PairsTable, line: str, marks: list[str], deck: str = "") -> str:
    """For sharing: it names no card and no position."""
    label = f", daily deal for {date(table.day)}" if table.sitting.origin == "daily" else ""
    if table.verdict == "practice":
        label += ", practice"
    if table.game.look:
        label += ", with a first look"
    squares = "".join([_SQUARES[mark] for mark in marks[:60]])
    return f"Pairs ({grid_title(deck, table.game.pairs)}{label}): {line}\n{squares}".strip()


def players_summary(table: PairsTable) -> str:
    return f"{len(table.seats)} of us played this deal. Can you clear it?"


def turn_label(number: int, turn: Turn) -> str:
    return f"Turn {number}: {turn.mark}" + (", over par" if turn.extra else "")


def turn_story(number: int, turn: Turn, cards: list[str], naming: Naming = PLAIN) -> str:
    first, second = naming.card(cards[turn.first]), naming.card(cards[turn.second])
    where = naming.place(turn.partner)
    when = f"on turn {turn.partner_seen}" if turn.partner_seen else "in the first look"
    story = {
        "remembered": f"You knew where the partner was: {where}.",
        "lucky": f"You had never seen the partner, at {where}.",
        "discovery": f"Two new cards. The partner was at {where}.",
        "repeat": f"A seen card, turned for nothing. The partner was at {where}.",
        "slip": f"You had seen the partner, at {where}, {when}.",
    }[turn.mark]
    return f"{turn_label(number, turn)}. {text.sentence(first)}, then {second}. {story}"


def grid_title(deck: str, pairs: int) -> str:
    """`deck` is its title, or empty for playing cards."""
    return f"{text.isolated(deck)}, {pairs} pairs" if deck else f"{pairs} pairs"


def describe(table: PairsTable, deck: str) -> str:
    """An unfinished game, in a list of them."""
    game = table.game
    return f"{grid_title(deck, game.pairs)}: {text.counted(game.turns, 'turn')}, {game.left} left"


def past_game(table: PairsTable, deck: str, par: int, day: int) -> tuple[str, str]:
    """A title and a detail, for the list of recent games."""
    kind = "Practice" if table.verdict == "practice" else deal_label(table)
    detail = (
        kind if table.sitting.origin == "daily" else ", ".join([w for w in (kind, date(day)) if w])
    )
    return f"{grid_title(deck, table.game.pairs)}: {table.game.turns} turns, par {par}", detail


def grid_record(games: int, turns: int, best: int | None) -> str:
    parts = [text.counted(games, "game") if games else "No games yet"]
    if best:
        parts.append(f"best {best}")
    if games:
        parts.append(f"average {_average(turns, games)}")
    return ", ".join(parts)


def streak_line(days: int, longest: int) -> str:
    if not longest:
        return "Finish a daily deal to start a streak."
    return f"Daily streak: {text.counted(days, 'day')}. Longest: {text.counted(longest, 'day')}."


def chart_label(pairs: int, games: list[tuple[int, int | None]]) -> str:
    said = [
        (f"{over} over par" if over else "on par") + (f", {text.counted(n, 'slip')}" if n else "")
        for over, n in games
    ]
    return f"Games with {pairs} pairs, oldest first: {'; '.join(said)}."


def trend_line(trend: int | None, over_par: list[int], needed: int) -> str:
    if trend is None:
        return f"Play {text.counted(needed - len(over_par), 'more game')} to see a trend."
    if not trend:
        average = _average(sum(over_par), len(over_par))
        return f"No clear change: {average} turns over par in your last {len(over_par)} games."
    half = len(over_par) // 2
    now, before = (
        _average(sum(over_par[-half:]), half),
        _average(sum(over_par[-2 * half : -half]), half),
    )
    way = "You are improving" if trend < 0 else "You are further from par"
    return (
        f"{way}: {now} turns over par in your last {half} games, and {before} in the {half} before."
    )


def _average(total: int, games: int) -> str:
    tenths = (20 * total + games) // (2 * games)
    return f"{tenths // 10}.{tenths % 10}"
