"""The sheet for one side of a row: its picture or photo, and its recording."""

from app.browser import dom
from app.browser.host import Timer, listen
from app.decks.editor.crop import Crop
from app.decks.editor.desk import Desk
from app.decks.editor.photos import Photos, put_figure
from app.decks.editor.pictures import Pictures
from app.decks.editor.recorder import Recorder
from app.decks.editor.rows import place_of
from app.decks.faces import markup
from app.shell.telling.speech import Speech
from pairs_core.text import editor as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions, Element
    from pairs_core.shapes import Side

_A_PAUSE_IN_TYPING = 200  # milliseconds


class SideSheet:
    def __init__(self, desk: Desk, pictures: Pictures, photos: Photos, speech: Speech) -> None:
        self._desk, self._pictures, self._speech = desk, pictures, speech
        self._row: list[Side] = [{}, {}]
        self._place = self._number = self._draws = 0
        self._marked = ""  # the picture that is marked among those found
        self._search = dom.by_id("picture-search")
        crop, recorder, timer = Crop(desk), Recorder(desk, speech), Timer(self._find)
        listen(self._search, "input", lambda _: timer.start(_A_PAUSE_IN_TYPING))
        self.actions: Actions = {
            "edit-side": self._open,
            "choose-picture": lambda button: self._choose(button.value),
            "side-photo": lambda field: photos.read(field, self._side),
            "crop": lambda _: crop.open(self._with_the_figure),
            "remove-figure": lambda _: self._remove_figure(),
            "record": lambda _: recorder.start_or_stop(self._side),
            "side-sound": lambda field: recorder.read(field, self._side),
            "listen": lambda _: self._listen(),
            "remove-sound": lambda _: self._remove_sound(),
        }
        self.actions.update(crop.actions)

    @property
    def _side(self) -> "Side":
        return self._row[self._number]

    @property
    def _with_the_figure(self) -> "Side":
        """The side whose picture or photo this card shows. It may have borrowed its partner's."""
        side, other = self._row[self._number], self._row[1 - self._number]
        may_borrow = self._desk.draft.sides[self._number] == "picture" or not any(side.values())
        return other if may_borrow and not _figure_of(side) else side

    def draw(self) -> None:
        if not dom.by_id("side").open:
            return
        side, figured = self._row[self._number], self._with_the_figure
        face = self._desk.faces(self._place + 1, self._row)[self._number]
        dom.show("crop-button", "photo" in figured)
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

    def _open(self, card: "Element") -> None:
        self._place, self._number = place_of(card)
        self._desk.settle()
        if self._place >= len(self._desk.draft.settled):
            return
        self._row = self._desk.draft.settled[self._place]
        dom.put("side-title", words.side_of_row(self._place + 1, self._number + 1))
        dom.put("side-said", "")
        dom.put("side-note", "")
        dom.by_id("pictures-found").replaceChildren()
        typed = [side.get("word", "") for side in self._row]
        self._search.value = typed[self._number] or typed[1 - self._number]
        dom.open_over("side")
        self._find()
        self.draw()

    def _find(self) -> None:
        self._marked = _figure_of(self._with_the_figure)
        self._pictures.search(self._search.value, self._marked)

    def _choose(self, picture: str) -> None:
        side = self._side
        put_figure(side, "picture", picture)
        if not any(each.get("word") for each in self._row):  # or a screen reader could not name it
            side["word"] = self._pictures.name(picture, self._desk.draft.languages[self._number])
        faces = self._desk.faces(self._place + 1, self._row)
        if picture in [face.shown for face in faces if face]:
            dom.by_id("side").close()
        self._desk.edited()
        if dom.by_id("side").open:  # it says why the picture is not on the card
            dom.by_id("side-hidden").focus()

    def _remove_figure(self) -> None:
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
            recording, said = self._row[self._number].get("sound", face.recording), face.said
            self._speech.hush()
            files = [recording] if recording else []
            self._desk.loader.load_files(files, lambda: self._speech.speak(said, recording))


def _figure_of(side: "Side") -> str:
    return side.get("photo") or side.get("picture", "")
