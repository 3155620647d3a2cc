"""The site's HTML as a tree of elements, which can be written out again."""

import html
import re
from dataclasses import dataclass, field
from functools import cache
from html.parser import HTMLParser

from tools.project import ToolError

CODE = ("script", "style")
_VOID = ("area", "br", "col", "hr", "img", "input", "link", "meta", "source", "wbr")
_PLACE = re.compile(r"({{.*?}})")

Attributes = dict[str, str | None]  # an attribute with no value, such as `hidden`, has None


@dataclass
class Comment:
    text: str


@dataclass
class Literal:
    """What is written out just as it was read: a doctype, a {{place}}, or the text of a script."""

    source: str


@dataclass
class Element:
    name: str = ""  # the root of a file has no name, and no tags
    attributes: Attributes = field(default_factory=dict)
    start_tag: str = ""  # as the source has it
    end_tag: str = ""
    children: "list[Node]" = field(default_factory=list)

    def start_tag_with(self, attributes: Attributes) -> str:
        """Returns the start tag with these attributes in place of its own.

        The parser puts names in lower case. A browser restores those of SVG, such as viewBox.
        """
        if attributes == self.attributes:
            return self.start_tag
        parts = [self.name]
        for name, value in attributes.items():
            if value is None:
                parts.append(name)
            elif value == self.attributes.get(name):
                parts.append(f'{name}="{_escaped(value)}"')  # any {{place}} in it stays one
            else:
                parts.append(f'{name}="{written(value)}"')
        ending = "/>" if self.start_tag.endswith("/>") else ">"
        return "<" + " ".join(parts) + ending

    def contains(self, name: str) -> bool:
        """Whether an element of that name is anywhere inside this one."""
        elements = [child for child in self.children if isinstance(child, Element)]
        return any(element.name == name or element.contains(name) for element in elements)


Node = Element | Comment | Literal | str  # a str is text, with its character references decoded


@cache
def parse(markup: str) -> Element:
    """Returns the root of a tree. Unlike a browser, it refuses a tag that is not closed in turn."""
    builder = _TreeBuilder()
    builder.feed(markup)
    builder.close()
    return builder.root


def written(node: Node) -> str:
    """Returns a node as HTML, without its comments."""
    if isinstance(node, str):
        return _escaped(node).replace("{{", "&#123;&#123;")  # text must never be filled in
    if isinstance(node, Comment):
        return ""
    if isinstance(node, Literal):
        return node.source
    return node.start_tag + "".join(map(written, node.children)) + node.end_tag


def _escaped(text: str) -> str:
    """Escapes text for an element, or for an attribute in double quotes."""
    return html.escape(text, quote=False).replace('"', "&quot;")


class _TreeBuilder(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.root = Element()
        self._open = [self.root]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        element = self._add_element(tag, attrs)
        if tag not in _VOID:
            self._open.append(element)

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._add_element(tag, attrs)

    def handle_endtag(self, tag: str) -> None:
        element = self._open.pop()
        if tag != element.name:
            raise ToolError(f"</{tag}> does not close {element.start_tag or 'anything'}")
        element.end_tag = f"</{tag}>"

    def handle_data(self, data: str) -> None:
        if self._open[-1].name in CODE:
            self._add(Literal(data))
            return
        for piece in _PLACE.split(data):
            if _PLACE.fullmatch(piece):
                self._add(Literal(piece))
            elif piece:
                self._add(piece)

    def handle_comment(self, data: str) -> None:
        self._add(Comment(data))

    def handle_decl(self, decl: str) -> None:
        self._add(Literal(f"<!{decl}>"))

    def close(self) -> None:
        super().close()
        if self._open[-1] is not self.root:
            raise ToolError(f"{self._open[-1].start_tag} is never closed")

    def _add_element(self, name: str, attributes: list[tuple[str, str | None]]) -> Element:
        element = Element(name, dict(attributes), self.get_starttag_text() or "")
        self._add(element)
        return element

    def _add(self, node: Node) -> None:
        self._open[-1].children.append(node)
