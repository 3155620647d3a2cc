"""Pictures by their emoji. A picture's id is its code points in hexadecimal, as in "1f431"."""

from pairs_core.decks.pictures.built_in import BUILT_IN, ONLY_IN_FAMILIES

_JOINER, _KEYCAP = 0x200D, 0x20E3
_MOST_ON_A_CARD = 12


def archive_of(picture: str) -> str:
    """Names the archive that has a picture. There are many, so that a deal fetches only a few."""
    if picture in ONLY_IN_FAMILIES:
        return "families"
    return "built-in" if picture in BUILT_IN else picture.split("-")[0][-1:] or "0"


def pictures_beside(words: str) -> tuple[list[str], str]:
    """Returns the ids of the emoji at the start of some words, or else the end, and the rest."""
    if len(words.encode()) < len(words) + 2:  # an emoji has three bytes at least
        return [], words
    codes = [ord(letter) for letter in words]
    is_part = [_is_part(code, codes[at + 1 : at + 3]) for at, code in enumerate(codes)] + [False]
    start = is_part.index(False)
    end = len(codes) - (is_part[:-1][::-1] + [False]).index(False)
    found, rest = (codes[:start], words[start:]) if start else (codes[end:], words[:end])
    pictures: list[list[int]] = []
    for code in found:
        if code in (0x20, 0xFE0F) or 0x1F3FB <= code <= 0x1F3FF:  # our people are all one colour
            continue
        if pictures and (code in (_JOINER, _KEYCAP) or pictures[-1][-1] == _JOINER):
            pictures[-1].append(code)
        else:
            pictures.append([code])
    if len(pictures) > _MOST_ON_A_CARD:
        return [], words
    return ["-".join([f"{code:x}" for code in picture]) for picture in pictures], rest


def _is_part(code: int, following: list[int]) -> bool:
    is_emoji = 0x2300 <= code < 0x2C00 or 0x1F000 <= code < 0x1FB00
    is_on_a_key = 0x30 <= code <= 0x39 and following[:1] in ([0xFE0F], [_KEYCAP])
    return is_emoji or is_on_a_key or code in (0x20, 0xFE0F, _JOINER, _KEYCAP)
