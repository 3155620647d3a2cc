"""The files that turn the English site into another language.

Each language has one file for each page. It holds the translated markup, and the translations that
the page's Python needs before it is ready. Another file does the same for the features. Python
looks a translation up by its English text. Those keys are the same for every language, so they are
sent in a separate file.
"""

import ast
import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from tools.languages import elements, markup
from tools.languages.catalogue import Catalogue, key_of
from tools.languages.elements import Element
from tools.project import SITE

MANIFEST = "manifest.webmanifest"


@dataclass
class Part:
    """A page or an archive. Given a language, or None for English, `write` returns its markup."""

    name: str
    write: Callable[[Catalogue | None], dict[str, str]]
    sources: dict[str, str] = field(default_factory=dict)
    styles: str = ""  # extra CSS that every language but English gets


def files_for(parts: list[Part], languages: list[Catalogue]) -> dict[str, bytes]:
    files = {}
    for part in parts:
        keys, english = keys_in(part.sources.values()), part.write(None)
        if keys:
            files[f"{part.name}.json"] = as_json(keys)
        for language in languages:
            written = part.write(language).items()
            content = {
                "direction": language.direction,
                "markup": {place: text for place, text in written if text != english[place]},
                "styles": part.styles,
                "forms": language.forms,
                "words": [language.messages.get(key, "") for key in keys],
            }
            files[f"{language.code}/{part.name}.json"] = as_json(content)
    return files


def in_language(text: str, language: Catalogue | None) -> str:
    """Markup with its messages translated."""
    messages = language.messages if language else {}

    def translate(message: str, context: str | None, _: str) -> str | None:
        words = messages.get(key_of(context, message))
        return words if isinstance(words, str) else None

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
