"""Go Fish computer players. They get one seat's view and a generator, and nothing else."""

from pairs_core.cards import RANKS
from pairs_core.errors import IllegalMove, is_int, require_kind, require_one_of
from pairs_core.gofish.inference import CERTAIN, Beliefs
from pairs_core.gofish.rules import View
from pairs_core.gofish.trails import RANK_NUMBERS, total
from pairs_core.rng import Rng, derive_seed
from pairs_core.seats import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    Ask = tuple[int, str]

# Easy and Normal remember the latest asks: this many, times the number of players.
_EASY_MEMORY = 1
_NORMAL_MEMORY = 3
_EASY_REMEMBERS_ONE_TIME_IN = 4
_NEARLY_AS_LIKELY = 0.05
_SURE_CARD = 10  # the worth of a card that is certain, which outweighs any guess


def choose_ask(level: str, view: View, rng: Rng) -> tuple[int, str]:
    """The (target, rank) that a computer of this level asks for."""
    require_one_of("level", level, LEVELS)
    if level == "hard":
        target, rank, _ = hint(view, rng)
        return target, rank
    asks, rng = _legal_asks(view), _for_this_move(view, rng)
    if level == "normal":
        asks = _best_remembered(asks, view, _NORMAL_MEMORY)
    elif rng.below(_EASY_REMEMBERS_ONE_TIME_IN) == 0:
        asks = _best_remembered(asks, view, _EASY_MEMORY)
    return rng.choice(asks)


def hint(view: View, rng: Rng) -> tuple[int, str, str]:
    """Hard's choice as (target, rank, reason).

    | reason  | meaning                                                            |
    | only    | there is no other legal ask                                        |
    | asked   | the target holds the rank: it asked for it or was seen to get it   |
    | deduced | the target holds the rank, by elimination                          |
    | likely  | no ask is certain, and this has the best chance or nearly          |
    | quiet   | another ask has a better chance, but this is the better play       |
    """
    asks, rng = _legal_asks(view), _for_this_move(view, rng)
    if len(asks) == 1:
        return asks[0][0], asks[0][1], "only"
    beliefs = Beliefs(view)
    chances = {ask: beliefs.chance(ask[0], RANK_NUMBERS[ask[1]]) for ask in asks}
    asks = view.sensible(asks)
    if not view.pond_count:
        # With nothing left to draw, only asks that can succeed bring the end nearer.
        asks = [ask for ask in asks if chances[ask]]
    worths = [_worth_of(ask, chances, beliefs) for ask in asks]
    target, rank = rng.choice(_best(asks, worths))

    chance, best_chance = chances[target, rank], max(chances.values())
    if chance == CERTAIN:
        reason = "asked" if beliefs.trails[target].shown[RANK_NUMBERS[rank]] else "deduced"
    elif best_chance < CERTAIN and chance >= best_chance - _NEARLY_AS_LIKELY:
        reason = "likely"
    else:
        reason = "quiet"
    return target, rank, reason


def odds(view: View, target: int, rank: str) -> tuple[str, int]:
    """How likely a legal ask is to be answered with a card, as a word and in tenths.

    | word      | tenths | meaning                                 |
    | certain   | 10     | the view proves that the target has one |
    | likely    | 5 to 9 | about even, or better                   |
    | long shot | 0 to 4 | less than even                          |
    """
    if (target, rank) not in _legal_asks(view) or not is_int(target, 0, view.players - 1):
        raise IllegalMove(f"this seat cannot ask seat {target!r} for {rank!r}")
    chance = Beliefs(view).chance(target, RANK_NUMBERS[rank])
    if chance == CERTAIN:
        return "certain", 10
    tenths = int(10 * chance + 0.5)
    return ("likely", min(tenths, 9)) if chance >= 0.5 else ("long shot", min(tenths, 4))


def _legal_asks(view: View) -> list[tuple[int, str]]:
    require_kind("view", view, View)
    asks = view.legal_asks()
    if not asks:
        raise IllegalMove("this seat has no ask to make")
    return asks


def _for_this_move(view: View, rng: Rng) -> Rng:
    """Returns a generator for this move, made from `rng` and the number of events so far.

    Without it, a caller who always passes the same seed could get the same failed ask for ever.
    """
    require_kind("rng", rng, Rng)
    return Rng(derive_seed(rng.next(), len(view.events)))


def _best(asks: list[tuple[int, str]], worths: list[float]) -> list[tuple[int, str]]:
    good_enough = max(worths) - 1e-6
    return [ask for ask, worth in zip(asks, worths) if worth >= good_enough]


def _best_remembered(asks: list[tuple[int, str]], view: View, memory: int) -> list[tuple[int, str]]:
    """Keeps the asks for a card lately seen in a hand, or else those not lately refused."""
    start, wanted = len(view.events), memory * view.players
    while start and wanted:
        start -= 1
        if view.events[start].kind == "ask":
            wanted -= 1
    holds: dict[tuple[int, str], float] = {}
    for event in view.events[start:]:
        if event.kind == "ask":
            holds[event.seat, event.rank] = 1
        elif event.kind == "give" and view.set_size == 4 and not view.give_all:
            holds[event.seat, event.rank] = 0
        elif event.kind in ("refuse", "give", "set"):
            holds[event.seat, event.rank] = -1
    return _best(asks, [holds.get(ask, 0) for ask in asks])


# The functions below score an ask for Hard. Their weights were tuned by simulation.


def _worth_of(ask: "Ask", chances: "dict[Ask, float]", beliefs: Beliefs) -> float:
    view, worth = beliefs.view, _card_worth(ask, chances, beliefs)
    if view.turn_to == "asked" and view.players > 2:
        worth -= (1 - chances[ask]) * _cost_of_passing_to(ask[0], chances, beliefs)
    if view.ends == "first":
        # A sure win outweighs any sure card, and no card is worth a sure loss.
        stake = 2 * _SURE_CARD if chances[ask] == CERTAIN else chances[ask]
        worth += stake * _result_of_a_hit(ask, beliefs)
    return worth


def _card_worth(ask: "Ask", chances: "dict[Ask, float]", beliefs: Beliefs) -> float:
    """Scores an ask: its chance of getting a card, minus what it reveals about our hand."""
    view, trails, opponents = beliefs.view, beliefs.trails, beliefs.opponents
    target, rank = ask[0], RANK_NUMBERS[ask[1]]
    hit = chances[ask]
    miss = 1 - hit
    elsewhere = min(1.0, total([chances[seat, ask[1]] for seat in opponents if seat != target]))
    secret = not trails[view.turn].shown[rank]
    sure = _SURE_CARD if hit == CERTAIN else 0

    if view.set_size == 2:
        listeners = total([trails[seat].attention for seat in opponents]) / len(opponents)
        last_pair = beliefs.in_play[rank] == 2
        if view.players == 2:
            return sure + hit - miss * (0.2 * secret * listeners + 0.04 * last_pair)
        # Taking from a small hand may empty it, which gives its player free cards.
        gift = 0.05 * view.refill if view.ends == "all" else 0
        gain = 1 + 0.35 * elsewhere - gift / view.counts[target]
        return sure + hit * gain - miss * (0.6 * secret * listeners + 0.15 * last_pair)

    spare = beliefs.held[rank] - 1
    if view.players == 2:
        return sure + hit + 0.55 * spare - 0.3 * miss * secret
    # Even a sure card can wait: whoever holds the rest of the book would take it all back.
    completes = beliefs.held[rank] + max(1, trails[target].shown[rank]) == view.set_size
    risk = secret * (1 + 0.8 * miss * spare) + 0.7 * elsewhere
    return hit * (1 + 1.5 * completes) + 0.1 * spare - risk


def _cost_of_passing_to(target: int, chances: "dict[Ask, float]", beliefs: Beliefs) -> float:
    """Scores the risk of a miss that passes the turn to `target`.

    The turn is safest with a player who is behind, and who lacks the ranks that we have shown.
    """
    view = beliefs.view
    shown = beliefs.trails[view.turn].shown
    at_risk = total([chances[target, RANKS[rank]] for rank, count in enumerate(shown) if count])
    behind = max([view.scores[seat] for seat in beliefs.opponents]) - view.scores[target]
    return 0.5 * at_risk - 0.04 * behind


def _result_of_a_hit(ask: "Ask", beliefs: Beliefs) -> int:
    """Returns 1 if getting the card would end the game in a win, -1 if in a loss, or else 0."""
    view, target, rank = beliefs.view, ask[0], RANK_NUMBERS[ask[1]]
    given = max(1, beliefs.trails[target].shown[rank]) if view.give_all else 1
    completes = beliefs.held[rank] + given == view.set_size
    if given < view.counts[target] and not (completes and beliefs.held[rank] == len(view.hand)):
        return 0
    best_other = max([view.scores[seat] for seat in beliefs.opponents])
    return max(-1, min(1, view.scores[view.turn] + completes - best_other))
