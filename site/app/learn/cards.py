"""Learn's cards. Unlike a game's they grow to hold their words, so a definition can be read."""

from app.browser import dom
from app.decks.faces import SUPPLIES
from pairs_core.decks.deck import Face
from pairs_core.decks.kinds import KINDS
from pairs_core.decks.languages import direction_of
from pairs_core.text import unmarked

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Element

SHOWN, ANSWER = "shown", "answer"  # the two sides, which look different


class Cards:
    """The cards in one element of the page. Each is a button, whose value is its place here."""

    def __init__(self, holder: str) -> None:
        self.holder = dom.by_id(holder)
        self._faces: list[Face] = []

    def clear(self) -> None:
        if self._faces:
            self.holder.replaceChildren()
            self._faces = []

    def add(self, face: Face, side: str, parent: "Element" = None) -> "Element":
        """Its pictures and files must be loaded. Call `fit` after the last."""
        figure, words = KINDS[face.kind].draw(face, SUPPLIES)
        card = dom.make("button", parent or self.holder, css="face " + side)
        direction = direction_of(words, face.language)
        written = f'<span class="words" dir="{direction}">{dom.escaped(words)}</span>'
        card.innerHTML = figure + (written if words else "")
        card.value = str(len(self._faces))
        card.setAttribute("data-kind", face.kind)
        card.setAttribute("aria-label", _without_isolates(unmarked(face.name)))
        if face.language:
            card.lang = face.language
        self._faces.append(face)
        return card

    def fit(self) -> None:
        """Gives them all the size of letters that suits the longest, so that none stands out."""
        texts = [face.words for face in self._faces if face.kind != "sound"] + [" "]
        longest_word = max([_width(word) for words in texts for word in words.split(" ")])
        longest = max(map(_width, texts))
        self.holder.style.cssText = f"--letters:{max(longest_word, 2)};--length:{longest}"

    def face_on(self, card: "Element") -> Face | None:
        is_ours = self.holder.contains(card) and card.hasAttribute("data-kind")
        return self._faces[int(card.value)] if is_ours else None


def _width(words: str) -> int:
    """In Latin letters. Those of Chinese and Japanese are twice as wide."""
    return len(words) * (2 if words and max(words) >= "\u2e80" else 1)


def _without_isolates(name: str) -> str:
    return name.replace("\u2068", "").replace("\u2069", "")
