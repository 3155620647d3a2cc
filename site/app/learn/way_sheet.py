"""The sheet on which someone who sets their own work says how."""

from app.browser import dom
from app.sheets.choice_lists import ChoiceLists
from pairs_core.learn.study import Study
from pairs_core.learn.way import choices_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Actions, Element


class WaySheet:
    """`change` is given every field of the way, and makes a new study with them."""

    def __init__(
        self, study: "Callable[[], Study | None]", change: "Callable[[dict[str, str]], None]"
    ) -> None:
        self._study, self._change = study, change
        self._lists = ChoiceLists("way-choices", "way-choice")
        self.actions: Actions = {"way": lambda _: self._open(), "way-choice": self._choose}

    def _open(self) -> None:
        self._draw()
        dom.open_sheet("way")

    def _choose(self, control: "Element") -> None:
        study, (name, value) = self._study(), self._lists.read(control)
        if study:
            self._change(study.lessons[0].way.values | {name: value})
            self._draw(control)

    def _draw(self, changed: "Element" = None) -> None:
        study = self._study()
        lessons = study.lessons[:1] if study else []
        choices = [each for one in lessons for each in choices_for(one.way, one.subject.deck)]
        self._lists.draw(choices, changed)
