"""Names the pictures in every language, from Unicode's CLDR and the corrections in site/locales."""

import json
import re
import tomllib
from pathlib import Path
from typing import Any

from pairs_core.decks.pictures.built_in import ANIMALS, FOOD, MEMBERS, MIXED, VEHICLES, WORDS
from pairs_core.decks.pictures.names import IDS
from pairs_core.decks.pictures.terms import plain
from pairs_core.play.languages import LANGUAGES
from tools import pictures
from tools.project import NODE_MODULES, SITE, ToolError, install_npm_packages

CORRECTIONS = SITE / "locales" / "pictures.toml"
DOUBTFUL = SITE / "locales" / "doubtful-names.toml"
_PACKAGE = NODE_MODULES / "cldr-annotations-full"
# Their words count as keywords, so that "el carro" bears out "car" as "el coche" does.
_OTHER_REGION = {"en": "en-001", "es": "es-419", "pt": "pt-PT"}
_DECKS = [[icon for icon, _ in deck] for deck in (ANIMALS, FOOD, VEHICLES, WORDS, MIXED, MEMBERS)]
_ICONS = sorted({icon for deck in _DECKS for icon in deck})


def listing() -> bytes:
    """Returns each built-in picture's name in each language, as `pictures/names.py` reads them."""
    emoji, lines = pictures.emoji(), [["icon", *_ICONS]]
    ids = {icon: picture for picture, icon in pictures.library().items() if icon in dict(WORDS)}
    lines.append([IDS, *(ids.get(icon, "") for icon in _ICONS)])
    for code, _ in LANGUAGES:
        if code != "en":
            corrected = {icon: names[0] for icon, names in _corrections(code).items()}
            names = _cldr_names(code, emoji) | corrected
            _check(code, names)
            lines.append([code, *(names[icon] for icon in _ICONS)])
    return "\n".join("\t".join(line) for line in lines).encode()


def search_index(code: str) -> bytes:
    """Returns a language's names and keywords for the library, as `index.py` reads them."""
    emoji, known = pictures.emoji(), _annotations(code)
    regional = _annotations(_OTHER_REGION[code]) if code in _OTHER_REGION else {}
    built_in = dict(MEMBERS + ANIMALS + FOOD + VEHICLES + WORDS) if code == "en" else {}
    childs, lines, every_name = _corrections(code), [], set()
    for picture, icon in pictures.library().items():
        entry, elsewhere = (each.get(emoji.get(icon, ""), {}) for each in (known, regional))
        every = [*childs.get(icon, []), built_in.get(icon), *entry.get("tts", [])]
        given = [name for name in every if name] or [icon]
        # CLDR gives both genders in one name, as in "Pilot(in)" and "Arzt/Ärztin".
        names = list(dict.fromkeys(plain(re.split("[(/]", name)[0]) for name in given))
        every_name.update(names)
        keywords = [*entry.get("default", []), *elsewhere.get("tts", [])]
        keywords += elsewhere.get("default", [])
        # Long phrases are seldom what is typed.
        words = {plain(word) for word in keywords if word.count(" ") < 2}
        shown = "" if given[0] == names[0] else given[0]
        terms = ["|".join(["", *each, ""]) for each in (names, sorted(words - set(names)))]
        lines.append("\t".join([picture, shown, *terms]))
    doubtful = plain(_toml(DOUBTFUL).get(code, "").replace("\n", " ")).split()
    if strays := sorted(set(doubtful) - every_name):
        raise ToolError(f"{DOUBTFUL.name}, {code}: no picture is called {', '.join(strays)}")
    return "\n".join([" ".join(doubtful), *lines, ""]).encode()


def notice() -> dict[str, str]:
    """The names' licence, by title."""
    install_npm_packages()
    title = f"Unicode CLDR ({_PACKAGE.name} {_read('package.json')['version']})"
    return {title: (_PACKAGE / "LICENSE").read_text("utf-8")}


def _read(name: str) -> Any:
    return json.loads((_PACKAGE / name).read_bytes())


def _toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text("utf-8"))
    except tomllib.TOMLDecodeError as error:
        raise ToolError(f"{path.name}: {error}") from None


def _corrections(code: str) -> dict[str, list[str]]:
    """A language's everyday names for pictures, by their icons."""
    where, known = f"{CORRECTIONS.name}, [{code}]", {*_ICONS, *pictures.library().values()}
    corrections = {}
    for icon, given in _toml(CORRECTIONS).get(code, {}).items():
        names = given if isinstance(given, list) else [given]
        if icon not in known:
            raise ToolError(f"{where}: there is no picture called {icon}")
        if not (names and all(map(_is_a_name, names))):
            raise ToolError(f"{where}: {icon} needs a name, on one line")
        corrections[icon] = names
    return corrections


def _is_a_name(name: object) -> bool:
    return isinstance(name, str) and bool(name.strip()) and name.isprintable()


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
    for icon, name in names.items():
        if not name:
            raise ToolError(f"{where}: {icon} needs a name, on one line")
    for deck in _DECKS:
        first: dict[str, str] = {}
        for icon in deck:
            if (other := first.setdefault(names[icon].casefold(), icon)) != icon:
                raise ToolError(f"{where}: {other} and {icon} are both called {names[icon]}")
