"""Two sheets to read at the table: what has happened, and the rules in force."""

from app.browser import dom
from app.shell.looks import Looks
from pairs_core.gofish import late_words, words
from pairs_core.gofish.staged import StagedTable
from pairs_core.play.session import Session


def open_log(session: Session, looks: Looks) -> None:
    table: StagedTable = session.table
    told = words.paragraphs(table.events(), session.names, looks.names, table.sight().pond_count)
    dom.put_lines(dom.by_id("log-list"), told[::-1] or [late_words.NOTHING_YET])
    dom.open_sheet("log")


def open_rules(table: StagedTable, looks: Looks) -> None:
    dom.put("rules-aim", words.aim(table.game))
    listed = dom.by_id("rules-list")
    listed.replaceChildren()
    for rule, value in late_words.rules_in_force(table, looks.title):
        dom.make("dt", listed, rule)
        dom.make("dd", listed, value)
    dom.open_sheet("rules")
