"""Picks the voices that read aloud."""

from app.browser.host import host, window
from app.shell.telling import foreign
from pairs_core import language

# Apple's joke voices, and its older robotic ones.
_ODD_VOICES = (
    "albert bad bahh bells boing bubbles cellos deranged eddy flo fred good grandma grandpa "
    "hysterical jester junior kathy organ pipe ralph reed rocko sandy shelley superstar trinoids "
    "whisper wobble zarvox"
)
_CANTONESE = ("zh-hk", "zh-mo")


def best_voice(code: str = "") -> str:
    """The name of the voice for a language, or for the page's. It is "" if there is none."""
    code = code or language.current()
    listed = [line.split("\t") for line in host.localVoices(code).split("\n") if line]
    rows = [(tag.lower().replace("_", "-"), default, name) for tag, default, name in listed]
    rows = [row for row in rows if row[0].split("-")[0] == code]
    # Safari calls every voice the default, which tells nothing.
    one_default = [row[1] for row in rows].count("true") == 1
    accents = window.navigator.languages.join(" ").lower().split()
    ranked = [
        (
            name.lower().split(" ")[0] in _ODD_VOICES.split(),
            not (one_default and default == "true"),
            (accents + [accent]).index(accent),
            accent in _CANTONESE,
            place,
            name,
        )
        for place, (accent, default, name) in enumerate(rows)
    ]
    return str(min(ranked)[-1]) if ranked else ""


def read_aloud(sentence: str) -> None:
    """Speaks a sentence, leaving out any words whose language has no voice on the device.

    The wrong voice would teach a learner the wrong sound.
    """
    for words, code in foreign.spoken(sentence):
        voice = best_voice(code)
        if voice:
            host.speak(words, voice)
