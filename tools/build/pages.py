"""Writes the site's pages.

A page carries its styles and its boot script inline, so that it paints after one round trip.
"""

import html
import json
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote

from pairs_core.games import GAMES
from pairs_core.play.game import Game
from pairs_core.play.languages import LANGUAGES
from pairs_core.play.settings import SETTINGS
from pairs_core.text.sheets import LANGUAGE_NOT_LOADED
from tools import pictures
from tools.build import hashes, templates
from tools.build.bundle import Bundle
from tools.build.runtime import Runtime
from tools.build.sources import OTHER_PAGES
from tools.languages import delivery
from tools.languages.catalogue import Catalogue
from tools.project import SITE


@dataclass
class Page:
    """A page's template, and the values for it that are the same in every language."""

    name: str
    template: str
    values: dict[str, str]
    modules: dict[str, str] = field(default_factory=dict)  # the Python that it imports as it loads

    @property
    def stem(self) -> str:
        return Path(self.name).stem

    def write(
        self, languages: list[Catalogue], language: Catalogue | None, translations: str = ""
    ) -> str:
        """Returns the page in a language, or in English for None.

        `translations` is the address of the folder that has the other languages.
        """
        values = self.values | {
            "page": self.stem,
            "settings": " ".join(option.name for option in SETTINGS.options.declared),
            "favicon": _favicon(),
            "policy": self._security_policy(),
            "codes": " ".join(["en", *(each.code for each in languages)]),
            "apologies": _apologies(languages),
            "languages": language_buttons(languages, language),
            "wording": translations,
            "manifest": delivery.fenced(delivery.manifest_name(language), language),
            "games": delivery.in_language(self.values["games"], language),
            "progress": delivery.in_language(self.values.get("progress", ""), language),
        }
        return templates.filled(templates.read(self.template, language), values)

    def _security_policy(self) -> str:
        """Allows the site's own files, and the page's inline scripts and styles by their hashes."""

        def allowed(name: str) -> str:
            return f"'{hashes.digest(self.values[name].encode())}'"

        return (
            "default-src 'self'; "
            f"script-src 'self' 'wasm-unsafe-eval' {allowed('first')} {allowed('boot')}; "
            f"style-src {allowed('styles')}; "
            "img-src 'self' data: blob:; media-src blob:; "
            "object-src 'none'; base-uri 'none'; form-action 'none'"
        )


@dataclass
class Downloads:
    """The addresses of what a page fetches."""

    start: str  # the script that starts PyScript
    interpreter: str  # the folder of the runtime's files
    code: str  # the archive of the Python that the page needs in order to start
    later: dict[str, str]  # what it fetches once it is ready, by the name that scripts ask for


def game_page(
    game: Game, modules: dict[str, str], runtime: Runtime, bundle: Bundle, downloads: Downloads
) -> Page:
    is_front_page = game.address == "./"
    values = _python_values(game.name, runtime, bundle, downloads) | {
        "games": links_to_games(game),
        "help": "" if is_front_page else "#" + Path(game.address).stem,
    }
    name = "index.html" if is_front_page else game.address
    return Page(name, f"app/{game.name}/page.html", values, modules)


def other_page(
    page: str, modules: dict[str, str], runtime: Runtime, bundle: Bundle, downloads: Downloads
) -> Page:
    values = _python_values(page, runtime, bundle, downloads) | {
        "games": links_to_games(None),
        "help": f"#{Path(OTHER_PAGES[page]).stem}",
    }
    return Page(OTHER_PAGES[page], f"app/{page}/page.html", values, modules)


def _python_values(
    page: str, runtime: Runtime, bundle: Bundle, downloads: Downloads
) -> dict[str, str]:
    """Returns the values of any page that runs Python. `page` is its folder in site/app."""
    folder = f"app/{page}"
    config = {"interpreter": f"./{downloads.interpreter}/{runtime.name}.mjs"}
    return {
        "first": bundle.texts["scripts/language.js"],
        "styles": bundle.texts[f"{folder}/page.css"] + bundle.texts.get(runtime.markup_styles, ""),
        "boot": bundle.texts.get(f"{folder}/boot.js", bundle.texts["scripts/boot.js"]),
        "python": _preload_links(page, runtime, downloads),
        "script_type": runtime.script_type,
        "config": html.escape(json.dumps(config)),
        "progress": runtime.markup,
    }


def help_page(bundle: Bundle) -> Page:
    art = templates.read("parts/art.html")
    values = {
        "first": bundle.texts["scripts/language.js"],
        "styles": bundle.texts["styles/help.css"] + bundle.texts["styles/help-chooser.css"],
        "boot": bundle.texts["scripts/help.js"],
        "games": links_to_games(None),
        "borrowed": pictures.borrowed_by(templates.read("help.html"), art),
    }
    return Page("help.html", "help.html", values)


def links_to_games(current: Game | None) -> str:
    links = []
    for game in GAMES:
        mark = ' aria-current="page"' if game == current else ""
        links.append(f'<a href="{game.address}"{mark}>{game.title}</a>')
    return "".join(links)


def language_buttons(languages: list[Catalogue], current: Catalogue | None) -> str:
    current_code = current.code if current else "en"
    english, others = LANGUAGES[0], [(each.code, each.name) for each in languages]
    buttons = []
    for code, name in [english, *others]:
        mark = delivery.fenced(' aria-current="true"' if code == current_code else "", current)
        buttons.append(
            f'<button data-do="language" value="{code}" lang="{code}"{mark}>{name}</button>'
        )
    return "".join(buttons)


def _preload_links(page: str, runtime: Runtime, downloads: Downloads) -> str:
    """Returns a link for each script module. The first also tells scripts the other addresses.

    boot.js fetches the files that are not modules, because WebKit would download them twice.
    """
    preloads = [f"{downloads.interpreter}/{name}" for name in runtime.preloads]
    modules = [address for address in preloads if address.endswith(".mjs")]
    others = [address for address in preloads if address not in modules]
    data = downloads.later | {
        "code": downloads.code,
        "game": page,
        "fetch": " ".join([*others, downloads.code]),
    }
    attributes = " ".join(f'data-{name}="{value}"' for name, value in data.items())
    links = [f'<link rel="modulepreload" href="{downloads.start}" id="start-url" {attributes}>']
    links += [f'<link rel="modulepreload" href="{address}">' for address in modules]
    return "".join(links)


def _favicon() -> str:
    icon = (SITE / "icons" / "icon.svg").read_text("utf-8").replace("\n", "").replace('"', "'")
    return "data:image/svg+xml," + quote(icon, safe=" '=/:")


def _apologies(languages: list[Catalogue]) -> str:
    """Returns what each language says if it fails to load, for an attribute in single quotes."""
    said = {each.code: each.messages.get(LANGUAGE_NOT_LOADED, "") for each in languages}
    return delivery.as_json(said).decode().replace("&", "&amp;").replace("'", "&#39;")
