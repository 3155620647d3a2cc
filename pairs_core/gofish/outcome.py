"""How a game of Go Fish ended, for its players and for sharing."""

from pairs_core.gofish import late_words
from pairs_core.gofish.table import GoFishTable
from pairs_core.play import text


def outcome(table: GoFishTable, called: list[str]) -> tuple[str, str, bool]:
    """A title, a line, and whether there is something to celebrate."""
    game = table.game
    line = late_words.scores_line(game, called)
    if table.sitting.origin == "replay":
        line = text.running([line, text.PRACTICE])
    happy = any(seat in table.people for seat in game.winners)
    return text.winners_line(called, game.winners), line, happy


def summary(table: GoFishTable) -> str:
    said = late_words.summary(table.game, table.people[0] if len(table.people) == 1 else None)
    was_practice = table.over and table.sitting.origin == "replay"
    return text.running([said, late_words.WAS_PRACTICE if was_practice else ""])
