"""Finds the messages in the site's HTML, and puts translations in their place.

A run of text with inline elements is one message. Its tags appear without their attributes, as in
"See the <a>licences</a>." The attributes always come from the English source, so a translation can
move a tag but cannot change it.
"""

import re
from collections.abc import Callable
from itertools import groupby

from tools.languages.elements import Comment, Element, Node, parse, written
from tools.languages.faults import TAG

# Given a message, its context and any comment for translators, returns its translation or None.
Translate = Callable[[str, str | None, str], str | None]

_WORDED_ATTRIBUTES = {
    "alt", "aria-description", "aria-label", "aria-roledescription", "aria-valuetext",
    "placeholder", "title",
}  # fmt: skip
_INLINE = {
    "a", "abbr", "b", "bdi", "br", "cite", "code", "dfn", "em", "i", "img", "input", "kbd", "mark",
    "output", "q", "small", "span", "strong", "sub", "sup", "time", "wbr",
}  # fmt: skip
_WORD = re.compile(r"[^\W\d]{2}")
_SPACES = " \n"  # a no-break space is part of the words


def translated(markup: str, translate: Translate) -> str:
    """Returns the markup with its messages translated, and without its comments."""
    return _Translator(translate).node(parse(markup), None)


def messages_in(markup: str) -> list[tuple[str, str | None, str]]:
    """Returns each message with its context and its comment for translators."""
    found: list[tuple[str, str | None, str]] = []
    translated(markup, lambda *message: found.append(message))
    return found


def _is_verbatim(element: Element) -> bool:
    return element.attributes.get("translate") == "no"


def _is_worded(element: Element, attribute: str) -> bool:
    """Whether an attribute's value is something that a player reads or hears."""
    if attribute == "content":
        return element.attributes.get("name") == "description"
    return attribute in _WORDED_ATTRIBUTES or attribute.startswith("data-text")


def _has_words(node: Node) -> bool:
    if isinstance(node, Element):
        return not _is_verbatim(node) and any(map(_has_words, node.children))
    return isinstance(node, str) and bool(_WORD.search(node))


def _is_inline(node: Node) -> bool:
    if not isinstance(node, Element):
        return isinstance(node, str)
    return node.name == "svg" or (node.name in _INLINE and all(map(_is_inline, node.children)))


def _is_padding(node: Node) -> bool:
    """Whether a node at either end of a message can be left out of it, as an icon can."""
    if isinstance(node, Element):
        return not _has_words(node) and node.name not in ("kbd", "code", "b")
    return not written(node).strip()


class _Tags:
    """The bare tags of one message, and the markup that each stands for."""

    def __init__(self) -> None:
        self._markup: dict[str, str] = {}

    def add_whole(self, name: str, markup: str) -> str:
        """Returns one tag, such as <svg/>, for an element whose inside is not translated."""
        return f"<{self._numbered(name, '/>', markup)}/>"

    def add_pair(self, name: str, start_tag: str) -> tuple[str, str]:
        """Returns a start tag and an end tag, such as <a> and </a>."""
        numbered = self._numbered(name, ">", start_tag)
        self._markup[f"</{numbered}>"] = f"</{name}>"
        return f"<{numbered}>", f"</{numbered}>"

    def restored(self, message: str) -> str:
        """Returns a message as HTML. Anything in it but these tags is text."""
        return "".join(self._markup.get(piece) or written(piece) for piece in TAG.split(message))

    def _numbered(self, name: str, ending: str, markup: str) -> str:
        """Tags of one name whose markup differs are told apart as <a>, <a2> and so on."""
        numbered, number = name, 1
        while self._markup.get(f"<{numbered}{ending}", markup) != markup:
            number += 1
            numbered = f"{name}{number}"
        self._markup[f"<{numbered}{ending}"] = markup
        return numbered


class _Translator:
    def __init__(self, translate: Translate) -> None:
        self._translate = translate
        self._comment = ""  # it goes with the next message

    def node(self, node: Node, context: str | None) -> str:
        if isinstance(node, Comment) and node.text.lstrip().startswith("Translators:"):
            self._comment = " ".join(node.text.split())
        if not isinstance(node, Element) or _is_verbatim(node):
            return written(node)
        context = node.attributes.get("data-context", context)
        pieces = [self._start_tag(node, context)]
        for is_inline, group in groupby(node.children, _is_inline):
            nodes = list(group)
            if is_inline and any(isinstance(each, str) and _has_words(each) for each in nodes):
                pieces.append(self._run(nodes, context))
            else:
                pieces.append(self._each(nodes, context))
        return "".join(pieces) + node.end_tag

    def _each(self, nodes: list[Node], context: str | None) -> str:
        return "".join(self.node(node, context) for node in nodes)

    def _take_comment(self) -> str:
        comment, self._comment = self._comment, ""
        return comment

    def _look_up(self, text: str, context: str | None, comment: str) -> str | None:
        message = re.sub(f"[{_SPACES}]+", " ", text).strip(" ")
        return self._translate(message, context, comment)

    def _start_tag(self, element: Element, context: str | None) -> str:
        attributes = dict(element.attributes)
        attributes.pop("data-context", None)
        for name, value in element.attributes.items():
            if value and _is_worded(element, name) and _has_words(value):
                attributes[name] = self._look_up(value, context, self._take_comment()) or value
        return element.start_tag_with(attributes)

    def _run(self, nodes: list[Node], context: str | None) -> str:
        """Translates text and the inline elements beside it as one message."""
        needed = [place for place, node in enumerate(nodes) if not _is_padding(node)]
        first, end = needed[0], needed[-1] + 1
        comment, tags = self._take_comment(), _Tags()
        text = self._with_bare_tags(nodes[first:end], tags, context)
        english = text.strip(_SPACES)
        space_before, _, space_after = text.partition(english)
        words = self._look_up(english, context, comment) or english
        before, after = self._each(nodes[:first], context), self._each(nodes[end:], context)
        return before + space_before + tags.restored(words) + space_after + after

    def _with_bare_tags(self, nodes: list[Node], tags: _Tags, context: str | None) -> str:
        text = ""
        for node in nodes:
            if isinstance(node, str):
                text += node
            elif isinstance(node, Element):
                if _is_verbatim(node) or node.name == "svg" or not node.children:
                    text += tags.add_whole(node.name, self.node(node, context))
                else:
                    start, end = tags.add_pair(node.name, self._start_tag(node, context))
                    text += start + self._with_bare_tags(node.children, tags, context) + end
        return text
