"""Pairs as people play it: the pause after a miss, computers' turns, and what to save."""

from pairs_core.cards import checked_cards
from pairs_core.errors import BadData, is_int
from pairs_core.pairs.bots import choose_flip
from pairs_core.pairs.guide import pointed_out
from pairs_core.pairs.options import OF_THE_WORDS_DECK, OPTIONS
from pairs_core.pairs.places import can_lie_in
from pairs_core.pairs.rules import Flip, Pairs
from pairs_core.saves.checks import sequence, whole
from pairs_core.seats import facts_of
from pairs_core.table import News, Sitting, Table, sitting_from_data

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.pairs.options import PairsOptions
    from pairs_core.shapes import Own, SavedGame, Values
    from pairs_core.table import Events

    # What one place in the grid shows. First is "down", "open", "up" or "matched", or "pointed"
    # if it is down and a guide points at it. Then come the card, which is empty while it is down,
    # and the seat that matched it, or -1.
    Shown = tuple[str, str, int]

VERDICTS = ("best", "counted", "practice")
MOST_ELAPSED = 10**9  # milliseconds


class PairsTable(Table):
    """Its events are the rules' flips, and "turned-back" when a pause or the first look ends."""

    MOVES_IN_A_TURN = 2
    OPTIONS = OPTIONS
    options: "PairsOptions"

    def __init__(
        self,
        sitting: Sitting,
        cards: list[str],
        options: "Values | None" = None,
        own_deck: "Own | None" = None,
    ) -> None:
        self.game = Pairs(cards, len(sitting.seats))
        chosen = OPTIONS.complete((options or {}) | {"pairs": self.game.pairs})
        chosen = OPTIONS.fitted(chosen, facts_of(sitting.seats))
        if chosen["deck"] != "words":  # then saves and links say nothing of its options
            chosen.update({option.name: option.default for option in OF_THE_WORDS_DECK})
        super().__init__(sitting, chosen, own_deck)
        self.game.match = self.options["match"]
        self.by_colour = self.game.by_colour
        self.is_open = self.options["play"] != "hidden"
        self.looking = self.options["look"]
        self.game.look = self.looking or self.is_open
        self.was_guided = False
        self.day = 0  # of a daily deal
        self.late = 0  # the day on which it was dealt, if that was after its own
        self.elapsed = 0  # milliseconds on the clock
        self.columns = 0  # once the page has fitted the grid to a screen
        self.paused = False
        self.verdict = ""  # one of VERDICTS, once a solo game is recorded

    @property
    def over(self) -> bool:
        return self.game.over

    @property
    def cards(self) -> list[str]:
        return self.game.cards

    @property
    def moves(self) -> list[int]:
        return self.game.moves

    @property
    def solo(self) -> bool:
        return len(self.seats) == 1

    @property
    def is_together(self) -> bool:
        return self.game.match == "together"

    @property
    def waiting(self) -> str | None:
        if self.paused or self.looking:
            return "pause" if self.paused else "look"
        return None if self.over or self.seats[self.game.turn].is_person else "think"

    @property
    def player(self) -> int:
        """The seat shown as playing. After a miss it stays the same until the cards turn back."""
        return self.game.flips[-1].seat if self.paused else self.game.turn

    @property
    def mood(self) -> str | None:
        """How `player` is doing: "win", "miss", or for a computer "think"."""
        if self.paused:
            return "miss"
        last = self.game.flips[-1:]
        if last and last[0].kind == "match" and (last[0].seat == self.player or self.over):
            return "win"
        return "think" if self.waiting == "think" else None

    @property
    def shows_colours(self) -> bool:
        """Whether the players must mind the colours. Another deck's faces hide them."""
        return self.by_colour and self.deck == "cards"

    @property
    def missed_by_colour(self) -> bool:
        """Whether the last two cards were of one rank, and yet no match."""
        last = self.game.flips[-2:]
        is_miss = self.shows_colours and bool(last) and last[-1].kind == "miss"
        return is_miss and last[0].card[0] == last[1].card[0]

    @property
    def seconds(self) -> int:
        return self.elapsed // 1000

    def add_time(self, milliseconds: int) -> None:
        """The clock runs only from the first card to the last match, and never backwards."""
        if self.options["clock"] and self.in_progress:
            self.elapsed = min(self.elapsed + max(milliseconds, 0), MOST_ELAPSED)

    def is_left_from_before(self, today: int) -> bool:
        """Whether it is a daily deal that was put on the table on an earlier day."""
        return 0 < max(self.day, self.late) < today

    @property
    def keeps_its_players(self) -> bool:
        return not self.day

    def next_options(self, chosen: "Values") -> "Values":
        options = super().next_options(chosen)
        if self.day:  # a daily deal has the usual rules, and cannot use every deck
            deck = chosen["deck"] if options["deck"] == "cards" else options["deck"]
            options = chosen | {"pairs": options["pairs"], "deck": deck}
        if options["deck"] != "words":
            options["sides"] = chosen["sides"]
        return options

    def guide(self, seats: list[int]) -> None:
        """A guide counts only once a card is turned with it, or its pointing has been seen."""
        self.guided = [] if self.is_open else seats

    def pointed(self) -> list[int]:
        """The cards that the guide of the player points at now."""
        is_guided = self.game.turn in self.guided and not self.waiting
        return pointed_out(self.game.view()) if is_guided else []

    def moves_by_people(self) -> int:
        return len([flip for flip in self.game.flips if self.seats[flip.seat].is_person])

    def tap(self, position: int) -> "Events":
        """A person chose a card. If the table is waiting, the tap only ends the wait."""
        if self.waiting:
            return self.hurry()
        return self._changed(self._flip(position)) if self.game.is_face_down(position) else []

    def faces(self) -> "list[Shown]":
        """What each card shows now. A face-down card is not named, so the page cannot leak it."""
        if self.looking:
            return [("up", card, -1) for card in self.game.cards]
        faces = [("down", "", -1)] * len(self.game.cards)
        if self.is_open:
            faces = [("open", card, -1) for card in self.game.cards]
        for position in self.pointed():
            faces[position] = ("pointed", "", -1)
        for flip in self._showing():
            faces[flip.position] = ("up", flip.card, -1)
        for position, seat in self.game.found_by.items():
            faces[position] = ("matched", self.game.cards[position], seat)
        return faces

    def turned_up(self, position: int) -> str:
        """The card at a position if it has been turned or matched, and otherwise ""."""
        is_up = position in self.game.found_by or position in [f.position for f in self._showing()]
        return self.game.cards[position] if is_up else ""

    def _plays_like(self, other: Table) -> bool:
        """A daily deal is the same deal with any deck, but each person has their own attempt."""
        if other.sitting.origin == "daily":
            if self.seats[0].id != other.seats[0].id:
                return False
            if self.sitting.origin == "daily":
                return True
        timed_alike = dict(other.options) | {"clock": self.options["clock"]}
        return dict(self.options) == timed_alike and self.own_deck == other.own_deck

    def _showing(self) -> list[Flip]:
        if self.paused:
            return self.game.flips[-2:]
        return [] if self.game.up is None else self.game.flips[-1:]

    def _flip(self, position: int) -> "Events":
        flip = self.game.flip(position)
        self.paused, self.looking = flip.kind == "miss" and not self.is_open, False
        self.was_guided = self.was_guided or bool(self.guided)
        return [flip]

    def _after_wait(self) -> "Events":
        if self.paused or self.looking:
            self.paused = self.looking = False
            return [News("turned-back")]
        game = self.game
        level = self.seats[game.turn].kind
        return self._flip(choose_flip(level, game.view(), self.sitting.rng(game.turns)))

    def to_data(self) -> "SavedGame":
        data = super().to_data()
        data.update({"day": self.day, "paused": self.paused, "verdict": self.verdict})
        data["options"].pop("pairs", None)  # the cards say how many
        if self.columns:
            data["columns"] = self.columns
        if self.late:
            data["late"] = self.late
        if self.elapsed:
            data["elapsed"] = self.elapsed
        if self.was_guided:
            data["guided"] = True
        return data


def table_from_data(data: "SavedGame") -> PairsTable:
    """Replays a saved game through the rules. Raises ValueError if it cannot have happened."""
    sitting, cards = sitting_from_data(data), checked_cards(data["cards"])
    options = OPTIONS.from_data(data["options"], len(sitting.seats))
    if options["play"] == "learn":
        raise BadData("Learn is not played at a table")
    table = PairsTable(sitting, cards, options, data.get("own_deck"))
    table.day = whole(data.get("day"), 0, 10**6)
    table.late = whole(data.get("late", 0), 0, 10**6)
    table.elapsed = whole(data.get("elapsed", 0), 0, MOST_ELAPSED)
    if table.solo and not table.seats[0].is_person:
        raise BadData("a computer does not play alone")
    for position in sequence(data["moves"]):
        table._flip(position)
    table.paused = table.paused and data.get("paused") is True
    table.was_guided = data.get("guided") is True
    if is_int(data.get("columns"), 1, len(cards)) and can_lie_in(len(cards), data["columns"]):
        table.columns = data["columns"]
    if table.over and data.get("verdict") in VERDICTS:
        table.verdict = data["verdict"]
    return table
