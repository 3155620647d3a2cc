"""Gives a picture to each row of a draft whose words clearly name one."""

from pairs_core.decks.items import AS_MADE
from pairs_core.decks.pictures.emoji import pictures_beside
from pairs_core.decks.pictures.search import CODES, Index
from pairs_core.language import current

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pairs_core.decks.drafts import DeckDraft


def proposing(draft: "DeckDraft", index: Index) -> "Iterator[bool]":
    """Yields for each settled row whether it got a picture. No picture is used twice.

    A side that has no language gets the one that its words are clearly in. If the deck still shows
    everything, the pictures take the place of the side that is in the page's language.
    """
    rows = list(draft.settled)
    columns = [[row[n].get("word", "") for row in rows] for n in (0, 1)]
    languages = [draft.languages[n] or index.language_of(columns[n]) for n in (0, 1)]
    draft.languages = languages
    # Words whose language is unknown are a last resort, as they may be in one that we lack.
    asked = [n for n in (0, 1) if languages[n] in CODES] or [n for n in (0, 1) if not languages[n]]
    place = int(languages[1] == current() != languages[0] and all(columns[1]))
    place = draft.sides.index("picture") if draft.sides.count("picture") == 1 else place
    taken = {side["picture"] for row in rows for side in row if "picture" in side}
    is_plain = not any("picture" in side or "photo" in side for row in rows for side in row)
    for row in rows:
        words = [side.get("word", "") for side in row]
        has_one = any("picture" in side or "photo" in side for side in row)
        has_one = has_one or any(pictures_beside(each)[0] for each in words)
        picture = "" if has_one else index.propose([(words[n], languages[n]) for n in asked], taken)
        if picture:
            row[place if words[place] else 0]["picture"] = picture
            taken.add(picture)
            if is_plain and draft.sides == AS_MADE:
                draft.sides = ["word", "picture"] if place else ["picture", "word"]
        yield bool(picture)
