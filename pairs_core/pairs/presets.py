"""The ways to play Pairs that the set-up sheet offers first."""

from pairs_core.language import _, pgettext
from pairs_core.pairs.options import CLOCK, GRID, LITTLE_GRIDS, TOGETHER
from pairs_core.play.preset import Preset

PRESETS = [
    Preset(
        "little",
        _("Little ones"),
        _("A few big cards"),
        {"pairs": LITTLE_GRIDS, "little": True, "clock": False},
        deck="animals",
        start={"pairs": LITTLE_GRIDS[0], "clock": False},
    ),
    Preset(
        "learn",
        # Translators: a way to play, which goes through a whole deck until it is known.
        _("Learn"),
        _("Know the whole deck"),
        {"pairs": GRID.values, "play": "learn"},
        deck="words",
        for_one=True,
    ),
    Preset(
        "open",
        pgettext("cards", "Face up"),
        _("Match what you see"),
        {"pairs": GRID.values, "play": "open", "clock": CLOCK.values},
        deck="food",
        for_people=True,
    ),
    Preset(
        "together",
        TOGETHER,
        _("One score for all"),
        {"pairs": GRID.values, "match": "together"},
        deck="mixed",
        players=2,
        for_people=True,
    ),
    Preset(
        "classic",
        # Translators: the usual way to play Pairs.
        _("Classic"),
        _("Find every pair"),
        {"pairs": GRID.values, "clock": CLOCK.values},
        ("", "7H", ""),
    ),
]
