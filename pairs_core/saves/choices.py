"""Remembers which values of some options a player has chosen."""

from pairs_core.errors import require_one_of
from pairs_core.options import Option, Options
from pairs_core.saves.checks import choices, overlaid
from pairs_core.saves.store import Record, Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Values = dict[str, Any]


class Choices:
    """Stores the chosen values of a group of options.

    Values that the first release knew share one `record`, whose other fields `other_fields` cleans.
    Each newer value has a separate key, where no older release will strip it out.
    """

    def __init__(
        self, name: str, options: Options, other_fields: "Callable[[Any], Values]" = lambda _: {}
    ) -> None:
        self.options = options
        self.record = Record(
            name, lambda v: overlaid(choices(v, options.version_1), other_fields(v)), overlaid
        )
        self._later = {
            option.name: _separate_record(name, option)
            for option in options.declared
            if not all(options.is_version_1(option.name, value) for value in option.values)
        }
        self.records = [self.record] + list(self._later.values())

    def read(self, store: Store) -> "Values":
        """Returns the values that the player has chosen, without any defaults."""
        chosen = dict(store.read(self.record) or {})
        for name, record in self._later.items():
            value = store.read(record)
            if value is not None:
                chosen[name] = value
        return chosen

    def write(self, store: Store, changes: "Values") -> None:
        """A value of None forgets that choice."""
        together = {}
        for name, value in changes.items():
            record = self._later.get(name)
            if record and value is not None and not self.options.is_version_1(name, value):
                store.write(record, record.clean(value))
                continue
            together[name] = value
            if record:
                store.remove(record)
        if together:
            store.write(self.record, self.record.clean(overlaid(together, store.read(self.record))))


def _separate_record(group: str, option: Option) -> Record:
    def clean(value: object) -> object:
        require_one_of(option.name, value, option.values)
        return value

    return Record(f"choice:{group}:{option.name}", clean)
