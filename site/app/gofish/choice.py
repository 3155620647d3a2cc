"""An ask while a person is still putting it together."""

from pairs_core.gofish.staged import StagedTable


class Choice:
    """The `rank` that a person has picked, until they pick whom to ask.

    `advice` replaces the usual prompt. `hint` is the seat to ask, and its chance in tenths.
    """

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.rank = self.advice = ""
        self.hint: tuple[int, int] | None = None

    def rank_to_ask(self, table: StagedTable) -> str:
        """The rank that a tap on a player would ask for. A hand of one rank needs no picking."""
        if not table.can_ask:
            return ""
        hand = table.game.hands[table.game.turn]
        return hand[0][0] if hand[0][0] == hand[-1][0] and table.game.asks == "rank" else self.rank
