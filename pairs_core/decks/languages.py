"""The languages that a side of a deck can be in. The browser has their names."""

_CODES = (
    "af am ar az be bg bn bs ca cs cy da de el en eo es et eu fa fi fil fr ga gd gl gu ha he hi hr "
    "hu hy id is it ja ka kk km kn ko la lt lv mi mk ml mn mr ms mt my nb ne nl pa pl ps pt ro ru "
    "si sk sl so sq sr sv sw ta te th tr uk ur uz vi yi yo yue zh zu"
)
CODES = _CODES.split()
_RIGHT_TO_LEFT = ("ar", "fa", "he", "ps", "ur", "yi")


def is_code(code: object) -> bool:
    """Accepts "" for no language, and any well-formed code, as a later release may have more."""
    return (
        isinstance(code, str)
        and len(code) in (0, 2, 3)
        and not code.strip("abcdefghijklmnopqrstuvwxyz")
    )


def direction_of(words: str, language: str = "") -> str:
    """Returns "ltr" or "rtl": the language's direction, or else that of the first letter."""
    if language:
        return "rtl" if language in _RIGHT_TO_LEFT else "ltr"
    for letter in words:
        code = ord(letter)
        if 97 <= code | 32 <= 122 or _is_beyond_ascii(code):
            return "rtl" if 0x590 <= code < 0x900 or code >= 0xFB1D else "ltr"
    return "ltr"


def _is_beyond_ascii(code: int) -> bool:
    is_sign = code in (0xD7, 0xF7) or 0x660 <= code <= 0x669 or 0x2000 <= code < 0x3040
    return (0xC0 <= code < 0xD800 and not is_sign) or 0xFB1D <= code < 0xFE00
