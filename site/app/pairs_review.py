"""Stepping through a finished game of Pairs on the board."""

from app import dom
from app.voice import Voice
from pairs_core.pairs import Pairs
from pairs_core.pairs.review import review
from pairs_core.text import pairs as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.dom import Event
    from pairs_core.pairs.table import Face

_SIGNS = {"remembered": "✓", "lucky": "★", "discovery": "+", "repeat": "=", "slip": "!"}


class Review:
    def __init__(self, game: Pairs, voice: Voice) -> None:
        self._cards, self._turns, self._voice = game.cards, review(game), voice
        self._strip = dom.Roving()
        self.step = 0
        strip, buttons = dom.by_id("strip"), []
        strip.replaceChildren()
        for index, turn in enumerate(self._turns):
            button = dom.make("button", strip, _SIGNS[turn.mark])
            button.value = str(index)
            button.setAttribute("data-do", "show-turn")
            button.setAttribute("data-mark", turn.mark)
            button.setAttribute("aria-label", words.turn_label(index + 1, turn))
            buttons.append(button)
        self._strip.reset(buttons)
        dom.show("summary", False)
        dom.show("review", True)
        dom.by_id("grid").classList.add("reviewing")
        self.go_to(0)
        buttons[0].focus()

    def go_to(self, step: int) -> None:
        if not 0 <= step < len(self._turns):
            return
        dom.set_current(self._strip.items[self.step], False)
        self.step = step
        self._strip.select(step)
        button, strip = self._strip.current, dom.by_id("strip")
        dom.set_current(button, True)
        strip.scrollLeft = button.offsetLeft - strip.clientWidth // 2
        strip.scrollTop = button.offsetTop - strip.clientHeight // 2
        dom.set_enabled(dom.by_id("earlier"), step > 0)
        dom.set_enabled(dom.by_id("later"), step < len(self._turns) - 1)
        story = words.turn_story(step + 1, self._turns[step], self._cards)
        dom.put("story", story)
        self._voice.say(story)

    def on_key(self, event: "Event") -> bool:
        moved = self._strip.on_key(event)
        if moved and self._strip.index != self.step:
            self.go_to(self._strip.index)
        return moved

    def faces(self) -> "list[Face]":
        """The table as it was in this turn, with the first card's partner pointed out."""
        faces = [("down", "", -1)] * len(self._cards)
        for turn in self._turns[: self.step]:
            for position in (turn.first, turn.second) if turn.matched else ():
                faces[position] = ("matched", self._cards[position], 0)
        now = self._turns[self.step]
        for state, position in (("partner", now.partner), ("up", now.first), ("up", now.second)):
            faces[position] = (state, self._cards[position], -1)
        return faces
