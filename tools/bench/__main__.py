"""`build.py bench [PART...]`: prints the benchmark's tables as Markdown."""

import sys

from tools.bench import (
    backup,
    decks,
    families,
    full_pack,
    gofish,
    hints,
    house_rules,
    learn,
    lists,
    memory,
    pairs,
    pictures,
    pyodide,
    speed,
)
from tools.project import ToolError

PARTS = {
    "speed": speed.report,
    "decks": decks.report,
    "gofish": gofish.report,
    "house-rules": house_rules.report,
    "hints": hints.report,
    "families": families.report,
    "pairs": pairs.report,
    "full-pack": full_pack.report,
    "learn": learn.report,
    "lists": lists.report,
    "pictures": pictures.report,
    "backup": backup.report,
    "memory": memory.report,
    "pyodide": pyodide.report,  # only when named, as it downloads Pyodide
}

if __name__ == "__main__":
    names = sys.argv[1:] or [name for name in PARTS if name != "pyodide"]
    if not set(names) <= set(PARTS):
        sys.exit(f"build.py bench: the parts are {', '.join(PARTS)}")
    try:
        for name in names:
            PARTS[name]()
    except ToolError as error:
        sys.exit(f"build.py bench: {error}")
