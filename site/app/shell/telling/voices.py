"""Picks a voice for each language of a sentence."""

from app.browser.host import host, window
from pairs_core.language import current
from pairs_core.text import runs
from pairs_core.text.notes import as_spoken

# Apple's joke voices, and its older robotic ones.
_ODD_VOICES = (
    "albert bad bahh bells boing bubbles cellos deranged eddy flo fred good grandma grandpa "
    "hysterical jester junior kathy organ pipe ralph reed rocko sandy shelley superstar trinoids "
    "whisper wobble zarvox"
)
# Tags whose language goes by another code here.
_OTHER_CODES = {"zh-hk": "yue", "zh-mo": "yue", "no": "nb"}
_PUNCTUATION = " .,:;。、，،।\u2068\u2069"


def best_voice(code: str) -> tuple[str, str] | None:
    """Returns a voice's name and its tag. It takes both, since two voices can share a name."""
    voices = []
    for line in [line for line in host.localVoices().split("\n") if line]:
        language, tag, default, name = line.split("\t", 3)
        accent = "-".join([language] + tag.lower().replace("_", "-").split("-")[1:2])
        if _OTHER_CODES.get(accent, _OTHER_CODES.get(language, language)) == code:
            voices.append((accent, default == "true", name, tag))
    # Safari calls every voice the default, which tells nothing.
    one_default = [voice[1] for voice in voices].count(True) == 1
    accents = window.navigator.languages.join(" ").lower().split()
    ranked = [
        (
            name.lower().split(" ")[0] in _ODD_VOICES.split() or "espeak" in name.lower(),
            not (one_default and is_default),
            (accents + [accent]).index(accent),
            place,
            (name, tag),
        )
        for place, (accent, is_default, name, tag) in enumerate(voices)
    ]
    return min(ranked)[-1] if ranked else None


def spoken_runs(words: str) -> list[tuple[str, str]]:
    """Returns a sentence's runs without notes, blanks or the punctuation that they start with."""
    found = []
    for run, code in [(as_spoken(run), code) for run, code in runs(words)]:
        starts = [at for at, letter in enumerate(run) if letter not in _PUNCTUATION]
        found += [(run[starts[0] :], code)] if starts else []
    return found


def language_names(codes: list[str]) -> list[list[str]]:
    """Returns each code with the browser's name for it, in alphabetical order of name."""
    return [line.split("\t") for line in host.languageNames(current(), " ".join(codes)).split("\n")]
