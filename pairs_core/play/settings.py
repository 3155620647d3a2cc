"""The settings, which hold for every game."""

from pairs_core.options import Option, Options
from pairs_core.saves.choices import Choices

_SWITCH = (("off", "Off"), ("on", "On"))

SETTINGS = Choices(
    "settings",
    Options(
        [
            Option(
                "pause",
                "Pause after a miss",
                (
                    ("short", "Short"),
                    ("normal", "Normal"),
                    ("long", "Long"),
                    ("tap", "Until I tap"),
                ),
                "normal",
            ),
            Option(
                "speed",
                "Speed of computer turns",
                (("fast", "Fast"), ("normal", "Normal"), ("slow", "Slow"), ("tap", "When I tap")),
                "normal",
            ),
            Option(
                "theme",
                "Theme",
                (("system", "System"), ("light", "Light"), ("dark", "Dark")),
                "system",
            ),
            Option(
                "deck", "Playing cards", (("two", "Two colours"), ("four", "Four colours")), "two"
            ),
            Option("big", "Big cards", _SWITCH, "off"),
            Option("wide", "Lay 12 pairs 6 × 4 on wide screens", _SWITCH, "off"),
            Option("sound", "Sound", _SWITCH, "off"),
            Option("speech", "Read moves aloud", _SWITCH, "off"),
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
