"""Finds the Python modules that the pages import. Each result maps a module's path to its text."""

import ast
from functools import cache

from pairs_core.games import GAMES
from pairs_core.play.game import Game
from tools.project import ROOT, SITE

_PACKAGES = {"app": SITE, "pairs_core": ROOT}


def at_start(game: Game) -> dict[str, str]:
    """Returns the modules that a game's page imports as it loads."""
    return _imported_by(game, late=False)


def of_features() -> dict[str, str]:
    """Returns the modules that some game's page imports only inside a function."""
    modules = {}
    for game in GAMES:
        early = at_start(game)
        for path, source in _imported_by(game, late=True).items():
            if path not in early:
                modules[path] = source
    return modules


def of_every_game() -> dict[str, str]:
    """Returns every module that players are sent."""
    modules: dict[str, str] = {}
    for game in GAMES:
        modules |= _imported_by(game, late=True)
    return modules


@cache
def imports_in(source: str, late: bool = True) -> tuple[str, ...]:
    """Returns every name that the source may import as a module when it runs.

    If `late` is false, imports inside functions are left out.
    """
    names: list[str] = []
    nodes: list[ast.AST] = [ast.parse(source)]
    while nodes:
        node = nodes.pop()
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.append(node.module)
            names += [f"{node.module}.{alias.name}" for alias in node.names]
        elif isinstance(node, ast.If) and getattr(node.test, "id", "") == "TYPE_CHECKING":
            nodes += node.orelse  # only a type checker reads the block itself
        elif late or not isinstance(node, ast.FunctionDef):
            # Expressions cannot hold an import, and skipping them makes the search quicker.
            nodes += [part for part in ast.iter_child_nodes(node) if not isinstance(part, ast.expr)]
    return tuple(names)


def _imported_by(game: Game, late: bool) -> dict[str, str]:
    """Follows the imports of a game's page through this project's own modules."""
    found: dict[str, str] = {}
    wanted = [f"app.{game.name}.page"]
    while wanted:
        module = wanted.pop()
        folder = _PACKAGES.get(module.partition(".")[0])
        if folder is None:
            continue
        stem = module.replace(".", "/")
        for path in (f"{stem}.py", f"{stem}/__init__.py"):
            if path not in found and (folder / path).is_file():
                found[path] = (folder / path).read_text("utf-8")
                parent_package = module.rpartition(".")[0]
                wanted += [parent_package, *imports_in(found[path], late)]
    return found
