"""Translates messages into the page's language. They stay English until `install` is called.

These are gettext's functions, by their usual names, since MicroPython has no gettext.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_messages: "dict[str, Any]" = {}
_code, _forms = "en", ""
_formats: "Any" = None
_lower: "Callable[[str], str]" = str.lower


def install(code: str, forms: str, messages: "dict[str, Any]", formats: "Any" = None) -> None:
    """Adds messages for a language. If the language changes, the old messages are dropped.

    A message's key is its English, after its context and "\\x04" if it has one. A plural is a
    list. `forms` has a digit for each count below 200, which picks from that list; a higher
    count goes by its last two digits. `formats` has the functions that `formatted` calls.
    """
    global _code, _forms, _formats
    if code != _code:
        _messages.clear()
    _code, _forms, _formats = code, forms, formats
    _messages.update(messages)


def current() -> str:
    """The language's code, such as "en"."""
    return _code


def formatted(kind: str, *values: object) -> str:
    """Formats a "list", "date" or "decimal" for the language. Returns "" for English."""
    return str(getattr(_formats, kind)(_code, *values)) if _formats else ""


def use_lower_case_of(lower: "Callable[[str], str]") -> None:
    """The page passes the browser's, because MicroPython's knows only the letters A to Z."""
    global _lower
    _lower = lower


def lower_case(words: str) -> str:
    return _lower(words)


def _(message: str) -> str:
    return _look_up(message, message)


def pgettext(context: str, message: str) -> str:
    return _look_up(context + "\x04" + message, message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _look_up(singular, singular if count == 1 else plural, count)


def npgettext(context: str, singular: str, plural: str, count: int) -> str:
    return _look_up(context + "\x04" + singular, singular if count == 1 else plural, count)


def _look_up(key: str, english: str, count: int = 1) -> str:
    words: str | list[str] = _messages.get(key) or english
    if isinstance(words, str):
        return words
    count = abs(count)
    return words[int(_forms[count if count < 100 else 100 + count % 100])]
