"""What Pairs says during play."""

from pairs_core.pairs.rules import COLUMNS, Flip
from pairs_core.pairs.table import PairsTable
from pairs_core.play import text
from pairs_core.play.dates import date

NO_BEST = "–"
FIRST_PROMPT = "Turn two cards to find a pair."
LOOK = "Look carefully!"
TURNED_BACK = "Turned back."
PARTNER = "partner"


class Naming:
    """How cards and places are spoken of. `names` has a deck's name for each card."""

    def __init__(self, names: dict[str, str] | None = None, columns: int = COLUMNS) -> None:
        self.names = {} if names is None else names
        self.columns = columns

    def card(self, card: str) -> str:
        return text.isolated(self.names[card]) if self.names else text.card_name(card)

    def place(self, position: int) -> str:
        return f"row {position // self.columns + 1}, column {position % self.columns + 1}"


PLAIN = Naming()


def place(position: int) -> str:
    return PLAIN.place(position)


def card_label(position: int, state: str, card: str, note: str = "", naming: Naming = PLAIN) -> str:
    parts = [naming.card(card) if card else "face down"]
    if note or state == "matched":
        parts.append(note or "matched")
    return ", ".join(parts + [naming.place(position)])


def first_look(cards: list[str], naming: Naming) -> str:
    """Every card, row by row."""
    names, width = [naming.card(card) for card in cards], naming.columns
    rows = [", ".join(names[at : at + width]) for at in range(0, len(names), width)]
    return " ".join([f"Row {number + 1}: {row}." for number, row in enumerate(rows)])


def with_deck(title: str) -> str:
    return f"Deck: {text.isolated(title)}."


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
    return f"{label}: {game.pairs} pairs{'' if table.looking else ', all face down'}."


def flipped(table: PairsTable, flip: Flip, called: list[str], naming: Naming = PLAIN) -> str:
    card = naming.card(flip.card)
    if table.solo:
        said = text.sentence(card) + "."
    else:
        said = f"{called[flip.seat]} turned {card if naming.names else 'the ' + card}, "
        said += naming.place(flip.position) + "."
    if flip.kind == "miss":
        return f"{said} No match."
    if flip.kind == "match":
        left = f" {text.counted(table.game.left, 'pair')} left." if table.game.left else ""
        return f"{said} A match!{left}"
    return said
