"""Remembers which values of some options a player has chosen."""

from pairs_core.options import Options
from pairs_core.saves.checks import mapping
from pairs_core.saves.store import Record, Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.shapes import Values


def with_their_other_choices(ours: "Values", theirs: "Values") -> "Values":
    return theirs | ours


class Choices:
    """Stores the chosen values of a group of options in one `record`.

    A name or a value that this release does not know is not read, but it stays in the record,
    since a later release may have chosen it.
    """

    def __init__(self, name: str, options: Options) -> None:
        self.options = options
        self.record = Record("chosen:" + name, mapping, with_their_other_choices)

    def read(self, store: Store) -> "Values":
        """Returns the values that the player has chosen, without any defaults."""
        return self.options.known(store.read(self.record) or {})

    def write(self, store: Store, changes: "Values") -> None:
        """A value of None forgets that choice."""
        if changes:
            chosen = (store.read(self.record) or {}) | changes
            kept = {name: value for name, value in chosen.items() if value is not None}
            store.write(self.record, kept)
