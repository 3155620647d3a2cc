"""What is said while choosing who plays: names, colours, avatars and seats."""

from pairs_core import text
from pairs_core.language import _, ngettext, pgettext

# Translators: only the English words are refused, so leave out everything after the colon.
NAME_NEEDED = _("Type a name that others can call you by: not a blank, “You” or “Me”.")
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
TABLE_IS_FULL = _("The table is full. Take somebody off it first.")
PERSON_NEEDED = _("A computer cannot play alone. Add another player.")
# Translators: a narrow switch beside a name. A guide points out good moves. Keep it very short.
GUIDE = _("Guide")
# Translators: stands in for the name of a way to play, when the player has changed its rules.
OWN_RULES = _("Your own rules")
AVATAR_NAMES = {
    "fox": pgettext("face", "Fox"),
    "bear": pgettext("face", "Bear"),
    "koala": pgettext("face", "Koala"),
    "tiger": pgettext("face", "Tiger"),
    "unicorn": pgettext("face", "Unicorn"),
    "raccoon": pgettext("face", "Raccoon"),
    "owl": pgettext("face", "Owl"),
    "dragon": pgettext("face", "Dragon"),
}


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
    """Labels the button that takes a player out. `name` comes from `text.lineup_names`."""
    if text.is_you(name):
        # Translators: a button that takes the player's own seat out of the next game.
        return _("Take you off the table")
    # Translators: a button. {name} cannot be declined: "Off the table: {name}" will do.
    return _("Take {name} off the table").format(name=name)


def edit_person(name: str) -> str:
    # Translators: a button. {name} is a person's, and cannot be declined.
    return _("Edit {name}").format(name=text.isolated(name))


def at_the_table(names: list[str]) -> str:
    """Says who will play. `names` comes from `text.lineup_names`."""
    if not names:
        return _("At the table: nobody.")
    return _("At the table: {names}.").format(names=text.listed(names))


def wins_of(name: str, count: int) -> str:
    # Translators: a screen reader says this after a player's name and a colon.
    return text.titled(name, ngettext("{count} win", "{count} wins", count).format(count=count))


def removed(name: str) -> str:
    # Translators: {name} may be of any gender: "No longer on the list: {name}." will do.
    return _("{name} is off the list.").format(name=text.isolated(name))


def change_avatar(name: str, avatar: str) -> str:
    # Translators: a button's label for screen readers, such as "Mia: Fox. Change face".
    return _("{name}: {face}. Change face").format(
        name=text.isolated(name), face=AVATAR_NAMES[avatar]
    )


def guide_for(name: str) -> str:
    return text.titled(GUIDE, name)


def guide_state(name: str, is_on: bool) -> str:
    if is_on:
        # Translators: {name} cannot be declined, and may be "You".
        return _("{name}: a guide will point out good moves.").format(name=name)
    return _("{name}: no guide.").format(name=name)


def avatar_taken(avatar: str) -> str:
    # Translators: {face} is an animal, such as "Fox", that another player has as their picture.
    return _("{face}: another player has it").format(face=AVATAR_NAMES[avatar])
