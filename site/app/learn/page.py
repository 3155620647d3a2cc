"""Starts Learn's page. It waits only for the code of decks, and the other features follow."""

from app.browser import dom
from app.sheets.plain_page import PlainPage
from app.shell.aids.aids import Aids
from app.shell.telling.sounds import Sounds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Element
    from app.learn.room import Room

_NOT_IN_LEARN = ["pause", "colours", "big", "wide", "labels", "lock"]  # of the settings


class LearnPage(PlainPage):
    def __init__(self) -> None:
        super().__init__()
        features, settings, speech = self.features, self.settings, self.speech
        self.sounds = sounds = Sounds(settings)
        self.aids = Aids(lambda: False, settings, features, self.announcer, speech, sounds)

        @features.add()
        def room() -> "Room":
            from app.learn.room import Room

            return Room(self)

        @features.add("settings")
        def settings_sheet() -> object:
            from app.sheets.settings import SettingsSheet

            return SettingsSheet(settings, _NOT_IN_LEARN, room().faces, speech, sounds)

        self.room = room
        features.actions["menu"] = lambda _: dom.open_sheet("menu")

    def act(self, name: str, element: "Element") -> None:
        if self.aids.allow(name):
            super().act(name, element)
            self.aids.update()

    def tap(self, button: "Element") -> None:
        if button:
            self.room().tap(button)
            self.aids.update()

    def follow_settings(self) -> None:
        self.aids.update()


def main() -> None:
    page = LearnPage()
    page.start(page.room, page.features.code if page.aids.any_is_on else page.features.decks)
