"""The rules of the next game, while they are being chosen."""

from pairs_core.options import Limit, Options
from pairs_core.play.preset import Preset

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pairs_core.shapes import Values

# These options change no rule, so a preset leaves them alone unless it names them.
_NOT_RULES = ("deck", "words", "sides", "side", "questions", "clock")


class Draft:
    """The options on the set-up sheet, before they are dealt.

    `wanted` keeps the player's choices, so a value returns once no limit overrules it. An option
    that the player has not picked follows its default, which can depend on other options.
    """

    def __init__(self, options: Options, wanted: "Values", players: int) -> None:
        self._options, self.wanted = options, dict(wanted)
        self._facts: dict[str, Any] = {"players": players}
        self._picked: set[str] = set()

    @property
    def values(self) -> "Values":
        """The options as they would be dealt, with the limits applied."""
        return self._options.fitted(self.wanted, self._facts)

    @property
    def limits(self) -> list[Limit]:
        """The limits that apply now."""
        game = self.values | self._facts
        return [limit for limit in self._options.limits if limit.applies(game)]

    @property
    def corrections(self) -> list[Limit]:
        """The limits that overrule what is wanted."""
        values, wanted = self.values, self.wanted | self._facts
        limits = self.limits + [each for each in self._options.limits if each.applies(wanted)]
        overruling = [
            each for each in limits if wanted[each.name] != each.value == values[each.name]
        ]
        return [limit for limit in self._options.limits if limit in overruling]

    def pick(self, name: str, value: object) -> None:
        self._picked.add(name)
        self._change(self.wanted, name, value)

    def learn(self, fact: str, value: object) -> None:
        self._change(self._facts, fact, value)

    def take(self, preset: Preset) -> None:
        self.wanted = self._under(preset) | preset.start
        self.hold(preset)

    def hold(self, preset: Preset) -> None:
        """Keeps the preset's values from changing with the number of players."""
        self._picked = set(preset.values)

    def suits(self, preset: Preset, name: str) -> bool:
        """Whether what is wanted of this option is among the preset's values for it."""
        return self.wanted[name] in _each(preset.values[name])

    def allows(self, preset: Preset, facts: "Values") -> bool:
        """Whether these facts would take nothing more away from the preset than is gone already."""
        wanted, players = self._under(preset), {"players": self._facts["players"]}
        before = self._options.fitted(wanted | {"deck": preset.deck}, players)
        after = self._options.fitted(wanted, players | facts)
        return all(before[name] == after[name] for name in preset.values)

    def matches(self, preset: Preset) -> bool:
        has_players = self._facts["players"] >= preset.players
        return has_players and self._options.fitted(self._under(preset), self._facts) == self.values

    def _under(self, preset: Preset) -> "Values":
        """Returns what would be wanted after taking this preset."""
        values = {name: self.wanted.get(name) for name in _NOT_RULES}
        for name, value in preset.values.items():
            values[name] = self.wanted[name] if self.suits(preset, name) else _each(value)[0]
        return self._options.complete(values, self._facts["players"])

    def _change(self, values: "Values", name: str, value: object) -> None:
        before = self.wanted | self._facts
        values[name] = value
        for option in self._options.declared:
            usual = option.usual(self.wanted | self._facts)
            if usual != option.usual(before) and option.name not in self._picked:
                self.wanted[option.name] = usual


def _each(value: object) -> tuple[object, ...]:
    return value if isinstance(value, tuple) else (value,)
