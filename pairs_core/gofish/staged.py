"""A table of Go Fish that shows the deal, and what comes of each ask, one step at a time."""

from pairs_core.cards import in_order
from pairs_core.gofish.rules import Event, GoFish, View
from pairs_core.gofish.table import GoFishTable
from pairs_core.table import News, Sitting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pairs_core.shapes import Own, SavedGame, Values
    from pairs_core.table import Events

DRAWS = ("draw", "catch", "refill")


class Scene:
    """Where the cards lie while the events of a move are being shown.

    It starts from a new game as it was dealt, and follows the events one at a time.
    `fished` has, by seat, the cards taken from the pond since that seat last asked.
    """

    def __init__(self, game: GoFish) -> None:
        self.hands = [
            in_order(hand + [card for cards in sets for card in cards])
            for hand, sets in zip(game.hands, game.sets)
        ]
        self.pond = list(game.pond)
        self.sets: list[list[tuple[str, ...]]] = [[] for _ in game.hands]
        self.fished: list[list[str]] = [[] for _ in game.hands]
        self.events: list[Event] = []

    def show(self, event: Event) -> list[str]:
        """Moves the event's cards. Returns any that were drawn."""
        self.events.append(event)
        kind, seat, hand = event.kind, event.seat, self.hands[event.seat]
        if kind in DRAWS:
            drawn, self.pond = self.pond[: event.count], self.pond[event.count :]
            hand.extend(drawn)
            self.fished[seat].extend(drawn)
            return drawn
        for card in event.cards:
            hand.remove(card)
        if kind == "give":
            self.hands[event.other].extend(event.cards)
        elif kind == "set":
            self.sets[seat].append(event.cards)
        elif kind == "ask":
            self.fished[seat] = []
        return []


class StagedTable(GoFishTable):
    """A table that makes each move at once, ready to save, and then shows its events in turn.

    | wait | what comes next                                                |
    | deal | the opening sets go down; whoever opens may ask without waiting |
    | show | the next event of an ask, or the end of the game               |
    | fish | a person who was told to go fish draws                         |

    A step that only shows more, and so needs no saving, ends with the event "step".
    """

    def __init__(
        self, sitting: Sitting, cards: list[str], options: "Values", own_deck: "Own | None" = None
    ) -> None:
        super().__init__(sitting, cards, options, own_deck)
        self._scene = Scene(self.game)
        self._pausing = True  # after the deal, and before the end

    @property
    def is_showing(self) -> bool:
        return self._pausing or len(self._scene.events) < len(self.game.events)

    @property
    def over(self) -> bool:
        return self.game.over and not self.is_showing

    @property
    def in_progress(self) -> bool:
        return bool(self.game.moves) and not self.game.over

    @property
    def waiting(self) -> str | None:
        if not self.is_showing or self.handing_to is not None:
            return self._wait()
        if not self.game.moves:
            return "deal"
        fishing = [e for e in self._to_show()[:1] if e.kind in ("draw", "catch")]
        return "fish" if fishing and fishing[0].seat in self.people else "show"

    @property
    def can_ask(self) -> bool:
        game = self.game
        return game.turn == self.viewer and not (game.over or (game.moves and self.is_showing))

    def sight(self) -> View:
        """The viewer's view as far as it has been shown. The turn passes only at the end."""
        view, scene = self.view(), self._scene
        if self.is_showing:
            view.counts, view.pond_count = [len(hand) for hand in scene.hands], len(scene.pond)
            view.sets, view.scores = scene.sets, [len(sets) for sets in scene.sets]
            view.events, view.over = scene.events, False
            view.face_up = {seat: self.cards_of(seat) for seat in view.face_up}
            if self.game.moves:
                view.turn = self.latest_exchange()[0].seat
            view.hand = self.hand()
        return view

    def hand(self) -> list[str]:
        """The viewer's hand as far as it has been shown, without any opening sets."""
        if self.viewer is None:
            return []
        is_behind = self.game.moves and self.is_showing
        return self.cards_of(self.viewer) if is_behind else list(self.game.hands[self.viewer])

    def cards_of(self, seat: int) -> list[str]:
        """The seat's hand as far as it has been shown, if it may be seen."""
        return in_order(self._scene.hands[seat]) if self._is_seen(seat) else []

    def fished_by(self, seat: int) -> list[str]:
        """What the seat has drawn since it last asked, if that may be seen."""
        return list(self._scene.fished[seat]) if self._is_seen(seat) else []

    def fished_while_away(self) -> list[str]:
        """What the viewer drew just before their hand was hidden, to remind them of it."""
        seat = self.game.turn
        was_hidden = len(self.people) > 1 and not self.is_open(seat)
        if not (self.can_ask and was_hidden and self.since_last_turn(seat)):
            return []
        return self.fished_by(seat)

    def ask(self, target: int, rank: str) -> "Events":
        """A legal ask skips what is left of the deal. An illegal one changes nothing."""
        skips = self.is_showing and self.can_ask and (target, rank) in self.game.legal_asks()
        return (self.skip() if skips else []) + super().ask(target, rank)

    def skip(self) -> "Events":
        """Shows all that is left, as far as a person's own draw."""
        events: Events = []
        while self.waiting in ("deal", "show"):
            events += self.hurry()
        return events

    def replay(self, moves: "list[Any]", question: object) -> None:
        super().replay(moves, question)
        if moves or self.question:
            self._pausing = False
            for event in self.game.events:
                self._scene.show(event)

    def to_data(self) -> "SavedGame":
        data = super().to_data()
        data["over"] = self.game.over
        return data

    def _is_seen(self, seat: int) -> bool:
        return seat == self.viewer or self.is_open(seat)

    def _told(self) -> list[Event]:
        return self._scene.events

    def _to_show(self) -> list[Event]:
        return self.game.events[len(self._scene.events) :]

    def _play(self, target: int, rank: str) -> "Events":
        asked_already = self.game.turn not in self.people
        self.game.ask(target, rank)
        return self._step() + (self._step() if asked_already else [])

    def _after_wait(self) -> "Events":
        return self._step() + [News("step")] if self.is_showing else super()._after_wait()

    def _step(self) -> "Events":
        """Shows one event, or all the sets that one player lays down together."""
        shown: Events = []
        got: list[str] = []
        for event in self._to_show():
            if shown and not (event.kind == shown[0].kind == "set" and event.seat == shown[0].seat):
                break
            shown.append(event)
            got = self._scene.show(event)
        self._pausing = bool(shown) and self.game.over
        if got and not shown[0].cards and shown[0].seat == self.viewer:
            shown.append(News("got", shown[0].seat, tuple(got)))
        return shown
