"""Picks the voice that reads aloud."""

from app.browser.host import host, window

# Apple's joke voices, and its older robotic ones.
_ODD_VOICES = (
    "albert bad bahh bells boing bubbles cellos deranged eddy flo fred good grandma grandpa "
    "hysterical jester junior kathy organ pipe ralph reed rocko sandy shelley superstar trinoids "
    "whisper wobble zarvox"
)


def best_voice() -> str:
    """The name of the English voice to use, or "" if there is none."""
    rows = [line.split("\t") for line in host.localVoices("en").split("\n") if line]
    # Safari calls every voice the default, which tells nothing.
    one_default = [row[1] for row in rows].count("true") == 1
    accent = window.navigator.language.lower()
    ranked = [
        (
            name.lower().split(" ")[0] in _ODD_VOICES.split(),
            not (one_default and default == "true"),
            language.lower().replace("_", "-") != accent,
            place,
            name,
        )
        for place, (language, default, name) in enumerate(rows)
    ]
    return str(min(ranked)[-1]) if ranked else ""
