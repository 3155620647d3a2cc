"""Joins the parts of the Go Fish page that load late: the result, hints and the sheets."""

from app.browser import dom
from app.decks.faces import FaceLoader
from app.gofish.controls import GoFishControls
from app.gofish.setup import GoFishDeckChoice, PresetsAndDeck
from app.sheets.common import common_actions
from app.shell.looks import Looks
from app.shell.loop import Loop
from app.shell.parts import Parts
from app.shell.result import Result
from pairs_core.gofish import late_words, outcome, words
from pairs_core.gofish.game import GO_FISH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions


def join(
    parts: Parts, loop: Loop, controls: GoFishControls, looks: Looks
) -> "tuple[Actions, Result]":
    session = parts.session
    loader = FaceLoader(parts.pictures)
    choice = GoFishDeckChoice(parts.world, session, parts.settings, loader, parts.notice, loop.deal)
    front = PresetsAndDeck(parts.world, choice)
    looks.load = choice.load_faces

    def open_log() -> None:
        told = words.paragraphs(session.table.events(), session.names)
        dom.put_lines(dom.by_id("log-list"), told[::-1] or [late_words.NOTHING_YET])
        dom.open_sheet("log")

    actions = common_actions(
        parts,
        loop,
        GO_FISH,
        [option for option in GO_FISH.options.declared if option.name != "faces"],
        lambda: outcome.summary(session.table),
        lambda table: late_words.describe(table.game),
        elsewhere=("wide",),
        forget=choice.forget,
        front=front,
    )
    actions.update(choice.actions)
    actions.update(front.actions)
    actions["arrive"] = choice.follow_link
    actions["log"] = lambda _: open_log()
    actions["hint"] = lambda _: controls.hint()
    return actions, Result(
        lambda: outcome.outcome(session.table, session.names),
        parts.announcer,
        parts.sounds,
        parts.motion,
    )
