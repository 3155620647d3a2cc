"""Rules about the source that keep a page from wanting code which it does not have."""

import ast

import pytest

from tools.build import sources


@pytest.fixture(scope="module")
def sent():
    """The syntax tree of each module that players are sent, by its path."""
    return {path: ast.parse(source) for path, source in sources.of_every_page().items()}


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
        ("pairs_core/backup/restoring.py", "_migrations"),  # only for a file of an old format
        ("pairs_core/gofish/table.py", "_bots"),  # the page holds a computer's turn until then
    ]
