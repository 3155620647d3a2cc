"""Picks the voices that read aloud."""

from app.browser.host import host, window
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


def read_aloud(sentence: str, code: str, borrowed: list[str]) -> None:
    """Says the borrowed words in that language, and the rest in the page's.

    Words with no voice are left out, since the wrong voice would teach the wrong sound.
    """
    ours, theirs = best_voice(), best_voice(code) if borrowed else ""
    for words, is_borrowed in _split(sentence, sorted(borrowed, key=len, reverse=True)):
        voice = theirs if is_borrowed else ours
        # Some voices would name the punctuation that is left between two borrowed words.
        if voice and words.strip(" ,.:;!?،、。，"):
            host.speak(words, voice)


def _split(sentence: str, names: list[str]) -> list[tuple[str, bool]]:
    for name in names:
        pieces = sentence.split(name) if name else []
        for place in range(1, len(pieces)):
            before, after = name.join(pieces[:place]), name.join(pieces[place:])
            if not (_is_one_word(before[-1:], name[0]) or _is_one_word(name[-1], after[:1])):
                return _split(before, names) + [(name, True)] + _split(after, names)
    return [(sentence, False)]


def _is_one_word(first: str, second: str) -> bool:
    """Whether both are letters of a script that puts spaces between its words."""
    return all(c.isalpha() or ("À" <= c < "\u1000" and c not in "،।") for c in (first, second))
