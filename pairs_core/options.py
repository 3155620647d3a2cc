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
    """One thing that a player may choose, with its possible values.

    Each of `choices` is a value, its label and, if it differs, its spelling in a link. `default` is
    a value, or a function of "players" and the options declared before this one.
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
    """Forces the option `name` to `value` whenever other choices rule out its other values.

    `applies` is given the options, "players" and, where they are known, "computers" and the deck's
    "items". `reason` is shown on the set-up sheet. `in_link` is the error for a link that breaks
    the limit.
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
    """A way to play: a named set of changes from the default options.

    A tuple in `values` lists every value that suits the preset. It keeps the player's choice if
    that is among them, unless `start` names another. `cards` picture it, and an empty one lies face
    down. A preset with no cards is pictured by its `deck`, which it brings along unless the player
    has chosen one. It adds computers until the table has its `players`.
    """

    def __init__(
        self,
        label: str,
        note: str,
        values: "Values",
        cards: tuple[str, ...] = (),
        deck: str = "cards",
        start: "Values | None" = None,
        players: int = 0,
    ) -> None:
        self.label = label
        self.note = note
        self.values = values
        self.cards = cards
        self.deck = deck
        self.start = start or {}
        self.players = players


class Options:
    """A group of options, with the code that checks them and puts them in saves and links.

    Never add to `version_1`, the values that the first release knew. `limits` apply in order.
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
        """Reads the options that the rules object has as attributes. The table has the rest."""
        names = [option.name for option in self.declared]
        return {name: getattr(rules, name) for name in names if hasattr(rules, name)}

    def complete(self, chosen: "Values", players: int = 1) -> "Values":
        """Returns every option's checked value. One that is missing or None takes its default."""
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
        """Applies the limits. Raises BadData if that would change an option in `insisted`."""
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
        """Returns a saved game's fields. Values unknown to the first release go in "options"."""
        data: Values = {}
        for option, value in self._worth_saying(values):
            old = self.is_version_1(option.name, value)
            (data if old else data.setdefault("options", {}))[option.name] = value
        return data

    def from_data(self, data: "Values") -> "Values":
        """Reads a saved game's options. An unknown one is refused, as it could change the rules."""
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
        """Reads a link's options. A missing one takes its default, or what a limit forces."""
        chosen = {}
        for option in self.declared:
            if option.link in fields:
                known = option.spellings
                if fields[option.link] not in known:
                    raise not_in_link(option.link, known)
                chosen[option.name] = option.values[known.index(fields[option.link])]
        facts["players"] = players
        usual = self.complete(chosen, players)
        fitted = self.fitted(usual, facts, chosen)
        # Other options' defaults follow the values that were forced.
        chosen.update({name: value for name, value in fitted.items() if value != usual[name]})
        return self.complete(chosen, players)

    def _worth_saying(self, values: "Values") -> "list[tuple[Option, Any]]":
        """Lists the options to write in a save or a link.

        An option added since the first release is left out while it has its default value, so that
        games that do not use it keep the same saves and links as before.
        """
        return [
            (option, values[option.name])
            for option in self.declared
            if option.name in self.version_1 or values[option.name] != option.default
        ]
