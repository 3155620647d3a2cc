"""What the build needs to know about an interpreter."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path


@dataclass
class Runtime:
    """An interpreter for PyScript to load."""

    name: str
    script_type: str
    files: dict[str, bytes]  # they share a folder, and `<name>.mjs` is the entry point
    preloads: list[str]  # the names in `files` that the page should ask for at once
    compile: Callable[[dict[str, str]], dict[str, bytes]]
    licences: dict[str, str]
    start_script: str = "scripts/start.js"
    markup: str = ""  # HTML that is shown while the interpreter loads
    markup_styles: str = ""  # the path of a stylesheet for `markup`
    to_minify: dict[str, Path] = field(default_factory=dict)  # more files, to be minified first
