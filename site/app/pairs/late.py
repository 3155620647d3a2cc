"""Joins the parts of the Pairs page that load late: the result, review, decks and sheets."""

from app.decks.faces import FaceLoader
from app.pairs.daily import DailySheet
from app.pairs.deck_choice import PairsDeckChoice
from app.pairs.review import Review
from app.pairs.screen import PairsScreen
from app.sheets.common import common_actions
from app.shell.looks import Looks
from app.shell.loop import Loop
from app.shell.parts import Parts
from app.shell.result import Result
from pairs_core.pairs import outcome
from pairs_core.pairs.dealer import PairsDealer
from pairs_core.pairs.decks import title_of
from pairs_core.pairs.game import PAIRS
from pairs_core.pairs.options import DECK, GRID, LOOK, WORDS
from pairs_core.pairs.result_words import describe
from pairs_core.pairs.words import Naming

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions


def join(
    parts: Parts, loop: Loop, screen: PairsScreen, looks: Looks, naming: Naming, dealer: PairsDealer
) -> "tuple[Actions, Result]":
    world, session = parts.world, parts.session
    loader = FaceLoader(parts.pictures)
    choice = PairsDeckChoice(
        world, session, dealer, parts.settings, loader, parts.notice, parts.speech, loop.deal
    )
    review = Review(session, screen, naming, parts.announcer, parts.motion, loop.run)
    looks.load, screen.after_laying = choice.load_faces, choice.draw

    def arrive(address: str) -> None:
        choice.follow_link(address)
        if "review=" in address:
            looks.when_ready(lambda: loop.run(review.open))

    actions = common_actions(
        parts,
        loop,
        PAIRS,
        [option for option in PAIRS.options.declared if option not in (GRID, DECK, WORDS, LOOK)],
        lambda: outcome.summary(session.table),
        lambda table: describe(table, title_of(table)),
        elsewhere=("deck",),
        forget=choice.forget,
    )
    actions["arrive"] = arrive
    for part in (DailySheet(world, session, dealer, loop.deal), review, choice):
        actions.update(part.actions)
    return actions, Result(
        lambda: outcome.outcome(world, session.table, session.names),
        parts.announcer,
        parts.sounds,
        parts.motion,
    )
