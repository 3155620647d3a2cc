"""Says what goes in each archive that a page unpacks."""

import marshal
from functools import cache

from pairs_core.decks import site_decks
from pairs_core.decks.pictures import names
from pairs_core.games import GAMES
from pairs_core.play.game import Game
from pairs_core.play.languages import LANGUAGES
from tools import picture_names, pictures
from tools.build import archives, pages, templates
from tools.build.bundle import Bundle
from tools.build.runtime import Runtime
from tools.build.site_decks import SiteDecks
from tools.languages.catalogue import Catalogue
from tools.project import ROOT, kept

# The archives of pictures are made again when one of these files changes.
_PICTURES_DEPEND_ON = [
    "tools/picture*.*",
    "tools/build/archives.py",
    "tools/build/contents.py",
    "pairs_core/decks/pictures/*.py",
    "pairs_core/play/languages.py",
    "site/locales/*.toml",
    "site/package-lock.json",
]


def game_archive(game: Game, modules: dict[str, str], runtime: Runtime, bundle: Bundle) -> bytes:
    """Packs the Python that a game needs to start, with the art and styles that only it draws."""
    drawn = {
        "art.html": templates.read("parts/art.html"),
        "drawn.css": bundle.texts[f"app/{game.name}/drawn.css"],
    }
    return archives.pack(runtime.compile(modules) | archives.as_source(drawn))


def other_archive(modules: dict[str, str], runtime: Runtime) -> bytes:
    """Packs the Python of a page that has no game."""
    art = {"art.html": templates.read("parts/art.html")}
    return archives.pack(runtime.compile(modules) | archives.as_source(art))


def decks_archive(
    modules: dict[str, str], runtime: Runtime, bundle: Bundle, decks: SiteDecks
) -> bytes:
    """Packs what a game needs in order to deal any deck, which a deck's link must wait for."""
    texts = {
        "faces.css": bundle.texts["app/decks/faces.css"],
        site_decks.FILE: decks.listing(),
        site_decks.MEDIA_FILE: " ".join(sorted(decks.media)),
    }
    files = archives.as_source(texts) | {names.FILE: picture_names.listing()}
    return archives.pack(runtime.compile(modules) | files)


def late_archive(
    modules: dict[str, str], runtime: Runtime, bundle: Bundle, languages: list[Catalogue]
) -> bytes:
    """Packs the features of every game in one archive, because the games share most of them."""
    texts = late_markup(languages, None)
    for game in GAMES:
        texts[f"only/{game.name}/features.css"] = bundle.texts[f"app/{game.name}/features.css"]
    art = {"avatars.html": pictures.avatars(), "signs.html": pictures.signs()}
    return archives.pack(runtime.compile(modules) | archives.as_source(texts) | art)


def late_markup(languages: list[Catalogue], language: Catalogue | None) -> dict[str, str]:
    """Returns the markup of each game's features, by its path in the late archive."""
    values = {"languages": pages.language_buttons(languages, language)}
    markup = {}
    for game in GAMES:
        template = templates.read(f"app/{game.name}/features.html", language)
        markup[f"only/{game.name}/features.html"] = templates.filled(template, values)
    return markup


@cache
def picture_archives() -> dict[str, bytes]:
    """Returns the archives of pictures, by name. They are slow to make, so .cache keeps them."""
    paths = [path for pattern in _PICTURES_DEPEND_ON for path in sorted(ROOT.glob(pattern))]
    made_from = b"\0".join(path.read_bytes() for path in paths)
    stored = kept(made_from, lambda: marshal.dumps(_packed_pictures()))
    packed: dict[str, bytes] = marshal.loads(stored)
    return packed


def _packed_pictures() -> dict[str, bytes]:
    indexes = {f"words/{code}": picture_names.search_index(code) for code, _ in LANGUAGES}
    contents = pictures.by_archive() | {"words": indexes}
    return {f"{name}.tar.gz": archives.pack(files) for name, files in contents.items()}
