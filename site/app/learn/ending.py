"""The end of a deck or a revision: the win, and every pair with the hard ones first."""

from app.browser import dom
from app.decks.loader import FaceLoader
from app.learn.cards import ANSWER, SHOWN, Cards
from app.shell.drawing.confetti import throw_confetti
from pairs_core import text
from pairs_core.decks.deck import Face
from pairs_core.learn.study import Study
from pairs_core.text import learn as words

_AT_ONCE = 30  # rows; drawing a long deck's all at once would freeze the page


class Ending:
    def __init__(self, loader: FaceLoader) -> None:
        self._loader, self.cards = loader, Cards("learnt-list")
        self._rows: list[tuple[tuple[Face, Face], int]] = []  # each pair, and its misses

    def draw(self, study: Study, token: str, has_won: bool) -> str:
        """Returns what it says."""
        title = words.NOTHING_DUE if study.is_revising else words.ALL_KNOWN
        advice = words.come_back_in(study.days_until_due())
        dom.put("result-title", title)
        dom.put("result-line", advice)
        dom.by_id("winner").innerHTML = token
        dom.mark("result", "data-result", "revised" if study.is_revising else "learnt")
        self._rows = []
        for lesson in [] if study.is_revising else study.lessons:
            marks = sorted([(-m.misses, n) for n, m in lesson.course.marks_of(lesson.quiz.work)])
            self._rows = [(lesson.quiz.items[number], -misses) for misses, number in marks]
        dom.show("check-hard", any(misses for _pair, misses in self._rows))
        dom.show("after-a-deck", not study.is_revising)
        dom.show("to-decks", study.is_revising)
        self.list_more(takes_focus=False)
        if has_won:
            throw_confetti()
        return text.running([title, advice])

    def list_more(self, takes_focus: bool) -> None:
        holder, rows = self.cards.holder, self._rows
        start = holder.childElementCount
        batch = rows[start : start + _AT_ONCE]

        def draw() -> None:
            if rows is not self._rows or start != holder.childElementCount:
                return
            for (shown, answer), misses in batch:
                row = dom.make("li", holder, css="hard" if misses else "")
                self.cards.add(shown, SHOWN, row)
                self.cards.add(answer, ANSWER, row)
                if misses:
                    dom.make("small", row, words.times_missed(misses))
            self.cards.fit()
            if takes_focus:
                holder.children.item(start).firstElementChild.focus()
            dom.show("more-learnt", start + _AT_ONCE < len(rows))

        self._loader.load([face for pair, _misses in batch for face in pair], draw)
