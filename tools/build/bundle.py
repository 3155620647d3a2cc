"""Lists the site's scripts and styles, and has bundle.mjs join and minify each of them."""

import json
from dataclasses import dataclass
from pathlib import Path

from pairs_core.games import GAMES
from tools.build.runtime import Runtime
from tools.project import SITE, install_npm_packages, run_node

# Paths are relative to site/.
_CLASSIC_SCRIPTS = ["scripts/boot.js", "scripts/language.js", "scripts/help.js", "scripts/sw.js"]
_MODULES = ["scripts/features/calls.js", "scripts/features/qr.js", "scripts/features/xlsx.js"]
_STYLES = ["styles/translated.css", "styles/help.css", "styles/help-chooser.css"]
_STYLES += ["app/decks/faces.css", "app/shelf/page.css", "app/learn/page.css"]
_STYLES_OF_A_GAME = ["page.css", "drawn.css", "features.css"]


@dataclass
class Bundle:
    """The minified scripts and styles, and the npm packages whose code is in them."""

    texts: dict[str, str]  # by the path in site/, or by the name in `Runtime.to_minify`
    packages: list[str]  # their folders, relative to site/


def make(runtime: Runtime) -> Bundle:
    install_npm_packages()
    job = {"site": str(SITE), "entries": _entries(runtime), "runtime": runtime.name}
    script = Path(__file__).with_name("bundle.mjs")
    result = json.loads(run_node(script, job, "esbuild"))
    return Bundle(result["outputs"], result["packages"])


def _entries(runtime: Runtime) -> dict[str, dict[str, object]]:
    scripts, styles = list(_CLASSIC_SCRIPTS), list(_STYLES)
    for game in GAMES:
        styles += [f"app/{game.name}/{name}" for name in _STYLES_OF_A_GAME]
        if (SITE / "app" / game.name / "boot.js").exists():
            scripts.append(f"app/{game.name}/boot.js")
    if runtime.markup_styles:
        styles.append(runtime.markup_styles)

    entries: dict[str, dict[str, object]] = {}
    for path in scripts:
        entries[path] = {"path": path, "format": "iife"}
    for path in [runtime.start_script, *_MODULES]:
        entries[path] = {"path": path, "format": "esm"}
    for path in styles:
        entries[path] = {"path": path}
    for name, file in runtime.to_minify.items():
        entries[name] = {"path": str(file), "bundle": False}
    return entries
