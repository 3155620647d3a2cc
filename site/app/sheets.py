"""The menu and the sheets that both games have. None of this is needed to start playing."""

from pyscript.ffi import create_proxy

from app import dom
from app.backup_sheet import BackupSheet
from app.browser import host, window
from app.progress import open_progress
from pairs_core import text
from pairs_core.saves.records import SETTING_CHOICES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.dom import Actions, Element
    from app.page import Page


def common_actions(page: "Page") -> "Actions":
    def open_menu() -> None:
        dom.show("menu-back", bool(page.session.shelved()))
        dom.open_sheet("menu")

    def open_settings() -> None:
        for name in SETTING_CHOICES:
            dom.check(name, page.settings[name])
        host.hasVoice()  # some browsers list their voices only a moment after the first request
        dom.put("voice-note", "")
        dom.open_sheet("settings")

    def choose(radio: "Element") -> None:
        page.voice.interrupt()
        page.settings.choose(radio.name, radio.value)
        if radio.name == "sound":
            page.voice.play("match")
        elif radio.name == "speech":
            wanted = radio.value == "on"
            dom.put("voice-note", text.NO_VOICE if wanted and not host.hasVoice() else "")
            if wanted:
                host.speak(text.SPEECH_ON)

    def shared(outcome: str, message: str) -> None:
        if outcome != "shared":
            page.notice(text.COPIED if outcome == "copied" else f"{text.COPY_BY_HAND}\n{message}")

    def share() -> None:
        dom.close_sheet()
        address = window.location
        link = f"{address.origin}{address.pathname}#{page.session.fragment}"
        host.share(page.summary(), link, on_shared)

    on_shared = create_proxy(shared)
    actions: Actions = {
        "menu": lambda _: open_menu(),
        "settings": lambda _: open_settings(),
        "progress": lambda _: open_progress(page.session.world),
        "share": lambda _: share(),
    }
    for name in SETTING_CHOICES:
        actions[name] = choose
    actions.update(BackupSheet(page).actions)
    return actions
