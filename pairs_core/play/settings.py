"""The settings, which apply to every game."""

from pairs_core.language import _, pgettext
from pairs_core.options import Option, Options
from pairs_core.saves.choices import Choices

# Translators: the two sides of several switches, so they cannot agree with any one label.
_SWITCH = (("off", _("Off")), ("on", _("On")))

# A game for little ones turns these settings on while it is played.
FOR_LITTLE_ONES = {"big": "on", "sound": "on", "speech": "cards"}

SETTINGS = Choices(
    "settings",
    Options(
        [
            Option(
                "pause",
                # Translators: how long two cards that do not match stay face up.
                _("Pause after a miss"),
                (
                    ("short", pgettext("pause", "Short")),
                    ("normal", pgettext("pause", "Normal")),
                    ("long", pgettext("pause", "Long")),
                    ("tap", _("Until I tap")),
                ),
                "normal",
            ),
            Option(
                "speed",
                _("Speed of computers and speech"),
                (
                    ("fast", pgettext("speed", "Fast")),
                    ("normal", pgettext("speed", "Normal")),
                    ("slow", pgettext("speed", "Slow")),
                    ("tap", _("When I tap")),
                ),
                "normal",
            ),
            Option(
                "theme",
                _("Theme"),
                (
                    ("system", pgettext("theme", "System")),
                    ("light", pgettext("theme", "Light")),
                    ("dark", pgettext("theme", "Dark")),
                ),
                "system",
            ),
            Option(
                "colours",
                _("Playing cards"),
                (("two", _("Two colours")), ("four", _("Four colours"))),
                "two",
            ),
            Option("big", _("Big cards"), _SWITCH, "off"),
            Option(
                "wide",
                # Translators: how the grid of Pairs is laid out.
                _("Lay playing cards"),
                (("off", _("In four columns")), ("on", _("To fill the screen"))),
                "off",
            ),
            # Translators: for a class to call out at a whiteboard. Keep A1 and B2 as they are.
            Option("labels", _("Label the cards A1, B2…"), _SWITCH, "off"),
            Option("sound", _("Sound"), _SWITCH, "off"),
            Option(
                "speech",
                _("Read moves aloud"),
                # Translators: only the name of each card is spoken.
                (_SWITCH[0], ("cards", _("Just the cards")), _SWITCH[1]),
                "off",
            ),
            # Translators: writes its word on each card that is otherwise only heard.
            Option("captions", _("Names on sound cards"), _SWITCH, "off"),
            Option(
                "calm",
                # Translators: a setting for children who are easily overwhelmed.
                _("Calm"),
                _SWITCH,
                "off",
                note=_("No confetti, moving cards, sudden sounds or counters."),
            ),
            Option(
                "switches",
                # Translators: big buttons, used by people who cannot use a screen or a keyboard.
                _("Switch access"),
                (_SWITCH[0], ("1", _("One switch")), ("2", _("Two switches"))),
                "off",
                note=_(
                    "With two, Space moves on and Enter chooses. "
                    "With one, the highlight moves by itself, and either key or a tap chooses."
                ),
            ),
            Option(
                "scan",
                # Translators: how long the highlight stays on each card, with one switch.
                _("Seconds on each card"),
                tuple([(seconds, seconds) for seconds in ("1", "2", "3", "5", "8")]),
                "2",
            ),
            # The menu turns this on, and a grown-up's long press turns it off.
            Option("lock", "Lock", _SWITCH, "off"),
        ]
    ),
)
# Changes that were made to those settings during a game for little ones. They hold only there.
DURING_LITTLE_ONES = Choices("little-ones", SETTINGS.options)
