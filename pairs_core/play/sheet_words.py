"""What the sheets say."""

from pairs_core.play import text

COPIED = "Copied. Paste it to a friend."
COPY_BY_HAND = "Copy this to share it:"
NO_VOICE = "This device has no voice of its own, so nothing can be read aloud."
SPEECH_ON = "Moves will be read aloud."
BACKED_UP = "Your backup has been downloaded."
NO_ROOM = "this browser’s storage is full or blocked, so its photos cannot be kept"
NOT_BACKED_UP = "The file could not be made, because the photos could not be read."
UNREADABLE = "it could not be read"
NAME_NEEDED = "Type a name that others can call you by: not a blank, “You” or “Me”."
PLAYER = "Player"
AGAINST = "Against"
AGAINST_COMPUTERS = "One person against computers"
OUTCOMES = ["Wins", "Ties", "Losses"]
COLOUR_NAMES = (
    "Yellow star", "Blue circle", "Pink cross", "Purple triangle",
    "Green square", "Orange bolt", "Teal bow", "Grey arrow",
)  # fmt: skip
GAME_IS_GONE = "That game is no longer in this browser."
TABLE_IS_FULL = "The table is full. Take somebody off it first."
PERSON_NEEDED = "A computer cannot play alone. Add another player."


def not_restored(cause: str) -> str:
    return f"That file was not restored: {cause}. Nothing has changed."


def restored(damaged: int, kept: bool = True) -> str:
    if not kept:
        return (
            "This browser’s storage is full or blocked, so the backup could not be kept. "
            "It will last only until you leave this page: keep the file."
        )
    if damaged:
        return (
            f"Your backup has been restored, except for {text.counted(damaged, 'damaged value')}."
        )
    return "Your backup has been restored."


def players_needed(least: int) -> str:
    return f"This game needs at least {text.counted(least, 'player')}."


def too_many_people(most: int) -> str:
    return f"The list holds {most} people. Remove somebody first."


def name_is_taken(name: str) -> str:
    return f"There is already somebody called {text.isolated(name)}."


def computer(level: str) -> str:
    return f"{text.LEVEL_NAMES[level]} computer"


def unseat(name: str) -> str:
    return f"Take {text.as_object(text.isolated(name))} off the table"


def edit_person(name: str) -> str:
    return f"Edit {text.isolated(name)}"


def at_the_table(names: list[str]) -> str:
    return f"At the table: {text.listed([text.isolated(name) for name in names]) or 'nobody'}."


def removed(name: str) -> str:
    return f"{text.isolated(name)} is off the list."


def who_and_what(called: list[str], origin: str) -> str:
    """Under a game in a list."""
    parts = [text.ORIGIN_LABELS[origin], "" if called == [text.YOU] else text.listed(called)]
    return ". ".join([part for part in parts if part])


def wins_title(game: str) -> str:
    return f"{game}: wins, ties and losses"
