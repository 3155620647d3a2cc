"""What Pairs says during play."""

from pairs_core.pairs.rules import COLUMNS, Flip
from pairs_core.pairs.table import PairsTable
from pairs_core.play import text
from pairs_core.play.dates import date

NO_BEST = "–"
FIRST_PROMPT = "Turn two cards to find a pair."
TURNED_BACK = "Turned back."
PARTNER = "partner"


def place(position: int) -> str:
    return f"row {position // COLUMNS + 1}, column {position % COLUMNS + 1}"


def card_label(position: int, state: str, card: str, note: str = "") -> str:
    parts = [text.card_name(card) if card else "face down"]
    if note or state == "matched":
        parts.append(note or "matched")
    return ", ".join(parts + [place(position)])


def matched_by(name: str) -> str:
    return f"matched by {text.as_object(name)}"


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


def describe(table: PairsTable) -> str:
    """An unfinished game, in a list of them."""
    game = table.game
    return f"{game.pairs} pairs: {text.counted(game.turns, 'turn')}, {game.left} left"
