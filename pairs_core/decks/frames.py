"""The question with which Go Fish asks for a word, and its two answers.

A deck's frame is the side whose words it takes, "1" or "2", then the question, its yes and its no.
"""

import re

from pairs_core.decks.lists.limits import MAX_SIDE
from pairs_core.decks.lists.sides import tidy_side

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.shapes import Own

# These are model-written. In each, the word stands just as it is in a list.
READY = {
    "en": ("Do you have ___?", "Yes, here you are.", "No, sorry."),
    "es": ("¿Tienes ___?", "Sí, toma.", "No, lo siento."),
    "pt": ("Você tem ___?", "Sim, aqui está.", "Não, desculpe."),
    "fr": ("As-tu ___\xa0?", "Oui, voilà.", "Non, dommage\xa0!"),
    "de": ("Hast du die Karte „___“?", "Ja, bitte schön.", "Nein, leider nicht."),
    "it": ("Hai ___?", "Sì, ecco qua.", "No, mi dispiace."),
    "pl": ("Czy masz kartę „___”?", "Tak, proszę.", "Nie, nie mam."),
    "uk": ("У тебе є ___?", "Так, тримай.", "Ні, немає."),
    "tr": ("Sende ___ var mı?", "Evet, buyur.", "Hayır, yok."),
    "ar": ("هل عندك ___؟", "نعم، عندي.", "لا، ليس عندي."),
    "hi": ("क्या तुम्हारे पास ___ है?", "हाँ, यह लो।", "नहीं, मेरे पास नहीं है।"),
    "ja": ("___はありますか？", "はい、どうぞ。", "いいえ、ありません。"),
    "zh": ("你有___吗？", "有，给你。", "没有。"),
}


def is_frame(frame: object) -> bool:
    """An empty one stands for none."""
    if not isinstance(frame, list) or not all(isinstance(part, str) for part in frame):
        return False
    return not frame or (len(frame) == 4 and frame[0] in ("1", "2") and len("".join(frame)) < 300)


def with_frame(own: "Own", frame: list[str]) -> "Own":
    """Returns a copy with this frame, tidied. One with no question is left out."""
    framed = own | {"frame": [tidy_side(part[:MAX_SIDE]) for part in frame]}
    if not frame or not framed["frame"][1]:
        del framed["frame"]
    return framed


def side_for(asked: str, languages: list[str]) -> str:
    """The side, "1" or "2", that alone is in the language of this ready question, or else ""."""
    sides = [str(n) for n, code in enumerate(languages, 1) if READY.get(code, ("",))[0] == asked]
    return sides[0] if asked and len(sides) == 1 else ""


def side_in(code: str, languages: list[str], usual: str) -> int:
    """The side, 0 or 1, that is in a language, or else that may be. `usual` is "1" or "2"."""
    sides = [int(usual) - 1, 2 - int(usual)]
    fitting = [side for wanted in (code, "") for side in sides if languages[side] == wanted]
    return (fitting + sides)[0]


def question(frame: str, word: str) -> str:
    """Puts the word in the first blank, however that was typed, or else at the end."""
    blank = re.search("_+", frame) or re.search("[.][.][.]+|…", frame)
    return frame.replace(blank.group(0), word, 1) if blank else frame + " " + word
