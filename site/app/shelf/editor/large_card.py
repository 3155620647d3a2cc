"""One side of one row on a large card, which is named, cropped and recorded in place.

It takes the place of the list and the rows, and goes from one row to the next.
"""

from app.browser import dom
from app.browser.host import Timer, listen
from app.decks.faces import markup
from app.shelf.editor.crop import Crop
from app.shelf.editor.desk import Desk
from app.shelf.editor.photos import Photos, put_figure
from app.shelf.editor.pictures import Pictures
from app.shelf.editor.recorder import Recorder
from app.shelf.editor.rows import Rows, place_of
from app.shell.telling.speech import Speech
from pairs_core.text import editor as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions, Element, Event
    from pairs_core.shapes import Side

_A_PAUSE_IN_TYPING = 200  # milliseconds


class LargeCard:
    def __init__(self, desk: Desk, rows: Rows, pictures: Pictures, speech: Speech) -> None:
        self._desk, self._rows, self._pictures, self._speech = desk, rows, pictures, speech
        self._row: list[Side] = [{}, {}]
        self._place = self._number = self._draws = 0
        self.is_open = False
        self._marked = ""  # the picture that is marked among those found
        self._word, self._search = dom.by_id("side-word"), dom.by_id("picture-search")
        self._crop, self._recorder, timer = Crop(desk), Recorder(desk, speech), Timer(self._find)
        photos = Photos(desk, lambda place: self.open(place, 0))
        listen(self._search, "input", lambda _: timer.start(_A_PAUSE_IN_TYPING))
        listen(self._word, "input", lambda _: self._on_typing())
        listen(dom.by_id("editor"), "keydown", self._on_key)
        self.actions: Actions = {
            "edit-side": self._open_card,
            "previous-card": lambda _: self._go(-1),
            "next-card": lambda _: self._go(1),
            "all-cards": lambda _: self.close(),
            "choose-picture": lambda button: self._choose(button.value),
            "photo-files": lambda field: photos.read(field, None),
            "side-photo": lambda field: photos.read(field, self._side),
            "crop": lambda _: self._crop.open(self._with_the_figure),
            "remove-figure": lambda _: self._remove_figure(),
            "record": lambda _: self._recorder.start_or_stop(self._side),
            "side-sound": lambda field: self._recorder.read(field, self._side),
            "listen": lambda _: self._listen(),
            "remove-sound": lambda _: self._remove_sound(),
        }
        self.actions.update(self._crop.actions)

    @property
    def _side(self) -> "Side":
        return self._row[self._number]

    @property
    def _with_the_figure(self) -> "Side":
        """The side whose picture or photo this card shows. It may have borrowed its partner's."""
        side, other = self._row[self._number], self._row[1 - self._number]
        may_borrow = self._desk.draft.sides[self._number] == "picture" or not any(side.values())
        return other if may_borrow and not _figure_of(side) else side

    def open(self, place: int, number: int) -> None:
        """Shows this side of this row. Both are counted from 0."""
        self._desk.settle()
        if place >= len(self._desk.draft.settled):
            return
        self._leave()
        self._place, self._number, self._row = place, number, self._desk.draft.settled[place]
        dom.put("side-said", "")
        dom.by_id("pictures-found").replaceChildren()
        typed = [side.get("word", "") for side in self._row]
        self._word.value, self._search.value = typed[number], typed[number] or typed[1 - number]
        dom.set_attribute(self._word, "lang", self._desk.draft.languages[number] or None)
        self._show(True)
        self._find()
        self.draw()
        dom.by_id("editor").scrollTop = 0
        # A photo is waiting for its name. Otherwise a phone's keyboard would only be in the way.
        is_unnamed = "photo" in self._side and not typed[number]
        dom.by_id("side-word" if is_unnamed else "side-title").focus()

    def close(self) -> None:
        if self.is_open:
            self._leave()
            self._show(False)
            self._rows.focus(self._place, self._number)

    def draw(self) -> None:
        if not self.is_open:
            return
        side, figured, rows = self._side, self._with_the_figure, len(self._desk.draft.settled)
        face = self._desk.faces(self._place + 1, self._row)[self._number]
        is_twin = self._number == 0 and not any(self._row[1].values())
        place = words.side_of_row(self._place + 1, self._number + 1)
        dom.put("side-title", words.row_of(self._place + 1, rows) if is_twin else place)
        dom.show("previous-card", self._place > 0)
        dom.show("next-card", self._place + 1 < rows)
        dom.show("crop-button", "photo" in figured)
        dom.show("picture-finder", "photo" not in figured)
        dom.show("remove-figure", bool(_figure_of(figured)))
        dom.show("listen", bool(face and (face.recording or face.words or "sound" in side)))
        dom.show("remove-sound", "sound" in side)
        is_hidden = face and _figure_of(side) not in ("", face.shown)
        dom.put("side-hidden", words.NOT_SHOWN if is_hidden else "")
        if self._marked != _figure_of(figured):
            self._find()
        self._draws += 1
        draws, faces = self._draws, [face] if face else []

        def draw_card() -> None:
            if draws == self._draws:
                dom.by_id("side-card").innerHTML = "".join(markup(faces))

        self._desk.loader.load(faces, draw_card)

    def _show(self, is_open: bool) -> None:
        self.is_open = is_open
        dom.show("side", is_open)
        dom.show("editor-whole", not is_open)

    def _leave(self) -> None:
        """Keeps whatever has been typed, cropped or recorded so far."""
        self._desk.finish_typing()
        self._crop.finish()
        self._recorder.stop()

    def _open_card(self, card: "Element") -> None:
        dom.put("editor-said", "")
        self.open(*place_of(card))

    def _go(self, step: int) -> None:
        if 0 <= self._place + step < len(self._desk.draft.settled):
            dom.put("editor-said", "")
            self.open(self._place + step, self._number)
        else:
            dom.by_id("save-deck").focus()

    def _on_key(self, event: "Event") -> None:
        if self.is_open and getattr(event, "key", "") == "Escape":
            event.preventDefault()  # or the whole editor would close
            self.close()

    def _on_typing(self) -> None:
        self._side["word"] = self._word.value
        self._desk.typed()

    def _find(self) -> None:
        self._marked = _figure_of(self._with_the_figure)
        is_wanted = "photo" not in self._with_the_figure
        self._pictures.search(self._search.value if is_wanted else "", self._marked)

    def _choose(self, picture: str) -> None:
        side = self._side
        put_figure(side, "picture", picture)
        if not any(each.get("word") for each in self._row):  # or a screen reader could not name it
            side["word"] = self._pictures.name(picture, self._desk.draft.languages[self._number])
            self._word.value = side["word"]
        faces = self._desk.faces(self._place + 1, self._row)
        if picture in [face.shown for face in faces if face]:
            self.close()
        self._desk.edited()
        if self.is_open:  # it says why the picture is not on the card
            dom.by_id("side-hidden").focus()

    def _remove_figure(self) -> None:
        self._crop.put_away()
        put_figure(self._with_the_figure)
        dom.by_id("side-photo").focus()
        self._desk.edited()

    def _remove_sound(self) -> None:
        self._speech.hush()
        self._side.pop("sound", None)
        dom.by_id("record").focus()
        dom.put("side-said", "")
        self._desk.edited()

    def _listen(self) -> None:
        face = self._desk.faces(self._place + 1, self._row)[self._number]
        if face:
            recording, said = self._side.get("sound", face.recording), face.said
            self._speech.hush()
            files = [recording] if recording else []
            self._desk.loader.load_files(files, lambda: self._speech.speak(said, recording))


def _figure_of(side: "Side") -> str:
    return side.get("photo") or side.get("picture", "")
