"""Builds the cards' pictures and the players' avatars, mostly from an npm package."""

import json
import re
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from pairs_core.decks.pictures.built_in import BUILT_IN, ONLY_IN_FAMILIES
from pairs_core.decks.pictures.emoji import archive_of
from pairs_core.play.players import COMPUTER_AVATARS
from pairs_core.saves.people import AVATARS
from tools.project import NODE_MODULES, SITE, ToolError, install_npm_packages

_PACKAGE = "@iconify-json/fluent-emoji-flat"
_LIBRARY = Path(__file__).with_name("picture_library.toml")
# A first visit offers three decks by these pictures, without downloading the rest.
_SIGNS = ("cat-face", "red-apple", "automobile")

# The set has no heron or puffin, and its turtle and owl are already cards. Its otter
# is as brown as its bear. So these avatars are recoloured. Each dict maps old colours to new ones.
_HERON = {"#a56953": "#6f8196", "#6d4534": "#39465a", "#ffce7c": "#fff", "#ff822d": "#f59e0b"}
_OTTER = {"#7d4533": "#6a55c4", "#6d4534": "#4a3999", "#a56953": "#8f78e6", "#f3ad61": "#f1edff"}
_PUFFIN = {"#9b9b9b": "#26262e", "#636363": "#26262e", "#d3d3d3": "#fff", "#ffb02e": "#f4511e"}
_OWL = {"#6d4534": "#2f6fc0", "#ffdea7": "#e3f1ff"}
_SEAL = {"#9b9b9b": "#4f7fa8", "#636363": "#34587a", "#d3d3d3": "#e3f1ff"}
_TURTLE = {"#008463": "#7d4533", "#00d26a": "#f3ad61", "#c3ef3c": "#19a463"}
# An avatar's picture, the square of it that fills a token (left, top, side), and colours to change.
_AVATARS: dict[str, tuple[str, tuple[float, float, float], dict[str, str]]] = {
    "fox": ("fox", (-2.5, -2.5, 37), {}),
    "bear": ("bear", (-2.5, -2.5, 37), {}),
    "koala": ("koala", (-3.5, -4.5, 39), {}),
    "tiger": ("tiger-face", (-2, -2, 36), {}),
    "unicorn": ("unicorn", (-2.5, -3, 33), {}),
    "raccoon": ("raccoon", (-2, -0.5, 36), {}),
    "owl": ("owl", (0, -4, 32), _OWL),
    "dragon": ("dragon-face", (-2.5, -3, 35), {}),
    "heron": ("goose", (-0.5, -1, 30), _HERON),
    "otter": ("otter", (-3.5, 5.5, 22), _OTTER),
    "puffin": ("dodo", (-2, -2.5, 27), _PUFFIN),
    "turtle": ("turtle", (-2, 5, 31), _TURTLE),
    "seal": ("seal", (-1, 0, 30), _SEAL),
    "beaver": ("beaver", (-2, 0, 30), {}),
}
# Every player wears a bow tie, and no card does. A player's own deck may have any of these animals.
_BOW_TIE = (
    '<path fill="#c4262e" stroke="#fff" stroke-width=".7" stroke-linejoin="round" '
    'd="M10 17.3l-4-2.2v4.4l8-4.4v4.4z"/><circle cx="10" cy="17.3" r="1.1" fill="#fff"/>'
)
# A computer's avatar wears a small robot.
_BADGE = (
    '<circle cx="16" cy="16" r="4" fill="#17211d"/><path fill="#fff" fill-rule="evenodd" '
    'd="M15.6 13h.8v1.4h1.3q.9 0 .9.9v1.9q0 .9-.9.9h-3.4q-.9 0-.9-.9v-1.9q0-.9.9-.9h1.3z'
    'M14.5 15.5v1.2h1v-1.2zm2 0v1.2h1v-1.2z"/>'
)

_COLOUR = '<circle cx="16" cy="16" r="14" fill="{fill}"/>'
_SHAPE = (
    '<path fill="#d5ebe6" stroke="#17211d" stroke-width="2" stroke-linejoin="round" d="{outline}"/>'
)

# A picture may not have these: the Content-Security-Policy refuses styles, scripts and links, and
# an id could clash with another in the page.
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
_DECIMALS = 1  # pictures are 32 units wide, so a point moves by 0.5 px in 300 at most


def library() -> dict[str, str]:
    """The icon of each picture that players can choose, by its id. The likeliest come first."""
    chosen, groups = _chosen(), _read("metadata.json")["categories"]
    icons = [icon for group in chosen["groups"] for icon in groups[group]] + chosen["added"].split()
    characters, left_out = emoji(), set(chosen["left_out"].split())
    if unknown := (left_out | set(icons)) - set(characters):
        raise ToolError(f"{_LIBRARY.name}: there is no picture called {min(unknown)}")
    of_emoji = {
        "-".join(f"{ord(letter):x}" for letter in characters[icon]): icon
        for icon in icons
        if icon not in left_out
    }
    drawn = chosen["colours"] | chosen["shapes"]
    return of_emoji | {drawing["id"]: icon for icon, drawing in drawn.items()}


@cache
def by_archive() -> dict[str, dict[str, bytes]]:
    """The shapes of every picture, as `pictures/ID` files, by the name of their archive."""
    icon_set, archives = _read("icons.json"), dict[str, dict[str, bytes]]()
    icon_set["icons"] |= {icon: {"body": body} for icon, body in _drawings().items()}
    for picture, icon in ({icon: icon for icon in BUILT_IN | ONLY_IN_FAMILIES} | library()).items():
        files = archives.setdefault(archive_of(picture), {})
        files[f"pictures/{picture}"] = _body(icon_set, icon).encode()
    return archives


def avatars() -> bytes:
    """A round `<symbol id="avatar-NAME">` for each avatar that a player can have."""
    icon_set = _read("icons.json")
    disc = '<clipPath id="disc"><circle cx="10" cy="10" r="10"/></clipPath>'
    return _inline(disc + "".join(_avatar(icon_set, name) for name in AVATARS + COMPUTER_AVATARS))


def signs() -> bytes:
    """A `<symbol id="sign-ICON">` for each deck that a first visit offers."""
    icon_set = _read("icons.json")
    return _inline("".join(_sign(icon_set, name) for name in _SIGNS))


def emoji() -> dict[str, str]:
    """Each picture's characters, without variation selectors, as Unicode's CLDR has them."""
    return {
        icon: "".join(chr(int(code, 16)) for code in codes.split("-") if code != "fe0f")
        for codes, icon in _read("chars.json").items()
    }


def borrowed_by(page: str, art: str) -> str:
    """Returns a sprite of the avatars and `art` shapes that `page` uses but does not define."""
    stock, shapes = art + avatars().decode(), []
    wanted = dict.fromkeys(re.findall(r'<use [^>]*href="#([\w-]+)', page))
    for name in [*wanted, "disc"]:
        if f'id="{name}"' not in page:
            pattern = rf'<path id="{name}"[^>]*>|<(symbol|clipPath) id="{name}".*?</\1>'
            if not (found := re.search(pattern, stock, re.DOTALL)):
                raise ToolError(f"there is no drawing called {name}")
            shapes.append(found[0])
    return _inline(f"<defs>{''.join(shapes)}</defs>").decode()


def notice() -> dict[str, str]:
    """The pictures' licence, by title. The package does not carry its text."""
    title = f"Microsoft's Fluent Emoji ({_PACKAGE} {_read('package.json')['version']})"
    return {title: (SITE / "licences" / "fluent-emoji.txt").read_text("utf-8")}


def _chosen() -> dict[str, Any]:
    return tomllib.loads(_LIBRARY.read_text("utf-8"))


def _drawings() -> dict[str, str]:
    """The shapes of the pictures that the package lacks, by their icons."""
    chosen = _chosen()
    colours = {icon: _COLOUR.format(**colour) for icon, colour in chosen["colours"].items()}
    return colours | {icon: _SHAPE.format(**shape) for icon, shape in chosen["shapes"].items()}


def _read(name: str) -> Any:
    install_npm_packages()
    return json.loads((NODE_MODULES / _PACKAGE / name).read_bytes())


def _inline(symbols: str) -> bytes:
    opening = '<svg xmlns="http://www.w3.org/2000/svg" class="art" aria-hidden="true">'
    return f"{opening}{symbols}</svg>".encode()


def _sign(icon_set: dict[str, Any], name: str) -> str:
    return f'<symbol id="sign-{name}" viewBox="0 0 32 32">{_body(icon_set, name)}</symbol>'


def _avatar(icon_set: dict[str, Any], name: str) -> str:
    icon, (left, top, side), colours = _AVATARS[name]
    body = _body(icon_set, icon)
    for old, new in colours.items():
        if f'"{old}"' not in body:
            raise ToolError(f"the picture {icon} has no {old} to change")
        body = body.replace(f'"{old}"', f'"{new}"')
    place = f"scale({20 / side:.3f}) translate({-left:g} {-top:g})"
    drawing = f'<g clip-path="url(#disc)"><g transform="{place}">{body}</g></g>'
    badge = _BADGE if name in COMPUTER_AVATARS else ""
    return f'<symbol id="avatar-{name}" viewBox="0 0 20 20">{drawing}{_BOW_TIE}{badge}</symbol>'


def _body(icon_set: dict[str, Any], name: str) -> str:
    if name not in icon_set["icons"]:
        raise ToolError(f"{_PACKAGE} has no picture called {name}")
    body = _without_ids(icon_set["icons"][name]["body"])
    if "fill=" not in body:  # it is black, but on a card it would take the colour of the text
        body = f'<g fill="#000">{body}</g>'
    if found := _NOT_INLINE.search(body):
        raise ToolError(f"the picture {name} cannot go inline, because it has {found[0]}")
    return re.sub(r'(?<= d=")[^"]+', lambda path: _rounded(path[0]), body)


def _without_ids(body: str) -> str:
    """Copies each reused path into place, and makes a gradient its first colour.

    The only clipping in the set is to a picture's own square, so that is simply dropped.
    """
    for name, rest in re.findall(r'<path id="(\w+)"([^>]*)/>', body):
        body = body.replace(f'<use href="#{name}"', f"<path{rest}")
    for name, colour in re.findall(r'Gradient id="(\w+)".*?stop-color="([^"]+)"', body):
        body = body.replace(f"url(#{name})", colour)
    return re.sub(r' clip-path="url\(#\w+\)"|<defs>.*?</defs>', "", body)


def _segments(path: str) -> Iterator[tuple[str, list[float]]]:
    """Yields each command with its arguments, including commands that are repeated implicitly."""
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
    """Rewrites a path with rounded, relative numbers, which repeat and so compress well."""
    # `true` is the exact position and `pen` the rounded one. Each step is measured from `pen` to
    # the next exact point, so that rounding errors do not add up.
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
                if letter == "a":  # not rounded: a tiny change can move an arc's centre far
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
