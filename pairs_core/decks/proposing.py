"""Gives a picture to each row of a draft whose words plainly name one, and suggests others."""

from pairs_core.decks.items import AS_MADE
from pairs_core.decks.pictures.emoji import pictures_beside
from pairs_core.decks.pictures.index import Index
from pairs_core.decks.pictures.matching import Match
from pairs_core.language import current

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.decks.drafts import DeckDraft
    from pairs_core.shapes import Side

COLOURS = (
    "1f534", "1f7e0", "1f7e1", "1f7e2", "1f535", "1f7e3", "1f7e4", "26ab", "26aa", "e000", "e001",
)  # fmt: skip
_MOST_SUGGESTED = 3


class Proposal:
    """Pictures for a draft's settled rows. Call `look_up` until it is done, and then `apply`."""

    def __init__(self, draft: "DeckDraft", index: Index) -> None:
        self._draft, self._index = draft, index
        self._waiting = [words_of(row) for row in draft.settled]
        self._languages: list[str] = []
        self._matches: dict[tuple[str, ...], Match] = {}  # by a row's words

    def look_up(self, rows: int) -> bool:
        """Looks up only so many rows, so that a page can pause. Returns whether any are left."""
        if not self._languages:
            self._languages = [
                language or self._index.language_of([words[side] for words in self._waiting])
                for side, language in enumerate(self._draft.languages)
            ]
        for words in self._waiting[:rows]:
            self._matches[words] = Match(self._index, list(words), self._languages)
        self._waiting = self._waiting[rows:]
        return bool(self._waiting)

    def apply(self) -> tuple[int, int]:
        """Returns how many rows got a picture, and how many got suggestions instead.

        No picture is used twice. A side with no language gets the one that its words are in.
        """
        draft = self._draft
        draft.languages = [own or found for own, found in zip(draft.languages, self._languages)]
        taken = {side["picture"] for row in draft.settled for side in row if "picture" in side}
        bare = [row for row in draft.settled if _is_bare(row) and words_of(row) in self._matches]
        colours = [each for each in self._matches.values() if _are_colours(each.sure)]
        left = []
        for row in bare:
            picture = _one_of(self._matches[words_of(row)].sure, len(colours), len(self._matches))
            if picture and picture not in taken:
                put_picture(draft, row, picture)
                taken.add(picture)
            else:
                left.append(words_of(row))
        draft.suggestions = {}
        for words in left:
            free = [picture for picture in self._matches[words].likely if picture not in taken]
            if free:
                draft.suggestions[words] = free[:_MOST_SUGGESTED]
        return len(bare) - len(left), len([1 for words in left if words in draft.suggestions])


def words_of(row: "list[Side]") -> tuple[str, ...]:
    return tuple([side.get("word", "") for side in row])


def suggestions_for(draft: "DeckDraft", row: "list[Side]") -> list[str]:
    """A row's suggestions last until its words change, or it gets a photo."""
    has_photo = any("photo" in side for side in row)
    return [] if has_photo else draft.suggestions.get(words_of(row), [])


def toggle_picture(draft: "DeckDraft", row: "list[Side]", picture: str) -> None:
    """Gives a row this picture in place of any other, or takes it off if the row has it."""
    had = [side.pop("picture", "") for side in row]
    if picture not in had:
        put_picture(draft, row, picture)


def put_picture(draft: "DeckDraft", row: "list[Side]", picture: str) -> None:
    """A deck's first picture sets one side to show pictures: the side in the page's language."""
    if draft.sides.count("picture") == 1:
        place = draft.sides.index("picture")
    else:
        is_second_ours = draft.languages[1] == current() != draft.languages[0]
        place = 1 if is_second_ours and all(words_of(each)[1] for each in draft.settled) else 0
    if draft.sides == AS_MADE and not any(map(_has_figure, draft.settled)):
        draft.sides = ["word", "picture"] if place else ["picture", "word"]
    row[place if row[place].get("word") else 0]["picture"] = picture


def _one_of(sure: list[str], rows_of_colours: int, rows: int) -> str:
    """Where a word is both a colour and a thing, as "orange" is, the other rows must tell which."""
    colours = [picture for picture in sure if picture in COLOURS]
    things = [picture for picture in sure if picture not in COLOURS]
    if not (colours and things):
        return sure[0] if sure else ""
    if 2 * rows_of_colours > rows:
        return colours[0]
    return things[0] if rows > 1 and not rows_of_colours else ""


def _are_colours(pictures: list[str]) -> bool:
    return bool(pictures) and all(picture in COLOURS for picture in pictures)


def _has_figure(row: "list[Side]") -> bool:
    return any("picture" in side or "photo" in side for side in row)


def _is_bare(row: "list[Side]") -> bool:
    return not (_has_figure(row) or any(pictures_beside(words)[0] for words in words_of(row)))
