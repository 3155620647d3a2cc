"""Switch access: one or two switches move a highlight over whatever can be chosen, and choose it.

A switch arrives as the Space or Enter key, or as a tap. A page lists what can be chosen in a
selector, the `data-choices` of its table. A sheet may have such a list too. The buttons of the
result can always be chosen.
"""

from pyscript import document

from app.browser import dom
from app.browser.host import Timer, callback, host
from app.shell.settings import Settings
from app.shell.telling.sounds import Sounds
from app.shell.telling.speech import Speech
from pairs_core.text import in_language

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Element, Event

# Milliseconds. A press does not count this soon after a release, or after the last one that did.
_BOUNCE, _BETWEEN_MOVES, _BETWEEN_CHOICES = 80, 150, 400
# These work as they always do.
_FOR_A_HELPER = "header, dialog:not([data-choices]), .bar :is(button, label), button.small, #notice"
_FOR_TYPING = "main input[type=text]"
# A switch can reach these too, but a tap on one of them means that one.
_OF_THE_RESULT = "#result button"
_LISTEN_AGAIN, _MOST_LISTENS = 200, 100  # some voices never report that they have finished
_FOLLOWING = 4  # in the answer of compareDocumentPosition


class Switches:
    """The highlight follows the focus. With nothing highlighted, a choice only ends a wait."""

    def __init__(
        self, is_waiting: "Callable[[], bool]", settings: Settings, speech: Speech, sounds: Sounds
    ) -> None:
        self._is_waiting, self._settings = is_waiting, settings
        self._speech, self._sounds = speech, sounds
        self._listens = 0  # how often the next move has been put off for a sound
        self._is_listening = False
        self._lit: Element = None
        self._last: Element = None  # the next move goes on from here
        self._ignored_until: dict[str, float] = {}  # by switch
        self._is_choosing = self._has_tabbed = False
        self._timer = Timer(self._on_time)
        for kinds, handler in (
            (("keydown", "keyup"), self._on_key),
            (("pointerdown", "pointerup", "mousedown", "click"), self._on_pointer),
            (("close",), lambda _: self._on_close()),
        ):
            call = callback(handler)
            for kind in kinds:
                document.addEventListener(kind, call, True)  # before anything else sees it

    def update(self) -> None:
        """Keeps the highlight on something that can be chosen, and times its next move."""
        choices, focused = self._choices(), document.activeElement
        self._light(focused if focused in choices else self._lit if self._lit in choices else None)
        host.keepAwake("switches", self._settings["switches"] != "off")
        if self._settings["switches"] != "1" or not choices or self._is_waiting():
            self._timer.stop()
        elif not self._timer.is_running:
            self._time_the_move()

    def _time_the_move(self) -> None:
        """A choice's time starts once all that there is to hear has ended."""
        self._is_listening = self._is_sounding
        if self._is_listening:
            self._listens += 1
        self._timer.start(
            _LISTEN_AGAIN if self._is_listening else 1000 * int(self._settings["scan"])
        )

    @property
    def _is_sounding(self) -> bool:
        return (self._speech.busy or self._sounds.busy) and self._listens < _MOST_LISTENS

    @property
    def _is_on(self) -> bool:
        is_for_a_helper = document.querySelector("dialog[open]:not([data-choices])")
        return self._settings["switches"] != "off" and not is_for_a_helper

    @property
    def _is_with_a_helper(self) -> bool:
        """Whether somebody is typing, or has tabbed to a control that a switch never reaches."""
        focused = document.activeElement
        has_tabbed_there = self._has_tabbed and focused.closest(_FOR_A_HELPER)
        return bool(has_tabbed_there or focused.matches(_FOR_TYPING))

    def _choices(self) -> "list[Element]":
        area = document.querySelector("dialog[open]") or dom.by_id("table")
        choices = f"{area.getAttribute('data-choices')}, {_OF_THE_RESULT}"
        found = dom.find_all(area, choices) if self._is_on else []
        return [each for each in found if each.getClientRects().length]

    def _light(self, element: "Element") -> None:
        if element != self._lit:
            if self._lit is not None:
                self._lit.removeAttribute("data-scanned")
            if element is not None:
                element.setAttribute("data-scanned", "")
                self._last = element
                self._timer.stop()  # each choice gets the whole of its time
                if self._settings["speech"] != "off":
                    self._speech.speak(_name_of(element))
            self._lit = element

    def _move(self) -> None:
        choices, last = self._choices(), self._last
        is_placed = last is not None and last.isConnected
        later = [c for c in choices if is_placed and last.compareDocumentPosition(c) & _FOLLOWING]
        self._listens, self._has_tabbed = 0, False
        for choice in (later or choices)[:1]:
            self._speech.hush()
            self._light(None)  # so that the only choice is said again
            choice.focus()
        self.update()

    def _choose(self) -> None:
        chosen = dom.by_id("table") if self._lit is None else self._lit
        if self._lit is not None:  # or presses that come too soon would hold the highlight back
            self._timer.stop()
        self._is_choosing = True
        chosen.click()
        self._is_choosing = False
        self.update()

    def _on_close(self) -> None:
        """A sheet gives the focus back to its button, which the next switch must not press."""
        self._has_tabbed = False
        self.update()

    def _on_time(self) -> None:
        is_unlocking = document.querySelector("#lock-code:focus, #padlock[data-held]")
        is_held_up = self._is_listening or self._is_sounding or self._is_with_a_helper
        if is_held_up or is_unlocking or document.hidden:
            self.update()
        else:
            self._move()

    def _on_key(self, event: "Event") -> None:
        key = getattr(event, "key", "")
        if key not in ("Enter", "Shift"):
            self._has_tabbed = key == "Tab"
        if key not in (" ", "Enter") or not self._is_on:
            self.update()  # an arrow key may have moved the focus
        elif not self._is_with_a_helper:
            event.preventDefault()
            event.stopPropagation()
            if not event.repeat:
                self._switch(key, event.type == "keydown", event.timeStamp)

    def _on_pointer(self, event: "Event") -> None:
        is_switch = self._settings["switches"] == "1" and not self._is_choosing and self._is_on
        if not is_switch or event.target.closest(
            f"{_FOR_A_HELPER}, {_FOR_TYPING}, {_OF_THE_RESULT}, dialog button"
        ):
            return
        event.stopPropagation()
        if event.type.startswith("pointer"):
            self._switch("tap", event.type == "pointerdown", event.timeStamp)
        else:
            event.preventDefault()

    def _switch(self, switch: str, is_pressed: bool, time: float) -> None:
        until, moves = self._ignored_until.get(switch, 0), switch == " "
        moves = moves and self._settings["switches"] == "2"
        if not is_pressed:
            self._ignored_until[switch] = max(until, time + _BOUNCE)
        elif time >= until:
            self._ignored_until[switch] = time + (_BETWEEN_MOVES if moves else _BETWEEN_CHOICES)
            if moves:
                self._ignored_until.pop("Enter", None)  # after a move, a choice is a new one
                self._move()
            else:
                self._choose()


def _name_of(choice: "Element") -> str:
    """What a screen reader would call it, with any word of another language marked."""
    label = choice.querySelector(".unseen")
    if choice.getAttribute("aria-label") or not label:
        return in_language(choice.lang, choice.getAttribute("aria-label") or choice.textContent)
    parts = [label.childNodes.item(at) for at in range(label.childNodes.length)]
    codes = [part.lang if part.nodeName == "BDI" else "" for part in parts]
    return "".join([in_language(code, part.textContent) for code, part in zip(codes, parts)])
