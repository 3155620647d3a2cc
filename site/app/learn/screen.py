"""Draws a study, and does nothing else."""

from pyscript import document

from app.browser import dom
from app.browser.host import host, window
from app.learn.answer_box import AnswerBox
from app.learn.cards import ANSWER, SHOWN, Cards
from app.learn.ending import Ending
from app.learn.who import Who
from app.shell.drawing.motion import Motion
from pairs_core import text
from pairs_core.decks.deck import Face
from pairs_core.learn.course import CHECK, MATCH, MEET, MISSED, NEARLY, RIGHT
from pairs_core.learn.spelling import word_on
from pairs_core.learn.study import DONE, Study
from pairs_core.text import learn as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Element

_PARTS = ("who-step", "meeting", "matching", "question", "choices", "typing", "result", "to-decks")
_BUTTONS = ("next", "give-up", "give-choice")


class Screen:
    """`chosen` is the card that was last listened to, where the choices are only heard."""

    def __init__(self, box: AnswerBox, ending: Ending) -> None:
        self._box, self._ending, self._motion = box, ending, Motion()
        self._meeting, self._matching = Cards("meeting"), Cards("matching")
        self._question, self._choices = Cards("question"), Cards("choices")
        self._all = [self._meeting, self._matching, self._question, self._choices, ending.cards]
        self._token, self.prompt = "", ""
        self.chosen: Face | None = None
        self._page_title = document.title

    def face_on(self, card: "Element") -> Face | None:
        faces = [cards.face_on(card) for cards in self._all]
        return next(iter([face for face in faces if face] + [None]))

    def draw_top(self, study: Study, who: Who, is_keeping: bool) -> None:
        lessons = study.lessons
        title = words.REVISING if study.is_revising else lessons[0].title
        document.title = text.titled(self._page_title, title)
        if study.is_revising and study.step != DONE and not who.is_asking:
            title = text.titled(title, text.isolated(study.lesson.title))
        dom.put("deck-title", title)
        if self._token != who.token(who.person):
            self._token = dom.by_id("who-token").innerHTML = who.token(who.person)
        dom.put("who-name", who.name)
        dom.mark("who", "aria-label", words.is_learning(who.name))
        known, total = sum([each.known for each in lessons]), sum([each.total for each in lessons])
        before, _, after = words.known("\0", total).partition("\0")
        for name, part in zip(("before", "", "after"), (before, str(known), after)):
            dom.put(f"{name}-known" if name else "known", part)
        dom.show("how-many", bool(total))
        dom.put("due", words.still_to_do(study.known_otherwise()) or words.due(study.due()))
        part_known, part_begun = study.how_far()
        dom.by_id("bar").style.cssText = f"--known:{part_known};--begun:{part_begun}"
        dom.show("top", True)
        dom.show("hand-in-button", not (study.is_revising or who.is_asking))
        dom.show("menu-way", not study.is_revising)
        dom.put("not-keeping", "" if is_keeping else words.NOT_KEEPING)

    def draw_nothing(self, reason: str) -> None:
        self._clear(["to-decks"], None)
        dom.show("top", False)
        dom.show("menu-way", False)
        dom.put("prompt", reason)

    def draw(self, study: Study, who: Who, choices: list[Face], has_won: bool) -> None:
        if who.is_asking:
            self._clear(["who-step"], MEET)
            self.prompt, home = who.draw(), dom.by_id("prompt")
        elif study.step == DONE:
            self._clear(["result"], DONE)
            self.prompt, home = self._ending.draw(study, self._token, has_won), dom.by_id("result")
        elif study.step == CHECK:
            home = self._draw_check(study, choices)
        else:
            home = self._draw_meeting(study) if study.step == MEET else self._lay_matching(study)
        dom.put("prompt", "" if study.step == DONE and not who.is_asking else self.prompt)
        if not dom.sheet_is_open() and home != document.activeElement:
            window.scrollTo(0, 0)
            host.focusInPlace(home)

    def react(self, verdict: str, right_pair: tuple[Face, Face] | None) -> None:
        """The next question is there at once, so a right answer leaves its pair behind."""
        if right_pair:
            names = [word_on(face) or text.unmarked(face.said) for face in right_pair]
            said = " = ".join([text.isolated(name) for name in names])
            dom.write(dom.make("bdi", dom.by_id("last-answer"), css="right"), said)
        elif verdict == NEARLY:
            self._motion.nudge(self._box.field)
        for token in dom.find_all(dom.by_id("who-token"), ".token") if verdict else []:
            fresh = token.cloneNode(True)  # so that its animation starts again
            fresh.setAttribute("data-mood", "win" if verdict == RIGHT else "miss")
            token.replaceWith(fresh)

    def choose(self, card: "Element") -> None:
        for each in dom.find_all(self._choices.holder, "button"):
            each.setAttribute("aria-pressed", "true" if each == card else "false")
        self.chosen = self._choices.face_on(card)
        dom.show("give-choice", True)

    def draw_matching(self, study: Study, missed: "Element" = None) -> None:
        matching = study.matching
        for place, card in enumerate(dom.find_all(self._matching.holder, "button")):
            state = matching.state_of(place)
            if card.getAttribute("data-card") != state:
                card.setAttribute("data-card", state)
                card.setAttribute("aria-pressed", "true" if state == "up" else "false")
                dom.set_enabled(card, state != "matched")
        if missed:
            self._motion.nudge(missed)
        if matching.over:
            dom.show("next", True)
            dom.by_id("next").focus()

    def _clear(self, shown: list[str], step: str | None) -> None:
        for name in _PARTS + _BUTTONS:
            dom.show(name, name in shown)
        for cards in self._all:
            cards.clear()
        self.chosen = None
        self._motion.clear()
        dom.by_id("last-answer").replaceChildren()
        dom.mark("table", "data-step", step)
        dom.flag("table", "data-typing", "typing" in shown)

    def _draw_meeting(self, study: Study) -> "Element":
        self._clear(["meeting", "next"], MEET)
        for shown, answer in study.pairs:
            row = dom.make("li", self._meeting.holder)
            self._meeting.add(shown, SHOWN, row)
            self._meeting.add(answer, ANSWER, row)
        self._meeting.fit()
        dom.mark("table", "data-pairs", str(len(study.pairs)))
        self.prompt = words.PROMPTS["meet"]
        return dom.by_id("prompt")

    def _lay_matching(self, study: Study) -> "Element":
        self._clear(["matching"], MATCH)
        faces, half = study.matching.faces, len(study.matching.faces) // 2
        for side, those in ((SHOWN, faces[:half]), (ANSWER, faces[half:])):
            column = dom.make("div", self._matching.holder)
            for face in those:
                self._matching.add(face, side, column)
        self._matching.fit()
        dom.mark("table", "data-pairs", str(half))
        self.draw_matching(study)
        self.prompt = words.PROMPTS["match"]
        return dom.by_id("next" if study.matching.over else "prompt")

    def _draw_check(self, study: Study, choices: list[Face]) -> "Element":
        (shown, answer), verdict, is_typed = study.question, study.verdict, study.is_typed
        parts = ["question"] + (["typing"] if is_typed else ["next"] if verdict else ["choices"])
        self._clear(parts + ([] if verdict == MISSED else ["give-up"]), CHECK)
        asked = self._question.add(shown, SHOWN)
        asked.setAttribute("data-asked", "")
        asked.id = "asked"
        if verdict:
            self._question.add(answer, ANSWER)
        dom.mark("question", "data-verdict", verdict or None)
        self._question.fit()
        for face in choices:
            self._choices.add(face, ANSWER).setAttribute("data-answer", "")
        self._choices.fit()
        if verdict == MISSED and study.given and not is_typed:
            dom.make("span", dom.by_id("last-answer"), words.you_gave(study.given), "wrong")
        is_heard = any(face.kind == "sound" for face in choices)
        self.prompt = words.PROMPTS[
            verdict or ("type" if is_typed else "listen" if is_heard else "pick")
        ]
        if is_typed:
            self._box.draw(study)
            return self._box.field
        return dom.by_id("next") if verdict else asked
