"""Optimal two-player Pairs with perfect memory, in the model of Zwick and Paterson.

A position is (n, k): n pairs are left, and one card of k of them has been seen. A move is the
number of new cards that the player means to turn: 2, 1 (then a seen card, unless the new one can
be matched) or 0. If both players turn none, the model stops the game.
"""

from pairs_core.cards import DECK
from pairs_core.errors import InvalidOption, is_int

# Leads are whole multiples of 1 / 52!, so they are exact, and ties are ties on every Python.
_ONE = 80658175170943878571660636856403766975289505440883277824000000000000
# By whether a match earns another turn, and then by position.
_leads = {True: {(0, 0): 0}, False: {(0, 0): 0}}


def _move_values(n: int, k: int, again: bool) -> dict[int, int]:
    """The expected lead after each move open in this position, with best play from then on."""
    leads = _leads[again]

    def after_a_match(seen: int) -> int:
        return _ONE + (leads[n - 1, seen] if again else -leads[n - 1, seen])

    if k == n:
        return {1: after_a_match(k - 1)}
    unseen, strangers = 2 * n - k, 2 * (n - k)
    partner_seen = k * after_a_match(k - 1) if k else 0
    # After an unmatched new card, its partner scores for us, and a seen card's partner for them.
    second = (1 - k) * after_a_match(k)
    if strangers > 2:
        second -= (strangers - 2) * leads[n, k + 2]
    values = {2: (partner_seen * (unseen - 1) + strangers * second) // (unseen * (unseen - 1))}
    if k >= 1:
        values[1] = (partner_seen - strangers * leads[n, k + 1]) // unseen
    if k >= 2:
        values[0] = 0
    return values


def _solve(pairs: int, seen: int, again: bool) -> None:
    if not is_int(pairs, 1, len(DECK) // 2) or not is_int(seen, 0, pairs):
        raise InvalidOption(f"there is no position with {pairs!r} pairs and {seen!r} seen")
    for n in range(1, pairs + 1):
        if (n, 0) not in _leads[again]:
            for k in range(n, -1, -1):
                _leads[again][n, k] = max(_move_values(n, k, again).values())


def expected_lead(pairs: int, seen: int = 0) -> float:
    """By how many pairs the player to move can expect to lead at the end."""
    _solve(pairs, seen, True)
    return _leads[True][pairs, seen] / _ONE


def best_move(pairs: int, seen: int, may_pass: bool = True, again: bool = True) -> int:
    """Returns how many new cards to turn. Of equally good moves, it picks the largest.

    `again` is whether a match earns another turn.
    """
    _solve(pairs, seen, again)
    values = _move_values(pairs, seen, again)
    return max([(value, move) for move, value in values.items() if move or may_pass])[1]
