"""Finds the messages in the site's HTML, and puts translations in their place.

A run of text with inline elements is one message. Its tags appear without their attributes, as in
"See the <a>licences</a>." The attributes always come from the English source, so a translation can
move a tag but cannot change it.
"""

import html
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby

from tools.languages.faults import TAG
from tools.project import ToolError

# Given a message, its context and any comment for translators, returns its translation or None.
Translate = Callable[[str, str | None, str], str | None]

_TOKEN = re.compile(
    r'(<!--.*?-->|<script.*?</script>|<style.*?</style>|<(?:"[^"]*"|[^">])+>|{{.*?}})', re.DOTALL
)
_WORDED = re.compile(
    r"(\s(?:aria-(?:label|(?:role)?description|valuetext)|title|placeholder|alt|data-text[\w-]*)"
    r'|(?<=name="description") content)="([^"]*)"'
)
_CONTEXT = re.compile(r' data-context="([^"]*)"')
_WORD = re.compile(r"[^\W\d]{2}")
_VOID = re.compile("area|br|col|hr|img|input|link|meta|source|wbr")
_INLINE = re.compile(
    "a|abbr|b|bdi|br|cite|code|dfn|em|i|img|input|kbd|mark|output|q|small|span|strong|sub|sup|svg"
    "|time|wbr"
)


@dataclass
class Element:
    """A node of parsed HTML. Comments, scripts, styles and {{places}} count too, with no name."""

    start: str
    name: str = ""
    children: "list[Element | str]" = field(default_factory=list)
    end: str = ""

    def __str__(self) -> str:
        return self.start + "".join(map(str, self.children)) + self.end

    @property
    def is_verbatim(self) -> bool:
        return 'translate="no"' in self.start

    @property
    def has_words(self) -> bool:
        return not self.is_verbatim and any(map(_has_words, self.children))


@cache
def parse(markup: str) -> Element:
    inside = [Element("")]
    for place, token in enumerate(_TOKEN.split(markup)):
        tag = re.match(r"<(/?)(?!script|style)([a-zA-Z][\w-]*)", token) if place % 2 else None
        if not tag:
            inside[-1].children.append(Element(token) if place % 2 else token)
        elif not tag[1]:
            element = Element(token, tag[2])
            inside[-1].children.append(element)
            if not (token.endswith("/>") or _VOID.fullmatch(tag[2])):
                inside.append(element)
        elif tag[2] == inside[-1].name:
            inside.pop().end = token
        else:
            raise ToolError(f"{token} does not close {inside[-1].start or 'anything'}")
    if inside[1:]:
        raise ToolError(f"{inside[-1].start} is never closed")
    return inside[0]


def translated(markup: str, translate: Translate) -> str:
    return _Translator(translate).element(parse(markup), None)


def messages_in(markup: str) -> list[tuple[str, str | None, str]]:
    found: list[tuple[str, str | None, str]] = []
    translated(markup, lambda *message: found.append(message))
    return found


def _has_words(node: Element | str) -> bool:
    return bool(_WORD.search(html.unescape(node))) if isinstance(node, str) else node.has_words


def _is_inline(node: Element | str) -> bool:
    if isinstance(node, str) or node.name == "svg":
        return True
    return bool(_INLINE.fullmatch(node.name)) and all(map(_is_inline, node.children))


def _is_padding(node: Element | str) -> bool:
    """Whether a node at either end of a message can be left out of it, as an icon can."""
    if isinstance(node, str):
        return not node.strip()
    return not node.has_words and node.name not in ("kbd", "code", "b")


def _escaped(text: str) -> str:
    """Escapes text for HTML. Double braces are escaped too, or the build would fill them in."""
    return html.escape(text, quote=False).replace('"', "&quot;").replace("{{", "&#123;&#123;")


class _Translator:
    def __init__(self, translate: Translate) -> None:
        self._translate = translate
        self._comment = ""

    def element(self, element: Element, context: str | None) -> str:
        if found := re.fullmatch(r"<!--\s*(Translators:.*?)-->", element.start, re.DOTALL):
            self._comment = " ".join(found[1].split())
        if element.is_verbatim:
            return str(element)
        if found := _CONTEXT.search(element.start):
            context = found[1]
        pieces = [self._start(element, context)]
        for is_inline, group in groupby(element.children, _is_inline):
            nodes = list(group)
            if is_inline and any(isinstance(node, str) and _has_words(node) for node in nodes):
                pieces.append(self._run(nodes, context))
            else:
                pieces.append(self._each(nodes, context))
        return "".join(pieces) + element.end

    def _each(self, nodes: list[Element | str], context: str | None) -> str:
        return "".join(n if isinstance(n, str) else self.element(n, context) for n in nodes)

    def _look_up(self, text: str, context: str | None) -> str | None:
        comment, self._comment = self._comment, ""
        return self._translate(re.sub(r"[ \n]+", " ", text).strip(" "), context, comment)

    def _start(self, element: Element, context: str | None) -> str:
        def attribute(found: re.Match[str]) -> str:
            words = _has_words(found[2]) and self._look_up(html.unescape(found[2]), context)
            return f'{found[1]}="{_escaped(words)}"' if words else found[0]

        return (
            _WORDED.sub(attribute, _CONTEXT.sub("", element.start))
            if element.name
            else (element.start)
        )

    def _run(self, nodes: list[Element | str], context: str | None) -> str:
        needed = [place for place, node in enumerate(nodes) if not _is_padding(node)]
        first, last = needed[0], needed[-1] + 1
        tags: dict[str, str] = {}
        comment, self._comment = self._comment, ""
        text = "".join(self._simplified(nodes[first:last], tags, context))
        self._comment = comment
        words = self._look_up(text, context) or text.strip(" \n")
        pieces = [tags.get(piece) or _escaped(piece) for piece in TAG.split(words)]
        lead, trail = text[: -len(text.lstrip(" \n"))], text[len(text.rstrip(" \n")) :]
        before, after = self._each(nodes[:first], context), self._each(nodes[last:], context)
        return before + lead + "".join(pieces) + trail + after

    def _simplified(
        self, nodes: list[Element | str], tags: dict[str, str], context: str | None
    ) -> Iterator[str]:
        """Yields a message's pieces with bare tags. `tags` gets the full markup of each tag."""
        for node in nodes:
            if isinstance(node, str):
                yield html.unescape(node)
                continue
            is_whole = (
                node.is_verbatim or node.name == "svg" or not "".join(map(str, node.children))
            )
            markup = self.element(node, context) if is_whole else self._start(node, context)
            names = [node.name] + [f"{node.name}{number}" for number in range(2, 99)]
            shape = "<{}/>" if is_whole else "<{}>"
            name = next(n for n in names if tags.setdefault(shape.format(n), markup) == markup)
            yield shape.format(name)
            if not is_whole:
                tags[f"</{name}>"] = node.end
                yield from self._simplified(node.children, tags, context)
                yield f"</{name}>"
