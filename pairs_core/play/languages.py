"""The site's languages, and the player's choice among them."""

from pairs_core.errors import BadData
from pairs_core.saves.store import Record

# Each is named in itself, in the chooser's order. All but English have a file in site/locales.
LANGUAGES = (
    ("en", "English"),
    ("es", "Español"),
    ("pt", "Português"),
    ("fr", "Français"),
    ("de", "Deutsch"),
    ("it", "Italiano"),
    ("pl", "Polski"),
    ("uk", "Українська"),
    ("tr", "Türkçe"),
    ("ar", "العربية"),
    ("hi", "हिन्दी"),
    ("ja", "日本語"),
    ("zh", "简体中文"),
)
RIGHT_TO_LEFT = ("ar",)


def _clean(code: object) -> str:
    """Accepts any well-formed code, because a later release may have more languages."""
    if not (isinstance(code, str) and 2 <= len(code) <= 3 and code.isalpha()):
        raise BadData("it is not a language")
    return code


# site/scripts/language.js reads and writes this, long before Python has loaded.
CHOSEN_LANGUAGE = Record("language", _clean)
