"""Turns the sources in site/ into the files of one release.

Pages carry their styles and boot script inline, and name every other file they need by a hash of
its contents. So a page paints in one round trip, and can never load another release's code.
"""

import base64
import hashlib
import html
import json
import marshal
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from urllib.parse import quote

from pairs_core.decks.pictures import names
from pairs_core.games import GAMES
from pairs_core.play.game import Game
from pairs_core.play.languages import LANGUAGES
from pairs_core.play.settings import SETTINGS
from pairs_core.text.sheets import LANGUAGE_NOT_LOADED
from tools import archives, frozen, picture_names, pictures
from tools.languages import catalogue, delivery
from tools.languages.catalogue import Catalogue
from tools.project import MICROPYTHON, ROOT, SITE, install_npm_packages, program, run

_COPIED = ["manifest.webmanifest", "icons/icon-192.png", "icons/icon-512.png"]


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


def micropython() -> Runtime:
    install_npm_packages()
    compiler = archives.find_mpy_cross()
    return Runtime(
        name="micropython",
        script_type="mpy",
        files={"micropython.wasm": frozen.interpreter_for(all_sources())},
        to_minify={"micropython.mjs": MICROPYTHON / "micropython.mjs"},
        preloads=["micropython.wasm", "micropython.mjs"],
        compile=partial(archives.as_bytecode, compiler) if compiler else archives.as_source,
        licences={"MicroPython": (SITE / "licences" / "micropython.txt").read_text("utf-8")},
    )


def build(runtime: Runtime, languages: list[Catalogue] | None = None) -> dict[str, bytes]:
    """Every file of the site, by path. `languages` takes the place of those in site/locales."""
    languages = catalogue.read_all() if languages is None else languages
    squeezed, packages = _bundle(runtime)
    interpreter = runtime.files | {name: squeezed[name].encode() for name in runtime.to_minify}
    folder = f"{runtime.name}-{_name_for(interpreter)}"
    start = _hashed("start.js", squeezed["start"].encode())
    files = {f"{folder}/{name}": data for name, data in interpreter.items()}
    files[start] = squeezed["start"].encode()

    late = delivery.Part("late", partial(_late_markup, languages), _late_sources())
    later = {
        "late": ("late.tar.gz", _late_archive(runtime, squeezed, late)),
        "calls": ("late-calls.js", squeezed["calls"].encode()),
        "qr": ("qr.js", squeezed["qr"].encode()),
        "xlsx": ("xlsx.js", squeezed["xlsx"].encode()),
    }
    addresses = {role: _hashed(*file) for role, file in later.items()}
    files |= {addresses[role]: data for role, (_, data) in later.items()}
    addresses["pictures"] = f"pictures-{_name_for(_picture_archives())}/"
    files |= {addresses["pictures"] + name: data for name, data in _picture_archives().items()}
    config = html.escape(json.dumps({"interpreter": f"./{folder}/{runtime.name}.mjs"}))
    preloads = [f"{folder}/{preload}" for preload in runtime.preloads]
    pages, parts, styles = {}, [late], squeezed["translated"]

    def add_page(name: str, source: str, sources: dict[str, str], **values: str) -> None:
        stem = Path(name).stem
        values |= {"page": stem, "first": squeezed["language"]}
        pages[name] = write = partial(_page, source, values, languages)
        parts.append(
            delivery.Part(stem, lambda words: delivery.pieces_of(write(words)), sources, styles)
        )

    for game in GAMES:
        sources = archives.sources_for(module_of(game), late=False)
        drawn = {  # only Python draws with these
            "art.html": _markup("parts/art.html", None),
            "drawn.css": squeezed[f"{game.name}/drawn.css"],
        }
        early = archives.pack(runtime.compile(sources) | archives.as_source(drawn))
        code = _hashed(f"{game.name}.tar.gz", early)
        files[code] = early
        add_page(
            page_of(game),
            f"app/{game.name}/page.html",
            sources,
            styles=squeezed[f"{game.name}/page.css"] + squeezed.get("markup", ""),
            boot=squeezed.get(f"{game.name}/boot.js", squeezed["boot"]),
            games=links_to_games(game),
            help="#" + Path(game.address).stem if game.address != "./" else "",
            python=_preloads(start, addresses | {"code": code, "game": game.name}, preloads),
            script_type=runtime.script_type,
            config=config,
            progress=runtime.markup,
        )
    add_page(
        "help.html",
        "help.html",
        {},
        styles=squeezed["help"] + squeezed["help-chooser"],
        boot=squeezed["help.js"],
        games=links_to_games(None),
        borrowed=pictures.borrowed_by(_markup("help.html", None), _markup("parts/art.html", None)),
    )
    translations = delivery.files_for(parts, languages)
    wording = f"languages-{_name_for(translations)}"
    files |= {f"{wording}/{name}": data for name, data in translations.items()}
    files |= {name: write(None, wording).encode() for name, write in pages.items()}
    files |= {delivery.manifest_name(words): delivery.manifest(words) for words in languages}
    files |= {Path(path).name: (SITE / path).read_bytes() for path in _COPIED}
    files["licences.txt"] = _licences(runtime, packages)
    files["sw.js"] = _worker(squeezed["worker"], files)
    files[".nojekyll"] = b""
    return files


def page_of(game: Game) -> str:
    return "index.html" if game.address == "./" else game.address


def module_of(game: Game) -> str:
    return f"app.{game.name}.page"


def all_sources() -> list[str]:
    return [text for game in GAMES for text in archives.sources_for(module_of(game)).values()]


def _late_sources() -> dict[str, str]:
    modules: dict[str, str] = {}
    for game in GAMES:
        everything, early = (archives.sources_for(module_of(game), late) for late in (True, False))
        modules |= {name: source for name, source in everything.items() if name not in early}
    return modules


def _late_markup(languages: list[Catalogue], language: Catalogue | None) -> dict[str, str]:
    values = {"languages": _buttons_for(languages, language)}
    return {
        f"only/{game.name}/features.html": _filled(
            _markup(f"app/{game.name}/features.html", language), values
        )
        for game in GAMES
    }


def _late_archive(runtime: Runtime, squeezed: dict[str, str], late: delivery.Part) -> bytes:
    """Packs the features of every game in one archive, because the games share most of them."""
    styles = {
        f"only/{game.name}/features.css": squeezed[f"{game.name}/features.css"] for game in GAMES
    }
    return archives.pack(
        runtime.compile(late.sources)
        | archives.as_source(styles | late.write(None))
        | {names.FILE: picture_names.listing(), "avatars.html": pictures.avatars()}
        | {"signs.html": pictures.signs()}
    )


@cache
def _picture_archives() -> dict[str, bytes]:
    """They take half of a build's time, so they are kept until anything that makes them changes."""

    def make() -> bytes:
        indexes = {f"words/{code}": picture_names.search_index(code) for code, _ in LANGUAGES}
        contents = pictures.by_archive() | {"words": indexes}
        return marshal.dumps({f"{name}.tar.gz": archives.pack(contents[name]) for name in contents})

    patterns = ["tools/picture*.*", "tools/archives.py", "pairs_core/decks/pictures/*.py"]
    patterns += ["pairs_core/play/languages.py", "site/locales/*.toml", "site/package-lock.json"]
    sources = [path.read_bytes() for each in patterns for path in sorted(ROOT.glob(each))]
    made: dict[str, bytes] = marshal.loads(archives.kept(b"\0".join(sources), make))
    return made


def _buttons_for(languages: list[Catalogue], current: Catalogue | None) -> str:
    marks = {current.code if current else "en": ' aria-current="true"'}
    return "".join(
        f'<button data-do="language" value="{code}" lang="{code}"{marks.get(code, "")}>'
        f"{name}</button>"
        for code, name in [LANGUAGES[0], *((each.code, each.name) for each in languages)]
    )


def _apologies(languages: list[Catalogue]) -> str:
    """Returns what each language says if it fails to load, for an attribute in single quotes."""
    said = {each.code: each.messages.get(LANGUAGE_NOT_LOADED, "") for each in languages}
    return delivery.as_json(said).decode().replace("&", "&amp;").replace("'", "&#39;")


def links_to_games(current: Game | None) -> str:
    marks = {current: ' aria-current="page"'}
    return "".join(f'<a href="{g.address}"{marks.get(g, "")}>{g.title}</a>' for g in GAMES)


def _bundle(runtime: Runtime) -> tuple[dict[str, str], list[str]]:
    install_npm_packages()
    entries: dict[str, dict[str, object]] = {
        "boot": {"path": "scripts/boot.js", "format": "iife"},
        "language": {"path": "scripts/language.js", "format": "iife"},
        "translated": {"path": "styles/translated.css"},
        "help-chooser": {"path": "styles/help-chooser.css"},
        "start": {"path": runtime.start_script, "format": "esm"},
        "calls": {"path": "scripts/features/calls.js", "format": "esm"},
        "qr": {"path": "scripts/features/qr.js", "format": "esm"},
        "xlsx": {"path": "scripts/features/xlsx.js", "format": "esm"},
        "worker": {"path": "scripts/sw.js", "format": "iife"},
    }
    entries["help"] = {"path": "styles/help.css"}
    entries["help.js"] = {"path": "scripts/help.js", "format": "iife"}
    for game in GAMES:
        for name in ("page.css", "drawn.css", "features.css"):
            entries[f"{game.name}/{name}"] = {"path": f"app/{game.name}/{name}"}
        if (SITE / "app" / game.name / "boot.js").exists():
            entries[f"{game.name}/boot.js"] = {"path": f"app/{game.name}/boot.js", "format": "iife"}
    if runtime.markup_styles:
        entries["markup"] = {"path": runtime.markup_styles}
    for name, path in runtime.to_minify.items():
        entries[name] = {"path": str(path), "bundle": False}
    job = json.dumps({"site": str(SITE), "entries": entries, "runtime": runtime.name})
    script = Path(__file__).with_name("bundle.mjs")
    result = json.loads(run([program("node"), script], "esbuild", stdin=job))
    return result["outputs"], result["packages"]


def _digest(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def _name_for(files: dict[str, bytes]) -> str:
    listing = json.dumps({name: _digest(data) for name, data in files.items()}, sort_keys=True)
    return hashlib.sha256(listing.encode()).hexdigest()[:10]


def _hashed(name: str, data: bytes) -> str:
    stem, _, ending = name.partition(".")
    return f"{stem}-{_name_for({name: data})}.{ending}"


def _preloads(start: str, addresses: dict[str, str], paths: list[str]) -> str:
    """Returns the preload links. boot.js fetches the non-modules, which WebKit would get twice."""
    modules = [path for path in paths if path.endswith(".mjs")]
    others = " ".join(path for path in [*paths, addresses["code"]] if path not in modules)
    named = " ".join(f'data-{role}="{address}"' for role, address in addresses.items())
    more = f'id="start-url" {named} data-fetch="{others}"'
    links = [f'href="{start}" {more}', *(f'href="{path}"' for path in modules)]
    return "".join(f'<link rel="modulepreload" {link}>' for link in links)


def _markup(path: str, language: Catalogue | None) -> str:
    """Translates, fills in each {{> part}}, and drops comments and indentation.

    A part is in site/parts, or in site/app if it is named with its folder.
    """

    def part(found: re.Match[str]) -> str:
        return _markup(f"{'app' if '/' in found[1] else 'parts'}/{found[1]}.html", language)

    markup = delivery.in_language((SITE / path).read_text("utf-8"), language)
    markup = re.sub(r"{{> ([\w/-]+)}}", part, markup)
    return re.sub(r"\s*\n\s*", "\n", re.sub(r"<!--.*?-->", "", markup, flags=re.DOTALL))


def _filled(markup: str, values: dict[str, str]) -> str:
    return re.sub(r"{{(\w+)}}", lambda found: values[found[1]], markup)


def _page(
    path: str,
    given: dict[str, str],
    languages: list[Catalogue],
    language: Catalogue | None,
    wording: str = "",
) -> str:
    """A whole page, with each {{value}} filled in. `wording` is the folder of translations."""
    icon = (SITE / "icons" / "icon.svg").read_text("utf-8").replace("\n", "").replace('"', "'")
    scripts = " ".join(f"'{_digest(given[name].encode())}'" for name in ("first", "boot"))
    values = given | {
        "settings": " ".join(option.name for option in SETTINGS.options.declared),
        "favicon": "data:image/svg+xml," + quote(icon, safe=" '=/:"),
        "policy": "default-src 'self'; "
        f"script-src 'self' 'wasm-unsafe-eval' {scripts}; "
        f"style-src '{_digest(given['styles'].encode())}'; "
        "img-src 'self' data: blob:; media-src blob:; "
        "object-src 'none'; base-uri 'none'; form-action 'none'",
        "codes": " ".join(["en", *(each.code for each in languages)]),
        "apologies": _apologies(languages),
        "languages": _buttons_for(languages, language),
        "wording": wording,
        "manifest": delivery.manifest_name(language),
    }
    for name in ("games", "progress"):
        values[name] = delivery.in_language(given.get(name, ""), language)
    return _filled(_markup(path, language), values)


def _worker(script: str, files: dict[str, bytes]) -> bytes:
    """Returns sw.js. It also stamps the release's name on each page in `files`, so call it last."""
    release = _name_for(files | {"sw.js": script.encode()})
    stamp = rb'\g<0> data-release="%b"' % release.encode()
    for page in [name for name in files if name.endswith(".html")]:
        files[page] = re.sub(rb"<html\b[^>]*", stamp, files[page], count=1)
    hashes = json.dumps({name: _digest(data) for name, data in sorted(files.items())})
    return f'const RELEASE="{release}",FILES={hashes};\n{script}\n'.encode()


def _licences(runtime: Runtime, packages: list[str]) -> bytes:
    notices = runtime.licences | pictures.notice() | picture_names.notice()
    for folder in map(SITE.joinpath, packages):
        about = json.loads((folder / "package.json").read_text("utf-8"))
        texts = [path.read_text("utf-8") for path in sorted(folder.glob("LICEN[SC]E*"))]
        if folder != MICROPYTHON:
            named = f"Under the {about['license']} licence. Author: {about.get('author')}"
            notices[f"{about['name']} {about['version']}"] = "\n".join(texts) or named
    parts = [f"{name}\n{'=' * len(name)}\n\n{text.strip()}\n" for name, text in notices.items()]
    preface = "This site includes the work below. Parts that it never uses are left out.\n"
    return "\n\n".join([preface, *parts]).encode()
