"""Guesses which separator typed lines have, and lets the player choose another."""

from pairs_core.decks.lists import separators
from pairs_core.decks.lists.found import Found, quote
from pairs_core.decks.lists.rows import SAMPLE, Row, keeps_repeating
from pairs_core.decks.lists.separators import (
    BRACKETS,
    COLON,
    COMMA,
    DASH,
    HYPHEN,
    NONE,
    SEMICOLON,
    SLASH,
    TAB,
    UNUSUAL,
    USUAL,
    best,
    cut_by,
    is_sum,
    split,
)
from pairs_core.decks.lists.sides import filled, is_capital
from pairs_core.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.decks.lists.separators import Separator

_SIGNS = "#~*@/\\_+<>^%$&.=-:!?•·…¦§～"  # of which people make up separators
_ENDS_OF_WORDS = (".", "!", "?", "%", "$", "?!", "!!")
_GRAMMAR = " m f n nt v pl sg adj adv prep nm nf mf m/f noun verb adjective adverb der die das "
_LONGEST_LINE = 500  # no more of a line is needed for a guess


def sample_of(rows: list[Row]) -> list[str]:
    return [row.text[:_LONGEST_LINE] for row in rows[:SAMPLE]]


def guess(texts: list[str]) -> "Separator":
    """The separator that fits best, though it may be only a part of the words."""
    usual = best(texts, USUAL)
    if _has_sides_in_brackets(texts, usual):
        return BRACKETS
    made_up = _made_up(texts)
    if made_up and (not usual or _outweighs(made_up[2], usual, texts)):
        return made_up
    likeliest = usual or best(texts, UNUSUAL)
    for separator in () if likeliest else (TAB, SEMICOLON, COMMA):
        if cut_by(separator, texts[:1]) and all(separator[2] in text for text in texts):
            likeliest = separator  # a spreadsheet with one column still blank
    is_rare = likeliest == HYPHEN and len(cut_by(HYPHEN, texts)) < max(3, len(texts) - 1)
    return likeliest if likeliest and not is_rare else NONE


def likelier(texts: list[str], guessed: "Separator") -> "Separator | None":
    """If the guess may be part of the words, returns it or NONE. None means no doubt."""
    cut = cut_by(guessed, texts)
    if not cut:
        return None
    if guessed[0] == "mark":
        return NONE if _is_among_words(guessed[2], cut) else guessed
    if guessed in (DASH, COLON, COMMA, SLASH) and all(map(is_sum, cut)):
        return guessed if guessed == COMMA else NONE
    if guessed in UNUSUAL or guessed == BRACKETS:
        return NONE if guessed == HYPHEN and " - " not in cut[0] else guessed
    are_names = guessed == COMMA and all(", " in text and is_capital(text) for text in cut)
    if are_names and (separators.are_phrases(cut) or 5 * len(cut) < 4 * len(texts)):
        return NONE
    is_scarce = guessed in (COLON, COMMA) and (len(cut) == 1 or 2 * len(cut) <= len(texts))
    return guessed if are_names or (is_scarce and guessed[2].strip() + " " in cut[0]) else None


def ask_for_separator(
    rows: list[Row], guessed: "Separator", likely: "Separator | None", found: Found
) -> "Separator":
    """Offers the separators that occur. `likely` is None if the guess is not in doubt."""
    texts = sample_of(rows)
    whole = "\n".join(texts)
    offered = [guessed]
    for each in separators.ALL + (_made_up(texts),):
        is_new = each and each[0] not in [other[0] for other in offered]
        if is_new and any(mark in whole for mark in each[2:]):
            offered.append(each)
    if guessed != NONE:
        offered.append(NONE)
    example = rows[texts.index((cut_by(guessed, texts) + texts)[0])]
    # Translators: {text}, in every question about a list, comes in quotation marks.
    cause = _("{text} can be cut into sides in more than one way. Check the separator.")
    cause = cause.format(text=quote(example.text)) if likely else ""
    answers = [(each[0], each[1]) for each in offered]
    code = found.ask("separator", guessed[0], example.line, cause, answers, (likely or guessed)[0])
    return next(each for each in offered if each[0] == code)


def _is_nearly_all(some: list[str], texts: list[str]) -> bool:
    """A title, or one line in ten, may differ."""
    return len(some) >= max(2, min(len(texts) - 1, 9 * len(texts) // 10))


def _made_up(texts: list[str]) -> "Separator":
    """A run of signs that cuts the lines in two, as in "sun###soleil", or () if there is none."""
    for text in texts[:2]:
        named = [mark for each in separators.ALL for mark in each[2:] if mark in text]
        letters = [text[at : at + 1] for at in range(len(text[:100]))]
        runs = set("".join([letter if _is_sign(letter) else " " for letter in letters]).split())
        runs -= {mark.strip(" ") for mark in named} | set(_ENDS_OF_WORDS)
        for _length, run in sorted([(-len(run), run) for run in runs]):
            if _is_nearly_all([each for each in texts if len(filled(each.split(run))) == 2], texts):
                return separators.of_mark(run)
    return ()


def _is_sign(letter: str) -> bool:
    return letter in _SIGNS or "←" <= letter <= "⯿"  # Unicode's arrows, shapes and stars


def _is_among_words(mark: str, texts: list[str]) -> bool:
    """As in "he/she", "3 * 4" and "the ___ is hot"."""
    is_blank = not mark.strip("_.") and any(f" {mark} " in text for text in texts)
    return is_blank or mark in ("/", "_", "+", "&", "·") or all(map(is_sum, texts))


def _outweighs(mark: str, usual: "Separator", texts: list[str]) -> bool:
    """Whether the usual separator is only a part of the mark, as in "-=-", or punctuation."""
    is_part = any(spelling in mark for spelling in usual[2:])
    return not _is_among_words(mark, texts) and (is_part or (usual == COMMA and len(mark) > 1))


def _has_sides_in_brackets(texts: list[str], usual: "Separator") -> bool:
    cut = cut_by(BRACKETS, texts)
    if not (_is_nearly_all(cut, texts) or cut == texts):
        return False
    words = [split(text, BRACKETS)[0] for text in cut]
    insides = [split(text, BRACKETS)[1].strip(" ") for text in cut]
    grammar = [each for each in insides if f" {each.lower().rstrip('.')} " in _GRAMMAR]
    are_notes = keeps_repeating(insides) or 2 * len(grammar) >= len(insides)
    return not are_notes and not (usual and 2 * len(cut_by(usual, words)) >= len(words))
