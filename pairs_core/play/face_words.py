"""What is said of people's faces."""

from pairs_core.language import _, pgettext
from pairs_core.play.text import isolated

NAMES = {
    "fox": pgettext("face", "Fox"),
    "bear": pgettext("face", "Bear"),
    "koala": pgettext("face", "Koala"),
    "tiger": pgettext("face", "Tiger"),
    "unicorn": pgettext("face", "Unicorn"),
    "raccoon": pgettext("face", "Raccoon"),
    "owl": pgettext("face", "Owl"),
    "dragon": pgettext("face", "Dragon"),
}


def change(name: str, face: str) -> str:
    # Translators: a button's label for screen readers, such as "Mia: Fox. Change face".
    return _("{name}: {face}. Change face").format(name=isolated(name), face=NAMES[face])


def taken(face: str) -> str:
    # Translators: {face} is an animal, such as "Fox", that another player has as their picture.
    return _("{face}: another player has it").format(face=NAMES[face])
