"""What `pairs_core.text.gofish` had in the first release and has no longer. It is English only."""

from pairs_core.text.gofish import plural

__all__ = ["ASK_FOR", "CHOOSE_PLAYER", "cards_noun", "chosen", "hint"]

ASK_FOR = "Any"
CHOOSE_PLAYER = "Now tap who to ask."


def chosen(rank: str) -> str:
    return f"{plural(rank)[0].upper()}{plural(rank)[1:]}. {CHOOSE_PLAYER}"


def cards_noun(count: int) -> str:
    return "card" if count == 1 else "cards"


def hint(name: str, rank: str, reason: str) -> str:
    why = {
        "only": "it is your only choice",
        "asked": "they have shown that they hold one",
        "deduced": "there is nowhere else for one to be",
        "likely": "it is your best chance",
        "quiet": "that gives little away about your hand",
    }[reason]
    return f"Ask {name} for {plural(rank)}: {why}."
