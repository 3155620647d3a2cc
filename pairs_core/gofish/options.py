"""What can be chosen in Go Fish."""

from pairs_core.cards import SUITS
from pairs_core.language import _
from pairs_core.options import Limit, Option, Options


def leaves_a_pond(players: int, hand_size: int, ranks: int) -> bool:
    return players * hand_size < len(SUITS) * ranks


SET_SIZE = Option("set_size", "Collect", ((2, "Pairs"), (4, "Books of four")), 2, link="set")
HAND_SIZE = Option(
    "hand_size",
    "Cards dealt",
    ((5, "Five"), (7, "Seven")),
    lambda game: 7 if game["players"] == 2 else 5,
    link="cards",
)
GIVE_ALL = Option(
    "give_all",
    "When asked, give",
    ((False, "One card", "one"), (True, "Every card", "all")),
    lambda game: game["set_size"] == 4,
    link="give",
    note="With pairs nobody holds two of a rank, so one card and every card play alike.",
)
RANK_COUNT = Option(
    "ranks", "Length of the game", ((13, "Full: 13 ranks"), (7, "Short: 7 ranks")), 13
)
TURN_TO = Option(
    "turn_to",
    "After a miss, the turn goes to",
    (("next", "The next player"), ("asked", "Whoever was asked")),
    "next",
    link="turn",
)
REFILL_SIZE = Option("refill", "An empty hand draws", ((5, "Five cards"), (1, "One card")), 5)
ENDS = Option(
    "ends",
    "The game ends when",
    (("all", "Every card is down"), ("first", "A hand or the pond is empty")),
    "all",
)
OPEN_HANDS = Option(
    "open_hands",
    "People’s hands are",
    ((False, "Hidden", "hidden"), (True, "Face up", "open")),
    False,
    link="hands",
    note="Face up, nothing is passed from one person to the next. The computers never look.",
)
DECK = Option(
    "faces",
    "Deck",
    (
        ("cards", "Playing cards"),
        ("animals", "Animals"),
        ("food", "Food"),
        ("vehicles", "Things that go"),
        ("own", "Your own"),
    ),
    "cards",
    link="deck",
)
LIMITS = (
    Limit(
        "ranks",
        7,
        lambda game: game.get("items", 13) < 13,
        _("This deck has fewer than 13 different cards, so the game is short."),
        # Translators: this follows a colon. "ranks" is part of a link, and stays in English.
        _("ranks must be 7 with so small a deck"),
    ),
    Limit(
        "hand_size",
        5,
        lambda game: not leaves_a_pond(game["players"], 7, game["ranks"]),
        _("In a short game, four players get five cards each."),
        # Translators: this follows a colon. "cards" is part of a link, and stays in English.
        _("cards must be 5 for four players in a short game"),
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
# Each of these is an attribute of `GoFish`, by the same name. The others are the table's.
RULES = [RANK_COUNT, HAND_SIZE, SET_SIZE, GIVE_ALL, TURN_TO, REFILL_SIZE, ENDS]
OPTIONS = Options(
    RULES + [OPEN_HANDS, DECK],
    version_1={"hand_size": (5, 7), "set_size": (2, 4), "give_all": (False, True)},
    limits=LIMITS,
)
