"""What Pairs says."""

from pairs_core import text
from pairs_core.pairs.rules import COLUMNS, Flip
from pairs_core.pairs.table import PairsTable
from pairs_core.saves.daily import date_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.pairs.review import Turn

NO_BEST = "–"
FIRST_PROMPT = "Turn two cards to find a pair."
TURNED_BACK = "Turned back."
PARTNER = "partner"
_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"
_SQUARES = {"remembered": "🟩", "lucky": "🍀", "discovery": "🟦", "repeat": "⬜", "slip": "🟧"}


def place(position: int) -> str:
    return f"row {position // COLUMNS + 1}, column {position % COLUMNS + 1}"


def card_label(position: int, state: str, card: str, note: str = "") -> str:
    parts = [text.card_name(card) if card else "face down"]
    if note or state == "matched":
        parts.append(note or "matched")
    return ", ".join(parts + [place(position)])


def matched_by(name: str) -> str:
    return f"matched by {text.as_object(name)}"


def date(day: int) -> str:
    year, month, number = date_of(day)
    return f"{number} {_MONTHS.split()[month - 1]} {year}"


def deal_label(table: PairsTable) -> str:
    label = text.ORIGIN_LABELS[table.sitting.origin]
    return f"{label}, {date(table.day)}" if table.sitting.origin == "daily" else label


def dealt(table: PairsTable) -> str:
    game, label = table.game, deal_label(table) or "New game"
    if table.moves:
        turns = text.counted(game.turns, "turn")
        return f"Back to your game: {turns}, {text.counted(game.left, 'pair')} left."
    return f"{label}: {game.pairs} pairs, all face down."


def flipped(table: PairsTable, flip: Flip, called: list[str]) -> str:
    card = text.card_name(flip.card)
    if table.solo:
        said = text.sentence(card) + "."
    else:
        said = f"{called[flip.seat]} turned the {card}, {place(flip.position)}."
    if flip.kind == "miss":
        return f"{said} No match."
    if flip.kind == "match":
        left = f" {text.counted(table.game.left, 'pair')} left." if table.game.left else ""
        return f"{said} A match!{left}"
    return said


def result_title(table: PairsTable) -> str:
    perfect, best = table.game.turns == table.game.pairs, table.verdict == "best"
    if perfect:
        return "A perfect score, and a new best!" if best else "A perfect score!"
    return "A new best!" if best else "All pairs found!"


def result_line(turns: int, par: int, slips: int) -> str:
    against = f"right on par ({par})" if turns == par else f"against a par of {par}"
    memory = text.counted(slips, "slip") if slips else "no slips"
    return f"{turns} turns, {against}, with {memory}."


def daily_line(first: int | None, counted: bool, streak: int) -> str:
    days = f"Streak: {text.counted(streak, 'day')}."
    return (
        days if counted or first is None else f"Your first attempt, {first} turns, counts. {days}"
    )


def daily_state(turns: int | None, begun: bool) -> str:
    if turns is None:
        return "Carry on" if begun else "Play"
    return f"Done in {turns} turns"


def summary(table: PairsTable, line: str, marks: list[str]) -> str:
    """For sharing: it names no card and no position."""
    label = f", daily deal for {date(table.day)}" if table.day else ""
    squares = "".join([_SQUARES[mark] for mark in marks[:60]])
    return f"Pairs ({table.game.pairs} pairs{label}): {line}\n{squares}".strip()


def players_summary(table: PairsTable) -> str:
    return f"{len(table.seats)} of us played this deal. Can you clear it?"


def turn_label(number: int, turn: "Turn") -> str:
    return f"Turn {number}: {turn.mark}"


def turn_story(number: int, turn: "Turn", cards: list[str]) -> str:
    first, second = text.card_name(cards[turn.first]), text.card_name(cards[turn.second])
    where = place(turn.partner)
    story = {
        "remembered": f"You knew where the partner was: {where}.",
        "lucky": f"You had never seen the partner, at {where}.",
        "discovery": f"Two new cards. The partner was at {where}.",
        "repeat": f"A seen card, turned for nothing. The partner was at {where}.",
        "slip": f"You had seen the partner, at {where}.",
    }[turn.mark]
    return f"{turn_label(number, turn)}. {text.sentence(first)}, then {second}. {story}"
