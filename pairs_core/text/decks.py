"""What the gallery of decks says."""

from pairs_core import text
from pairs_core.language import _, ngettext, pgettext

# Translators: under a deck's name.
NOT_KEPT = _("From a link, not kept")
# Translators: under a deck's name.
HAS_A_DRAFT = _("Unsaved changes")
NO_SUCH_DECK = _("That link’s deck is missing, or is not one that this site has.")
KEPT = _("The deck is now kept with your others, in Set-up.")
NO_DECK_IN_FILE = pgettext("bad file", "there is no deck in it")
AS_A_FILE = {
    "files": _(
        "A deck with photos or recordings goes as a file. "
        "They leave this device only if you send it."
    ),
    "long": _("This deck is too long for a link, so it goes as a file."),
}
SCAN = _("Scan this to play, or send the link. The deck is inside it.")
NO_CODE = _("The QR code could not be loaded. You can still send the link.")
FILE_SAVED = _("Downloaded. Whoever gets it opens it from Set-up.")
# Translators: the title of a printed list of each card with its partner.
ANSWERS = _("Answers")
TICK_A_DECK = _("Tick at least one other deck.")
COPIED = _("Link copied.")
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


def more_about(title: str) -> str:
    # Translators: a button that opens more things to do with a deck.
    return _("More: {title}").format(title=text.isolated(title))


def deleted(title: str) -> str:
    # Translators: {title} is a deck's, and cannot be declined.
    return _("Deleted {title}.").format(title=text.isolated(title))


def not_opened(cause: str) -> str:
    # Translators: {cause} is one of the messages with the context "bad file".
    return _("That file was not opened: {cause}.").format(cause=cause)


def invitation(game: str, title: str) -> str:
    # Translators: sent with a link to a deck. {game} is the name of a game.
    return _("Play {game} with this deck: {title}").format(game=game, title=text.isolated(title))


def partly_dealt(dealt: int, count: int) -> str:
    # Translators: about a deck that is too small for a larger grid. {dealt} is 2, 4, 6 or 8.
    said = ngettext(
        "Deals {dealt} of its {count} pair.", "Deals {dealt} of its {count} pairs.", count
    )
    return said.format(dealt=dealt, count=count)


def decks_left_out(count: int, reason: str) -> str:
    said = ngettext("{count} deck could not be added.", "{count} decks could not be added.", count)
    return text.running([said.format(count=count), reason])
