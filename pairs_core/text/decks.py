"""What the gallery and the editors of decks say."""

from pairs_core import text
from pairs_core.language import _, ngettext, pgettext

# Translators: the first name of a new deck, until the player changes it.
MY_WORDS, MY_PHOTOS = _("My words"), _("My photos")
# Translators: under a deck's name.
NOT_KEPT = _("From a link, not kept")
NO_SUCH_DECK = _("That link’s deck is missing, or is not one that this site has.")
KEPT = _("The deck is now kept with your others, in Set-up.")
LIST_TOO_LONG = _("That is far too much text for a list. Take some of it out.")
NO_ROOM_FOR_PHOTOS = _("This browser’s storage is full or blocked, so photos cannot be kept.")
NO_DECK_IN_FILE = pgettext("bad file", "there is no deck in it")
AS_A_FILE = {
    "photos": _("A deck with photos goes as a file. They leave this device only if you send it."),
    "long": _("This deck is too long for a link, so it goes as a file."),
}
SCAN = _("Scan this to play, or send the link. The deck is inside it.")
NO_CODE = _("The QR code could not be loaded. You can still send the link.")
FILE_SAVED = _("Downloaded. Whoever gets it opens it from Set-up.")
COPIED = _("Link copied.")
STILL_ADDING = _("Wait a moment: photos are still being added.")
# Translators: in the empty box for a photo's name, which is a noun here.
PHOTO_NAME = _("Name, if you like")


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


def more_about(title: str) -> str:
    # Translators: a button that opens more things to do with a deck.
    return _("More: {title}").format(title=text.isolated(title))


def deleted(title: str) -> str:
    # Translators: {title} is a deck's, and cannot be declined.
    return _("Deleted {title}.").format(title=text.isolated(title))


def on_line(line: int, cause: str) -> str:
    # Translators: {problem} is a whole sentence about a line of a word list.
    return _("Line {line}: {problem}").format(line=line, problem=cause)


def list_not_opened(name: str) -> str:
    said = _("{file} is not a list. Save it as CSV or plain text, of at most 1 MB.")
    return said.format(file=text.isolated(name))


def not_opened(cause: str) -> str:
    # Translators: {cause} is one of the messages with the context "bad file".
    return _("That file was not opened: {cause}.").format(cause=cause)


def invitation(title: str) -> str:
    # Translators: sent with a link to a deck.
    return _("Play Pairs with this deck: {title}").format(title=text.isolated(title))


def adding_photos(done: int, total: int) -> str:
    return _("Adding photo {number} of {total}…").format(number=min(done + 1, total), total=total)


def photos_added(added: int, skipped: list[str], repeated: int, left_out: int, most: int) -> str:
    said = [ngettext("Added {count} photo.", "Added {count} photos.", added).format(count=added)]
    if skipped:
        # Translators: {files} is the name of one file, or a list of several.
        unread = _("Skipped {files}, which this browser cannot open as a picture.")
        said.append(unread.format(files=text.listed([text.isolated(name) for name in skipped])))
    if repeated:
        twice = ngettext(
            "Skipped {count} photo that the deck already has.",
            "Skipped {count} photos that the deck already has.",
            repeated,
        )
        said.append(twice.format(count=repeated))
    if left_out:
        # Translators: {most} is 40.
        full = ngettext(
            "A deck holds {most} photos, so {count} more did not fit.",
            "A deck holds {most} photos, so {count} more did not fit.",
            left_out,
        )
        said.append(full.format(most=most, count=left_out))
    return text.running(said)


def about_names(names: list[str]) -> str:
    """Explains what happens to photos whose names are missing or shared."""
    shared = sorted({text.isolated(name) for name in names if name and names.count(name) > 1})
    said = []
    if shared:
        apart = _("Photos with the same name ({names}) are never in one game.")
        said.append(apart.format(names=text.listed(shared)))
    if "" in names:
        said.append(_("A photo with no name is matched with itself."))
    return text.running(said)


def name_of_photo(number: int) -> str:
    return _("Name of photo {number}").format(number=number)


def remove_photo(number: int) -> str:
    return _("Remove photo {number}").format(number=number)


def decks_left_out(count: int, reason: str) -> str:
    said = ngettext("{count} deck could not be added.", "{count} decks could not be added.", count)
    return text.running([said.format(count=count), reason])


def more_notes(count: int) -> str:
    # Translators: more remarks about a word list than there is room to show.
    return ngettext(
        "And {count} more further down.",
        "And {count} more further down.",
        count,
    ).format(count=count)
