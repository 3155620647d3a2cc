"""What the deck editor says."""

from pairs_core import text
from pairs_core.language import _, ngettext

# Translators: the first name of a new deck, until the player changes it.
MY_DECK = _("My deck")
OPENING_A_FILE = _("Opening the file…")
NOT_A_DRAFT = _("This is too long to be kept as a draft, so save it before you leave.")
NO_ROOM = _("This browser’s storage is full or blocked, so photos and recordings cannot be kept.")
STILL_BUSY = _("Wait a moment: something is still being added.")
# Translators: under a card whose text is long.
TOO_SMALL = _("This will be small on a phone.")
SOME_TOO_SMALL = _("Some text will be small on a phone. Shorten it if you can.")
# Translators: in the empty box for a row's second word, when both of its cards are alike.
SAME = _("The same")
# Translators: the first in a list of languages, while none has been chosen.
NO_LANGUAGE = _("Language…")
FINDING_PICTURES = _("Finding pictures…")
# Translators: stands before a few pictures that might suit a row.
SUGGESTIONS = _("Suggestions")
WORDS_FIRST = _("Type or paste some words first.")
NOT_SHOWN = _("This side is set to show something else. You can change that above the rows.")
LEFT_OVER = _("These lines are not on any card yet. Finish them, or delete them.")
RECORDING = _("Recording…")
RECORDED = _("The recording is on the card.")
SOUND_CUT = _("Only the first ten seconds were kept.")
SOUND_PROBLEMS = {
    "refused": _(
        "The microphone was not allowed. Allow it in the browser, or choose a sound file."
    ),
    "no microphone": _("No microphone could be used. You can choose a sound file instead."),
    "silent": _("Nothing could be heard in that, so it was not kept."),
    "unreadable": _("This browser cannot open that file as a sound, or it is over 20 MB."),
    "long": _("That sound is over five minutes long. Choose a shorter one."),
    "no room": NO_ROOM,
}
_HEIC = _(
    "To use a HEIC photo, open it in your photos app and export it as JPEG, "
    "or add it on an iPhone or iPad."
)
ABOUT_A_FILE = {
    "encoding": _(
        "This file is not UTF-8, so check its letters. If they are wrong, read it another way."
    ),
    "letters": _("If its letters look wrong, read the file another way."),
    "sheets": _("This file has several sheets. Which one has the list?"),
}
# Translators: the languages that a file's letters can be in, in a list of encodings.
_WESTERN, _CENTRAL = _("Western European"), _("Central European")
ENCODINGS = [
    [label, f"{name} ({label.replace('windows-', '')})" if name else label.upper()]
    for label, name in (
        ("utf-8", ""),
        ("windows-1252", _WESTERN),
        ("windows-1250", _CENTRAL),
        ("windows-1251", _("Cyrillic")),
        ("windows-1253", "Ελληνικά"),
        ("windows-1254", "Türkçe"),
        ("windows-1255", "עברית"),
        ("windows-1256", "العربية"),
        ("windows-1257", "Lietuvių, Latviešu, Eesti"),
        ("windows-1258", "Tiếng Việt"),
        ("windows-874", "ไทย"),
        ("shift_jis", "日本語"),
        ("gbk", "简体中文"),
        ("big5", "繁體中文"),
        ("euc-kr", "한국어"),
        ("macintosh", _WESTERN),
        ("utf-16le", ""),
        ("utf-16be", ""),
    )
]


def on_line(line: int, cause: str) -> str:
    # Translators: {problem} is a whole sentence about a line of a word list.
    return _("Line {line}: {problem}").format(line=line, problem=cause)


def list_not_opened(name: str) -> str:
    said = _("{file} could not be read as a list. Save it as .xlsx, CSV or plain text.")
    return said.format(file=text.isolated(name))


def list_too_large(name: str) -> str:
    said = _(
        "{file} is too large. A list can have 5,000 rows, and its file 10 MB (60 MB unpacked)."
    )
    return said.format(file=text.isolated(name))


def list_is_empty(name: str) -> str:
    return _("{file} has no words in it.").format(file=text.isolated(name))


def already_in_the_deck(rows: int) -> str:
    return _("Rows that the deck already has are not added again: {number}.").format(number=rows)


def saved_in_parts(most: int, decks: int) -> str:
    # Translators: {most} is 300.
    return ngettext(
        "A deck holds up to {most} pairs, so this will be saved as {count} deck.",
        "A deck holds up to {most} pairs, so this will be saved as {count} decks.",
        decks,
    ).format(most=most, count=decks)


def no_room_for_decks(needed: int, free: int) -> str:
    # Translators: both places are numbers.
    said = _("Decks needed: {needed}. Places free: {free}. Choose larger decks, or delete some.")
    return said.format(needed=needed, free=free)


def adding_photos(done: int, total: int) -> str:
    return _("Adding photo {number} of {total}…").format(number=min(done + 1, total), total=total)


def photos_added(added: int, skipped: list[str], repeated: int, left_out: int, most: int) -> str:
    said = [ngettext("Added {count} photo.", "Added {count} photos.", added).format(count=added)]
    if skipped:
        # Translators: {files} is the name of one file, or a list of several.
        unread = _("Skipped {files}, which this browser cannot open as a picture.")
        said.append(unread.format(files=text.listed([text.isolated(name) for name in skipped])))
    if any(name.lower().endswith((".heic", ".heif")) for name in skipped):
        said.append(_HEIC)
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


def more_notes(count: int) -> str:
    # Translators: more remarks about a word list than there is room to show.
    return ngettext(
        "And {count} more further down.",
        "And {count} more further down.",
        count,
    ).format(count=count)


def side_of_row(row: int, side: int) -> str:
    # Translators: one card in the editor. A row is a pair, and has sides 1 and 2.
    return _("Row {row}, side {side}").format(row=row, side=side)


def row_of(row: int, rows: int) -> str:
    # Translators: the pair that is being worked on. Both places are numbers.
    return _("Pair {number} of {total}").format(number=row, total=rows)


def change_card(place: str, name: str) -> str:
    # Translators: labels a card that is a button. {card} is like "Row 1, side 2, cat".
    return _("{card}. Picture, photo or sound").format(card=text.with_commas([place, name]))


def remove_row(row: int) -> str:
    return _("Remove row {row}").format(row=row)


def no_first_side(row: int) -> str:
    return _("Row {row} has nothing on side 1.").format(row=row)


def pictures_added(added: int, suggested: int, rows: int) -> str:
    # Translators: both places are numbers.
    said = _("Rows with a new picture: {added} of {rows}. Tap a card to change its picture.")
    sentences = [said.format(added=added, rows=rows)]
    if suggested:
        to_tap = _("Rows with suggestions: {number}. Tap one if it is right.")
        sentences.append(to_tap.format(number=suggested))
    return text.running(sentences)


def suggestions_for_row(row: int) -> str:
    return _("Suggestions for row {row}").format(row=row)


def files_gone(count: int) -> str:
    said = _(
        "Photos or recordings that are no longer in this browser: {number}. "
        "They have been taken off their cards. Add them again, or save without them."
    )
    return said.format(number=count)


def joined(twice: list[str]) -> str:
    said = [_("This deck was also changed in another tab. It now has both sets of changes.")]
    if twice:
        # Translators: {words} is one word of the deck, or a list of several.
        both = _("These now have two rows each: {words}.")
        said.append(both.format(words=text.listed([text.isolated(word) for word in twice[:10]])))
    return text.running(said)


def pictures_found(count: int) -> str:
    found = _("Pictures found: {number}").format(number=count)
    return found if count else _("No picture was found. Try another word.")


def place_of_square(across: int, down: int) -> str:
    # Translators: where the middle of the square is on a photo. Both places are percentages.
    return _("{across} from the left, {down} from the top").format(
        across=f"{across}%", down=f"{down}%"
    )
