"""Takes out of Python source what only a type checker reads. Every line keeps its number."""

import ast
import re
from collections.abc import Iterator
from functools import cache
from itertools import accumulate

_FLAG = "TYPE_CHECKING"
_BEFORE_ANNOTATION = re.compile(rb"(:|->) *\Z")  # so one in brackets of its own is left alone


@cache
def without_types(source: str) -> str:
    """Annotations in a class's body stay, because dataclasses are made from them."""
    module = ast.parse(source)
    text = source.encode()  # the parser counts columns in bytes
    lines = [0, *accumulate(map(len, text.splitlines(keepends=True)))]

    def span(node: ast.expr | ast.stmt) -> tuple[int, int]:
        start = lines[node.lineno - 1] + node.col_offset
        return start, lines[(node.end_lineno or 0) - 1] + (node.end_col_offset or 0)

    blocks = [statement for statement in module.body if is_for_checkers(statement)]
    cuts = [(*span(block), b"\n") for block in blocks]
    if source.count(_FLAG) == len(blocks) + 1:  # nothing else reads the flag
        flags = re.finditer(rf"(?m)^{_FLAG} = False$".encode(), text)
        cuts += [(*flag.span(), b"") for flag in flags]
    module.body = [statement for statement in module.body if statement not in blocks]
    for start, end in map(span, _annotations(module)):
        if mark := _BEFORE_ANNOTATION.search(text, max(start - 8, 0), start):
            cuts.append((mark.start(), end, b"\\\n"))
    for start, end, line_break in sorted(cuts, reverse=True):
        text = text[:start] + line_break * text.count(b"\n", start, end) + text[end:]
    return text.decode()


def is_for_checkers(node: ast.AST) -> bool:
    return isinstance(node, ast.If) and getattr(node.test, "id", "") == _FLAG and not node.orelse


def parts_of(node: ast.AST) -> list[ast.AST]:
    """Its children, except for expressions, which are many and hold no imports or annotations."""
    return [part for part in ast.iter_child_nodes(node) if not isinstance(part, ast.expr)]


def _annotations(node: ast.AST) -> Iterator[ast.expr]:
    if isinstance(node, ast.arg) and node.annotation:
        yield node.annotation
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and node.returns:
        yield node.returns
    for part in parts_of(node):
        if isinstance(node, ast.Module) and isinstance(part, ast.AnnAssign) and part.value:
            yield part.annotation
        yield from _annotations(part)
