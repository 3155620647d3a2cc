"""Scores an ask for Hard. The weights were tuned by simulation."""

from pairs_core.cards import RANKS, SUITS
from pairs_core.gofish.inference import CERTAIN, Beliefs
from pairs_core.gofish.trails import RANK_NUMBERS, total
from pairs_core.gofish.whereabouts import Whereabouts

TYPE_CHECKING = False
if TYPE_CHECKING:
    Ask = tuple[int, str]

_SURE_CARD = 10  # the worth of a card that is certain, which outweighs any guess


def worth_of(ask: "Ask", chances: "dict[Ask, float]", beliefs: "Beliefs | Whereabouts") -> float:
    if isinstance(beliefs, Whereabouts):
        return _worth_of_one_card(ask, chances, beliefs)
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


def _worth_of_one_card(ask: "Ask", chances: "dict[Ask, float]", where: Whereabouts) -> float:
    """Favours the family that could be finished in this turn, and keeping the others secret."""
    view, rank, hit = where.view, ask[1][0], chances[ask]
    others = [rank + suit for suit in SUITS if suit != ask[1][1] and rank + suit not in view.hand]
    finishes = hit
    for card in others:
        finishes *= where.best_chance(card)
    secret = rank not in where.shown
    return hit + 2 * finishes - 0.3 * secret * (1 - finishes) - 0.1 * len(others)
