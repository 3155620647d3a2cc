"""Go Fish computer players. They get one seat's view and a generator, and nothing else."""

from pairs_core.errors import IllegalMove, require_one_of
from pairs_core.gofish.rules import View
from pairs_core.rng import Rng
from pairs_core.seats import LEVELS


def choose_ask(level: str, view: View, rng: Rng) -> tuple[int, str]:
    """The (target, rank) that a computer of this level asks for."""
    require_one_of("level", level, LEVELS)
    asks = view.legal_asks()
    if not asks:
        raise IllegalMove("this seat has no ask to make")
    return rng.choice(asks)


def hint(view: View, rng: Rng) -> tuple[int, str, str]:
    """Hard's choice, and a code for the reason."""
    target, rank = choose_ask("hard", view, rng)
    return target, rank, "only" if len(view.legal_asks()) == 1 else "likely"
