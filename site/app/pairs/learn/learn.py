"""Learn on the table: how much is known, and at the end every item beside its partner."""

from app.browser import dom
from app.decks.faces import markup
from app.decks.in_play import Decks
from app.shell.parts import Parts
from pairs_core.decks.deck import Deck, Face
from pairs_core.learn import course as courses
from pairs_core.learn import rounds
from pairs_core.pairs import learning
from pairs_core.text import learn as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions
    from pairs_core.learn.course import Course

_AT_ONCE = 30  # rows; drawing a long deck's all at once would freeze the page


class Learn:
    def __init__(self, parts: Parts, decks: Decks) -> None:
        self._session, self._world, self._speech = parts.session, parts.world, parts.speech
        self._decks = decks
        self._listed: object = None  # the table whose deck is listed
        self._rows: list[tuple[tuple[Face, ...], int]] = []  # each item, and its misses
        self._bar = dom.make("progress", dom.by_id("status").parentElement, css="known")
        self._bar.setAttribute("aria-labelledby", "status")
        dom.from_template("learnt-template", dom.by_id("result"))
        dom.from_template("hand-in-template", self._bar.parentElement)
        self.actions: Actions = {
            "hear-card": lambda card: self._say(*map(int, card.value.split())),
            "more-learnt": lambda _: self._list_more(True),
            "practise": lambda button: self._practise(button.value == "hard"),
        }

    def course(self) -> "Course | None":
        return learning.course_if_any(self._session.table)

    def deck(self) -> Deck | None:
        """The whole deck of the round, unless it has been edited or deleted since."""
        table = self._session.table
        deck = self._decks.dealing.deck_named(self._world, self._decks.source(), table.options)
        return deck if deck and learning.is_round_of(self._world, table, deck) else None

    def draw(self) -> str:
        """Returns the status."""
        table, course = self._session.table, self.course()
        deck = self.deck() if course and table.over and courses.is_finished(course) else None
        dom.mark("result", "data-result", "learnt" if deck else "")
        dom.flag("table", "data-learnt", bool(deck))
        dom.flag("table", "data-practising", bool(course and course["practice"] and not deck))
        if not course:
            return ""
        known, total = courses.progress(course)
        self._bar.max, self._bar.value = total, known
        if deck and self._listed is not table:
            self._listed, marks = table, course["marks"]
            hardest = rounds.hardest_first(marks)
            self._rows = [(deck.items[n], rounds.misses(marks[n])) for n in hardest]
            dom.show("practise", bool(self._rows[0][1]))
            dom.by_id("learnt-list").replaceChildren()
            self._list_more(False)
        return "" if table.over else words.known(known, total)

    def _list_more(self, takes_focus: bool) -> None:
        holder, rows = dom.by_id("learnt-list"), self._rows
        start = holder.childElementCount
        batch = rows[start : start + _AT_ONCE]
        faces = [face for item, _ in batch for face in (item[0], item[-1])]

        def draw() -> None:
            if rows is not self._rows or start != holder.childElementCount:
                return
            drawn = markup(faces)
            for place, (_, misses) in enumerate(batch):
                row = dom.make("li", holder, css="hard" if misses else "")
                for side in (0, 1):
                    card = dom.button(row, "", "hear-card", f"{start + place} {side}")
                    dom.make("span", card, css="face").innerHTML = drawn[2 * place + side]
                    dom.label(card, faces[2 * place + side].name)
                dom.make("small", row, words.times_missed(misses) if misses else "")
            if takes_focus:
                holder.children.item(start).firstElementChild.focus()
            dom.show("more-learnt", start + _AT_ONCE < len(rows))

        self._decks.loader.load(faces, draw)

    def _say(self, place: int, side: int) -> None:
        face = self._rows[place][0][-side]
        self._speech.hush()
        self._speech.speak(face.said, face.recording)

    def _practise(self, only_the_hard: bool) -> None:
        if self.course():
            learning.practise(self._world, self._session.table, only_the_hard)
            self._decks.deal_again({})
