"""The box in which an answer is typed, with keys for the deck's accented letters."""

from app.browser import dom
from app.browser.host import listen
from pairs_core.decks.languages import direction_of
from pairs_core.decks.lists.sides import tidy_side
from pairs_core.learn.course import MISSED
from pairs_core.learn.spelling import word_on
from pairs_core.learn.study import Study
from pairs_core.text import learn as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Event


class AnswerBox:
    """It keeps the focus from one question to the next, so that a phone's keyboard stays open.

    An answer is given by submitting its form, which the Enter that ends a composition never does.
    """

    def __init__(self) -> None:
        self.field, self._keys = dom.by_id("typed"), dom.by_id("keys")
        self._drawn_keys: list[str] = []
        listen(self.field, "keydown", self._on_key)
        for name in ("keys", "write", "give-up"):
            listen(dom.by_id(name), "mousedown", self._keep_the_focus)

    @property
    def text(self) -> str:
        return tidy_side(self.field.value)

    def focus(self) -> None:
        if dom.is_shown(self.field):
            self.field.focus()

    def insert(self, key: str) -> None:
        field = self.field
        field.setRangeText(key, field.selectionStart, field.selectionEnd, "end")
        field.focus()

    def draw(self, study: Study) -> None:
        quiz, answer, field = study.lesson.quiz, study.question[1], self.field
        is_missed = study.verdict == MISSED
        field.value = study.given if is_missed else ""
        field.select()  # so that copying out the right answer replaces the wrong one
        field.lang, field.dir = answer.language, direction_of(word_on(answer), answer.language)
        dom.mark("typed", "inputmode", "numeric" if quiz.takes_only_numbers else "text")
        dom.mark("typed", "aria-invalid", "true" if is_missed else None)
        dom.put("write", words.NEXT if is_missed else words.CHECK)
        keys = quiz.keys(study.number)
        dom.show("keys", bool(keys) and not is_missed)
        if keys != self._drawn_keys:
            self._drawn_keys = keys
            self._keys.replaceChildren()
            for key in keys:
                button = dom.make("button", self._keys, key)
                button.type = "button"
                button.setAttribute("data-key", "")

    def _keep_the_focus(self, event: "Event") -> None:
        if dom.is_shown(self.field):
            event.preventDefault()

    def _on_key(self, event: "Event") -> None:
        """A held Enter must not dismiss a correction as well."""
        if getattr(event, "key", "") == "Enter" and event.repeat:
            event.preventDefault()
