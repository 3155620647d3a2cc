"""What can be chosen in Go Fish. Each is an argument of `GoFish`, by the same name."""

from pairs_core.options import Option, Options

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
OPTIONS = Options(
    [HAND_SIZE, SET_SIZE, GIVE_ALL],
    version_1={"hand_size": (5, 7), "set_size": (2, 4), "give_all": (False, True)},
)
