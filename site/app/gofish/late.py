"""Joins the parts of the Go Fish page that load late: bubbles, hints, the result and the sheets."""

from app.decks.faces import FaceLoader
from app.gofish.bubbles import Bubbles
from app.gofish.choice import Choice
from app.gofish.controls import GoFishControls
from app.gofish.flights import fly
from app.gofish.lesson import Lesson
from app.gofish.podium import Podium
from app.gofish.recap import illustrate_recap
from app.gofish.reference import open_log, open_rules
from app.gofish.screen import GoFishScreen
from app.gofish.setup import GoFishDeckChoice, PresetsAndDeck
from app.gofish.teller import GoFishTeller
from app.sheets.common import common_actions
from app.shell.looks import Looks
from app.shell.loop import Loop
from app.shell.parts import Parts
from app.shell.result import Result
from pairs_core.gofish import late_words, outcome
from pairs_core.gofish.game import GO_FISH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions


def join(
    parts: Parts,
    loop: Loop,
    screen: GoFishScreen,
    teller: GoFishTeller,
    controls: GoFishControls,
    asking: Choice,
    looks: Looks,
) -> "tuple[Actions, Result]":
    session = parts.session
    loader = FaceLoader(parts.pictures)
    choice = GoFishDeckChoice(parts.world, session, parts.settings, loader, parts.notice, loop.deal)
    front = PresetsAndDeck(parts.world, choice)
    looks.load = choice.load_faces
    teller.fly = lambda events: fly(events, screen, looks, parts.settings.pace * 7 // 10)
    screen.also = [
        Bubbles(session, screen, asking, looks, parts.motion).draw,
        Lesson(parts.world.store, asking).draw,
        Podium(session, looks).draw,
        lambda table: illustrate_recap(table, session, looks),
    ]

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
    actions["log"] = lambda _: open_log(session, looks)
    actions["rules"] = lambda _: open_rules(session.table, looks)
    actions["hint"] = lambda _: controls.hint()
    return actions, Result(
        lambda: outcome.outcome(session.table, session.names),
        parts.announcer,
        parts.sounds,
        parts.motion,
    )
