"""Builds the pictures of the picture decks into one SVG sprite, from a pinned npm package."""

import json
import re
from collections.abc import Iterator
from typing import Any

from pairs_core.decks.pictures import ANIMALS, FOOD, VEHICLES, WORDS
from tools.project import NODE_MODULES, SITE, ToolError, install_npm_packages

_PACKAGE = "@iconify-json/fluent-emoji-flat"
_ICONS = list(dict.fromkeys(icon for icon, _ in ANIMALS + FOOD + VEHICLES + WORDS))

# The page's policy refuses styles, scripts and links, and an id could clash with another.
_NOT_INLINE = re.compile(r"<(?:style|script)|\b(?:style|id|class|href|on\w+)=")

# What follows each path command: x and y are coordinates, n another number, f a one-digit flag.
_ARGUMENTS = {
    "m": "xy",
    "l": "xy",
    "h": "x",
    "v": "y",
    "c": "xyxyxy",
    "s": "xyxy",
    "q": "xyxy",
    "t": "xy",
    "a": "nnnffxy",
    "z": "",
}
_NUMBER = r"[ ,]*(-?(?:\d*\.\d+|\d+)(?:e-?\d+)?)"
_DECIMALS = 2  # pictures are 32 units wide, so a point moves by 0.05 px in 300 at most


def sprite() -> bytes:
    """A `<symbol id="picture-ICON">` for each picture, to be inserted inline."""
    icon_set = _read("icons.json")
    symbols = "".join(_symbol(icon_set, name) for name in _ICONS)
    opening = '<svg xmlns="http://www.w3.org/2000/svg" class="art" aria-hidden="true">'
    return f"{opening}{symbols}</svg>".encode()


def notice() -> dict[str, str]:
    """The pictures' licence, by title. The package does not carry its text."""
    title = f"Microsoft's Fluent Emoji ({_PACKAGE} {_read('package.json')['version']})"
    return {title: (SITE / "licences" / "fluent-emoji.txt").read_text("utf-8")}


def _read(name: str) -> Any:
    install_npm_packages()
    return json.loads((NODE_MODULES / _PACKAGE / name).read_bytes())


def _symbol(icon_set: dict[str, Any], name: str) -> str:
    if name not in icon_set["icons"]:
        raise ToolError(f"{_PACKAGE} has no picture called {name}")
    icon = icon_set | icon_set["icons"][name]
    if found := _NOT_INLINE.search(icon["body"]):
        raise ToolError(f"the picture {name} cannot go inline, because it has {found[0]}")
    body = re.sub(r'(?<= d=")[^"]+', lambda path: _rounded(path[0]), icon["body"])
    box = f"{icon.get('left', 0)} {icon.get('top', 0)} {icon['width']} {icon['height']}"
    return f'<symbol id="picture-{name}" viewBox="{box}">{body}</symbol>'


def _segments(path: str) -> Iterator[tuple[str, list[float]]]:
    """Each command with its arguments, including the repeats that a path leaves unsaid."""
    for command, text in re.findall(r"(?i)([mlhvcsqtaz])([^mlhvcsqtaz]*)", path):
        if command in "zZ":
            yield command, []
            continue
        kinds = _ARGUMENTS[command.lower()]
        pattern = "".join("[ ,]*([01])" if kind == "f" else _NUMBER for kind in kinds)
        for found in re.finditer(pattern, text):
            yield command, [float(number) for number in found.groups()]
            command = {"m": "l", "M": "L"}.get(command, command)


def _rounded(path: str) -> str:
    """The same outline in shorter numbers, all relative, since those repeat and so compress."""
    # Each step aims from the pen at the true point, so that errors do not add up.
    true, pen = {"x": 0.0, "y": 0.0}, {"x": 0.0, "y": 0.0}
    start = true, pen
    text = previous = ""
    for command, numbers in _segments(path):
        letter = command.lower()
        true_end, pen_end = start if letter == "z" else (dict(true), dict(pen))
        steps = []
        for kind, number in zip(_ARGUMENTS[letter], numbers):
            if kind in true:
                true_end[kind] = number + true[kind] if command.islower() else number
                if letter == "a":  # the least change to its chord can move an arc's centre far
                    number = true_end[kind] - true[kind]
                else:
                    number = round(true_end[kind] - pen[kind], _DECIMALS)
                pen_end[kind] = pen[kind] + number
            steps.append(re.sub(r"\b0\.", ".", f"{round(number, 3) or 0:g}"))
        true, pen = true_end, pen_end
        if letter == "m":
            start = true, pen
        text += (" " if letter == previous and letter not in "mz" else letter) + " ".join(steps)
        previous = letter
    # A minus sign or a second point already starts a new number.
    return re.sub(r" (?=-)|(\.\d+) (?=\.)", r"\1", text)
