"""The size of the decks into which a long list is split."""

from app.browser import dom
from app.browser.host import listen
from pairs_core.decks.lists.limits import MAX_PAIRS
from pairs_core.decks.lists.sides import is_digits
from pairs_core.shelf.splitting import starts_of_parts
from pairs_core.text import editor as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions

_SMALLEST = 10


class PartSize:
    def __init__(self) -> None:
        self._field, self._pairs = dom.by_id("part-size"), 0
        self._field.min, self._field.max, self._field.value = _SMALLEST, MAX_PAIRS, MAX_PAIRS
        listen(self._field, "input", lambda _: self.draw(self._pairs))
        self.actions: Actions = {"part-size": lambda _: self._correct()}

    @property
    def size(self) -> int:
        """A list that fits in one deck is not split."""
        typed = self._field.value[:6]
        if self._pairs <= MAX_PAIRS or not is_digits(typed):
            return MAX_PAIRS
        return min(max(int(typed), _SMALLEST), MAX_PAIRS)

    def draw(self, pairs: int) -> None:
        self._pairs = pairs
        decks = len(starts_of_parts(pairs, self.size))
        dom.show("parts", decks > 1)
        dom.put("parts-note", words.saved_in_parts(MAX_PAIRS, decks) if decks > 1 else "")

    def _correct(self) -> None:
        self._field.value = self.size
