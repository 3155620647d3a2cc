"""Joins a game's parts to the shared ones, and starts the page."""

from pyscript import document

from app.browser import dom
from app.browser.host import listen, offline, root, window
from app.browser.world import read_address
from app.shell.drawing.looks import Looks
from app.shell.input.inputs import Inputs
from app.shell.loop import Loop
from app.shell.old_data import OldData
from app.shell.parts import Parts
from pairs_core.links import Link
from pairs_core.saves.formats import may_be_old
from pairs_core.saves.store import PREFIX
from pairs_core.seats import Seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from app.browser.dom import Actions, Element, Event
    from app.shell.parts import Controls
    from pairs_core.shapes import Values


class Page:
    """Opens the address, and then passes input and other tabs' changes to the loop.

    `links` has the features that an address can name, by their field in it, such as "deck". Each
    has a `follow_link`, which is given the link once a game is on the table.
    """

    def __init__(
        self,
        parts: Parts,
        loop: Loop,
        looks: Looks,
        controls: "Controls",
        links: "dict[str, Callable[[], Any]]",
    ) -> None:
        self._parts, self._loop, self._looks, self._controls = parts, loop, looks, controls
        self._links, self._features = links, parts.features
        self._session = session = parts.session
        self._old_data = OldData(parts.world, parts.features)

        @parts.features.add()
        def pass_on() -> "Callable[[list[Seat]], None]":
            from pairs_core.evening import pass_on_any_change

            return lambda before: pass_on_any_change(parts.world, session.game_name, before)

        def undo() -> None:
            before = session.setup.lineup
            loop.deal(session.undo)
            parts.features.code.then(lambda: pass_on()(before), quietly=True)

        actions: Actions = {
            "new": lambda _: self.deal_again({}),
            "again": lambda _: self.deal_again({}),
            "undo": lambda _: undo(),
            "back": lambda _: loop.deal(session.go_back),
            "replay": lambda _: loop.deal(session.replay),
            "close": lambda button: button.closest("dialog").close(),
            "dismiss": lambda _: parts.notice.dismiss(),
        }
        self._features.actions.update(actions)

    def start(self) -> None:
        self._old_data.convert_then(self._begin)
        root.setAttribute("data-started", "")  # or boot.js would take a wait for a failure

    def deal_again(self, changes: "Values", lineup: list[Seat] | None = None) -> None:
        """Deals a new game like the one on the table, apart from any changes and a new line-up."""
        if self._session.table.own_deck is None:
            self._loop.deal(lambda: self._session.again(changes, lineup))
        else:
            self._links["deck"]().deal_again(changes, lineup)

    def _begin(self) -> None:
        self._parts.settings.refresh()
        link = read_address()

        def open_it() -> None:
            self._open(link, self._session.start)
            self._follow_edits()
            self._looks.when_ready(self._take_input)

        fields = self._fields_in(link)
        if fields not in ([], ["deck"]) or self._parts.aids.any_is_on:
            self._features.code.then(open_it)
        elif fields or self._session.needs_decks:
            self._features.decks.then(open_it)
        else:
            open_it()

    def _take_input(self) -> None:
        chosen, pressed = window.boot.chosen, window.boot.pressed  # while Python was loading
        if chosen:
            self._act(chosen.name, chosen)
        if pressed:
            self._act(pressed.getAttribute("data-do"), pressed)
        for button in self._controls.early_taps():
            self._tap(button)
        Inputs(self._act, self._tap, self._press)
        listen(window, "fault", lambda _: self._loop.recover())
        listen(window, "hashchange", self._on_link)
        listen(window, "storage", self._on_storage)
        listen(window, "pageshow", lambda event: self._follow("") if event.persisted else None)
        listen(window, "pagehide", lambda _: self._loop.finish())
        listen(document, "visibilitychange", lambda _: self._on_visibility())
        root.setAttribute("data-state", "ready")
        window.performance.mark("ready")
        self._features.code.then(lambda: self._loop.run(self._loop.settle), quietly=True)
        offline.start()

    def _open(self, link: Link, follow: "Callable[[Link], str]") -> None:
        named = [self._links[field]() for field in self._fields_in(link)]
        self._loop.deal(lambda: follow(link))
        for feature in named:
            offline.midGame()  # a reload for an update would lose what the feature shows
            feature.follow_link(link)

    def _fields_in(self, link: Link) -> list[str]:
        return [field for field in sorted(self._links) if link.has(field)]

    def _on_visibility(self) -> None:
        if document.hidden:
            self._loop.finish()
        else:
            self._follow("")

    def _on_link(self, event: "Event") -> None:
        if event.newURL != window.location.href:  # Back has only closed a sheet
            return
        link = read_address()

        def open_it() -> None:
            self._loop.run(lambda: self._open(link, self._session.open_link))

        if self._fields_in(link):
            self._features.code.then(open_it)
        else:
            open_it()

    def _on_storage(self, event: "Event") -> None:
        key = event.key or ""
        if key and not event.newValue:
            # Erase removes keys one by one, and following it half-way would put games back.
            self._parts.world.store.changed_elsewhere(key)
        elif not key or key.startswith(PREFIX):
            self._follow(key)

    def _follow(self, key: str) -> None:
        """Catches up with another tab that wrote this key. An empty key stands for any key."""

        def catch_up() -> None:
            self._loop.run(lambda: self._catch_up_with(key))

        if not key or may_be_old(key[len(PREFIX) :]):
            self._old_data.convert_then(catch_up)
        else:
            catch_up()

    def _catch_up_with(self, key: str) -> None:
        if self._session.follow():  # all was erased, but an open sheet would still show it
            dom.close_sheets()
            self._features.forget()
        self._parts.world.store.changed_elsewhere(key)
        self._parts.settings.refresh()
        if not key:
            self._follow_edits()

    def _follow_edits(self) -> None:
        """The deck on the table may have been edited or deleted on the decks' page."""
        if self._session.table.own_deck is not None and not dom.sheet_is_open():
            self._links["deck"]().follow_edits()

    def _act(self, name: str, element: "Element") -> None:
        offline.midGame()
        features, run = self._features, self._loop.run
        if name in features.actions and self._parts.aids.allow(name):
            features.when_able_to(name, lambda: run(lambda: features.actions[name](element)))

    def _tap(self, button: "Element") -> None:
        # Finishing the tap before this one may take the button off the page.
        is_gone = self._loop.finish() and button and not button.isConnected
        self._loop.tap(lambda: self._controls.tap(None if is_gone else button))

    def _press(self, event: "Event") -> None:
        if event.key not in ("Enter", " "):
            self._loop.run(lambda: self._controls.press(event))
        elif self._session.table.waiting:
            event.preventDefault()
            self._tap(None)
        elif event.target.matches("[tabindex='-1']:not(#result)"):
            self._tap(None)
