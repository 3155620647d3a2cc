"""The Results sheet: one deck's table, or the term's with several decks side by side."""

from app.browser import dom
from app.browser.host import listen
from app.shelf.results import tables
from app.shelf.results.paste import PasteBox
from app.shelf.spreadsheets import save_as_csv
from pairs_core.decks import own as owns
from pairs_core.decks.lists.writing import as_csv
from pairs_core.errors import InvalidOption
from pairs_core.learn import results
from pairs_core.learn.homework import Work
from pairs_core.learn.results import Results
from pairs_core.learn.subjects import Subject, names_with_code
from pairs_core.play.world import World
from pairs_core.shelf import catalogue, marking
from pairs_core.shelf.choices import TERM_TABLE
from pairs_core.shelf.marking import Homework
from pairs_core.text import homework as words
from pairs_core.text.decks import too_few_pairs
from pairs_core.text.players import removed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Actions, Element
    from app.shelf.results.tables import Pupils
    from pairs_core.shapes import Own


class ResultsSheet:
    """`add_deck` puts a new deck on the shelf, with a remark."""

    def __init__(
        self, world: World, closed: "Callable[[], None]", add_deck: "Callable[[Own, str], None]"
    ) -> None:
        self._world, self._store, self._add_deck = world, world.store, add_deck
        self._box = PasteBox(self._homeworks_for, self.draw)
        self.forget()
        listen(dom.by_id("results"), "close", lambda _: self._on_close(closed))
        self.actions: Actions = {
            "results-of": lambda button: self.open_subjects([button.value]),
            "term-deck": self._choose_decks,
            "remove-pupil": lambda button: self._remove(int(button.value)),
            "restore-pupil": lambda _: self._restore(),
            "join-pupils": lambda button: self._join(*map(int, button.value.split())),
            "separate-pupils": lambda button: self._separate(int(button.value)),
            "missed-deck": lambda _: self._make_a_deck(),
            "results-file": lambda _: self._download(),
        }

    def forget(self) -> None:
        self._names: list[str] = []  # of the subjects on show
        self._offered: list[str] = []
        self._is_the_term = False
        self._pupils: Pupils = []
        self._removed: list[tuple[str, list[Work]]] = []  # each with its subject's name
        self._box.clear()

    def open_decks(self, keys: list[str]) -> None:
        decks = [catalogue.deck_for(self._world, key) for key in keys]
        self.open_subjects([Subject(self._world, deck).name for deck in decks])

    def open_subjects(self, names: list[str]) -> None:
        self._open(names, [])

    def open_all(self) -> None:
        left_out, offered = self._store.read(TERM_TABLE) or [], catalogue.with_results(self._world)
        self._open([name for name in offered if name not in left_out], offered)

    def draw(self) -> None:
        homeworks = self._homeworks()
        self._pupils = pupils = marking.pupils_in(homeworks, tables.order_of)
        if self._is_the_term:
            tables.draw_term(self._store, homeworks, pupils)
        else:
            tables.draw_deck(self._store, homeworks[0], pupils)
        self._title = words.ALL_RESULTS if self._is_the_term else homeworks[0].title
        dom.put("results-title", self._title)
        dom.put("results-count", "" if self._is_the_term else homeworks[0].standing())
        dom.show("term", self._is_the_term and bool(pupils))
        dom.show("missed-deck", not self._is_the_term and bool(homeworks[0].missed_numbers()))
        dom.show("results-file", bool(pupils))
        last = [] if self._is_the_term else self._last_removed()
        dom.show("pupil-removed", bool(last))
        dom.put("pupil-removed-note", removed(last[-1].name) if last else "")

    def _last_removed(self) -> list[Work]:
        return ([[]] + [works for name, works in self._removed if name == self._names[0]])[-1]

    def _homeworks(self) -> list[Homework]:
        if not self._is_the_term:
            return [Homework(self._world, name) for name in self._names]
        return [each for name in self._names for each in marking.columns_for(self._world, name)]

    def _homeworks_for(self, codes: set[str]) -> list[Homework]:
        """Those that messages are added to. The term's table takes in any deck that is here."""
        homeworks = [Homework(self._world, name) for name in self._names]
        others = codes - {each.code for each in homeworks} if self._is_the_term else set()
        names = [name for code in sorted(others) for name in names_with_code(self._world, code)]
        if names:
            offered = self._offered or self._names
            self._names = self._names + names
            self._offer(offered + [name for name in names if name not in offered])
        return homeworks + [Homework(self._world, name) for name in names]

    def _open(self, names: list[str], offered: list[str]) -> None:
        self._box.finish()
        self._names, self._is_the_term = names, bool(offered) or len(names) > 1
        self._box.clear()
        self._offer(offered)
        self.draw()
        dom.open_over("results")
        dom.by_id("results-text").focus()

    def _offer(self, offered: list[str]) -> None:
        """Lists the subjects that can be ticked for the term's table."""
        self._offered, names = offered, self._names
        holder = dom.by_id("term-decks")
        holder.replaceChildren()
        for name in offered:
            label = dom.make("label", holder)
            box = dom.make("input", label)
            box.type, box.name, box.value = "checkbox", "term-deck", name
            box.checked = name in names
            dom.make("bdi", label, marking.title_of(self._world, name))
        dom.show("term-choice", len(offered) > 1 or offered != names[: len(offered)])

    def _on_close(self, closed: "Callable[[], None]") -> None:
        self._box.finish()
        closed()

    def _choose_decks(self, _box: "Element") -> None:
        boxes = dom.find_all(dom.by_id("term-decks"), "input")
        self._names = [box.value for box in boxes if box.checked]
        self._store.write(TERM_TABLE, [box.value for box in boxes if not box.checked])
        self.draw()

    def _remove(self, place: int) -> None:
        name = self._names[0]
        works = self._attempt(lambda: Results(self._store, name).remove(self._pupils[place][0]))
        self._removed += [(name, works)] if works else []
        self.draw()
        dom.by_id("restore-pupil").focus()

    def _restore(self) -> None:
        name, works = self._names[0], self._last_removed()
        if works and self._attempt(lambda: Results(self._store, name).add(works)) is not None:
            self._removed.remove((name, works))
        self.draw()
        dom.by_id("results-text").focus()

    def _attempt(self, change: "Callable[[], list[Work]]") -> list[Work] | None:
        try:
            return change()
        except InvalidOption as error:
            dom.put("results-note", str(error))
            return None

    def _join(self, place: int, other: int) -> None:
        results.join(self._store, self._pupils[place][0], self._pupils[other][0])
        self._draw_and_focus("separate-pupils")

    def _separate(self, place: int) -> None:
        results.separate(self._store, self._pupils[place][0])
        self._draw_and_focus("join-pupils")

    def _draw_and_focus(self, action: str) -> None:
        self.draw()
        for button in dom.find_all(dom.by_id("results"), f"[data-do={action}]")[:1]:
            button.focus()

    def _make_a_deck(self) -> None:
        homework = self._homeworks()[0]
        own = homework.missed_deck()
        if own:
            is_made_up = len(own["items"]) > len(homework.missed_numbers())
            self._add_deck(own, too_few_pairs(owns.LEAST_PAIRS) if is_made_up else "")

    def _download(self) -> None:
        self._box.finish()
        self.draw()
        homeworks = self._homeworks()
        if self._is_the_term:
            rows = marking.term_table(homeworks, self._pupils)
        else:
            rows = marking.deck_table(homeworks[0], self._pupils)
        save_as_csv(self._title, rows, as_csv)
