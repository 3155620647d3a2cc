"""Things that a player may choose, each declared once.

Sheets, links, saved games, remembered choices and the checks on all of them are made from these.
"""

from pairs_core.errors import BadData, not_in_link, require_one_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Container, Mapping
    from typing import Any

    from pairs_core.links import Fields
    from pairs_core.shapes import Values


class Option:
    """One thing that a player may choose, with its possible values.

    Each of `choices` is a value, its label and, if it differs, its spelling in a link. `default` is
    a value, or a function of "players" and the options declared before this one. A link leaves out
    a default value, unless the option is `in_every_link`.
    """

    def __init__(
        self,
        name: str,
        label: str,
        choices: "tuple[tuple[Any, ...], ...]",
        default: "Any",
        link: str = "",
        note: str = "",
        in_every_link: bool = False,
    ) -> None:
        self.name = name
        self.label = label
        self.values = tuple([choice[0] for choice in choices])
        self.labels = [choice[1] for choice in choices]
        self.spellings = [choice[2] if choice[2:] else str(choice[0]) for choice in choices]
        self.default = default
        self.link = link or name
        self.note = note
        self.in_every_link = in_every_link

    def usual(self, others: "Values") -> "Any":
        return self.default(others) if callable(self.default) else self.default

    def allows(self, value: object) -> bool:
        return type(value) is type(self.values[0]) and value in self.values

    def number_in(self, values: "Mapping[str, object]") -> int:
        """This option's value among these, for an option whose values are numbers."""
        value = values.get(self.name, self.default)
        return int(self.values[self.values.index(value)])

    def label_of(self, value: object) -> str:
        return str(self.labels[self.values.index(value)])

    def spelling_of(self, value: object) -> str:
        return str(self.spellings[self.values.index(value)])

    def value_of(self, spelling: str) -> "Any":
        return self.values[self.spellings.index(spelling)]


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
        applies: "Callable[[Any], bool]",
        reason: str,
        in_link: str,
    ) -> None:
        self.name = name
        self.value = value
        self.applies = applies
        self.reason = reason
        self.in_link = in_link


class Options:
    """A group of options, with the code that checks them and puts them in saves and links.

    `limits` apply in order.
    """

    def __init__(self, declared: list[Option], limits: tuple[Limit, ...] = ()) -> None:
        self.declared = declared
        self.limits = limits
        self.link_keys = tuple([option.link for option in declared])

    def complete(self, chosen: "Mapping[str, object]", players: int = 1) -> "Values":
        """Returns every option's checked value. One that is missing or None takes its default."""
        values: Values = {"players": players}
        for option in self.declared:
            value = chosen.get(option.name)
            if value is None:
                value = option.usual(values)
            require_one_of(option.name, value, option.values)
            values[option.name] = value
        del values["players"]
        return values

    def fitted(
        self,
        values: "Mapping[str, object]",
        facts: "Mapping[str, object]",
        insisted: "Container[str]" = (),
    ) -> "Values":
        """Applies the limits. Raises BadData if that would change an option in `insisted`."""
        game = dict(values) | dict(facts)
        for limit in self.limits:
            if game[limit.name] != limit.value and limit.applies(game):
                if limit.name in insisted:
                    raise BadData(limit.in_link)
                game[limit.name] = limit.value
        return {name: game[name] for name in values}

    def known(self, values: "Mapping[str, object]") -> "Values":
        """Leaves out any name that is not an option's, and any value that it does not allow."""
        valid = [option for option in self.declared if option.allows(values.get(option.name))]
        return {option.name: values[option.name] for option in valid}

    def to_data(self, values: "Mapping[str, object]") -> "Values":
        """Leaves out plain defaults, so that adding an option changes no other game's save."""
        changed = [option for option in self.declared if values[option.name] != option.default]
        return {option.name: values[option.name] for option in changed}

    def from_data(self, saved: "Values", players: int) -> "Values":
        """Reads a saved game's options. An unknown one is refused, as it could change the rules."""
        names = [option.name for option in self.declared]
        if any(name not in names for name in saved):
            raise BadData("a saved game has rules from a newer version of this site")
        return self.complete(saved, players)

    def to_link(self, values: "Mapping[str, object]") -> "Fields":
        return [
            (option.link, option.spelling_of(values[option.name]))
            for option in self.declared
            if option.in_every_link or values[option.name] != option.default
        ]

    def from_link(self, fields: dict[str, str], players: int = 1, **facts: int) -> "Values":
        """Reads a link's options. A missing one takes its default, or what a limit forces."""
        chosen = {}
        for option in self.declared:
            if option.link in fields:
                if fields[option.link] not in option.spellings:
                    raise not_in_link(option.link, option.spellings)
                chosen[option.name] = option.value_of(fields[option.link])
        facts["players"] = players
        usual = self.complete(chosen, players)
        fitted = self.fitted(usual, facts, chosen)
        # Other options' defaults follow the values that were forced.
        chosen.update({name: value for name, value in fitted.items() if value != usual[name]})
        return self.complete(chosen, players)

    def well_spelt(self, fields: dict[str, str]) -> "Values":
        """Reads a link's options, but for any that it leaves out or gets wrong."""
        return {
            option.name: option.value_of(fields[option.link])
            for option in self.declared
            if fields.get(option.link) in option.spellings
        }
