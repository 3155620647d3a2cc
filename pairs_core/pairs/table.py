"""Pairs as people play it: the pause after a miss, computers' turns, and what to save."""

from pairs_core.cards import checked_cards
from pairs_core.errors import BadData, is_int
from pairs_core.pairs.bots import choose_flip
from pairs_core.pairs.guide import pointed_out
from pairs_core.pairs.options import OF_THE_WORDS_DECK, OPTIONS
from pairs_core.pairs.rules import Flip, Pairs
from pairs_core.saves.checks import mapping, overlaid
from pairs_core.seats import facts_of
from pairs_core.table import News, Sitting, Table, sitting_from_data

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pairs_core.table import Events

    # What one place in the grid shows. First is "down", "open", "up" or "matched", or "pointed"
    # if it is down and a guide points at it. Then come the card, which is empty while it is down,
    # and the seat that matched it, or -1.
    Shown = tuple[str, str, int]

VERDICTS = ("best", "counted", "practice")


class PairsTable(Table):
    """Its events are the rules' flips, and "turned-back" when a pause or the first look ends."""

    MOVES_IN_A_TURN = 2

    def __init__(
        self,
        sitting: Sitting,
        cards: list[str],
        day: int = 0,
        options: "dict[str, Any] | None" = None,
    ) -> None:
        super().__init__(sitting)
        self.game = Pairs(cards, len(self.seats))
        chosen = OPTIONS.complete(overlaid({"pairs": self.game.pairs}, options))
        self.options = OPTIONS.fitted(chosen, facts_of(self.seats))
        self.game.match, self.is_open = self.options["match"], self.options["play"] != "hidden"
        for option in () if self.options["faces"] == "words" else OF_THE_WORDS_DECK:
            self.options[option.name] = option.default  # so that saves and links say nothing of it
        self._keep_own_deck(options or {})
        self.looking = self.options["look"]
        self.game.look = self.looking or self.is_open
        self.was_guided = False
        self.day = day
        self.columns = 0  # once the page has fitted the grid to a screen
        self.paused = False
        self.verdict = ""  # one of VERDICTS, once a solo game is recorded

    @property
    def over(self) -> bool:
        return self.game.over

    @property
    def moves(self) -> list[int]:
        return self.game.moves

    @property
    def solo(self) -> bool:
        return len(self.seats) == 1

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

    def guide(self, seats: list[int]) -> None:
        self.guided = [] if self.is_open else seats
        self.was_guided = self.was_guided or bool(self.guided and self.in_progress)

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

    def to_data(self) -> "dict[str, Any]":
        data = super().to_data()
        data.update(cards=self.game.cards, day=self.day, paused=self.paused, verdict=self.verdict)
        data.update(OPTIONS.to_data(self.options))
        data.pop("pairs", None)  # the cards say how many
        if self.columns:
            data["columns"] = self.columns
        if self.round:
            data["round"] = self.round
        if self.was_guided:
            data["guided"] = True
        return data


def table_from_data(data: "dict[str, Any]") -> PairsTable:
    """Replays a saved game through the rules. Raises ValueError if it cannot have happened."""
    day, moves, verdict = data.get("day"), data.get("moves"), data.get("verdict")
    if not is_int(day, 0, 10**6) or not isinstance(moves, list):
        raise BadData("a saved game is incomplete")
    cards = checked_cards(data.get("cards"))
    options = OPTIONS.from_data(overlaid({"pairs": len(cards) // 2}, data))
    table = PairsTable(
        sitting_from_data(data), cards, day, overlaid({"own": data.get("own")}, options)
    )
    if table.solo and not table.seats[0].is_person:
        raise BadData("a computer does not play alone")
    for position in moves:
        table._flip(position)
    table.paused = table.paused and data.get("paused") is True
    table.round = mapping(data.get("round", {}))
    table.was_guided = data.get("guided") is True
    if is_int(data.get("columns"), 1, len(cards)) and not len(cards) % data["columns"]:
        table.columns = data["columns"]
    if table.over and verdict in VERDICTS:
        table.verdict = verdict
    return table
