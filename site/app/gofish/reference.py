"""Two sheets to read at the table: what has happened, and the rules in force."""

from app.browser import dom
from app.shell.drawing.looks import Looks
from pairs_core.gofish.options import DECK, OF_THE_DECK, OPTIONS
from pairs_core.gofish.presets import idle_rules
from pairs_core.gofish.staged import StagedTable
from pairs_core.play.session import Session
from pairs_core.text import gofish as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions


class Reference:
    def __init__(self, session: Session, looks: Looks) -> None:
        self.actions: Actions = {
            "log": lambda _: _open_log(session, looks),
            "rules": lambda _: _open_rules(session.table, looks),
        }


def _open_log(session: Session, looks: Looks) -> None:
    table: StagedTable = session.table
    told = words.paragraphs(table.events(), session.names, looks.names, table.sight().pond_count)
    dom.put_lines(dom.by_id("log-list"), told[::-1] or [words.NOTHING_YET])
    dom.open_sheet("log")


def _open_rules(table: StagedTable, looks: Looks) -> None:
    dom.put("rules-aim", words.aim(table.game))
    listed = dom.by_id("rules-list")
    listed.replaceChildren()
    idle = idle_rules(table.options, len(table.seats), len(table.people))
    for option in OPTIONS.declared:
        if option.name not in idle and option not in OF_THE_DECK:
            value = option.label_of(table.options.get(option.name))
            dom.make("dt", listed, option.label)
            dom.make("dd", listed, looks.title if looks.title and option is DECK else value)
    dom.open_sheet("rules")
