"""What the gallery and the editors of decks say."""

from pairs_core.decks.lists import MAX_PAIRS
from pairs_core.decks.own import LEAST_PAIRS, MAX_PHOTOS
from pairs_core.play import text

FOUR_COLOURS = "Four colours"
MY_WORDS = "My words"
MY_PHOTOS = "My photos"
NOT_KEPT = "From a link, not kept"
NO_SUCH_DECK = "That link’s deck is missing, or is not one that this site has."
KEPT = "The deck is now in your gallery."
TOO_FEW = f"A deck needs at least {LEAST_PAIRS} different pairs."
TOO_MANY_PAIRS = f"A deck holds {MAX_PAIRS} pairs. Take some lines out, or make two decks."
LIST_TOO_LONG = "That is far too much text for a list. Take some of it out."
NO_ROOM_FOR_PHOTOS = "This browser’s storage is full or blocked, so photos cannot be kept."
NO_DECK_IN_FILE = "there is no deck in it"
AS_A_FILE = {
    "photos": "A deck with photos goes as a file. They leave this device only if you send it.",
    "long": "This deck is too long for a link, so it goes as a file.",
}
SCAN = "Scan this to play, or send the link. The deck is inside it."
NO_CODE = "The QR code could not be loaded. You can still send the link."
FILE_SAVED = "Downloaded. Whoever gets it opens it from their gallery of decks."
COPIED = "Link copied."
STILL_ADDING = "Wait a moment: photos are still being added."
PHOTO_NAME = "Name, if you like"


def pair_count(count: int) -> str:
    return text.counted(count, "pair")


def more_about(title: str) -> str:
    return f"More: {text.isolated(title)}"


def deleted(title: str) -> str:
    return f"Deleted {text.isolated(title)}."


def on_line(line: int, cause: str) -> str:
    return f"Line {line}: {cause}"


def list_not_opened(name: str) -> str:
    return f"{text.isolated(name)} is not a list. Save it as CSV or plain text, of at most 1 MB."


def not_opened(cause: str) -> str:
    return f"That file was not opened: {cause}."


def invitation(title: str) -> str:
    return f"Play Pairs with this deck: {text.isolated(title)}"


def adding_photos(done: int, total: int) -> str:
    return f"Adding photo {min(done + 1, total)} of {total}…"


def photos_added(added: int, skipped: list[str], repeated: int, left_out: int) -> str:
    said = [f"Added {text.counted(added, 'photo')}."]
    if skipped:
        names = text.listed([text.isolated(name) for name in skipped])
        said.append(f"Skipped {names}, which this browser cannot open as a picture.")
    if repeated:
        said.append(f"Skipped {text.counted(repeated, 'photo')} that the deck already has.")
    if left_out:
        said.append(f"A deck holds {MAX_PHOTOS} photos, so {left_out} more did not fit.")
    return " ".join(said)


def about_names(names: list[str]) -> str:
    """What will happen to photos that cannot simply be matched with their names."""
    shared = sorted({text.isolated(name) for name in names if name and names.count(name) > 1})
    said = (
        [f"Photos with the same name ({text.listed(shared)}) are never in one game."]
        if shared
        else []
    )
    return " ".join(
        said + (["A photo with no name is matched with itself."] if "" in names else [])
    )


def name_of_photo(number: int) -> str:
    return f"Name of photo {number}"


def remove_photo(number: int) -> str:
    return f"Remove photo {number}"


def decks_left_out(count: int, reason: str) -> str:
    return f"{text.counted(count, 'deck')} could not be added. {reason}"


def more_notes(count: int) -> str:
    return f"And {count} more further down."
