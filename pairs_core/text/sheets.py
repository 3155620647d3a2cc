"""What the menu, Share, Settings and Progress say."""

from pairs_core import text
from pairs_core.language import _, ngettext

# Translators: a link on a page that had to stay in English. Name your own language in place of
# English. Every page carries this in every language, so keep it very short.
LANGUAGE_NOT_LOADED = _("English did not load. Try again.")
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
# Translators: heads a column of names.
PLAYER = _("Player")
# Translators: heads a column of the computers' levels. "Opponent" would do.
AGAINST = _("Against")
AGAINST_COMPUTERS = _("One person against computers")
# Translators: nouns, which head narrow columns of numbers.
OUTCOMES = [_("Wins"), _("Ties")]
PEOPLE = _("People")
# Translators: heads the results of everyone who plays on this device. {game} is the game's name.
ON_THIS_DEVICE = _("{game}: everyone on this device")
NO_PROGRESS = _("Finish a game, and it will show here.")
HOW_TO_UNLOCK = _("Locked. To unlock, hold the padlock for three seconds.")
UNLOCKED = _("Unlocked.")
GAME_IS_GONE = _("That game is no longer in this browser.")


def star_count(stars: int) -> str:
    # Translators: how good a game was.
    said = ngettext("{count} star out of 3", "{count} stars out of 3", stars)
    return said.format(count=stars)


def who_and_what(called: list[str], origin: str) -> str:
    """Returns the line under a game in a list: where its deal came from, and who plays."""
    label = text.ORIGIN_LABELS[origin]
    if len(called) == 1 and text.is_you(called[0]):
        return label
    return text.running([label and text.with_full_stop(label), text.listed(called)])


def wins_title(game: str) -> str:
    # Translators: the title of a table. {game} is the game's name.
    return _("{game}: wins and ties").format(game=game)


def no_voice_for(language: str) -> str:
    # Translators: {language} is a name such as "French", and cannot be declined.
    said = _("This device has no voice for {language}, so those words are not spoken.")
    return said.format(language=language)
