"""Names the pictures in every language, from Unicode's CLDR and the corrections in site/locales."""

import json
import tomllib
from typing import Any

from pairs_core.decks.pictures.built_in import ANIMALS, FOOD, MEMBERS, VEHICLES, WORDS
from pairs_core.decks.pictures.search import plain
from pairs_core.play.languages import LANGUAGES
from tools import pictures
from tools.project import NODE_MODULES, SITE, ToolError, install_npm_packages

CORRECTIONS = SITE / "locales" / "pictures.toml"
_PACKAGE = NODE_MODULES / "cldr-annotations-full"
_DECKS = [[icon for icon, _ in deck] for deck in (ANIMALS, FOOD, VEHICLES, WORDS, MEMBERS)]
_ICONS = sorted({icon for deck in _DECKS for icon in deck})


def listing() -> bytes:
    """Returns each built-in picture's name in each language, as `pictures/names.py` reads them."""
    corrections = _corrections()
    emoji, lines = pictures.emoji(), [["icon", *_ICONS]]
    for code, _ in LANGUAGES:
        if code != "en":
            names = _cldr_names(code, emoji) | corrections.get(code, {})
            _check(code, names)
            lines.append([code, *(names[icon] for icon in _ICONS)])
    return "\n".join("\t".join(line) for line in lines).encode()


def search_index(code: str) -> bytes:
    """Returns a language's names and keywords for the library, as `search.py` reads them."""
    emoji, known = pictures.emoji(), _annotations(code)
    built_in = dict(ANIMALS + FOOD + VEHICLES + WORDS) if code == "en" else {}
    childs = _corrections().get(code, {})
    lines = [""]
    for picture, icon in pictures.library().items():
        entry = known.get(emoji[icon], {})
        every = [childs.get(icon), built_in.get(icon), *entry.get("tts", [])]
        given = [name for name in every if name] or [icon]
        names = list(dict.fromkeys(map(plain, given)))
        # Long phrases are seldom what is typed.
        words = {plain(word) for word in entry.get("default", []) if word.count(" ") < 2}
        shown = "" if given[0] == names[0] else given[0]
        terms = ["|".join(["", *each, ""]) for each in (names, sorted(words - set(names)))]
        lines.append("\t".join([picture, shown, *terms]))
    return "\n".join([*lines, ""]).encode()


def notice() -> dict[str, str]:
    """The names' licence, by title."""
    install_npm_packages()
    title = f"Unicode CLDR ({_PACKAGE.name} {_read('package.json')['version']})"
    return {title: (_PACKAGE / "LICENSE").read_text("utf-8")}


def _read(name: str) -> Any:
    return json.loads((_PACKAGE / name).read_bytes())


def _corrections() -> dict[str, dict[str, str]]:
    try:
        return tomllib.loads(CORRECTIONS.read_text("utf-8"))
    except tomllib.TOMLDecodeError as error:
        raise ToolError(f"{CORRECTIONS.name}: {error}") from None


def _annotations(code: str) -> dict[str, dict[str, list[str]]]:
    install_npm_packages()
    path = f"annotations/{code}/annotations.json"
    return _read(path)["annotations"]["annotations"] if (_PACKAGE / path).exists() else {}


def _cldr_names(code: str, emoji: dict[str, str]) -> dict[str, str]:
    known = _annotations(code)
    return {icon: known.get(emoji[icon], {}).get("tts", [""])[0] for icon in _ICONS}


def _check(code: str, names: dict[str, str]) -> None:
    """Refuses bad names. Two alike would give a card two partners, and change a seed's deal."""
    where = f"{CORRECTIONS.name}, [{code}]"
    known = {*_ICONS, *pictures.library().values()}
    for icon, name in names.items():
        if icon not in known:
            raise ToolError(f"{where}: there is no picture called {icon}")
        if not (isinstance(name, str) and name.strip() and name.isprintable()):
            raise ToolError(f"{where}: {icon} needs a name, on one line")
    for deck in _DECKS:
        first: dict[str, str] = {}
        for icon in deck:
            if (other := first.setdefault(names[icon].casefold(), icon)) != icon:
                raise ToolError(f"{where}: {other} and {icon} are both called {names[icon]}")
