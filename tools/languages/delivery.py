"""The files that turn the English site into another language.

Each page and each archive has one file that all languages share. It has the English of the messages
that Python looks up, and the markup with a gap wherever languages differ. A language's own file has
only its translations of those messages, and what goes in each gap.
"""

import ast
import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from tools.languages import elements, markup
from tools.languages.catalogue import Catalogue, key_of
from tools.languages.elements import Element
from tools.project import SITE, ToolError

MANIFEST = "manifest.webmanifest"
_START, _END = "\ue000", "\ue001"  # around each part of the markup that depends on the language
_GAP = "\0"


@dataclass
class Part:
    """A page or an archive. Given a language, or None for English, `write` returns its markup."""

    name: str
    write: Callable[[Catalogue | None], dict[str, str]]
    sources: dict[str, str] = field(default_factory=dict)
    styles: str = ""  # extra CSS that every language but English gets


def files_for(parts: list[Part], languages: list[Catalogue]) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for part in parts:
        keys = keys_in(part.sources.values())
        for language in languages:
            pieces = {place: _with_gaps(text) for place, text in part.write(language).items()}
            frames = {place: frame for place, (frame, fillings) in pieces.items() if fillings}
            shared = as_json({"keys": keys, "markup": frames, "styles": part.styles})
            if files.setdefault(f"{part.name}.json", shared) != shared:
                raise ToolError(f"{part.name} has markup in {language.code} that is not `fenced`")
            own = {
                "direction": language.direction,
                "fillings": [text for _frame, fillings in pieces.values() for text in fillings],
                "forms": language.forms,
                "words": [language.messages.get(key, "") for key in keys],
            }
            files[f"{language.code}/{part.name}.json"] = as_json(own)
    return files


def fenced(text: str, language: Catalogue | None) -> str:
    """Marks some markup as depending on the language, unless it is for the English page."""
    return _START + text + _END if language else text


def _with_gaps(text: str) -> tuple[str, list[str]]:
    """Returns markup with a gap for each fenced part, and those parts. Fences may be nested."""
    frame, depth = "", 0
    fillings: list[str] = []
    for piece in re.split(f"([{_START}{_END}])", text):
        if piece == _START:
            if depth == 0:
                frame += _GAP
                fillings.append("")
            depth += 1
        elif piece == _END:
            depth -= 1
        elif depth:
            fillings[-1] += piece
        else:
            frame += piece
    return frame, fillings


def in_language(text: str, language: Catalogue | None) -> str:
    """Markup with its messages translated and `fenced`."""
    messages = language.messages if language else {}

    def translate(message: str, context: str | None, _: str) -> str:
        words = messages.get(key_of(context, message))
        return fenced(words if isinstance(words, str) and words else message, language)

    return markup.translated(text, translate)


def pieces_of(page: str) -> dict[str, str]:
    """Cuts a page into the largest elements that hold no script, keyed by a CSS selector."""
    return dict(_pieces_within(elements.parse(page)))


def _pieces_within(parent: Element) -> Iterator[tuple[str, str]]:
    for child in parent.children:
        if not isinstance(child, Element) or child.name in elements.CODE:
            continue
        if child.contains("script"):
            yield from _pieces_within(child)
        else:
            yield f"{parent.name}>{_selector(child)}", elements.written(child)


def _selector(element: Element) -> str:
    for name, value in element.attributes.items():
        if name in ("id", "name", "rel"):
            return f'{element.name}[{name}="{value}"]'
    return element.name


def keys_in(sources: Iterable[str]) -> list[str]:
    """The messages that this Python may look up."""
    keys = []
    for source in sources:
        if "pairs_core.language" not in source:
            continue
        for call in ast.walk(ast.parse(source)):
            match call:
                case ast.Call(ast.Name("_" | "ngettext"), [ast.Constant(str(message)), *_]):
                    keys.append(message)
                case ast.Call(
                    ast.Name("pgettext" | "npgettext"),
                    [ast.Constant(str(context)), ast.Constant(str(message)), *_],
                ):
                    keys.append(key_of(context, message))
    return list(dict.fromkeys(keys))


def manifest_name(language: Catalogue | None) -> str:
    """Names a language's manifest. It has no hash, as an installed app checks one address."""
    return MANIFEST.replace(".", f"-{language.code}.") if language else MANIFEST


def manifest(language: Catalogue) -> bytes:
    content = json.loads((SITE / MANIFEST).read_text("utf-8"))
    for owner, name in worded_fields(content):
        owner[name] = str(language.messages.get(owner[name], owner[name]))
    return as_json(content | {"lang": language.code, "dir": language.direction})


def worded_fields(content: dict[str, Any]) -> list[tuple[dict[str, str], str]]:
    """Returns each field of a manifest that has words, as the dict that holds it and its key."""
    fields = []
    for owner in [content, *content["shortcuts"]]:
        fields += [(owner, key) for key in ("name", "short_name", "description") if key in owner]
    return fields


def as_json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
