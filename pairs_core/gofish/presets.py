"""The ways to play Go Fish that the set-up sheet offers first."""

from pairs_core.language import _, pgettext
from pairs_core.options import Preset

PRESETS = [
    Preset(
        # Translators: the name of a short, easy game for small children.
        _("Little ones"),
        _("Short, cards face up"),
        {"open_hands": True, "ranks": 7, "hand_size": 5},
        deck="animals",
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
