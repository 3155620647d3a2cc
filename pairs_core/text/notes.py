"""Tells a side's words and sums from its notes, which are neither typed nor spoken."""

DIGITS = "0123456789"
_SIGNS = "+−×÷=<>≤≥≠%‰^√°²³½¼¾$€£¥₹&@#"  # these always count
PUNCTUATION = "!\"'()*,-./:;?[\\]_`{|}~¡«·»¿´ʼ‐‑–—‘’‚“”„…‹›、。〈〉《》「」『』【】〜・،؛؟।॥"
_CLOSERS = {"(": ")", "[": "]", "（": "）", "［": "］", "【": "】"}
# A keyboard has the second of each, where a deck may have the first.
AS_TYPED = {
    "−": "-",
    "–": "-",
    "—": "-",
    "‐": "-",
    "‑": "-",
    "×": "*",
    "÷": "/",
    "’": "'",
    "٫": ".",
}
_ZEROS = (0x660, 0x6F0, 0x966)  # of Arabic, Persian and Devanagari digits


def without_notes(text: str) -> str:
    """Leaves out what is in brackets, unless that is part of a sum or is all that there is."""
    if not any(opener in text for opener in _CLOSERS):
        return text
    pieces, closers = [""], ""  # every second piece is in brackets
    for letter in text:
        if letter in _CLOSERS:
            if not closers:
                pieces.append("")
            closers += _CLOSERS[letter]
        pieces[-1] += letter
        if closers.endswith(letter):
            closers = closers[:-1]
            if not closers:
                pieces.append("")
    outside = " ".join([piece for place, piece in enumerate(pieces) if place % 2 == 0])
    kept = ""
    for place, piece in enumerate(pieces):
        is_closed = place % 2 == 1 and place + 1 < len(pieces)
        is_of_a_sum = is_sum(piece) and not _has_a_word(outside)
        if not is_closed or is_of_a_sum or _is_of_a_formula(*pieces[place - 1 : place + 2]):
            kept += piece
    return " ".join(kept.split()) if kept.strip(" ") else text


def as_spoken(text: str) -> str:
    """The text without its notes, or any blank such as "___"."""
    return " ".join(without_notes(text).replace("_", " ").split())


def is_sum(text: str) -> bool:
    """Whether it is a number or a sum, in which every sign counts."""
    return not _has_a_word(text) and any(c in DIGITS or c in _SIGNS for c in folded(text))


def folded(text: str) -> str:
    """Gives the digits of any script, wide letters and special spaces their plain forms."""
    if len(text.encode()) == len(text):
        return text
    plain = []
    for code in map(ord, text):
        digits = [code - zero for zero in _ZEROS if zero <= code <= zero + 9]
        if digits:
            code = ord("0") + digits[0]
        elif 0xFF01 <= code <= 0xFF5E:
            code -= 0xFEE0
        elif code in (0xA0, 0x202F, 0x3000) or 0x2000 <= code <= 0x200F:
            code = ord(" ")
        plain.append(chr(code))
    return "".join(plain)


def is_letter(letter: str) -> bool:
    is_a_sign = letter in _SIGNS or letter in PUNCTUATION or letter in AS_TYPED
    return letter > " " and letter not in DIGITS and not is_a_sign


def _has_a_word(text: str) -> bool:
    """A single letter may be the x of a sum, but one Chinese character is a word."""
    follows_a_letter = False
    for letter in folded(text):
        if is_letter(letter) and (follows_a_letter or letter >= "\u2e80"):
            return True
        follows_a_letter = is_letter(letter)
    return False


def _is_of_a_formula(before: str, bracketed: str, after: str) -> bool:
    """As in "Ca(OH)2", "sin(x)" and "iron(III)", but not in "chat(m)" or "ami(e)"."""
    inside, is_attached = bracketed[1:-1], before[-1:].strip() != ""
    is_a_term = is_sum(inside) or inside in ("x", "y", "z", "θ") or not inside.strip("IV")
    return "0" <= after[:1] <= "9" or (is_attached and is_a_term)
