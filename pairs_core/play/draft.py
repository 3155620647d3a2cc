"""The rules of the next game, while they are being chosen."""

from pairs_core.options import Limit, Options, Preset
from pairs_core.saves.checks import overlaid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Values = dict[str, Any]


class Draft:
    """`wanted` is what the player chose, so a value comes back once no limit overrules it.

    When an option's usual value changes it follows, unless it has been picked.
    """

    def __init__(self, options: Options, wanted: "Values", players: int) -> None:
        self._options, self.wanted = options, dict(wanted)
        self._facts: Values = {"players": players}
        self._picked: set[str] = set()

    @property
    def values(self) -> "Values":
        """As they would be dealt."""
        return self._options.fitted(self.wanted, self._facts)

    @property
    def limits(self) -> list[Limit]:
        """Those in force."""
        game = overlaid(self._facts, self.values)
        return [limit for limit in self._options.limits if limit.applies(game)]

    @property
    def corrections(self) -> list[Limit]:
        """The limits that overrule what is wanted."""
        return [limit for limit in self.limits if self.wanted[limit.name] != limit.value]

    def pick(self, name: str, value: object) -> None:
        self._picked.add(name)
        self._change(self.wanted, name, value)

    def learn(self, fact: str, value: object) -> None:
        self._change(self._facts, fact, value)

    def take(self, preset: Preset) -> None:
        self.wanted = self._options.complete(preset.values, self._facts["players"])
        self.hold(preset)

    def hold(self, preset: Preset) -> None:
        """Its values stay, however the players change."""
        self._picked = set(preset.values)

    def matches(self, preset: Preset) -> bool:
        """Whatever the deck, which changes no rule."""
        usual = self._options.complete(preset.values, self._facts["players"])
        theirs = self._options.fitted(usual, self._facts)
        return all(theirs[name] == value for name, value in self.values.items() if name != "faces")

    def _change(self, values: "Values", name: str, value: object) -> None:
        before = overlaid(self._facts, self.wanted)
        values[name] = value
        for option in self._options.declared:
            usual = option.usual(overlaid(self._facts, self.wanted))
            if usual != option.usual(before) and option.name not in self._picked:
                self.wanted[option.name] = usual
