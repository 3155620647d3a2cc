"""What Go Fish says in hints, lists and shared results."""

from pairs_core.gofish.rules import GoFish
from pairs_core.gofish.words import plural, rules_line, set_noun
from pairs_core.play import text

WAS_PRACTICE = "It was a practice game."
NOTHING_YET = "Nothing has happened yet."


def describe(game: GoFish) -> str:
    """An unfinished game, in a list of them."""
    return (
        f"{rules_line(game)}: {text.counted(len(game.moves), 'ask')}, {len(game.pond)} in the pond"
    )


def hint(name: str, rank: str, reason: str) -> str:
    why = {
        "only": "it is your only choice",
        "asked": "they have shown that they hold one",
        "deduced": "there is nowhere else for one to be",
        "likely": "it is your best chance",
        "quiet": "that gives little away about your hand",
    }[reason]
    return f"Ask {name} for {plural(rank)}: {why}."


def summary(game: GoFish, person: int | None) -> str:
    """For sharing: it names no card and no player."""
    title = f"Go Fish ({rules_line(game).lower()}, {game.players} players)"
    scores = "–".join([str(score) for score in sorted(game.scores, reverse=True)])
    if not game.over:
        return f"{title}: try this deal."
    if person is None:
        return f"{title}: it ended {scores}."
    mine = text.counted(game.scores[person], set_noun(game.set_size))
    return f"{title}: I made {mine}, and it ended {scores}."
