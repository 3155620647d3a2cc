"""Finds the Python modules that the pages import. Each result maps a module's path to its text."""

import ast
from functools import cache

from pairs_core.games import GAMES
from tools.project import ROOT, SITE

# The pages that have no game, by their folders in site/app.
OTHER_PAGES = {"shelf": "decks.html", "learn": "learn.html"}
_PACKAGES = {"app": SITE, "pairs_core": ROOT}
# These only gather the list reader's names for other programs. They are sent empty, or a game
# would be sent the whole reader. So the site imports from the modules inside these packages.
_SENT_EMPTY = ("pairs_core/decks/__init__.py", "pairs_core/decks/lists/__init__.py")


def at_start(page: str) -> dict[str, str]:
    """Returns the modules that a page, named by its folder in site/app, imports as it loads."""
    return _imported_by(f"app.{page}.page", late=False)


def of_decks() -> dict[str, str]:
    """Returns the modules that a game needs in order to deal and draw a deck."""
    return _beyond_the_start("decks", late=False)


def of_features() -> dict[str, str]:
    """Returns the other modules that some game's page imports only inside a function."""
    return _without(_beyond_the_start("page", late=True), of_decks())


def of_another_page(page: str) -> dict[str, str]:
    """Returns the modules of a page with no game, but for those that the features have."""
    every = _imported_by(f"app.{page}.page", late=True)
    own = at_start(page) | _without(every, of_features() | of_decks())
    if page == "learn":  # it starts without the features
        own |= _without(_imported_by("app.learn.room", late=False), of_decks())
    return own


def of_every_page() -> dict[str, str]:
    """Returns every module that players are sent."""
    modules: dict[str, str] = {}
    for page in [*(game.name for game in GAMES), *OTHER_PAGES]:
        modules |= _imported_by(f"app.{page}.page", late=True)
    return modules


def _beyond_the_start(module: str, late: bool) -> dict[str, str]:
    """Returns what this module of each game imports, and that game's page does not start with."""
    modules: dict[str, str] = {}
    for game in GAMES:
        modules |= _without(_imported_by(f"app.{game.name}.{module}", late), at_start(game.name))
    return modules


def _without(modules: dict[str, str], others: dict[str, str]) -> dict[str, str]:
    return {path: source for path, source in modules.items() if path not in others}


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


def _imported_by(start: str, late: bool) -> dict[str, str]:
    """Follows the imports of a module through this project's own modules."""
    found: dict[str, str] = {}
    wanted = [start]
    while wanted:
        module = wanted.pop()
        folder = _PACKAGES.get(module.partition(".")[0])
        if folder is None:
            continue
        stem = module.replace(".", "/")
        for path in (f"{stem}.py", f"{stem}/__init__.py"):
            if path not in found and (folder / path).is_file():
                found[path] = "" if path in _SENT_EMPTY else (folder / path).read_text("utf-8")
                parent_package = module.rpartition(".")[0]
                wanted += [parent_package, *imports_in(found[path], late)]
    return found
