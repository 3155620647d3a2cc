"""Rules about the source that keep a page from wanting code which it does not have."""

import ast
import importlib

import pytest

from tools.build import sources


@pytest.fixture(scope="module")
def sent():
    """The syntax tree of each module that players are sent, by its path."""
    return {path: ast.parse(source) for path, source in sources.of_every_game().items()}


def functions_that_import(tree):
    def imports(node):
        return isinstance(node, ast.Import | ast.ImportFrom) or any(
            imports(part)
            for part in ast.iter_child_nodes(node)
            if not isinstance(part, ast.FunctionDef)
        )

    return [n for n in ast.walk(tree) if isinstance(n, ast.FunctionDef) and imports(n)]


def is_feature(function):
    return any("features.add(" in ast.unparse(each) for each in function.decorator_list)


def test_only_a_feature_imports_anything_after_the_page_has_loaded(sent):
    found = [(path, f) for path, tree in sent.items() for f in functions_that_import(tree)]
    assert len(found) > 20
    others = [(path, function.name) for path, function in found if not is_feature(function)]
    assert sorted(others) == [
        ("pairs_core/gofish/table.py", "_bots"),  # the page holds a computer's turn until then
        ("pairs_core/saves/store.py", "parse"),  # the page overrides that method
    ]


@pytest.mark.parametrize("subject", ["", "pairs", "gofish"])
def test_the_site_says_nothing_that_only_earlier_releases_have(sent, subject):
    """Those names are there for the type checker and these tests, but not in a browser."""
    home = f"pairs_core.text.{subject}".rstrip(".")
    old = importlib.import_module(f"pairs_core._released.text_{subject}".rstrip("_")).__all__
    used = set()
    for tree in sent.values():
        aliases = set()
        for node in ast.walk(tree):
            for name in node.names if isinstance(node, ast.ImportFrom) else []:
                if node.module == home:
                    used.add(name.name)
                elif f"{node.module}.{name.name}" == home:
                    aliases.add(name.asname or name.name)
        attributes = [node for node in ast.walk(tree) if isinstance(node, ast.Attribute)]
        used |= {node.attr for node in attributes if getattr(node.value, "id", "") in aliases}
    assert len(used) > 10
    assert used & set(old) == set()
