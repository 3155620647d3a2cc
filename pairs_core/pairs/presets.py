"""The ways to play Pairs that the set-up sheet offers first."""

from pairs_core.language import _
from pairs_core.options import Preset
from pairs_core.pairs.options import GRID
from pairs_core.pairs.rules import SIZES

PRESETS = [
    Preset(_("Little ones"), _("A few big cards"), {"pairs": (2, 4)}, deck="animals"),
    # Translators: the usual way to play Pairs.
    Preset(_("Classic"), _("Find every pair"), {"pairs": SIZES}, ("", "7H", "")),
    Preset(
        # Translators: a way to play that shows every card for a moment before the game.
        _("First look"),
        _("See them, then play"),
        {"pairs": GRID.values, "look": True},
        ("7H", "KC", "7S"),
    ),
]
