"""The package's errors, and checks that raise them. A call that raises one has changed nothing."""

from pairs_core.language import pgettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeGuard


class InvalidOption(ValueError):
    """A game cannot be set up like this."""


class IllegalMove(ValueError):
    """The rules do not allow this move now."""


class BadData(ValueError):
    """Stored text, a backup or a link cannot be used."""


def not_in_link(name: str, allowed: list[str]) -> BadData:
    # Translators: every place is a code from the link, as in "pairs must be 6, 8 or 12".
    cause = pgettext("broken link", "{name} must be {choices} or {last}")
    return BadData(cause.format(name=name, choices=", ".join(allowed[:-1]), last=allowed[-1]))


def is_int(value: object, low: int, high: int) -> "TypeGuard[int]":
    """Whether this is a whole number from low to high. True and 1.0 are not."""
    return type(value) is int and low <= value <= high


def require_one_of(name: str, value: object, allowed: tuple[object, ...]) -> None:
    if type(value) is not type(allowed[0]) or value not in allowed:
        choices = ", ".join([repr(choice) for choice in allowed])
        raise InvalidOption(f"{name} must be one of {choices}, not {value!r}")


def require_kind(name: str, value: object, kind: type) -> None:
    if not isinstance(value, kind):
        wanted = f"{kind.__module__}.{kind.__name__}"
        raise InvalidOption(f"{name} must be a {wanted}, not {type(value).__name__}")
