"""Making a deck from photos."""

from app.browser import dom
from app.browser.host import callback, host, listen
from app.decks.editors.drafts import Drafts
from app.decks.faces import FaceLoader, markup
from pairs_core.decks.deck import Face
from pairs_core.decks.lists import MAX_SIDE, tidy_side
from pairs_core.decks.own import MAX_PHOTOS
from pairs_core.saves.store import Store
from pairs_core.text import decks as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions, Element
    from app.decks.editors.word_editor import Save
    from pairs_core.decks.own import Own


class PhotoEditor:
    def __init__(self, save: "Save", tab: Store, loader: FaceLoader) -> None:
        self._save, self._drafts, self._loader = save, Drafts(tab, "photos"), loader
        self._key: str | None = None
        self._own: Own | None = None
        self._rows = dom.by_id("photo-rows")
        self._adding: list[tuple[str, str]] | None = None  # each file so far, and what came of it
        self._total = 0
        self._on_photo, self._on_all = callback(self._add), callback(self._sum_up)
        listen(dom.by_id("photos"), "input", lambda _: self._edited())
        self.actions: Actions = {
            "new-photos": lambda _: self.open(None, None),
            "photo-files": self._read,
            "remove-photo": self._remove,
            "discard-photos": lambda _: self._discard(),
            "save-photos": lambda _: self._done(),
        }

    def open(self, key: str | None, own: "Own | None") -> None:
        if self._adding is not None:  # photos are still being added, so stay with that deck
            dom.open_over("photos")
            return
        self._own, unsaved = own, self._drafts.get(key)
        dom.show("discard-photos", unsaved is not None)
        draft = unsaved or own or {"name": "", "photos": "twin", "items": []}

        def show() -> None:
            self._key, dom.by_id("photos-name").value = key, draft["name"]
            dom.check("photo-match", draft["photos"])
            self._rows.replaceChildren()
            for photo, name in draft["items"]:
                self._add_row(photo, name)
            _explain_names(draft)
            dom.put("photos-said", "")
            dom.put("photos-note", "")
            dom.open_over("photos")

        self._loader.load([Face("photo", photo) for photo, _ in draft["items"]], show)

    def forget(self) -> None:
        self._own, dom.by_id("photos-name").value = None, ""
        self._rows.replaceChildren()

    def _edited(self) -> None:
        draft = self._as_it_stands()
        self._drafts.put(self._key, draft)
        _explain_names(draft)

    def _discard(self) -> None:
        self._drafts.drop(self._key)
        self.open(self._key, self._own)

    def _as_it_stands(self) -> "Own":
        fields = dom.find_all(self._rows, "input")
        return {
            "name": tidy_side(dom.by_id("photos-name").value),
            "photos": dom.checked("photo-match"),
            "items": [[f.getAttribute("data-photo"), tidy_side(f.value)] for f in fields],
        }

    def _read(self, field: "Element") -> None:
        if field.files.length and self._adding is None:
            self._adding, self._total = [], field.files.length
            dom.put("photos-note", "")
            self._show_progress()
            host.addPhotos(field, self._on_photo, self._on_all)

    def _show_progress(self) -> None:
        bar, done = dom.by_id("photos-progress"), len(self._adding or [])
        bar.max, bar.value = self._total, done
        dom.show("photos-progress", self._adding is not None)
        dom.by_id("photo-files").disabled = self._adding is not None
        dom.put(
            "photos-count",
            words.adding_photos(done, self._total) if self._adding is not None else "",
        )

    def _add(self, file: str, outcome: str) -> None:
        if outcome not in ("unreadable", "no room"):
            if self._rows.querySelector(f'[data-photo="{outcome}"]'):
                outcome = "repeated"
            elif self._rows.childElementCount == MAX_PHOTOS:
                outcome = "left out"
            else:
                self._add_row(outcome, "")
                self._edited()
                outcome = "added"
        self._adding = (self._adding or []) + [(file, outcome)]
        self._show_progress()

    def _sum_up(self) -> None:
        files, self._adding = self._adding or [], None
        self._show_progress()
        count = [outcome for _, outcome in files].count
        skipped = [file for file, outcome in files if outcome == "unreadable"]
        said = words.photos_added(
            count("added"), skipped, count("repeated"), count("left out"), MAX_PHOTOS
        )
        dom.put("photos-said", said)
        dom.put("photos-note", words.NO_ROOM_FOR_PHOTOS if count("no room") else "")

    def _add_row(self, photo: str, name: str) -> None:
        row = dom.make("li", self._rows)
        dom.make("span", row, css="face").innerHTML = markup(Face("photo", photo, name or "?"))
        field = dom.make("input", row)
        field.type, field.dir, field.maxLength = "text", "auto", MAX_SIDE
        field.value, field.placeholder = name, words.PHOTO_NAME
        field.setAttribute("data-photo", photo)
        dom.button(row, "", "remove-photo").className = "close"
        self._number(row, self._rows.childElementCount)

    def _number(self, row: "Element", number: int) -> None:
        row.querySelector("input").setAttribute("aria-label", words.name_of_photo(number))
        row.lastElementChild.setAttribute("aria-label", words.remove_photo(number))

    def _remove(self, button: "Element") -> None:
        row = button.parentElement
        beside = row.nextElementSibling or row.previousElementSibling
        (beside.lastElementChild if beside else dom.by_id("photo-files")).focus()
        row.remove()
        for place, each in enumerate(dom.find_all(self._rows, "li")):
            self._number(each, place + 1)
        self._edited()

    def _done(self) -> None:
        own = self._as_it_stands()
        own["name"] = own["name"] or words.MY_PHOTOS
        problem = words.STILL_ADDING if self._adding is not None else self._save(own, self._key)
        dom.put("photos-note", problem)
        if not problem:
            self._drafts.drop(self._key)
            self.forget()


def _explain_names(own: "Own") -> None:
    names = [name for _, name in own["items"]] if own["photos"] == "name" else []
    dom.put("photos-names", words.about_names(names))
