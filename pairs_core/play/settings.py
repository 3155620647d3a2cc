"""The settings, which apply to every game."""

from pairs_core.language import _, pgettext
from pairs_core.options import Option, Options
from pairs_core.saves.choices import Choices

# Translators: the two sides of several switches, so they cannot agree with any one label.
_SWITCH = (("off", _("Off")), ("on", _("On")))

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
                _("Speed of computer turns"),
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
                "deck",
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
            Option("sound", _("Sound"), _SWITCH, "off"),
            Option("speech", _("Read moves aloud"), _SWITCH, "off"),
        ],
        version_1={
            "pause": ("normal", "short", "long", "tap"),
            "speed": ("normal", "slow", "fast", "tap"),
            "theme": ("system", "light", "dark"),
            "deck": ("two", "four"),
            "sound": ("off", "on"),
            "speech": ("off", "on"),
        },
    ),
)
