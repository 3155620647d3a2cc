"""What can be wrong with one translation."""

import re
from collections import Counter

PLACE = re.compile(r"{\w*(?::[^{}]*)?}")
TAG = re.compile(r"(</?[a-z]+\d*/?>)")
_MARKUP = '<>"'


def dangers(english: str, translated: str) -> list[str]:
    """Faults that could break the page. The build shows English in place of such a message."""
    unknown = set(PLACE.findall(translated)) - set(PLACE.findall(english))
    found = [f"{place} is not in the English" for place in sorted(unknown)]
    if re.search("[{}]", PLACE.sub("", translated)):
        found.append("a brace is not part of a place")
    tags = TAG.findall(english)
    if Counter(TAG.findall(translated)) != Counter(tags) or not _is_nested(translated):
        found.append(f"its tags must be {' '.join(tags) or 'none'}, each closed in turn")
    # Python inserts some messages into HTML and its attributes, where these signs are unsafe.
    found += [
        f"it has a {sign}, where a quotation mark of the language will do"
        for sign in _MARKUP
        if sign in TAG.sub("", translated) and sign not in TAG.sub("", english)
    ]
    return found


def omissions(english: str, translated: str, is_for_one_number: bool = False) -> list[str]:
    """Names each {place} of the English that the translation lacks.

    A plural form that serves just one number may spell out the count, as in "two cards".
    """
    places = set(PLACE.findall(english))
    missing = places - set(PLACE.findall(translated))
    if is_for_one_number:
        count = places if len(places) == 1 else {"{count}"}
        missing -= count
    return [f"{place} is left out" for place in sorted(missing)]


def _is_nested(text: str) -> bool:
    closers: list[str] = []
    for tag in TAG.findall(text):
        if tag.startswith("</"):
            if not closers or closers.pop() != tag:
                return False
        elif not tag.endswith("/>"):
            closers.append(f"</{tag[1:]}")
    return not closers
