"""What is said and heard in Learn."""

from app.browser.host import host
from pairs_core import text
from pairs_core.decks.deck import Face
from pairs_core.learn.course import CHECK, MISSED, RIGHT
from pairs_core.learn.study import Study
from pairs_core.text import learn as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.learn.page import LearnPage

_TUNES = {RIGHT: "match", MISSED: "miss", "match": "match", "miss": "miss"}
_REMARKS = {RIGHT: words.RIGHT, MISSED: words.WRONG, "match": words.RIGHT, "miss": words.WRONG}


class Teller:
    def __init__(self, page: "LearnPage") -> None:
        self._announcer, self._speech = page.announcer, page.speech
        self._sounds = page.sounds
        self._prompt = ""  # the last that was told

    def forget(self) -> None:
        self._prompt = ""

    def say(self, face: Face) -> None:
        """Somebody has asked to hear a card, so the settings make no difference."""
        self._speech.hush()
        self._speech.speak(face.said, face.recording)

    def tell(self, study: Study, prompt: str, verdict: str, has_won: bool) -> None:
        """`verdict` is that of the answer which has led here, if there was one."""
        self._speech.hush()
        self._announcer.forget()
        self._react(verdict, has_won)
        if prompt != self._prompt:
            self._prompt = prompt
            self._announcer.say(prompt)
        if study.step == CHECK:
            faces = study.question if study.verdict else study.question[:1]
            if study.verdict or study.is_typed:  # otherwise the focus is on the card
                names = [text.isolated(face.name) for face in faces]
                self._announcer.say(text.with_commas(names), aloud=False)
            for face in faces:
                if study.verdict or study.lesson.quiz.can_be_heard(study.number):
                    self._speech.say_card(face, face.name, again=True)
        if has_won:
            host.persist()

    def tell_match(self, face: Face, outcome: str) -> None:
        self._speech.hush()
        self._speech.say_card(face, face.name, again=True)
        self._react(outcome, False)

    def _react(self, outcome: str, has_won: bool) -> None:
        if outcome in _TUNES:
            self._sounds.play("win" if has_won else _TUNES[outcome])
            self._announcer.say(_REMARKS[outcome])
