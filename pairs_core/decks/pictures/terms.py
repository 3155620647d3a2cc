"""Brings what people type to the form in which pictures' names are kept."""

from pairs_core.language import lower_case

_ARTICLES = {
    "en": "the a an some",
    "es": "el la los las un una unos unas",
    "pt": "o a os as um uma uns umas",
    "fr": "le la les un une des du de l' d'",
    "de": "der die das den dem des ein eine einen einem einer",
    "it": "il lo la i gli le un uno una l' un'",
    "tr": "bir",
    "hi": "एक",
}
_PLURAL_ENDINGS = {"en": "s es", "es": "s es", "pt": "s es", "fr": "s x", "de": "n en e er s"}
_INFINITIVE_ENDINGS = "ar er ir re en ć ти ть mak mek ना"
_ACCENTS = "aáàâãäą cçćč eéèêëę gğ iíìîïı lł nñń oóòôõö sśş uúùûü zźż"


def plain(words: str) -> str:
    """The form in which words are compared. tools/picture_names.py writes the index in it."""
    words = lower_case(words).replace("’", "'").replace("\xa0", " ").replace("\u202f", " ")
    letters = [_plain_letter(ord(letter)) for letter in words if letter not in "|\t\n"]
    return " ".join("".join(letters).split())


def term_of(words: str, code: str) -> str:
    """The noun itself, without its article or anything like the ", -e" of "der Hund, -e"."""
    term = plain(words)
    for mark in ",;/(（[":
        term = term.split(mark)[0] or term
    for mark in "¡¿。":  # MicroPython's strip would cut these letters' bytes off other letters
        term = term.replace(mark, "")
    term = term.strip(" .!?")
    for _ in range(2):  # as in "de la"
        for article in _ARTICLES.get(code, "").split():
            start = article if article.endswith("'") else article + " "
            term = term[len(start) :].strip() if term.startswith(start) else term
    return term[2:] if code == "ar" and term.startswith("ال") else term


def other_numbers(term: str, code: str) -> list[str]:
    """Guesses at the singular of a term, and at its plural."""
    endings = _PLURAL_ENDINGS.get(code, "").split()
    singulars = [term[: -len(end)] for end in endings if term.endswith(end) and len(term) > 3]
    return singulars + [term + ending for ending in endings[:1]]


def may_be_a_plural(words: str, code: str) -> bool:
    """German verbs end as plurals do, so there a plural needs its article: "buchen" is no book."""
    return code != "de" or plain(words).startswith("die ")


def may_be_a_verb(words: str) -> bool:
    """Whether a word ends as infinitives do in many languages, or one of several words does."""
    endings = _INFINITIVE_ENDINGS.split()
    return any(word.endswith(end) for word in term_of(words, "").split() for end in endings)


def unaccented(text: bytes) -> bytes:
    for letters in _ACCENTS.split():
        for accented in letters[1:]:
            text = text.replace(accented.encode(), letters[0].encode())
    return text


def _plain_letter(code: int) -> str:
    if 0x30A1 <= code <= 0x30F6:  # katakana are read as hiragana
        return chr(code - 0x60)
    return "" if 0x64B <= code <= 0x652 else chr(code)  # Arabic is mostly written without vowels
