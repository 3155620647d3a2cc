"""The ways to play Pairs that the set-up sheet offers first."""

from pairs_core.language import _, pgettext
from pairs_core.options import Preset
from pairs_core.pairs.options import CLOCK, GRID, LITTLE_GRIDS

PRESETS = [
    Preset(
        _("Little ones"),
        _("A few big cards"),
        {"pairs": LITTLE_GRIDS, "little": True},
        deck="animals",
        start={"pairs": LITTLE_GRIDS[0]},
    ),
    Preset(
        # Translators: a way to play, which goes through a whole deck until it is known.
        _("Learn"),
        _("Know the whole deck"),
        {"pairs": GRID.values, "play": "learn"},
        deck="words",
    ),
    Preset(
        pgettext("cards", "Face up"),
        _("Match what you see"),
        {"pairs": GRID.values, "play": "open", "clock": CLOCK.values},
        deck="food",
    ),
    # Translators: the usual way to play Pairs.
    Preset(
        _("Classic"),
        _("Find every pair"),
        {"pairs": GRID.values, "clock": CLOCK.values},
        ("", "7H", ""),
    ),
]
