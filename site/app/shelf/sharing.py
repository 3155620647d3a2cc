"""The screen that shows and changes what will be sent, and sends it in any of several forms."""

from app.browser import dom
from app.browser.host import callback, host, listen, root, window
from app.sheets.choice_lists import ChoiceLists
from app.shelf.spreadsheets import save_as_csv
from pairs_core.decks.lists.writing import list_as_csv
from pairs_core.decks.own import files_of
from pairs_core.play.world import World
from pairs_core.shelf import catalogue
from pairs_core.shelf.packs import as_rows
from pairs_core.shelf.sharing import Sharing
from pairs_core.text import shelf as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Actions, Element


class ShareSheet:
    """`download` saves the decks with some keys as a file, and says so in the named element."""

    def __init__(self, world: World, download: "Callable[[list[str], str], None]") -> None:
        self._world, self._key, self._link = world, "", ""
        self._lists = ChoiceLists("sharing-choices", "share-choice")
        self._codes = 0  # how many are still being made; only the last is shown
        self._on_code, self._on_shared = callback(self._show_code), callback(self._shared)
        listen(dom.by_id("deck-sharing"), "close", lambda _: self._keep_awake())
        dom.show("deck-link", bool(getattr(window.navigator, "share", None)))
        self.actions: Actions = {
            "share-choice": self._choose,
            "send-link": lambda _: self._send(),
            "copy": lambda button: self._copy(button.value),
            "deck-file": lambda _: download([self._key], "sharing-note"),
            "deck-csv": lambda _: self._save_as_csv(),
        }

    def open(self, key: str) -> None:
        self._key, self._sharing = key, Sharing(self._world, key)
        self._sharing.remember()
        self._title = catalogue.deck_for(self._world, key).title
        dom.put("sharing-title", self._title)
        dom.by_id("embedding").open = False
        self._draw()
        dom.open_over("deck-sharing")
        self._keep_awake()

    def forget(self) -> None:
        dom.by_id("link-text").value = dom.by_id("embed-text").value = ""

    def _choose(self, control: "Element") -> None:
        self._sharing.choose(*self._lists.read(control))
        self._draw(control)

    def _draw(self, changed: "Element" = None) -> None:
        own, page = self._sharing.own, window.location
        site = page.origin + page.pathname.rpartition("/")[0] + "/"
        self._link = link = self._sharing.link(site, root.getAttribute("data-colours") == "four")
        why_not = "files" if own and files_of(own) else "long"
        dom.put("deck-how", words.SCAN if link else words.AS_A_FILE[why_not])
        dom.put("sharing-note", "")
        for name in ("deck-code", "sharing-choices", "sharing-link", "embedding"):
            dom.show(name, bool(link))
        dom.show("deck-file", own is not None)
        dom.show("deck-csv", self._key not in ("cards", "families"))
        dom.by_id("link-text").value = link
        dom.by_id("embed-text").value = (
            f'<iframe src="{dom.escaped(link)}" title="{dom.escaped(self._title)}" '
            'width="640" height="480" allow="fullscreen"></iframe>'
        )
        self._lists.draw(self._sharing.choices, changed)
        dom.by_id("deck-code").replaceChildren()
        if link:
            self._codes += 1
            host.qrCode(link, self._on_code)

    def _show_code(self, path: str, size: int) -> None:
        self._codes -= 1
        if self._codes or not self._link:
            return
        code = f'<svg viewBox="0 0 {size} {size}"><path d="{path}"/></svg>'
        dom.by_id("deck-code").innerHTML = code
        if not path:
            dom.show("deck-code", False)
            dom.put("deck-how", words.NO_CODE)

    def _keep_awake(self) -> None:
        """A class takes minutes to scan the code, and a projector must not go dark meanwhile."""
        host.keepAwake("code", bool(self._link and dom.by_id("deck-sharing").open))

    def _send(self) -> None:
        invitation = words.invitation(self._sharing.game.title, self._title)
        host.share(invitation, self._link, self._on_shared)

    def _copy(self, name: str) -> None:
        dom.by_id(name).select()
        self._shared("copied" if host.copySelection() else "failed", dom.by_id(name).value)

    def _shared(self, outcome: str, message: str) -> None:
        by_hand = f"{words.COPY_BY_HAND}\n{message}"
        dom.put("sharing-note", {"copied": words.COPIED, "failed": by_hand}.get(outcome, ""))

    def _save_as_csv(self) -> None:
        deck = catalogue.deck_for(self._world, self._key)
        save_as_csv(deck.title, as_rows(deck, self._sharing.own), list_as_csv)
