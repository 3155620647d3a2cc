"""An ask while a person is still putting it together."""

from pairs_core.gofish.staged import StagedTable


class Choice:
    """`rank` is picked while the player to ask is not. `advice` stands in for the usual prompt.

    A `hint` is the player to ask for that rank, and the chance in tenths that they hold it.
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
        return hand[0][0] if hand[0][0] == hand[-1][0] else self.rank
