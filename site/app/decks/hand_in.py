"""The sheet that turns some work into a message for the teacher."""

from app.browser import dom
from app.browser.host import callback, host, listen, window
from pairs_core.learn.homework import Work
from pairs_core.learn.way import Way
from pairs_core.play.results import device_of
from pairs_core.play.world import World
from pairs_core.text import homework as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions


class HandIn:
    def __init__(self, world: World) -> None:
        self._world = world
        self._name, self._message = dom.by_id("pupil-name"), dom.by_id("homework-message")
        self._on_shared = callback(lambda outcome, _message: self._report(outcome))
        listen(self._name, "input", lambda _: self._write())
        dom.show("send-homework", bool(getattr(window.navigator, "share", None)))
        self.actions: Actions = {
            "copy-homework": lambda _: self._copy(),
            "send-homework": lambda _: self._send(),
        }

    def forget(self) -> None:
        self._name.value = self._message.value = ""

    def open(self, title: str, work: Work, name: str) -> None:
        """A course is one person's, so its name cannot be changed here. A game's can."""
        self._title, self._work, self._name.value = title, work, name
        self._write()
        asks_for_a_name = work.is_a_game or not work.name
        dom.show("pupil", asks_for_a_name)
        dom.open_sheet("hand-in")
        (self._name if asks_for_a_name else dom.by_id("copy-homework")).focus()

    def _write(self) -> None:
        work = self._work
        work.sign(self._name.value, device_of(self._world), self._world.now().time)
        self._message.value = words.message(self._title, work, Way({})) if work.name else ""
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
