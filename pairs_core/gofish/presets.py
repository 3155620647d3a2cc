"""The ways to play that the set-up sheet leads with."""

from pairs_core.language import _, pgettext
from pairs_core.play.draft import Preset

PRESETS = [
    Preset(
        # Translators: the name of a short, easy game of Go Fish for small children.
        _("Little ones"),
        _("Short, cards face up"),
        {"faces": "animals", "open_hands": True, "ranks": 7, "hand_size": 5},
    ),
    Preset(pgettext("a way to play Go Fish", "Pairs"), _("Collect two alike"), {}, ("7H", "7S")),
    Preset(
        # Translators: a book is all four cards of a rank.
        _("Classic books"),
        _("Collect all four"),
        {"set_size": 4},
        ("AC", "AD", "AS", "AH"),
    ),
]
