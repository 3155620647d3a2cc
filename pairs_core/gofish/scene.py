"""Where the cards of Go Fish lie while the events of a move are being shown."""

from pairs_core.cards import in_order
from pairs_core.gofish.rules import Event, GoFish

DRAWS = ("draw", "catch", "refill")


class Scene:
    """Starts from a new game as it was dealt, and follows its events one at a time.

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
