"""What the sheets say."""

from pairs_core.language import _, ngettext, pgettext
from pairs_core.play import text

COPIED = _("Copied. Paste it to a friend.")
COPY_BY_HAND = _("Copy this to share it:")
# Translators: name your own language in place of English.
NO_VOICE_FOR_LANGUAGE = _("This device has no voice for English, so moves cannot be read aloud.")
# Translators: this is spoken. Name your own language in place of English.
SAMPLE = _("This is the voice that reads moves aloud in English.")
# Translators: name your own language in place of English.
HEARD_NOTHING = _(
    "If you hear nothing, turn the sound up, or install an English voice in this device’s settings."
)
NO_VOICE_FOR_DECK = _(
    "This device has no voice for this deck’s language, so its words are not read aloud."
)
SPEECH_ON = _("Moves will be read aloud.")
BACKED_UP = _("Your backup has been downloaded.")
NO_ROOM = pgettext(
    "bad file", "this browser’s storage is full or blocked, so its photos cannot be kept"
)
NOT_BACKED_UP = _("The file could not be made, because the photos could not be read.")
UNREADABLE = pgettext("bad file", "it could not be read")
# Translators: only the English words are refused, so leave out everything after the colon.
NAME_NEEDED = _("Type a name that others can call you by: not a blank, “You” or “Me”.")
# Translators: heads a column of names.
PLAYER = _("Player")
# Translators: heads a column of the computers' levels. "Opponent" would do.
AGAINST = _("Against")
AGAINST_COMPUTERS = _("One person against computers")
# Translators: nouns, which head narrow columns of numbers.
OUTCOMES = [_("Wins"), _("Ties"), _("Losses")]
COLOUR_NAMES = (
    # Translators: the colours and shapes of the players' tokens.
    _("Yellow star"),
    _("Blue circle"),
    _("Pink cross"),
    _("Purple triangle"),
    _("Green square"),
    # Translators: a bolt of lightning.
    _("Orange bolt"),
    # Translators: a bow tie.
    _("Teal bow"),
    _("Grey arrow"),
)
GAME_IS_GONE = _("That game is no longer in this browser.")
TABLE_IS_FULL = _("The table is full. Take somebody off it first.")
PERSON_NEEDED = _("A computer cannot play alone. Add another player.")


def not_restored(cause: str) -> str:
    # Translators: {cause} is one of the messages with the context "bad file", whose "it" is the
    # file.
    return _("That file was not restored: {cause}. Nothing has changed.").format(cause=cause)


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


def players_needed(least: int) -> str:
    return ngettext(
        "This game needs at least {count} player.",
        "This game needs at least {count} players.",
        least,
    ).format(count=least)


def too_many_people(most: int) -> str:
    return ngettext(
        "The list holds {count} person. Remove somebody first.",
        "The list holds {count} people. Remove somebody first.",
        most,
    ).format(count=most)


def name_is_taken(name: str) -> str:
    return _("There is already somebody called {name}.").format(name=text.isolated(name))


def computer(level: str) -> str:
    # Translators: a computer player that is easy, normal or hard to beat.
    return {"easy": _("Easy computer"), "normal": _("Normal computer"), "hard": _("Hard computer")}[
        level
    ]


def unseat(name: str) -> str:
    """`name` is one of `text.lineup_names`."""
    if text.is_you(name):
        # Translators: a button that takes the player's own seat out of the next game.
        return _("Take you off the table")
    # Translators: a button. {name} cannot be declined: "Off the table: {name}" will do.
    return _("Take {name} off the table").format(name=name)


def edit_person(name: str) -> str:
    # Translators: a button. {name} is a person's, and cannot be declined.
    return _("Edit {name}").format(name=text.isolated(name))


def at_the_table(names: list[str]) -> str:
    """`names` are `text.lineup_names`."""
    if not names:
        return _("At the table: nobody.")
    return _("At the table: {names}.").format(names=text.listed(names))


def removed(name: str) -> str:
    # Translators: {name} may be of any gender: "No longer on the list: {name}." will do.
    return _("{name} is off the list.").format(name=text.isolated(name))


def who_and_what(called: list[str], origin: str) -> str:
    """Under a game in a list."""
    label = text.ORIGIN_LABELS[origin]
    if len(called) == 1 and text.is_you(called[0]):
        return label
    return text.running([label and text.with_full_stop(label), text.listed(called)])


def wins_title(game: str) -> str:
    # Translators: the title of a table. {game} is the game's name.
    return _("{game}: wins, ties and losses").format(game=game)
