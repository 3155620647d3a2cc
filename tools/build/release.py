"""Puts together the files of one release, in memory."""

import json
from functools import partial
from pathlib import Path

from pairs_core.decks.builtin import builtin_deck
from pairs_core.games import GAMES
from pairs_core.pairs.decks import DEALING
from tools.build import bundle, contents, licences, micropython, offline, pages, sources
from tools.build.hashes import HashedFiles
from tools.build.runtime import Runtime
from tools.build.site_decks import SiteDecks
from tools.languages import catalogue, delivery
from tools.languages.catalogue import Catalogue
from tools.project import SITE

_COPIED = ["manifest.webmanifest", "icons/icon-192.png", "icons/icon-512.png"]


def build(
    runtime: Runtime | None = None,
    languages: list[Catalogue] | None = None,
    decks: SiteDecks | None = None,
) -> dict[str, bytes]:
    """Returns every file of the site, by path.

    By default it runs on MicroPython, has the languages in site/locales, and no decks of its own.
    """
    if runtime is None:
        runtime = micropython.prepare()
    if languages is None:
        languages = catalogue.read_all()
    if decks is None:
        decks = SiteDecks()
    bundled, hashed = bundle.make(runtime), HashedFiles()

    def add_script(name: str, path: str) -> str:
        return hashed.add(name, bundled.texts[path].encode())

    minified = {name: bundled.texts[name].encode() for name in runtime.to_minify}
    interpreter = hashed.add_folder(runtime.name, runtime.files | minified)
    start = hashed.add("start.js", _start_script(bundled.texts[runtime.start_script]))
    features, of_decks = sources.of_features(), sources.of_decks()
    decks_archive = contents.decks_archive(of_decks, runtime, bundled, decks)
    late_archive = contents.late_archive(features, runtime, bundled, languages)
    later = {
        "late": hashed.add("late.tar.gz", late_archive),
        "late-decks": hashed.add("late-decks.tar.gz", decks_archive),
        "calls": add_script("late-calls.js", "scripts/features/calls.js"),
        "qr": add_script("qr.js", "scripts/features/qr.js"),
        "xlsx": add_script("xlsx.js", "scripts/features/xlsx.js"),
        "pictures": hashed.add_folder("pictures", contents.picture_archives()) + "/",
    }

    if decks.media:
        later["media"] = hashed.add_folder("media", decks.media) + "/"

    all_pages = []
    for game in GAMES:
        modules = sources.at_start(game.name)
        archive = contents.game_archive(game, modules, runtime, bundled)
        code = hashed.add(f"{game.name}.tar.gz", archive)
        downloads = pages.Downloads(start, interpreter, code, later)
        all_pages.append(pages.game_page(game, modules, runtime, bundled, downloads))
    for name in sources.OTHER_PAGES:
        modules = sources.of_another_page(name)
        code = hashed.add(f"{name}.tar.gz", contents.other_archive(modules, runtime))
        downloads = pages.Downloads(start, interpreter, code, later)
        all_pages.append(pages.other_page(name, modules, runtime, bundled, downloads))
    all_pages.append(pages.help_page(bundled))

    parts = [delivery.Part("late", partial(contents.late_markup, languages), features)]
    parts.append(delivery.Part("late-decks", lambda _language: {}, of_decks))
    parts += [_part_for(page, bundled, languages) for page in all_pages]
    translations = hashed.add_folder("languages", delivery.files_for(parts, languages))

    files = dict(hashed.by_address)
    for page in all_pages:
        files[page.name] = page.write(languages, None, translations).encode()
    for language in languages:
        files[delivery.manifest_name(language)] = delivery.manifest(language)
    for path in _COPIED:
        files[Path(path).name] = (SITE / path).read_bytes()
    files["licences.txt"] = licences.text(runtime, bundled.packages).encode()
    files = offline.with_worker(files, bundled.texts["scripts/sw.js"])
    files[".nojekyll"] = b""  # without it, GitHub Pages drops names that start with _
    return files


def _start_script(script: str) -> bytes:
    """Defines PICTURED, the built-in decks whose link should fetch their pictures at once."""
    decks = [builtin_deck(key) for key in DEALING.built_in]
    pictured = [deck.key for deck in decks if deck.items[0][0].kind == "picture"]
    return f"globalThis.PICTURED={json.dumps(pictured)};{script}".encode()


def _part_for(
    page: pages.Page, bundled: bundle.Bundle, languages: list[Catalogue]
) -> delivery.Part:
    """Describes a page as something to translate."""

    def markup(language: Catalogue | None) -> dict[str, str]:
        return delivery.pieces_of(page.write(languages, language))

    return delivery.Part(page.stem, markup, page.modules, bundled.texts["styles/translated.css"])
