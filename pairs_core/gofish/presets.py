"""The ways to play Go Fish, and the house rules that the set-up sheet offers beside them."""

from pairs_core.gofish import options
from pairs_core.language import _
from pairs_core.play.preset import Preset
from pairs_core.text.gofish import AUTHORS, HAPPY_FAMILIES, TWO_OF_A_KIND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

PRESETS = [
    Preset(
        "little",
        # Translators: the name of a short, easy game for small children.
        _("Little ones"),
        _("Short, cards face up"),
        {"open_hands": True, "ranks": 7, "hand_size": 5},
        deck="animals",
    ),
    Preset("twos", TWO_OF_A_KIND, _("Collect two alike"), {}, ("7H", "7S")),
    Preset(
        "books",
        # Translators: a book is all four cards of a rank.
        _("Classic books"),
        _("Collect all four"),
        {"set_size": 4},
        ("AC", "AD", "AS", "AH"),
    ),
    Preset(
        "families",
        HAPPY_FAMILIES,
        _("Ask for the very card"),
        {"set_size": 4, "stock": False, "turn_to": "asked", "asks": "card", "ranks": 7},
        deck="families",
        players=3,
    ),
    Preset(
        "authors",
        AUTHORS,
        _("No pond"),
        {"set_size": 4, "stock": False, "turn_to": "asked"},
        ("KC", "QH", "JS"),
        players=3,
    ),
]
# The presets choose what is collected, and whether there is a pond.
HOUSE_RULES = [
    option
    for option in options.RULES + [options.OPEN_HANDS]
    if option not in (options.SET_SIZE, options.STOCK)
]


def idle_rules(game: "Mapping[str, object]", players: int, people: int) -> list[str]:
    """Names the rules that make no difference to a game with these options and players."""
    has_no_effect = {
        "hand_size": not game["stock"],
        "give_all": game["set_size"] == 2 or game["asks"] == "card",
        "turn_to": players == 2,
        "refill": game["ends"] == "first" or not game["stock"],
        "ends": not game["stock"],
        "open_hands": people < 2,
    }
    return [name for name, is_idle in has_no_effect.items() if is_idle]
