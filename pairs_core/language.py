"""The words for a message, in the page's language. They are English until one is installed.

These are gettext's functions, by their usual names, since MicroPython has no gettext.
"""


def _(message: str) -> str:
    return message


def pgettext(context: str, message: str) -> str:
    return message


def ngettext(singular: str, plural: str, count: int) -> str:
    return singular if count == 1 else plural


def npgettext(context: str, singular: str, plural: str, count: int) -> str:
    return singular if count == 1 else plural
