"""Source loses its types on the way to the compiler, and nothing else."""

import ast

import pytest

from tools import release
from tools.untyped import without_types

TYPED = """TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SIGNS: dict[str, Any] = {"é": ": ->"}


def greet(name: str = "é: int", *more: Any) -> tuple[
    str, int
]:
    return name, 1 / len(more)
"""


def run(source):
    names = {"__name__": __name__}
    exec(without_types(source), names)
    return names


def test_types_go_and_lines_keep_their_numbers():
    names = run(TYPED)
    assert not {"TYPE_CHECKING", "Any", "__annotations__"} & set(names)
    assert (names["SIGNS"], names["greet"].__annotations__) == ({"é": ": ->"}, {})
    assert names["greet"].__defaults__ == ("é: int",)
    with pytest.raises(ZeroDivisionError) as raised:
        names["greet"]()
    assert raised.traceback[-1].lineno + 1 == TYPED.count("\n")


@pytest.mark.parametrize(
    "source",
    [
        "from dataclasses import dataclass\n@dataclass\nclass A:\n  b: int = 2\nx = A(1).b",
        "TYPE_CHECKING = False\nif TYPE_CHECKING:\n  x = 2\nelse:\n  x = 1",
        "TYPE_CHECKING = False\nif TYPE_CHECKING:\n  pass\nx = int(not TYPE_CHECKING)",
        "def f(a: (int)) -> (\n  int\n):\n  return a\nx = f(1)",
    ],
)
def test_what_running_code_reads_stays(source):
    assert run(source)["x"] == 1


def test_the_sites_own_statements_are_unchanged():
    def statements(source):
        module = ast.parse(source)
        living = [part for part in module.body if "TYPE_CHECKING" not in ast.unparse(part)]
        kinds = (ast.Return, ast.Expr, ast.Raise, ast.Import, ast.ImportFrom)
        found = [node for part in living for node in ast.walk(part) if isinstance(node, kinds)]
        return [(node.lineno, ast.dump(node)) for node in found]

    for source in set(release.all_sources()):
        assert statements(without_types(source)) == statements(source)
