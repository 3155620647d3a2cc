"""Go Fish as people play it: computers' turns, handing the device over, and what to save."""

from pairs_core.errors import BadData, IllegalMove
from pairs_core.gofish.options import OF_THE_DECK, OPTIONS, RULES
from pairs_core.gofish.rules import Event, GoFish, View
from pairs_core.play.deck_choices import ONE_FACE
from pairs_core.seats import people
from pairs_core.table import News, Sitting, Table, sitting_from_data

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pairs_core.gofish.options import GoFishOptions
    from pairs_core.shapes import Own, SavedGame, Values
    from pairs_core.table import Events


class GoFishTable(Table):
    """A game of Go Fish as people play it. `viewer` is the person whose hand is on the screen.

    `handing_to` is the person who must tap to see their hand next. With open hands every person's
    cards are shown, and `viewer` is just the next person to play.

    Besides the events of the rules, this table has these:

    | kind   | meaning                                                  |
    | got    | the viewer, `seat`, drew `cards` that nobody else saw    |
    | hidden | the last hand was put away, and `seat` is to be the next |
    | shown  | `seat` was shown their hand                              |
    """

    OPTIONS = OPTIONS
    options: "GoFishOptions"

    def __init__(
        self, sitting: Sitting, cards: list[str], options: "Values", own_deck: "Own | None" = None
    ) -> None:
        players = len(sitting.seats)
        chosen = OPTIONS.complete(options, players)
        # The cards say how many ranks there are.
        rules: dict[str, Any] = {rule.name: chosen[rule.name] for rule in RULES}
        del rules["ranks"]
        self.game = GoFish(cards, players, **rules)
        chosen["ranks"] = self.game.ranks
        if chosen["deck"] in ONE_FACE + ("families",):  # then saves and links say nothing of these
            chosen.update({option.name: option.default for option in OF_THE_DECK})
        # The rules know nothing of decks or open hands, so this refuses those that do not suit.
        OPTIONS.fitted(chosen, {"players": players}, ("open_hands", "asks"))
        super().__init__(sitting, chosen, own_deck)
        self.people = people(self.seats)
        self.question: tuple[int, str] | None = None  # a computer's ask, not yet answered
        self.viewer: int | None = None
        self.handing_to: int | None = None
        self._seat_viewer()

    @property
    def over(self) -> bool:
        return self.game.over

    @property
    def cards(self) -> list[str]:
        return self.game.deck

    @property
    def moves(self) -> "list[list[Any]]":
        return [[target, rank] for target, rank in self.game.moves]

    @property
    def waiting(self) -> str | None:
        return self._wait()

    @property
    def can_ask(self) -> bool:
        return self.game.turn == self.viewer and not self.over

    @property
    def has_no_secrets(self) -> bool:
        """Whether the viewer's cards may be spoken of aloud."""
        return len(self.people) == 1 or self.options["open_hands"]

    def view(self) -> View:
        view = self.game.view(self.viewer)
        for seat in self.people:
            if seat != self.viewer and self.is_open(seat):
                view.face_up[seat] = list(self.game.hands[seat])
        return view

    def is_open(self, seat: int) -> bool:
        """Whether the seat's hand lies face up for everyone."""
        return seat in self.people and self.options["open_hands"]

    def events(self) -> list[Event]:
        """Lists the public events so far, including a computer's ask that has no answer yet."""
        if not self.question:
            return self._told()
        return self._told() + [Event("ask", self.game.turn, self.question[0], self.question[1])]

    def latest_exchange(self) -> list[Event]:
        """The latest ask and what came of it."""
        events = self.events()
        for index in range(len(events) - 1, -1, -1):
            if events[index].kind == "ask":
                return events[index:]
        return []

    def has_asked(self, seat: int) -> bool:
        return any(event.kind == "ask" and event.seat == seat for event in self.game.events)

    def since_last_turn(self, seat: int) -> list[Event]:
        """What has happened since this seat's last ask was settled."""
        events = self.events()
        start, is_theirs = 0, False
        for index, event in enumerate(events):
            if event.kind == "ask":
                is_theirs = event.seat == seat
            if is_theirs:
                start = index + 1
        return events[start:]

    def moves_by_people(self) -> int:
        return len([e for e in self.game.events if e.kind == "ask" and e.seat in self.people])

    def ask(self, target: int, rank: str) -> "Events":
        if not self.can_ask:
            raise IllegalMove("it is not your turn")
        return self._changed(self._play(target, rank))

    def show_hand(self) -> "Events":
        """The person who was handed the device asks to see their cards."""
        if self.handing_to is None:
            return []
        self.viewer, self.handing_to = self.handing_to, None
        return self._changed([News("shown", self.viewer)])

    def hint(self) -> tuple[int, str, str]:
        """Returns what Hard would ask in the person's place: a target, a rank and a reason code."""
        found: tuple[int, str, str] = _bots().hint(
            self.view(), self.sitting.rng(len(self.game.moves))
        )
        return found

    def replay(self, moves: "list[Any]", question: object) -> None:
        """Replays a saved game's moves, then restores any unanswered `question` by a computer."""
        game = self.game
        for move in moves:
            if not isinstance(move, list) or len(move) != 2:
                raise BadData("a move is a seat and a rank")
            game.ask(move[0], move[1])
        self._seat_viewer()
        if game.turn not in self.people:
            for ask in game.legal_asks():
                if list(ask) == question:
                    self.question = ask

    def _told(self) -> list[Event]:
        return self.game.events

    def _wait(self) -> str | None:
        if self.over or self.handing_to is not None or self.can_ask:
            return None
        if self.game.turn in self.people:  # time for the last person to see what they drew
            return "next-hand" if self.is_open(self.game.turn) else "hand-over"
        return "answer" if self.question else "think"

    def _seat_viewer(self) -> None:
        """Chooses whose hand is shown. If several people hide theirs, none is until one taps."""
        game = self.game
        self.viewer = self.people[0] if len(self.people) == 1 else None
        order = [(game.turn + step) % game.players for step in range(game.players)]
        playing = [seat for seat in order if seat in self.people and game.hands[seat]]
        if self.options["open_hands"] and self.people:
            self.viewer = (playing or self.people)[0]
        self.handing_to = playing[0] if playing and self.viewer is None and not game.over else None

    def _play(self, target: int, rank: str) -> "Events":
        if self.viewer is None:
            return self.game.ask(target, rank)
        known = list(self.game.hands[self.viewer])
        events: Events = self.game.ask(target, rank)
        known += [card for event in events for card in event.cards]
        secret = tuple([card for card in self.game.hands[self.viewer] if card not in known])
        return events + [News("got", self.viewer, secret)] if secret else events

    def _after_wait(self) -> "Events":
        if self.game.turn in self.people:
            self._seat_viewer()
            return [News("shown" if self.handing_to is None else "hidden", self.game.turn)]
        if self.question:
            (target, rank), self.question = self.question, None
            return self._play(target, rank)[1:]  # the ask has been told already
        self._put_question()
        return self.events()[-1:]

    def _put_question(self) -> None:
        game = self.game
        rng = self.sitting.rng(len(game.moves))
        self.question = _bots().choose_ask(self.seats[game.turn].kind, game.view(game.turn), rng)

    def to_data(self) -> "SavedGame":
        data = super().to_data()
        data["question"] = list(self.question or ())
        return data


def _bots() -> "Any":
    """The page starts without the computers' code, and holds their turn until it has come."""
    from pairs_core.gofish import bots

    return bots


def table_from_data(data: "SavedGame", kind: "type[GoFishTable]" = GoFishTable) -> GoFishTable:
    """Replays a saved game through the rules. Raises ValueError if it cannot have happened."""
    sitting = sitting_from_data(data)
    options = OPTIONS.from_data(data["options"], len(sitting.seats))
    table = kind(sitting, data["cards"], options, data.get("own_deck"))
    table.replay(data["moves"], data.get("question"))
    return table
