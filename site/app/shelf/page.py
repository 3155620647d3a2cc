"""Starts the decks' page. Nearly all of it needs the features' code, so it waits for that."""

from app.browser.host import window
from app.sheets.plain_page import PlainPage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.shelf.shelf import Shelf


class ShelfPage(PlainPage):
    def follow_settings(self) -> None:
        """A child who has only the table must not reach the decks by going back."""
        if self.settings["lock"] == "on":
            window.location.replace("./" + window.location.search)


def main() -> None:
    page = ShelfPage()
    features = page.features

    @features.add()
    def shelf() -> "Shelf":
        from app.shelf.shelf import Shelf

        return Shelf(page.world, features, page.notice, page.speech)

    page.start(shelf, features.code)
