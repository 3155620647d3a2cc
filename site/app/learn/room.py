"""Joins the parts of Learn's page, and turns input into answers."""

from pyscript import document

from app.browser import dom
from app.browser.host import host, listen, window
from app.decks.loader import FaceLoader, install_decks
from app.learn.answer_box import AnswerBox
from app.learn.ending import Ending
from app.learn.screen import Screen
from app.learn.teller import Teller
from app.learn.who import Who
from pairs_core import text
from pairs_core.decks.arrivals import rival_of
from pairs_core.decks.deck import Face
from pairs_core.decks.library import Library
from pairs_core.errors import BadData
from pairs_core.learn.asked_for import AskedFor
from pairs_core.learn.course import CHECK, MATCH, NEARLY, RIGHT
from pairs_core.learn.study import DONE, Study
from pairs_core.links import MAX_LINK, Link, with_fields
from pairs_core.text import learn as words
from pairs_core.text.decks import GONE, NO_SUCH_DECK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Actions, Element
    from app.decks.hand_in import HandIn
    from app.decks.question import Question
    from app.learn.page import LearnPage


class Room:
    """There is no `_study` if the address has nothing to learn."""

    def __init__(self, page: "LearnPage") -> None:
        install_decks()
        self._page, self._world, features = page, page.world, page.features
        self._loader, self._teller = FaceLoader(page.notice), Teller(page)
        self._box, self._ending = AnswerBox(), Ending(self._loader)
        self._screen = Screen(self._box, self._ending)
        self._who = Who(page.world, self._begin)
        self._study: Study | None = None
        self._asked: AskedFor | None = None
        self._drawn: object = None  # the moment of the study that is on the screen
        self._wants_to_hand_in = False

        @features.add()
        def hand_in() -> "HandIn":
            from app.decks.hand_in import HandIn

            return HandIn(page.world)

        @features.add("way")
        def way() -> object:
            from app.learn.way_sheet import WaySheet

            return WaySheet(lambda: self._study, self._change_way)

        @features.add()
        def question() -> "Question":
            from app.decks.question import Question

            return Question(page.world, self._follow_answer)

        self._hand_in_sheet, self._question = hand_in, question
        features.add_action("hand-in", lambda _: self._hand_in())
        self.actions: Actions = self._who.actions | {
            "change-learner": lambda _: self._ask_who(),
            "next": lambda _: self._do(lambda study: study.move_on()),
            "give-up": lambda _: self._answer(lambda study: study.give_up()),
            "give-choice": lambda _: self._pick(self._screen.chosen),
            "write": lambda _: self._write(),
            "check-again": lambda button: self._do(lambda s: s.check_again(button.value == "hard")),
            "more-learnt": lambda _: self._ending.list_more(takes_focus=True),
        }

    def open(self) -> None:
        # A link that is opened afresh may be for somebody else. A reload is not.
        visits = window.performance.getEntriesByType("navigation")
        self._is_arriving = not visits.length or visits.at(0).type not in ("reload", "back_forward")
        listen(document, "visibilitychange", lambda _: None if document.hidden else self.follow(""))

    def follow_link(self, link: Link, then: "Callable[[], object]") -> None:
        dom.close_sheets()
        self._page.notice.dismiss()
        self._asked = self._study = None
        try:
            asked = AskedFor(self._world, link)
        except BadData as error:
            self._show_nothing(words.broken_link(str(error)), then)
            return
        subject = asked.subject()
        if link.has("deck") and subject is None:
            self._show_nothing(NO_SUCH_DECK, then)
        elif not (asked.is_revising or (subject and subject.deck.is_two_sided)):
            fragment = with_fields(_fragment(), {"play": "open", "from": "learn"})
            window.location.replace(f"./{window.location.search}#{fragment}")
        else:
            self._asked = asked
            self._who.arrive(asked, self._is_arriving)
            self._is_arriving = True
            self._begin(then)
            self._remark_on(asked)

    def follow(self, name: str) -> None:
        study, asked = self._study, self._asked
        if study and asked:
            if self._who.is_out_of_date() or asked.is_out_of_date(study):
                self._begin()
            else:
                study.follow()
                self._show()

    def forget(self) -> None:
        self._who.forget()
        self._begin()

    def recover(self) -> None:
        self._begin()
        self._page.notice.show(text.FAULT)

    def faces(self) -> list[Face]:
        lessons = self._study.lessons if self._study else []
        return [face for each in lessons for item in each.subject.deck.items[:1] for face in item]

    def tap(self, button: "Element") -> None:
        study, face = self._ready_study(), self._screen.face_on(button)
        if button.hasAttribute("data-key"):
            self._box.insert(button.textContent)
        elif not (study and face):
            return
        elif button.hasAttribute("data-card"):
            self._match(study, button, face)
        elif button.hasAttribute("data-answer") and face.kind != "sound":
            self._pick(face)
        elif button.hasAttribute("data-answer"):  # listening to a card is not yet an answer
            self._screen.choose(button)
            self._teller.say(face)
        elif study.step != CHECK or study.verdict or study.lesson.quiz.can_be_heard(study.number):
            self._teller.say(face)

    # Opening a study.

    def _begin(self, then: "Callable[[], object]" = lambda: None) -> None:
        self._study = study = self._asked.study_for(self._who.person) if self._asked else None
        self._drawn = None
        if study is None:
            self._show_nothing(GONE, then)
            return
        if not (study.is_revising or study.lessons[0].total):
            self._study = None
            self._show_nothing(words.NOTHING_TO_ASK, then)
            return
        if not (self._who.is_asking or study.is_revising):
            study.lessons[0].start()
        self._teller.forget()
        self._show(then=then)
        if self._wants_to_hand_in and not self._who.is_asking:
            self._wants_to_hand_in = False
            if self._who.person:
                self._hand_in()

    def _remark_on(self, asked: AskedFor) -> None:
        study, features = self._study, self._page.features
        left_out = study.lessons[0].quiz.left_out if study and not study.is_revising else 0
        remark = text.running([asked.remark, words.left_out(left_out) if left_out else ""])
        if remark:
            self._page.notice.show(remark)
        if rival_of(Library(self._world), asked.key):
            features.code.then(lambda: self._question().ask(asked.key))

    def _follow_answer(self, key: str) -> None:
        if self._asked:
            self._asked.key = key
            self._begin()

    def _change_way(self, fields: dict[str, str]) -> None:
        """The address has the way too, or a reload would go back to the link's."""
        host.setFragment("#" + with_fields(_fragment(), fields))
        if self._asked:
            self._asked.way_fields = fields
            self._begin()

    def _ask_who(self, note: str = "") -> None:
        self._who.ask(note)
        self._drawn = None
        self._show()

    def _hand_in(self) -> None:
        study, person = self._study, self._who.person
        if study and person:
            study.follow()
            lesson = study.lessons[0]
            self._hand_in_sheet().open(lesson.title, lesson.work_done(), person["name"])
        elif study:
            self._wants_to_hand_in = True
            self._ask_who(words.NAME_NEEDED)

    # Playing.

    def _ready_study(self) -> Study | None:
        """The study, if what is on the screen is still what it has to show."""
        study = self._study
        return study if study and self._drawn == study.moment else None

    def _do(self, work: "Callable[[Study], str | None]") -> None:
        study = self._ready_study()
        if study:
            verdict = work(study) or ""
            self._show(verdict)

    def _answer(self, give: "Callable[[Study], str]") -> None:
        study = self._ready_study()
        if study and study.step == CHECK and study.verdict in ("", NEARLY):
            question, verdict = study.question, give(study)
            self._show(verdict)
            self._screen.react(verdict, question if verdict == RIGHT else None)

    def _pick(self, face: Face | None) -> None:
        if face:
            self._answer(lambda study: study.pick(face))

    def _write(self) -> None:
        study, typed = self._ready_study(), self._box.text
        if study and study.verdict not in ("", NEARLY):
            self._do(lambda study: study.move_on())
        elif typed:
            self._answer(lambda study: study.write(typed))
        self._box.focus()

    def _match(self, study: Study, card: "Element", face: Face) -> None:
        if study.step == MATCH:
            outcome = study.matching.tap(int(card.value))
            self._screen.draw_matching(study, card if outcome == "miss" else None)
            self._teller.tell_match(face, outcome)

    def _show(self, verdict: str = "", then: "Callable[[], object]" = lambda: None) -> None:
        study = self._study
        if study is None:
            return
        self._screen.draw_top(study, self._who, self._world.store.keeping)
        moment = "who" if self._who.is_asking else study.moment

        def draw() -> None:
            is_current = study is self._study and moment in ("who", study.moment)
            if is_current and moment != self._drawn:
                has_won = study.step == DONE and self._drawn not in (None, "who") and bool(verdict)
                self._drawn = moment
                self._screen.draw(study, self._who, choices, has_won)
                if not self._who.is_asking:
                    self._teller.tell(study, self._screen.prompt, verdict, has_won)
                self._page.aids.update()
            then()

        is_picked = study.step == CHECK and not (study.verdict or study.is_typed)
        choices = study.choices() if is_picked and moment != self._drawn else []
        pairs = [study.question] if study.step == CHECK else study.pairs
        self._loader.load(choices + [face for pair in pairs for face in pair], draw)

    def _show_nothing(self, reason: str, then: "Callable[[], object]") -> None:
        self._screen.draw_nothing(reason)
        then()


def _fragment() -> str:
    return str(host.fragment(MAX_LINK + 1))
