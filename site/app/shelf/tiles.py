"""The decks on the shelf, each shown by its own cards. They can be searched and selected."""

from pyscript import document

from app.browser import dom
from app.browser.host import Timer, callback, host, listen
from app.decks.loader import FaceLoader
from app.shelf.standing import Standing
from pairs_core.decks import own as owns
from pairs_core.decks import site_decks
from pairs_core.decks.drafts import Drafts
from pairs_core.decks.items import as_side
from pairs_core.decks.library import Library
from pairs_core.language import lower_case
from pairs_core.play.world import World
from pairs_core.shelf import catalogue
from pairs_core.text import pair_count
from pairs_core.text import shelf as words
from pairs_core.text.backup import files_missing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions, Element
    from pairs_core.shapes import Known

_SAMPLES_AT_ONCE = 12  # drawing 200 in one go would freeze the page
_A_PAUSE_IN_TYPING, _BETWEEN_LOOKS = 150, 1000  # milliseconds


class Tile:
    """`own` is the deck that it was drawn from, or None for a built-in one."""

    def __init__(self, key: str, own: "Known | None", title: str) -> None:
        self.own, self._title, self._text, self._standing = own, title, "", ""
        self.element = document.createElement("li")
        self.button = dom.button(self.element, "", "about-deck", key)
        self.button.setAttribute("data-deck", key)
        details = [pair_count(len(own["items"]))] if own else []
        if own and not own.get("mine"):
            details.append(words.OF_THE_SITE if site_decks.find(key) else words.RECEIVED)
        self.button.innerHTML = (
            f'<span class="sample"></span><bdi>{dom.escaped(title)}</bdi>'
            + "".join([f"<small>{detail}</small>" for detail in details])
            + '<span class="bar-of-deck"></span><small class="learnt"></small>'
            + '<small class="drafted"></small><small class="missing"></small>'
        )

    def show_standing(self, line: str, part_known: float) -> None:
        if line != self._standing:
            self._standing = self.button.querySelector(".learnt").textContent = line
            self.button.style.cssText = f"--known:{part_known}"

    def has(self, wanted: list[str]) -> bool:
        """Whether each of these words is in its name or on its cards."""
        if wanted and not self._text:
            sides = [side for item in self.own["items"] for side in item] if self.own else []
            written = [as_side(side).get("word", "") for side in sides]
            self._text = lower_case("\n".join([self._title] + written))
        return all(word in self._text for word in wanted)


class Tiles:
    """A tile is made again only if its deck has changed, so that the focus stays on it."""

    def __init__(self, world: World, loader: FaceLoader) -> None:
        self._world, self._library, self._loader = world, Library(world), loader
        self._search = dom.by_id("deck-search")
        self._sampling, typing = Timer(self._draw_samples), Timer(self._filter)
        self._on_absent = callback(self._note_missing)
        self._on_drafts, self._watching = callback(self._offer_a_draft), Timer(self._note_drafts)
        self.standing = Standing(world, self._draw_standing)
        self.forget()
        listen(self._search, "input", lambda _: typing.start(_A_PAUSE_IN_TYPING))
        self.actions: Actions = self.standing.actions | {
            "select-decks": lambda _: self._select(not self.is_selecting),
            "select-all": lambda _: self._select_all(),
        }

    @property
    def keys(self) -> list[str]:
        return list(self._tiles)

    def exists(self, key: str) -> bool:
        return key in catalogue.BUILT_IN or self._library.find(key) is not None

    def forget(self) -> None:
        self._tiles: dict[str, Tile] = {}
        self._order: list[str] = []  # the keys of all but the built-in decks
        self._unsampled: list[str] = []
        self._drafted: set[str] = set()
        self._search.value = ""
        dom.by_id("own-decks").replaceChildren()
        dom.by_id("built-in-decks").replaceChildren()
        self._select(False)

    def draw(self) -> None:
        self._draw_own()
        for key in [key for key in catalogue.BUILT_IN if key not in self._tiles]:
            dom.by_id("built-in-decks").append(self._add(key, None, catalogue.title_of(key)))
        self._note_drafts()
        self._draw_earlier()
        self._filter()
        self._draw_selection()
        self._draw_samples()
        self.standing.draw()

    def show_all(self) -> None:
        self._search.value = ""
        self.stop_selecting()

    def focus(self, key: str) -> None:
        (self._tiles[key].button if key in self._tiles else dom.by_id("new-deck")).focus()

    def _draw_own(self) -> None:
        keys = [key for key, _own in self._library.decks()[::-1]] + site_decks.names()
        holder, focused = dom.by_id("own-decks"), document.activeElement.getAttribute("data-deck")
        has_changed = keys != self._order
        for key in set(self._order) - set(keys):
            self._tiles.pop(key).element.remove()
        for key in keys:
            own, tile = self._library.find(key), self._tiles.get(key)
            if own and not (tile and (tile.own is own or tile.own == own)):
                if tile:
                    tile.element.remove()
                self._add(key, own, own["name"])
                has_changed = True
        self._order = keys
        if has_changed:
            for key in keys:
                holder.append(self._tiles[key].element)
            if focused:
                self.focus(focused)
            files = [file for key in keys for file in owns.files_in(self._tiles[key].own)]
            if files:
                host.findAbsentMedia(" ".join(files), self._on_absent)

    def _add(self, key: str, own: "Known | None", title: str) -> "Element":
        tile = self._tiles[key] = Tile(key, own, title)
        self._unsampled.append(key)
        self._drafted.discard(key)
        if self.is_selecting:
            self._mark(key)
        return tile.element

    def _draw_samples(self) -> None:
        keys, self._unsampled = (
            self._unsampled[:_SAMPLES_AT_ONCE],
            self._unsampled[_SAMPLES_AT_ONCE:],
        )
        for key in [key for key in keys if key in self._tiles]:
            tile = self._tiles[key]
            deck = (
                owns.first_few(key, tile.own) if tile.own else catalogue.deck_for(self._world, key)
            )
            self._loader.show_sample(tile.button.firstElementChild, deck)
        if self._unsampled:
            self._sampling.start(0)

    def _draw_standing(self) -> None:
        for key, tile in self._tiles.items():
            lesson = self.standing.lessons.get(key)
            part_known = lesson.known / lesson.total if lesson and lesson.total else 0
            tile.show_standing(self.standing.line_for(key), part_known)

    def _note_drafts(self) -> None:
        drafted = Drafts(self._world).decks()
        if "" in drafted:
            host.findOpenDrafts(self._on_drafts)
        else:
            dom.flag("new-deck", "data-draft", False)
        for key in [key for key in drafted | self._drafted if key in self._tiles]:
            note = self._tiles[key].button.querySelector(".drafted")
            note.textContent = words.HAS_A_DRAFT if key in drafted else ""
        self._drafted = drafted

    def _offer_a_draft(self, open_elsewhere: str) -> None:
        is_free = Drafts(self._world).can_carry_on("", open_elsewhere.split())
        dom.flag("new-deck", "data-draft", is_free)
        if not is_free:  # nothing tells this tab when the other one lets go of its draft
            self._watching.start(_BETWEEN_LOOKS)

    def _note_missing(self, absent: str) -> None:
        for tile in self._tiles.values():
            files = set(owns.files_in(tile.own))
            if files:
                said = files_missing(len(files & set(absent.split())))
                tile.button.querySelector(".missing").textContent = said

    def _draw_earlier(self) -> None:
        earlier, holder = catalogue.earlier_results(self._world), dom.by_id("earlier-list")
        dom.show("earlier-decks", bool(earlier))
        dom.show("all-results", bool(catalogue.with_results(self._world)))
        if [name for name, _ in earlier] != [each.value for each in dom.find_all(holder, "button")]:
            holder.replaceChildren()
            for name, pupils in earlier:
                button = dom.button(holder, words.AN_EARLIER_DECK, "earlier-results", name)
                dom.make("small", button, words.pupils(pupils))

    def _filter(self) -> None:
        wanted, found = lower_case(self._search.value).split(), []
        for key, tile in self._tiles.items():
            tile.element.hidden = not tile.has(wanted)
            if tile.has(wanted):
                found.append(key)
        dom.show("own-section", any(key not in catalogue.BUILT_IN for key in found))
        dom.show("built-in-section", any(key in catalogue.BUILT_IN for key in found))
        dom.show("no-decks", not (self._order or wanted))
        dom.show("select-decks", bool(self._order))
        dom.put("decks-found", words.found(len(found)) if wanted else "")

    # Selecting several. They are kept in the order in which they were tapped.

    def toggle(self, key: str) -> None:
        if key in self.selected:
            self.selected.remove(key)
        else:
            self.selected.append(key)
        self._mark(key)
        self._draw_selection()

    def stop_selecting(self) -> None:
        if self.is_selecting:
            self._select(False)

    def _select(self, is_on: bool) -> None:
        self.is_selecting = is_on
        self.selected: list[str] = []
        dom.flag("table", "data-selecting", is_on)
        dom.mark("select-decks", "aria-pressed", "true" if is_on else "false")
        for key in self._order:
            self._mark(key)
        self._draw_selection()

    def _select_all(self) -> None:
        self.selected = [key for key in self._order if not self._tiles[key].element.hidden]
        for key in self._order:
            self._mark(key)
        self._draw_selection()

    def _mark(self, key: str) -> None:
        pressed = "true" if key in self.selected else "false"
        button = self._tiles[key].button
        dom.set_attribute(button, "aria-pressed", pressed if self.is_selecting else None)

    def _draw_selection(self) -> None:
        self.selected = [key for key in self.selected if key in self._tiles]
        dom.show("selection", self.is_selecting)
        dom.put("selected-count", words.selected(len(self.selected)))
        dom.show("combine-decks", len(self.selected) > 1)
        dom.show("save-decks", bool(self.selected))
        dom.show("decks-results", bool(self.selected))
        dom.show("delete-decks", any(not site_decks.find(key) for key in self.selected))
