"""Judges which pictures a row's words surely mean, and which they only may."""

from pairs_core.decks.pictures.index import CODES, DOUBTFUL_NAME, IN_NAME, KEYWORD, NAME, Index
from pairs_core.decks.pictures.terms import may_be_a_verb
from pairs_core.language import current


class Match:
    """`likely` has the pictures that are worth suggesting for a row, with the best first.

    `sure` has the best of them, if the row's words leave no doubt. `words` and `languages` have a
    value for each side, and a language that is not known is "".
    """

    def __init__(self, index: Index, words: list[str], languages: list[str]) -> None:
        sides = _fits_of_sides(index, words, languages)
        fits = {each: [side.get(each, 0) for side in sides] for side in sides for each in side}
        scores = {picture: _score(fits[picture]) for picture in fits}
        self.likely = index.ranked({each: n for each, n in scores.items() if n >= KEYWORD})
        is_translation = not languages[0] or languages[0] != languages[1]
        agreed = [picture for picture in self.likely if _is_agreed(fits[picture], is_translation)]
        self.sure = [picture for picture in agreed if scores[picture] == scores[agreed[0]]]


def _score(fits: list[int]) -> int:
    """A picture that fits both sides comes before any that fits only one."""
    if len(fits) == 1:
        return fits[0]
    if min(fits) > 0:
        return NAME + sum(fits)
    return max(fits) if max(fits) >= IN_NAME else 0


def _is_agreed(fits: list[int], is_translation: bool) -> bool:
    """Whether a picture is sure, given how well it fits each side that has a say."""
    if len(fits) == 1:
        return fits[0] == NAME
    if min(fits) >= DOUBTFUL_NAME:  # "watch" and "la montre" share only one meaning
        return True
    # A keyword bears out a translation. Within one language it is another thing: "cow" and "milk".
    return is_translation and max(fits) == NAME and min(fits) > 0


def _fits_of_sides(index: Index, words: list[str], languages: list[str]) -> list[dict[str, int]]:
    """Returns the fits of each side that has a say. One with no fits disagrees with every picture.

    Words that cannot be looked up have no say, unless they may be a verb: almost any English noun
    is a verb too, and "fish" beside "vissen" is no animal.
    """
    sides = []
    for typed, language in zip(words, languages):
        if typed and language in CODES:
            sides.append(index.fits(typed, language))
        elif typed:
            fits = {} if language else _fits_in_any_language(index, typed)
            if fits or may_be_a_verb(typed):
                sides.append(fits)
    return sides


def _fits_in_any_language(index: Index, words: str) -> dict[str, int]:
    """A word that is found outside the page's language may be a false friend, as "pain" is."""
    fits = index.fits(words, current())
    for code in CODES:
        for picture, fit in index.fits(words, code).items():
            fits[picture] = max(min(fit, DOUBTFUL_NAME), fits.get(picture, 0))
    return fits
