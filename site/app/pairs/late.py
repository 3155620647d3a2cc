"""Joins the parts of the Pairs page that load late: the result, the review and the sheets."""

from app.pairs.daily import DailySheet
from app.pairs.review import Review
from app.pairs.screen import PairsScreen
from app.sheets.common import common_actions
from app.shell.loop import Loop
from app.shell.parts import Parts
from app.shell.result import Result
from pairs_core.pairs import outcome, words
from pairs_core.pairs.dealer import PairsDealer
from pairs_core.pairs.game import PAIRS
from pairs_core.pairs.options import GRID

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions


def join(
    parts: Parts, loop: Loop, screen: PairsScreen, dealer: PairsDealer
) -> "tuple[Actions, Result]":
    world, session = parts.world, parts.session
    options = [option for option in PAIRS.options.declared if option is not GRID]
    actions = common_actions(
        parts, loop, PAIRS, options, lambda: outcome.summary(session.table), words.describe
    )
    actions.update(DailySheet(world, session, dealer, loop.deal).actions)
    actions.update(Review(session, screen, parts.announcer, parts.motion, loop.run).actions)
    return actions, Result(
        lambda: outcome.outcome(world, session.table, session.names),
        parts.announcer,
        parts.sounds,
        parts.motion,
    )
