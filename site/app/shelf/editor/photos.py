"""Adds photos to the draft: each as a new row, or one to a side."""

from app.browser import dom
from app.browser.host import callback, host
from app.shelf.editor.desk import Desk
from pairs_core.decks.kinds import PHOTO
from pairs_core.decks.lists.limits import MAX_PAIRS
from pairs_core.text import editor as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Element
    from pairs_core.shapes import Side


class Photos:
    """`go_through` is given the place of the first new row, once all of them have been added."""

    def __init__(self, desk: Desk, go_through: "Callable[[int], None]") -> None:
        self._desk, self._go_through = desk, go_through
        self._side: Side | None = None  # the one that the photo is for, if it is for one
        self._done: list[tuple[str, str]] = []  # each file so far, and what came of it
        self._total = 0
        self._on_photo, self._on_all = callback(self._add), callback(self._sum_up)

    def read(self, field: "Element", side: "Side | None") -> None:
        if field.files.length and not self._total:
            self._desk.settle()
            self._side, self._done, self._total = side, [], field.files.length
            self._desk.jobs += 1
            dom.put("editor-said", "")
            self._show_progress()
            host.addPhotos(field, self._on_photo, self._on_all)
        else:
            if self._total:
                dom.alert(words.STILL_BUSY)
            field.value = ""  # so that choosing the same file later counts as a change

    def _show_progress(self) -> None:
        bar, done = dom.by_id("photos-progress"), len(self._done)
        bar.max, bar.value = self._total or 1, done
        dom.show("photos-progress", bool(self._total))
        dom.put("photos-count", words.adding_photos(done, self._total) if self._total else "")

    def _add(self, file: str, outcome: str) -> None:
        is_id = outcome not in ("unreadable", "no room")
        self._done.append((file, self._place(outcome) if is_id else outcome))
        self._show_progress()

    def _place(self, photo: str) -> str:
        rows = self._desk.draft.settled
        photos = {side["photo"] for row in rows for side in row if "photo" in side}
        if self._side is not None:
            put_figure(self._side, "photo", photo)
        elif photo in photos:
            return "repeated"
        elif len(photos) >= PHOTO.most_files or len(rows) >= MAX_PAIRS:
            return "left out"
        else:
            rows.append([{"photo": photo}, {}])
        self._desk.edited()
        return "added"

    def _sum_up(self) -> None:
        self._total = 0
        self._desk.jobs -= 1
        self._show_progress()
        count = [outcome for _, outcome in self._done].count
        skipped = [file for file, outcome in self._done if outcome == "unreadable"]
        said = words.photos_added(
            count("added"), skipped, count("repeated"), count("left out"), PHOTO.most_files
        )
        if self._side is None and count("added") and dom.by_id("editor").open:
            self._go_through(max(0, len(self._desk.draft.settled) - count("added")))
        dom.put("editor-said", said)
        dom.put("editor-note", words.NO_ROOM if count("no room") else "")


def put_figure(side: "Side", kind: str = "", value: str = "") -> None:
    """Gives a side a picture or a photo in place of any that it has. With no kind, it has none."""
    for name in ("picture", "photo", "uncropped"):
        side.pop(name, None)
    if kind:
        side[kind] = value
