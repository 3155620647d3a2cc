"""A choice that is worked out from a deck, for a page to show as a list or as boxes to tick."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    Entries = list[tuple[str, str]]  # each a value and its label


class Choice:
    """If it `takes_several`, its value has each that is ticked, with full stops between."""

    def __init__(
        self, name: str, label: str, entries: "Entries", value: str, takes_several: bool = False
    ) -> None:
        self.name, self.label, self.entries, self.value = name, label, entries, value
        self.takes_several = takes_several
