"""The sentences of Pairs during play."""

from pairs_core import text
from pairs_core.days import date_of
from pairs_core.language import _, formatted, ngettext, pgettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.pairs.rules import Flip
    from pairs_core.pairs.table import PairsTable

NO_BEST = "–"
FIRST_PROMPT = _("Turn two cards to find a pair.")
OPEN_PROMPT = _("Choose two cards that match.")
# Translators: red or black. It must fit one line of a phone.
COLOURS_TOO = _("Colours must match too.")
# Translators: why two sevens were not a pair. It must fit one line of a phone.
NOT_ONE_COLOUR = _("Red and black do not match.")
LOOK = _("Look carefully!")
# Translators: two cards that did not match are face down again.
TURNED_BACK = _("Turned back.")
# Translators: one short word in the place of Best: the days in a row with a daily deal.
STREAK = _("Streak")
# Translators: follows "face down", for a card that the player's guide points at.
POINTED = _("the guide points here")
# Translators: follows the name of a card that lies face up, and cannot agree with it.
CHOSEN = pgettext("card", "chosen")
_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"


class Naming:
    """Names cards and their places. `names` maps each card to its name in the deck, if any."""

    def __init__(self, names: dict[str, str], columns: int) -> None:
        self.names = names
        self.columns = columns
        self.cells: list[int] = []  # of each position, if some of the grid's are empty
        self.is_turned = False  # whether the grid's rows are shown as columns
        self.has_labels = False

    def card(self, card: str) -> str:
        return text.isolated(self.names[card]) if self.names else text.card_name(card)

    def row_and_column(self, position: int) -> tuple[int, int]:
        """Where a card is on the screen, counting from 0."""
        row, column = divmod(self.cells[position] if self.cells else position, self.columns)
        return (column, row) if self.is_turned else (row, column)

    def place(self, position: int) -> str:
        row, column = self.row_and_column(position)
        if self.has_labels:
            return chr(ord("A") + row) + str(column + 1)
        # Translators: where a card lies. This is the {place} of other messages.
        return _("row {row}, column {column}").format(row=row + 1, column=column + 1)


def label_of_card(position: int, state: str, card: str, note: str, naming: Naming) -> str:
    # Translators: a screen reader says this of a card, in place of its name.
    name = naming.card(card) if card else pgettext("card", "face down")
    if state == "matched":
        # Translators: follows the name of any card or picture, so it cannot agree with it.
        note = note or pgettext("card", "matched")
    return text.with_commas([name, note, naming.place(position)])


def first_look(cards: list[str], naming: Naming) -> str:
    """Reads out every card, row by row, for the first look."""
    names: dict[int, list[str]] = {}
    for position, card in enumerate(cards):
        names.setdefault(naming.row_and_column(position)[0], []).append(naming.card(card))
    rows = [text.with_commas(names[row]) for row in sorted(names)]
    said = _("Row {row}: {cards}.")
    return text.running([said.format(row=number + 1, cards=row) for number, row in enumerate(rows)])


def guide_line(positions: list[int], naming: Naming) -> str:
    places = pgettext("separator", "; ").join([naming.place(position) for position in positions])
    # Translators: {places} is one or two of "row 1, column 2".
    return _("The guide points: {places}.").format(places=places)


def change_player(name: str) -> str:
    # Translators: labels the button with the face of the person who is playing.
    return _("{name}. Change who is playing").format(name=name)


def with_deck(title: str) -> str:
    return _("Deck: {title}.").format(title=text.isolated(title))


def matched_by(name: str) -> str:
    if text.is_you(name):
        # Translators: follows a card's name, and says who found its pair.
        return _("matched by you")
    # Translators: follows a card's name. Both may be of any gender: "pair: {name}" will do.
    return _("matched by {name}").format(name=name)


def deal_label(table: "PairsTable") -> str:
    origin = table.sitting.origin
    return text.with_commas(
        [text.ORIGIN_LABELS[origin], date(table.day) if origin == "daily" else ""]
    )


def turn_count(count: int) -> str:
    # Translators: in Pairs, a turn is two cards turned over. It stands among other facts.
    return ngettext("{count} turn", "{count} turns", count).format(count=count)


def clock_time(seconds: int) -> str:
    """Returns a time like "1:05", or "1:02:05"."""
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def dealt(table: "PairsTable") -> str:
    game = table.game
    if table.moves:
        # Translators: {turns} is the message "{count} turns".
        return ngettext(
            "Back to your game: {turns}, {count} pair left.",
            "Back to your game: {turns}, {count} pairs left.",
            game.left,
        ).format(turns=turn_count(game.turns), count=game.left)
    title, pairs = deal_label(table) or _("New game"), text.pair_count(game.pairs)
    if table.looking or table.is_open:
        return text.with_full_stop(text.titled(title, pairs))
    # Translators: as in "New game: 6 pairs, all face down."
    return _("{title}: {pairs}, all face down.").format(title=title, pairs=pairs)


def flip_line(table: "PairsTable", flip: "Flip", called: list[str], naming: Naming) -> str:
    card, left = naming.card(flip.card), table.game.left
    if table.solo or table.is_open:
        said = [text.with_full_stop(card)]
    else:
        name, where = called[flip.seat], naming.place(flip.position)
        said = [_turned(name, naming).format(name=name, card=card, place=where)]
    if flip.kind == "miss":
        # Translators: the two cards are not a pair.
        said.append(_("No match."))
        if table.missed_by_colour:
            said.append(NOT_ONE_COLOUR)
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


def date(day: int) -> str:
    year, month, number = date_of(day)
    return formatted("date", year, month, number) or f"{number} {_MONTHS.split()[month - 1]} {year}"


def grid_title(deck: str, pairs: int) -> str:
    """Returns a title like "Animals, 6 pairs". `deck` is empty for playing cards."""
    return text.with_commas([deck and text.isolated(deck), text.pair_count(pairs)])


def describe(table: "PairsTable", deck: str) -> str:
    """Describes an unfinished game, for the list of such games."""
    game = table.game
    # Translators: pairs still to find, as in "6 pairs: 3 turns, 4 left".
    left = ngettext("{count} left", "{count} left", game.left).format(count=game.left)
    facts = text.with_commas([turn_count(game.turns), left])
    return text.titled(grid_title(deck, game.pairs), facts)
