"""A released import path. See `pairs_core.compat`."""

from pairs_core.compat import flipped, turn_story
from pairs_core.pairs.result_words import (
    daily_line,
    daily_state,
    players_summary,
    result_line,
    result_title,
    summary,
    turn_label,
)
from pairs_core.pairs.words import (
    FIRST_PROMPT,
    NO_BEST,
    PARTNER,
    TURNED_BACK,
    card_label,
    deal_label,
    dealt,
    matched_by,
    place,
)
from pairs_core.play.dates import date

__all__ = [
    "FIRST_PROMPT",
    "NO_BEST",
    "PARTNER",
    "TURNED_BACK",
    "card_label",
    "daily_line",
    "daily_state",
    "date",
    "deal_label",
    "dealt",
    "flipped",
    "matched_by",
    "place",
    "players_summary",
    "result_line",
    "result_title",
    "summary",
    "turn_label",
    "turn_story",
]
