"""The ways to play Go Fish that the set-up sheet offers first."""

from pairs_core.language import _, pgettext
from pairs_core.options import Preset
from pairs_core.text.gofish import AUTHORS, HAPPY_FAMILIES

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
    Preset(
        HAPPY_FAMILIES,
        _("Ask for the very card"),
        {"set_size": 4, "stock": False, "turn_to": "asked", "asks": "card", "ranks": 7},
        deck="families",
        players=3,
    ),
    Preset(
        AUTHORS,
        _("No pond"),
        {"set_size": 4, "stock": False, "turn_to": "asked"},
        ("KC", "QH", "JS"),
        players=3,
    ),
]
