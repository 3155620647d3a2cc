"""Things that a player may choose, each declared once.

Sheets, links, saved games, remembered choices and the checks on all of them are made from these.
"""

from pairs_core.errors import BadData, not_in_link, require_one_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Container
    from typing import Any

    Values = dict[str, Any]


class Option:
    """Each of `choices` is a value, its label and, if it differs, its spelling in a link.

    `default` is a value, or a function of "players" and the options declared before this one.
    """

    def __init__(
        self,
        name: str,
        label: str,
        choices: "tuple[tuple[Any, ...], ...]",
        default: "Any",
        link: str = "",
        note: str = "",
    ) -> None:
        self.name = name
        self.label = label
        self.values = tuple([choice[0] for choice in choices])
        self.labels = [choice[1] for choice in choices]
        self.spellings = [choice[2] if choice[2:] else str(choice[0]) for choice in choices]
        self.default = default
        self.link = link or name
        self.note = note

    def usual(self, others: "Values") -> "Any":
        return self.default(others) if callable(self.default) else self.default


class Limit:
    """Holds an option to one value while it `applies`.

    That is a function of the options and some facts: "players", and "items" if the deck's size is
    known. `reason` is for the set-up sheet, and `in_link` is what is wrong with a link against it.
    """

    def __init__(
        self,
        name: str,
        value: object,
        applies: "Callable[[Values], bool]",
        reason: str,
        in_link: str,
    ) -> None:
        self.name = name
        self.value = value
        self.applies = applies
        self.reason = reason
        self.in_link = in_link


class Preset:
    """`values` are those that differ from the usual. Its picture is `cards`, or else its deck."""

    def __init__(
        self, label: str, note: str, values: "Values", cards: tuple[str, ...] = ()
    ) -> None:
        self.label = label
        self.note = note
        self.values = values
        self.cards = cards


class Options:
    """`version_1` has the values that the first release knew. It is frozen: never add to it.

    Each of `limits` may depend on what those before it have done.
    """

    def __init__(
        self,
        declared: list[Option],
        version_1: "dict[str, tuple[Any, ...]]",
        limits: tuple[Limit, ...] = (),
    ) -> None:
        self.limits = limits
        self.declared = declared
        self.version_1 = version_1
        self.link_keys = tuple([option.link for option in declared])

    def of(self, rules: object) -> "Values":
        """The options that a game in play has an attribute for. The others are its table's."""
        names = [option.name for option in self.declared]
        return {name: getattr(rules, name) for name in names if hasattr(rules, name)}

    def complete(self, chosen: "Values", players: int = 1) -> "Values":
        """Every option's value, checked. One that is missing or None takes its default."""
        values: Values = {"players": players}
        for option in self.declared:
            value = chosen.get(option.name)
            values[option.name] = value = option.usual(values) if value is None else value
            require_one_of(option.name, value, option.values)
        del values["players"]
        return values

    def fitted(
        self, values: "Values", facts: "Values", insisted: "Container[str]" = ()
    ) -> "Values":
        """Complete values, within the limits. Raises BadData rather than change one `insisted`."""
        game = dict(values)
        game.update(facts)
        for limit in self.limits:
            if game[limit.name] != limit.value and limit.applies(game):
                if limit.name in insisted:
                    raise BadData(limit.in_link)
                game[limit.name] = limit.value
        return {name: game[name] for name in values}

    def is_version_1(self, name: str, value: object) -> bool:
        return value in self.version_1.get(name, ())

    def to_data(self, values: "Values") -> "Values":
        """The fields of a saved game. Any that the first release lacks go under "options"."""
        data: Values = {}
        for option, value in self._worth_saying(values):
            old = self.is_version_1(option.name, value)
            (data if old else data.setdefault("options", {}))[option.name] = value
        return data

    def from_data(self, data: "Values") -> "Values":
        """Refuses an option that it does not know: a game never goes on under other rules."""
        later, chosen = data.get("options", {}), {name: data.get(name) for name in self.version_1}
        names = [option.name for option in self.declared]
        if not isinstance(later, dict) or any(name not in names for name in later):
            raise BadData("a saved game has rules from a newer version of this site")
        chosen.update(later)
        if None in chosen.values():
            raise BadData("a saved game is incomplete")
        return self.complete(chosen)

    def to_link(self, values: "Values") -> str:
        said = self._worth_saying(values)
        return "&".join([f"{o.link}={o.spellings[o.values.index(value)]}" for o, value in said])

    def from_link(self, fields: dict[str, str], players: int = 1, **facts: int) -> "Values":
        """An option that it leaves out takes its usual value, or the one that a limit allows."""
        chosen = {}
        for option in self.declared:
            if option.link in fields:
                known = option.spellings
                if fields[option.link] not in known:
                    raise not_in_link(option.link, known)
                chosen[option.name] = option.values[known.index(fields[option.link])]
        facts["players"] = players
        return self.fitted(self.complete(chosen, players), facts, chosen)

    def _worth_saying(self, values: "Values") -> "list[tuple[Option, Any]]":
        """A later option goes unsaid at its default, so ordinary saves and links never change."""
        return [
            (option, values[option.name])
            for option in self.declared
            if option.name in self.version_1 or values[option.name] != option.default
        ]
