"""What the decks' page says."""

from pairs_core import text
from pairs_core.language import _, ngettext

# Translators: these three go under a deck's name. The first came in a link or a file.
RECEIVED = _("Received")
OF_THE_SITE = _("From this site")
HAS_A_DRAFT = _("Unsaved changes")
FAULT = _("Sorry, something went wrong. Your decks are safe.")
NOTHING_FOUND = _("No deck was found.")
HAS_A_NEWER = _("You already have a newer version, so it was kept.")
SHOWN_OTHERWISE = _(
    "These decks show their sides in different ways, which one deck cannot do. "
    "The new deck shows everything."
)
# Translators: the title of homework for a deck that has since been edited or deleted.
AN_EARLIER_DECK = _("An earlier deck")
AS_A_FILE = {
    "files": _(
        "A deck with photos or recordings goes as a file. "
        "They leave this device only if you send it."
    ),
    "long": _("This deck is too long for a link, so it goes as a file."),
}
SCAN = _("Scan this to play, or send the link. The deck is inside it.")
NO_CODE = _("The QR code could not be loaded. You can still send the link.")
FILE_SAVED = _("Downloaded. Whoever gets it opens it from Decks.")
COPIED = _("Copied.")
COPY_BY_HAND = _("Copy this to share it:")
# Translators: the title of a printed list of each card with its partner.
ANSWERS = _("Answers")
# Translators: these head the choices that go in a deck's link.
GAME, WAY_TO_PLAY, SIZE = _("Game"), _("Way to play"), _("Size")
SIDES_SHOW = (_("Side 1 shows"), _("Side 2 shows"))
THE_CARDS_SHOW = _("The cards show")


def selected(count: int) -> str:
    return _("Decks selected: {number}").format(number=count)


def found(count: int) -> str:
    return _("Decks found: {number}").format(number=count) if count else NOTHING_FOUND


def added(count: int) -> str:
    return _("Decks opened: {number}.").format(number=count)


def deleted(titles: list[str], pupils: int) -> str:
    if len(titles) == 1:
        # Translators: {title} is a deck's, and cannot be declined.
        said = _("Deleted {title}.").format(title=text.isolated(titles[0]))
    else:
        said = _("Decks deleted: {number}.").format(number=len(titles))
    results = ngettext(
        "The results of {count} pupil will go too, unless you undo this within a day.",
        "The results of {count} pupils will go too, unless you undo this within a day.",
        pupils,
    )
    return text.running([said, results.format(count=pupils) if pupils else ""])


def pupils(count: int) -> str:
    return _("Pupils: {number}").format(number=count)


def numbered_pair(number: int) -> str:
    # Translators: stands for a pair of cards whose words are no longer known.
    return _("Pair {number}").format(number=number)


def not_opened(cause: str) -> str:
    # Translators: {cause} is one of the messages with the context "bad file".
    return _("That file was not opened: {cause}.").format(cause=cause)


def invitation(game: str, title: str) -> str:
    # Translators: sent with a link to a deck. {game} is the name of a game.
    return _("Play {game} with this deck: {title}").format(game=game, title=text.isolated(title))


def only_sound(count: int) -> str:
    said = _("Cards that are only sound: {number}. On paper they show their word, or a number.")
    return said.format(number=count) if count else ""
