"""A pseudo-language, and ways to use a page without reading it."""

import math
import re

from tools.build import release
from tools.languages import messages
from tools.languages.catalogue import Catalogue, key_of

# Under Ukrainian's code, so that dates, lists and pictures' names have no Latin letters either.
CODE = "uk"
_LETTERS = "abcdefghijklmnopqrstuvwxyz", "àƀçđéƒğĥíĵķłɱñöþǫŕšţüʋŵχýž"
_ACCENTED = str.maketrans(*(letters + letters.upper() for letters in _LETTERS))
_UNTRANSLATED = re.compile(r"({[^{}]*}|<[^<>]*>)")


def accented(text):
    return text.translate(_ACCENTED)


def pseudo(english):
    """With no plain Latin letter, and 40% longer. The words themselves grow, as German's do."""

    def stretched(word):
        return word[0] + word[0][-math.ceil(0.4 * (len(word[0]) + 1)) :].lower()

    pieces = _UNTRANSLATED.split(english)
    pieces[::2] = [accented(re.sub("[A-Za-z]+", stretched, text)) for text in pieces[::2]]
    return "".join(pieces)


def pseudo_catalogue():
    words = {}
    for message in filter(lambda message: message.id, messages.template()):
        if message.pluralizable:
            words[key_of(message.context, message.id[0])] = list(map(pseudo, message.id))
        else:
            words[key_of(message.context, message.id)] = pseudo(message.id)
    return Catalogue(CODE, "Þšéüđö", "10" + "1" * 198, words)


def pseudo_site():
    """A build with the pseudo-language, also offered as Arabic, and an untranslated Portuguese."""
    words = pseudo_catalogue()
    arabic = Catalogue("ar", "العربية", words.forms, words.messages)
    return release.build(languages=[words, arabic, Catalogue("pt", "Português")])


def do(page, action):
    """Presses a button, without knowing what it says."""
    page.locator(f"[data-do={action}]:visible").last.dispatch_event("click")


def close_sheets(page):
    page.evaluate("document.querySelectorAll('dialog[open]').forEach((sheet) => sheet.close())")


def from_menu(page, action):
    close_sheets(page)
    do(page, "menu")
    do(page, action)
