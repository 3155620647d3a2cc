"""What Pairs says during play."""

from pairs_core.language import _, ngettext, pgettext
from pairs_core.pairs.rules import COLUMNS, Flip
from pairs_core.pairs.table import PairsTable
from pairs_core.play import text
from pairs_core.play.dates import date

NO_BEST = "–"
FIRST_PROMPT = _("Turn two cards to find a pair.")
LOOK = _("Look carefully!")
# Translators: two cards that did not match are face down again.
TURNED_BACK = _("Turned back.")
# Translators: a short tag on the card that matches the one turned.
PARTNER = pgettext("card", "partner")


class Naming:
    """How cards and places are spoken of. `names` has a deck's name for each card."""

    def __init__(self, names: dict[str, str] | None = None, columns: int = COLUMNS) -> None:
        self.names = {} if names is None else names
        self.columns = columns

    def card(self, card: str) -> str:
        return text.isolated(self.names[card]) if self.names else text.card_name(card)

    def place(self, position: int) -> str:
        row, column = divmod(position, self.columns)
        # Translators: where a card lies. This is the {place} of other messages.
        return _("row {row}, column {column}").format(row=row + 1, column=column + 1)


PLAIN = Naming()


def place(position: int) -> str:
    return PLAIN.place(position)


def card_label(position: int, state: str, card: str, note: str = "", naming: Naming = PLAIN) -> str:
    # Translators: a screen reader says this of a card, in place of its name.
    name = naming.card(card) if card else pgettext("card", "face down")
    if state == "matched":
        # Translators: follows the name of any card or picture, so it cannot agree with it.
        note = note or pgettext("card", "matched")
    return text.with_commas([name, note, naming.place(position)])


def first_look(cards: list[str], naming: Naming) -> str:
    """Every card, row by row."""
    names, width = [naming.card(card) for card in cards], naming.columns
    rows = [text.with_commas(names[at : at + width]) for at in range(0, len(names), width)]
    said = _("Row {row}: {cards}.")
    return text.running([said.format(row=number + 1, cards=row) for number, row in enumerate(rows)])


def with_deck(title: str) -> str:
    return _("Deck: {title}.").format(title=text.isolated(title))


def matched_by(name: str) -> str:
    if text.is_you(name):
        # Translators: follows a card's name, and says who found its pair.
        return _("matched by you")
    # Translators: follows a card's name. Both may be of any gender: "pair: {name}" will do.
    return _("matched by {name}").format(name=name)


def deal_label(table: PairsTable) -> str:
    origin = table.sitting.origin
    return text.with_commas(
        [text.ORIGIN_LABELS[origin], date(table.day) if origin == "daily" else ""]
    )


def turn_count(count: int) -> str:
    # Translators: in Pairs, a turn is two cards turned over. It stands among other facts.
    return ngettext("{count} turn", "{count} turns", count).format(count=count)


def dealt(table: PairsTable) -> str:
    game = table.game
    if table.moves:
        # Translators: {turns} is the message "{count} turns".
        return ngettext(
            "Back to your game: {turns}, {count} pair left.",
            "Back to your game: {turns}, {count} pairs left.",
            game.left,
        ).format(turns=turn_count(game.turns), count=game.left)
    title, pairs = deal_label(table) or _("New game"), text.pair_count(game.pairs)
    if table.looking:
        return text.with_full_stop(text.titled(title, pairs))
    # Translators: as in "New game: 6 pairs, all face down."
    return _("{title}: {pairs}, all face down.").format(title=title, pairs=pairs)


def flipped(table: PairsTable, flip: Flip, called: list[str], naming: Naming = PLAIN) -> str:
    card, left = naming.card(flip.card), table.game.left
    if table.solo:
        said = [text.with_full_stop(card)]
    else:
        name, where = called[flip.seat], naming.place(flip.position)
        said = [_turned(name, naming).format(name=name, card=card, place=where)]
    if flip.kind == "miss":
        # Translators: the two cards are not a pair.
        said.append(_("No match."))
    elif flip.kind == "match":
        # Translators: the two cards are a pair.
        said.append(_("A match!"))
        if left:
            more = ngettext("{count} pair left.", "{count} pairs left.", left)
            said.append(more.format(count=left))
    return text.running(said)


def _turned(name: str, naming: Naming) -> str:
    if text.is_you(name) and naming.names:
        # Translators: {card} is a picture's name or a word. It has no article, may be of any
        # gender and cannot be declined, so put it after a colon if need be.
        return _("You turned {card}, {place}.")
    if text.is_you(name):
        # Translators: {card} is "{rank} of {suit}", which cannot be declined.
        return _("You turned the {card}, {place}.")
    if naming.names:
        # Translators: {card} is a picture's name or a word. The present tense avoids gender.
        return _("{name} turned {card}, {place}.")
    # Translators: {card} is "{rank} of {suit}". The present tense avoids gender.
    return _("{name} turned the {card}, {place}.")
