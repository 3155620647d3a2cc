"""Optimal two-player Pairs with perfect memory, in the model of Zwick and Paterson.

A position is (n, k): n pairs are left, and one card of k of them has been seen. A move is the
number of new cards that the player means to turn: 2, 1 (then a seen card, unless the new one can
be matched) or 0. If both players turn none, the model stops the game.
"""

from pairs_core.cards import DECK
from pairs_core.errors import InvalidOption, is_int

_TIE = 1e-12  # moves this close are equally good, and differ only by rounding
# By whether a match earns another turn, then by n, and then by k.
_leads = {True: [[0.0]], False: [[0.0]]}


def _move_values(n: int, k: int, again: bool, leads: list[float]) -> list[float]:
    """The expected lead after the moves 2, 1 and 0, as far as they are open, with best play.

    `leads` has those of the positions with n pairs left and more than k seen.
    """
    sign, with_a_pair_less = 1 if again else -1, _leads[again][n - 1]
    unseen, strangers = 2 * n - k, 2 * (n - k)
    partner_seen = k * (1 + sign * with_a_pair_less[k - 1]) if k else 0
    if k == n:
        return [-n - 1, partner_seen / unseen]  # no second card can be new, so 2 is never chosen
    # After an unmatched new card, its partner scores for us, and a seen card's partner for them.
    second = (1 - k) * (1 + sign * with_a_pair_less[k])
    if strangers > 2:
        second -= (strangers - 2) * leads[k + 2]
    values = [(partner_seen + strangers * second / (unseen - 1)) / unseen]
    if k >= 1:
        values.append((partner_seen - strangers * leads[k + 1]) / unseen)
    if k >= 2:
        values.append(0)
    return values


def _solve(pairs: int, seen: int, again: bool) -> None:
    if not is_int(pairs, 1, len(DECK) // 2) or not is_int(seen, 0, pairs):
        raise InvalidOption(f"there is no position with {pairs!r} pairs and {seen!r} seen")
    for n in range(len(_leads[again]), pairs + 1):
        leads = [0.0] * (n + 1)
        for k in range(n, -1, -1):
            leads[k] = max(_move_values(n, k, again, leads))
        _leads[again].append(leads)


def expected_lead(pairs: int, seen: int = 0) -> float:
    """By how many pairs the player to move can expect to lead at the end."""
    _solve(pairs, seen, True)
    return _leads[True][pairs][seen]


def best_move(pairs: int, seen: int, may_pass: bool = True, again: bool = True) -> int:
    """Returns how many new cards to turn. Of equally good moves, it picks the largest.

    `again` is whether a match earns another turn.
    """
    _solve(pairs, seen, again)
    values = _move_values(pairs, seen, again, _leads[again][pairs])
    open_moves = list(zip((2, 1, 0) if may_pass else (2, 1), values))
    best = max([value for _, value in open_moves])
    return max([move for move, value in open_moves if value > best - _TIE])
