"""What the games say about decks."""

from pairs_core import text
from pairs_core.language import _, ngettext, pgettext

NO_SUCH_DECK = _("That link’s deck is missing, or is not one that this site has.")
GONE = _("That deck is no longer in this browser.")
NO_DECK_IN_FILE = pgettext("bad file", "there is no deck in it")
SHOWS_LABELS = (
    # Translators: these four finish "Side 1 shows". Everything is its picture and its word.
    pgettext("a side shows", "Everything"),
    pgettext("a side shows", "Word"),
    # Translators: a photo counts as a picture here.
    pgettext("a side shows", "Picture"),
    pgettext("a side shows", "Sound"),
)


def too_few_pairs(least: int) -> str:
    return ngettext(
        "A deck needs at least {count} different pair.",
        "A deck needs at least {count} different pairs.",
        least,
    ).format(count=least)


def too_many_pairs(most: int) -> str:
    return ngettext(
        "A deck holds {count} pair. Take some lines out, or make two decks.",
        "A deck holds {count} pairs. Take some lines out, or make two decks.",
        most,
    ).format(count=most)


def too_many_files(photos: int, recordings: int) -> str:
    # Translators: the numbers are 80 and 100.
    said = _("A deck holds up to {photos} photos and {recordings} recordings.")
    return said.format(photos=photos, recordings=recordings)


def not_kept(reason: str) -> str:
    return text.running([_("This deck plays, but it is not on your shelf."), reason])


def newer_version(title: str) -> str:
    # Translators: {title} is a deck's, and cannot be declined.
    said = _("A newer version of your deck {title} has arrived.")
    return said.format(title=text.isolated(title))


def partly_dealt(dealt: int, count: int) -> str:
    # Translators: about a deck that is too small for a larger grid. {dealt} is 2, 4, 6 or 8.
    said = ngettext(
        "Deals {dealt} of its {count} pair.", "Deals {dealt} of its {count} pairs.", count
    )
    return said.format(dealt=dealt, count=count)


def decks_left_out(count: int, reason: str) -> str:
    said = ngettext("{count} deck could not be added.", "{count} decks could not be added.", count)
    return text.running([said.format(count=count), reason])
