"""What is said about backups."""

from pairs_core import text
from pairs_core.language import _, ngettext, pgettext

BACKED_UP = _("Your backup has been downloaded.")
BACKING_UP = _("Backing up…")
RESTORING = _("Restoring…")
NOT_BACKED_UP = _(
    "The file could not be made. Its photos and recordings could not be read, or are over 500 MB."
)
UNREADABLE = pgettext("bad file", "it could not be read")
# Why a file was not restored, by the word that files.js gives for it.
BAD_FILE = {
    "unreadable": UNREADABLE,
    "invalid": pgettext("bad file", "it is not valid JSON"),
    "deep": pgettext("bad file", "it is nested too deeply"),
    "huge": pgettext("bad file", "it holds far too many values"),
    "no room": pgettext(
        "bad file", "this browser’s storage is full or blocked, so its photos cannot be kept"
    ),
}


def not_restored(cause: str) -> str:
    # Translators: {cause} is one of the messages with the context "bad file", whose "it" is the
    # file.
    return _("That file was not restored: {cause}. Nothing has changed.").format(cause=cause)


def people_left_out(names: list[str], most: int) -> str:
    # Translators: {names} were in a backup. {count} is 40.
    return ngettext(
        "The list holds {count} person, so these were left off it: {names}. "
        "Remove somebody, and restore again.",
        "The list holds {count} people, so these were left off it: {names}. "
        "Remove somebody, and restore again.",
        most,
    ).format(count=most, names=text.listed([text.isolated(name) for name in names]))


def restored(damaged: int, kept: bool = True) -> str:
    if not kept:
        return _(
            "This browser’s storage is full or blocked, so the backup could not be kept. "
            "It will last only until you leave this page: keep the file."
        )
    if damaged:
        return ngettext(
            "Your backup has been restored, except for {count} damaged value.",
            "Your backup has been restored, except for {count} damaged values.",
            damaged,
        ).format(count=damaged)
    return _("Your backup has been restored.")


def files_missing(count: int) -> str:
    said = ngettext(
        "{count} photo or recording is missing.",
        "{count} photos or recordings are missing.",
        count,
    )
    return said.format(count=count) if count else ""


def about_file(name: str, said: str) -> str:
    # Translators: {said} is one or more whole sentences about the file with that name.
    return _("{file}: {said}").format(file=text.isolated(name), said=said)
