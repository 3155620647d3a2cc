"""Takes the HTML, sounds and cloze marks out of a flash card's fields."""

_MAX_SPANS = 200
_BREAKING_TAGS = ("br", "div", "p", "li", "td", "hr")
_SIGNS = {"nbsp": " ", "amp": "&", "lt": "<", "gt": ">", "quot": '"', "apos": "'"}
# HTML 4's names for letters and punctuation. Each run of names starts at the code before it.
_NAMES = (
    "161 iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn"
    " sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave"
    " Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml"
    " ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN"
    " szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml igrave"
    " iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute"
    " ucirc uuml yacute thorn yuml,338 OElig oelig,352 Scaron scaron,376 Yuml,945 alpha beta gamma"
    " delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigmaf sigma tau"
    " upsilon phi chi psi omega,8211 ndash mdash,8216 lsquo rsquo sbquo,8220 ldquo rdquo bdquo"
    ",8230 hellip,8364 euro"
)
_LETTERS = {
    name: chr(int(run[0]) + at)
    for run in [each.split() for each in _NAMES.split(",")]
    for at, name in enumerate(run[1:])
}


def with_plain_letters(text: str) -> str:
    """Turns caf&eacute; into café, and {{c1::cat}} into cat."""
    return _replace_spans(_replace_spans(text, "{{c", "}}"), "&", ";", True)


def without_markup(text: str, html: bool) -> str:
    """A field without its sounds and, if it is HTML, as the text that it shows."""
    text = _replace_spans(text, "[sound:", "]")
    return _replace_spans(_replace_spans(text, "<", ">"), "&", ";") if html else text


def _replace_spans(text: str, opening: str, closing: str, only_letters: bool = False) -> str:
    parts = text.split(opening, _MAX_SPANS)
    for at in range(1, len(parts)):
        inside, closed, rest = parts[at].partition(closing)
        shown = _shown(opening, inside) if closed else None
        is_kept = shown is None or (only_letters and shown < "¡")
        parts[at] = opening + parts[at] if is_kept else str(shown) + rest
    return "".join(parts)


def _shown(opening: str, inside: str) -> str | None:
    """What a sound, a tag, a cloze or an entity shows; None if it only starts like one."""
    if opening == "<":
        name = inside.split(" ")[0].strip("/").lower()
        return (" " if name in _BREAKING_TAGS else "") if "a" <= name < "{" else None
    if opening == "{{c":
        return inside.split("::")[1] if "0" < inside < ":" and "::" in inside else None
    if opening != "&":
        return " "
    for prefix, base, digits in (("#x", 16, "0123456789abcdefABCDEF"), ("#", 10, "0123456789")):
        number = inside[len(prefix) :]
        if inside.startswith(prefix) and 0 < len(number) < 8 and not number.strip(digits):
            return chr(int(number, base)) if int(number, base) < 0x110000 else None
    return _SIGNS.get(inside) or _LETTERS.get(inside)
