"""The aids that change how input works: a lock for small children, and switch access."""

from app.browser.host import host
from app.shell.features import Features
from app.shell.settings import Settings
from app.shell.telling.announcer import Announcer
from app.shell.telling.sounds import Sounds
from app.shell.telling.speech import Speech

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.shell.aids.lock import Lock
    from app.shell.aids.switches import Switches

_IN_GAMES = ("again", "show-hand", "hint")
_IN_LEARN = ("next", "give-up", "write", "give-choice", "learner", "learner-named", "claim")
_ALLOWED_WHEN_LOCKED = _IN_GAMES + _IN_LEARN + ("dismiss", "explain-lock")


class Aids:
    """Each aid is a feature, and is imported only once it is turned on.

    `is_waiting` says whether the page is in a pause, during which nothing can be chosen.
    """

    def __init__(
        self,
        is_waiting: "Callable[[], bool]",
        settings: Settings,
        features: Features,
        announcer: Announcer,
        speech: Speech,
        sounds: Sounds,
    ) -> None:
        self._settings = settings
        self._in_use: list[Lock | Switches] = []

        @features.add("lock")
        def lock() -> "Lock":
            from app.shell.aids.lock import Lock

            return Lock(settings, announcer)

        @features.add()
        def switches() -> "Switches":
            from app.shell.aids.switches import Switches

            return Switches(is_waiting, settings, speech, sounds)

        self._code = features.code
        self._aids: list[tuple[str, Callable[[], Lock | Switches]]] = [
            ("lock", lock),
            ("switches", switches),
        ]
        linked = host.takeFromQuery("switches")
        if linked in ("0", "1", "2"):
            settings.choose("switches", "off" if linked == "0" else linked)

    def allow(self, action: str) -> bool:
        return self._settings["lock"] == "off" or action in _ALLOWED_WHEN_LOCKED

    @property
    def any_is_on(self) -> bool:
        return any(self._settings[name] != "off" for name, _ in self._aids)

    def update(self) -> None:
        """Call this whenever the page has been drawn."""
        if self._code.is_here:
            for name, feature in self._aids:
                if self._settings[name] != "off" and feature() not in self._in_use:
                    self._in_use.append(feature())
            for aid in self._in_use:
                aid.update()
