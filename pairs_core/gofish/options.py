"""What can be chosen in Go Fish."""

from pairs_core.cards import SUITS
from pairs_core.language import _, pgettext
from pairs_core.options import Limit, Option, Options
from pairs_core.play.deck_choices import WORDS, deck_option

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypedDict

    class GoFishOptions(TypedDict):
        ranks: int
        hand_size: int
        set_size: int
        give_all: bool
        turn_to: str
        refill: int
        ends: str
        stock: bool
        asks: str
        open_hands: bool
        deck: str
        words: str
        side: int
        questions: bool


def leaves_a_pond(players: int, hand_size: int, ranks: int) -> bool:
    return players * hand_size < len(SUITS) * ranks


def _needs_13_ranks(game: "dict[str, Any]") -> bool:
    return bool(game["stock"]) and not leaves_a_pond(game["players"], 5, 7)


SET_SIZE = Option(
    "set_size",
    # Translators: each of Go Fish's rules is a heading over buttons. The buttons keep one form,
    # so a heading may be a noun. A book is all four cards of a rank.
    _("Collect"),
    ((2, pgettext("a way to play Go Fish", "Pairs")), (4, _("Books of four"))),
    2,
    link="set",
    in_every_link=True,
)
HAND_SIZE = Option(
    "hand_size",
    _("Cards dealt"),
    ((5, pgettext("cards dealt", "Five")), (7, pgettext("cards dealt", "Seven"))),
    lambda game: 7 if game["players"] == 2 else 5,
    link="cards",
)
GIVE_ALL = Option(
    "give_all",
    # Translators: heads "One card" and "Every card", which mean of the rank asked for.
    _("When asked, give"),
    ((False, _("One card"), "one"), (True, _("Every card"), "all")),
    lambda game: game["set_size"] == 4,
    link="give",
)
RANK_COUNT = Option(
    "ranks",
    _("Length of the game"),
    # Translators: a rank is what cards of a pair share: seven, king, or one picture.
    ((13, _("Full: 13 ranks")), (7, _("Short: 7 ranks"))),
    13,
)
TURN_TO = Option(
    "turn_to",
    # Translators: a miss is an ask that finds no card. The buttons' players may be of any gender.
    _("After a miss, the turn goes to"),
    (("next", _("The next player")), ("asked", _("Whoever was asked"))),
    "next",
    link="turn",
)
REFILL_SIZE = Option(
    "refill", _("An empty hand draws"), ((5, _("Five cards")), (1, _("One card"))), 5
)
ENDS = Option(
    "ends",
    _("The game ends when"),
    (("all", _("Every card is down")), ("first", _("A hand or the pond is empty"))),
    "all",
)
STOCK = Option(
    "stock",
    # Translators: heads what happens to the cards that are left over once the hands are dealt.
    _("The other cards"),
    ((True, _("Make a pond"), "yes"), (False, _("Are all dealt"), "no")),
    True,
)
ASKS = Option(
    "asks",
    # Translators: heads "Any card of a rank" and "One exact card".
    _("Ask for"),
    (("rank", _("Any card of a rank")), ("card", _("One exact card"))),
    "rank",
)
# Translators: a deck of 13 families of four pictures, as in Happy Families.
DECK = deck_option(("families", _("Families")))
OPEN_HANDS = Option(
    "open_hands",
    # Translators: a hand is the cards that a player holds. People, as against computers.
    _("People’s hands are"),
    ((False, pgettext("hands", "Hidden"), "hidden"), (True, pgettext("hands", "Face up"), "open")),
    False,
    link="hands",
    note=_("Face up, nothing is passed from one person to the next. The computers never look."),
)
# The set-up sheet labels these two itself, and only for a deck that they apply to.
SIDE = Option("side", "", ((1, ""), (2, "")), 1)
QUESTIONS = Option("questions", "", ((True, "", "on"), (False, "", "off")), True)
OF_THE_DECK = [WORDS, SIDE, QUESTIONS]
TOO_SMALL_FOR_SIX = _(
    "Six players need a deck of 13 different cards, so this game has playing cards."
)
LIMITS = (
    Limit(
        "stock",
        True,
        lambda game: game["players"] < 3,
        _("Two players need a pond, or each would know the other’s hand."),
        # Translators: this and the like follow a colon. Words with "=" stay in English.
        _("stock=no needs three or more players"),
    ),
    Limit(
        "deck",
        "cards",
        lambda game: _needs_13_ranks(game) and game.get("items", 13) < 13,
        TOO_SMALL_FOR_SIX,
        # Translators: this follows a colon.
        _("six players need a deck of 13 different cards"),
    ),
    Limit(
        "asks",
        "rank",
        lambda game: game["deck"] not in ("cards", "families"),
        _("Asking for an exact card needs playing cards or the Families deck."),
        _("asks=card needs playing cards or the Families deck"),
    ),
    Limit(
        "set_size",
        4,
        lambda game: not game["stock"] or game["asks"] == "card",
        _("With no pond, or when asking for exact cards, you collect all four."),
        _("stock=no and asks=card need set=4"),
    ),
    Limit(
        "open_hands",
        False,
        lambda game: not game["stock"],
        _("With no pond, hands stay hidden."),
        _("stock=no needs hands=hidden"),
    ),
    Limit(
        "ends",
        "all",
        lambda game: not game["stock"],
        _("With no pond, play goes on until every card is down."),
        _("stock=no needs ends=all"),
    ),
    Limit(
        "ranks",
        7,
        lambda game: game.get("items", 13) < 13 and not _needs_13_ranks(game),
        _("This deck has fewer than 13 different cards, so the game is short."),
        # Translators: this follows a colon. "ranks" is part of a link, and stays in English.
        _("ranks must be 7 with so small a deck"),
    ),
    Limit(
        "ranks",
        13,
        _needs_13_ranks,
        _("The short game has too few cards for six players, so this one has the full deck."),
        # Translators: this follows a colon. "ranks" is part of a link, and stays in English.
        _("ranks must be 13 for six players with a pond"),
    ),
    Limit(
        "hand_size",
        5,
        lambda game: game["stock"] and not leaves_a_pond(game["players"], 7, game["ranks"]),
        _("In a short game, four or five players get five cards each."),
        # Translators: this follows a colon. "cards" is part of a link, and stays in English.
        _("cards must be 5 for four or five players in a short game"),
    ),
    Limit(
        "refill",
        5,
        lambda game: game["ends"] == "first",
        _("An empty hand ends this game, so it draws no cards."),
        # Translators: this follows a colon. "refill" and "ends=first" stay in English.
        _("refill cannot be chosen with ends=first"),
    ),
)
# Each of these is an attribute of `GoFish`, by the same name. The table applies other options.
RULES = [RANK_COUNT, HAND_SIZE, SET_SIZE, GIVE_ALL, TURN_TO, REFILL_SIZE, ENDS, STOCK, ASKS]
OPTIONS = Options(RULES + [OPEN_HANDS, DECK] + OF_THE_DECK, LIMITS)
