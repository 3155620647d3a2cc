"""What can be chosen in Pairs."""

from pairs_core.language import _, pgettext
from pairs_core.options import Limit, Option, Options
from pairs_core.play.deck_choices import SHOWS, SIDES_OF_WORDS, WORDS, deck_option

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    class PairsOptions(TypedDict):
        pairs: int
        deck: str
        words: str
        sides: str
        play: str
        look: bool
        match: str
        little: bool
        clock: bool


_GRIDS = tuple([(pairs, str(pairs)) for pairs in (2, 4, 6, 8, 12, 18, 26)])
GRID = Option("pairs", _("Number of pairs"), _GRIDS, 6, in_every_link=True)
DECK = deck_option()
# What the Words deck's sides show. It is chosen a side at a time, so players never see its labels.
SIDES = Option("sides", "", tuple([(f"{a}-{b}", "") for a in SHOWS for b in SHOWS]), SIDES_OF_WORDS)
OF_THE_WORDS_DECK = (WORDS, SIDES)
PLAY = Option(
    "play",
    # Translators: heads "Face down" and "Face up".
    _("The cards lie"),
    (
        ("hidden", pgettext("cards", "Face down")),
        ("open", pgettext("cards", "Face up")),
        ("learn", _("Learn")),  # choosing this leads to the page for Learn
    ),
    "hidden",
)
LOOK = Option(
    "look",
    # Translators: every card is shown for a moment before the game.
    _("First look"),
    ((False, _("Off")), (True, _("On"))),
    False,
)
# Translators: a way to play, in which everyone is on one side.
TOGETHER = _("Together")
MATCH = Option(
    "match",
    _("With several players, a match"),
    # Translators: each ends the heading "With several players, a match".
    (("again", _("Earns another turn")), ("pass", _("Passes the turn")), ("together", TOGETHER)),
    "again",
)
# Translators: a switch that times the game.
CLOCK = Option("clock", _("Clock"), ((False, _("Off")), (True, _("On"))), False)
# A preset chooses this, so players never see its labels.
LITTLE = Option("little", "Little ones", ((False, "No"), (True, "Yes")), False)
LITTLE_GRIDS = (2, 4, 6)
NOT_FOR_LEARN = _(
    "Learn is for one person, and a deck whose two sides differ. This game is just face up."
)

# A link has no computers, first look or clock, so it cannot break these limits.
LIMITS = (
    Limit(
        "play",
        "hidden",
        lambda game: game.get("computers", 0) > 0,
        _("A computer is playing, so the cards lie face down."),
        "",
    ),
    Limit(
        "play",
        "open",
        lambda game: game["play"] == "learn" and (game["players"] > 1 or game.get("alike", False)),
        NOT_FOR_LEARN,
        "",
    ),
    Limit(
        "look",
        False,
        lambda game: game["play"] != "hidden",
        _("Cards that lie face up need no first look."),
        "",
    ),
    Limit(
        "match",
        "again",
        lambda game: game["match"] == "together" and (game["players"] < 2 or game.get("computers")),
        # Translators: Together is the way to play.
        _("Together is for two or more people, and no computers."),
        "",
    ),
    Limit(
        "match",
        "pass",
        lambda game: game["play"] == "open" and game["players"] > 1,
        _("With the cards face up, everyone takes one turn at a time."),
        "",
    ),
    Limit(
        "clock",
        False,
        lambda game: game["players"] > 1 or game["play"] == "learn",
        _("The clock is for one player, and not for Learn."),
        "",
    ),
)
OPTIONS = Options([GRID, DECK, WORDS, SIDES, PLAY, LOOK, MATCH, LITTLE, CLOCK], LIMITS)
