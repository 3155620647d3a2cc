"""What Go Fish says in hints, lists and shared results."""

from pairs_core.gofish.options import DECK, OPTIONS
from pairs_core.gofish.rules import GoFish
from pairs_core.gofish.table import GoFishTable
from pairs_core.gofish.words import count_of_sets, plural, rules_in_a_sentence, rules_line
from pairs_core.language import _, ngettext
from pairs_core.play import text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.gofish.rank_words import Names

WAS_PRACTICE = _("It was a practice game.")
NOTHING_YET = _("Nothing has happened yet.")
# Translators: speech bubbles, which are small, on laying down a set.
SET_DOWN = {2: _("A pair!"), 4: _("A book!")}
# Translators: a bubble, from a player whose hand is empty and who draws again.
NEW_CARDS = _("New cards!")
# Translators: a bubble, from a player who has no cards and sits out until the end.
ALL_DONE = _("All done!")


def describe(game: GoFish) -> str:
    """An unfinished game, in a list of them."""
    # Translators: an unfinished game in a list. An ask is one question; {pond} is a number.
    return ngettext(
        "{rules}: {count} ask, {pond} in the pond",
        "{rules}: {count} asks, {pond} in the pond",
        len(game.moves),
    ).format(rules=rules_line(game), count=len(game.moves), pond=len(game.pond))


def rules_in_force(table: GoFishTable, deck: str = "") -> list[tuple[str, str]]:
    """Each option that makes a difference to this game, and its value. `deck` is a title."""
    game, rules = table.game, []
    idle = {
        "give_all": game.set_size == 2,
        "refill": game.ends == "first",
        "open_hands": len(table.people) < 2,
    }
    for option in OPTIONS.declared:
        if not idle.get(option.name):
            value = option.labels[option.values.index(table.options[option.name])]
            rules.append((option.label, deck if deck and option is DECK else value))
    return rules


def advice(name: str, rank: str, odds: tuple[str, int], names: "Names" = None) -> str:
    """A hint, with how likely it is to find a card. `odds` is as `bots.odds` gives them."""
    word, tenths = odds
    if word == "certain":
        # Translators: a hint. {name} is sure to hold such a card.
        said = _("Ask {name} for {ranks}: it is certain.")
    elif word == "likely":
        # Translators: a hint. The chance that {name} holds such a card is {tenths} in 10.
        said = _("Ask {name} for {ranks}: it is likely, about {tenths} in 10.")
    elif tenths:
        # Translators: a hint. A long shot is a small chance.
        said = _("Ask {name} for {ranks}: a long shot, about {tenths} in 10.")
    else:
        said = _("Ask {name} for {ranks}: a long shot, under 1 in 10.")
    return said.format(name=name, ranks=plural(rank, names), tenths=tenths)


def scores_line(game: GoFish, called: list[str]) -> str:
    order = sorted(range(game.players), key=lambda seat: (-game.scores[seat], seat))
    # Translators: one player's score: "Otter: 12 pairs".
    one = _("{name}: {score}")
    scores = [
        one.format(name=called[seat], score=count_of_sets(game.scores[seat], game.set_size))
        for seat in order
    ]
    # Translators: ends a list of scores with your full stop.
    return _("{scores}.").format(scores=text.with_commas(scores))


def summary(game: GoFish, person: int | None) -> str:
    """For sharing: it names no card and no player."""
    title = ngettext(
        "Go Fish ({rules}, {count} player)", "Go Fish ({rules}, {count} players)", game.players
    ).format(rules=rules_in_a_sentence(game), count=game.players)
    scores = "–".join([str(score) for score in sorted(game.scores, reverse=True)])
    if not game.over:
        # Translators: sent to a friend with a link. {game} is "Go Fish (pairs, 2 players)".
        return _("{game}: try this deal.").format(game=title)
    if person is None:
        # Translators: {scores} is like "14–12".
        return _("{game}: it ended {scores}.").format(game=title, scores=scores)
    mine = count_of_sets(game.scores[person], game.set_size)
    # Translators: {sets} is like "14 pairs". The writer may be of any gender.
    return _("{game}: I made {sets}, and it ended {scores}.").format(
        game=title, sets=mine, scores=scores
    )


def hint(name: str, rank: str, reason: str) -> str:
    """Released, in English only. The site gives `advice`, which says how likely the ask is."""
    why = {
        "only": "it is your only choice",
        "asked": "they have shown that they hold one",
        "deduced": "there is nowhere else for one to be",
        "likely": "it is your best chance",
        "quiet": "that gives little away about your hand",
    }[reason]
    return f"Ask {name} for {plural(rank)}: {why}."
