"""Takes the HTML, sounds and cloze marks out of a flash card's fields."""

import re

from pairs_core.decks.lists.found import Found, quote
from pairs_core.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_unescape: "Callable[[str], str]"
try:
    from html import unescape as _unescape
except ImportError:
    _unescape = lambda text: text  # noqa: E731

MEDIA = "\0"  # stands where a picture or a sound was
_MOST_SPANS = 500
_BREAKING_TAGS = ("br", "div", "p", "li", "td", "hr")
_MEDIA_TAGS = ("img", "audio", "video", "svg")
_UNSHOWN_TAGS = ("rt", "rp", "style", "script")  # the first two give a reading of the word
_SIGNS = ("</", "<br", '<img src="', "[sound:", "{{c1::")
_ENTITY = re.compile("&#?[a-zA-Z0-9]+;")


def use_unescape_of(unescape: "Callable[[str], str]") -> None:
    """The page passes the browser's, because MicroPython has none."""
    global _unescape
    _unescape = unescape


def is_html(lines: list[str], settings: dict[str, str], found: Found) -> bool:
    """Anki says whether its fields are HTML. For any other list that seems to be, this asks."""
    if "html" in settings:
        return settings["html"].lower() == "true"
    whole = "\n".join(lines)
    signs = [sign for sign in _SIGNS + ("&",) if sign in whole]
    for line, text in enumerate(lines if signs else [], 1):
        if any(sign in text and (sign != "&" or _has_entity(text)) for sign in signs):
            cause = _("{text} seems to hold formatting codes.").format(text=quote(text))
            # Translators: short messages about a list are answers, as buttons. Their "it" is
            # the line or the words asked about.
            answers = [("drop", _("Remove the codes")), ("keep", _("Keep them"))]
            return found.ask("html", "", line, cause, answers) == "drop"
    return False


def as_shown(field: str) -> str:
    """The text that a field of HTML shows."""
    field = without_anki_codes(field)
    if "<" in field:
        field = _without_tags(field)
    return _unescape(field).replace("\xa0", " ") if "&" in field else field


def without_anki_codes(field: str) -> str:
    """Turns {{c1::cat::hint}} into cat, and [sound:cat.mp3] into MEDIA."""
    if "{{c" in field:
        field = _replace_spans(field, "{{c", "}}", _answer_of_cloze)
    if "[sound:" in field:
        field = _replace_spans(field, "[sound:", "]", lambda _name: MEDIA)
    return field


def _has_entity(text: str) -> bool:
    entity = _ENTITY.search(text[:1000])
    return entity is not None and _unescape(entity.group(0)) != entity.group(0)


def _answer_of_cloze(inside: str) -> str:
    parts = inside.split("::")
    return parts[1] if len(parts) > 1 else "{{c" + inside + "}}"


def _replace_spans(text: str, opening: str, closing: str, replace: "Callable[[str], str]") -> str:
    parts = text.split(opening, _MOST_SPANS)
    kept = parts[:1]
    for part in parts[1:]:
        inside, closed, rest = part.partition(closing)
        kept.append(replace(inside) + rest if closed else opening + part)
    return "".join(kept)


def _without_tags(html: str) -> str:
    parts = html.split("<", _MOST_SPANS)
    kept, is_shown = parts[:1], True
    for part in parts[1:]:
        tag, closed, text = part.partition(">")
        name = tag.split(" ")[0].strip("/").lower()
        if not (closed and ("a" <= name < "{" or name.startswith("!"))):
            text = "<" + part  # as in "1 < 2"
        elif name in _UNSHOWN_TAGS or name == "ruby":
            is_shown = name == "ruby" or tag.startswith("/")
        elif name in _BREAKING_TAGS:
            text = " " + text
        elif name in _MEDIA_TAGS:
            text = MEDIA + text
        if is_shown:
            kept.append(text)
    return "".join(kept)
