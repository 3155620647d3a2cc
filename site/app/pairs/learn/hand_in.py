"""Turns a finished course, or a game with a teacher's deck, into a message for the teacher."""

from app.browser import dom
from app.browser.host import callback, host, listen, window
from app.decks.in_play import Decks
from app.pairs.learn.learn import Learn
from app.shell.parts import Parts
from pairs_core.decks.dealing import is_out_of_date
from pairs_core.decks.identity import short_code
from pairs_core.decks.library import Library
from pairs_core.learn import rounds
from pairs_core.learn.homework import Work
from pairs_core.learn.subjects import Subject
from pairs_core.pairs import learning
from pairs_core.play.results import device_of
from pairs_core.text import learn as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions


class HandIn:
    def __init__(self, parts: Parts, decks: Decks, learn: Learn) -> None:
        self._world, self._session = parts.world, parts.session
        self._decks, self._learn = decks, learn
        self._name, self._message = dom.by_id("pupil-name"), dom.by_id("homework-message")
        self._on_shared = callback(lambda outcome, _message: self._report(outcome))
        listen(self._name, "input", lambda _: self._write())
        dom.show("send-homework", bool(getattr(window.navigator, "share", None)))
        self.actions: Actions = {
            "hand-in": lambda _: self._open(),
            "copy-homework": lambda _: self._copy(),
            "send-homework": lambda _: self._send(),
        }

    def forget(self) -> None:
        self._name.value = self._message.value = ""

    def _open(self) -> None:
        table, course = self._session.table, self._learn.course()
        deck = self._decks.dealing.deck_named(self._world, self._decks.source(), table.options)
        own = Library(self._world).find(self._decks.source())
        if deck and course and learning.is_round_of(self._world, table, deck):
            missed = [n for n, mark in enumerate(course["marks"]) if rounds.misses(mark)]
            is_learnt, pairs, turns = True, len(deck.items), 0
        elif deck and own and not course and not is_out_of_date(self._world, table):
            items = [own["items"].index(item) for item in table.own_deck["items"]]
            missed = learning.missed_and_matched(table.game, items)[0] if table.is_open else []
            is_learnt, pairs, turns = False, table.game.pairs, table.game.turns
        else:
            return
        subject = Subject(self._world, deck)
        self._facts = is_learnt, pairs, turns, sorted([subject.numbers[n] for n in missed])
        self._title, self._code = deck.title, subject.code
        self._name.value = table.seats[0].name
        self._write()
        dom.open_sheet("hand-in")

    def _write(self) -> None:
        pupil = short_code(str(device_of(self._world)), 2)
        is_learnt, pairs, turns, missed = self._facts
        work = Work(self._name.value, is_learnt, pairs, turns, missed, pupil)
        self._message.value = words.message(self._title, work, self._code) if work.name else ""
        dom.put("hand-in-note", "")

    def _has_a_name(self) -> bool:
        if not self._message.value:
            dom.put("hand-in-note", words.NAME_FIRST)
            self._name.focus()
        return bool(self._message.value)

    def _copy(self) -> None:
        if self._has_a_name():
            self._message.select()
            self._report("copied" if host.copySelection() else "failed")

    def _send(self) -> None:
        if self._has_a_name():
            host.share(self._message.value, "", self._on_shared)

    def _report(self, outcome: str) -> None:
        said = {"copied": words.COPIED, "failed": words.COPY_BY_HAND}
        dom.put("hand-in-note", said.get(outcome, ""))
