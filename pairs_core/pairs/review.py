"""Telling memory from luck: par, stars, the expected score, and a mark for each turn."""

from math import ceil

from pairs_core.errors import InvalidOption, is_int, require_kind
from pairs_core.pairs.rules import Pairs
from pairs_core.printing import as_call


def par(game: Pairs) -> int:
    """The turns that a perfect memory would have taken, meeting new cards in the player's order.

    The player's luck is all in that order, so par can be reached but not beaten.
    """
    require_kind("game", game, Pairs)
    if not game.over:
        raise InvalidOption("par is known only once the game is over")
    return game.pairs + _misses_to_come(_kinds_as_met(game), len(_seen_at_first(game)))


def stars(game: Pairs) -> int:
    """Three for at most a tenth more turns than par, two for half as many again, or else one."""
    perfect = par(game)
    over_par = game.turns - perfect
    if over_par <= ceil(perfect / 10):
        return 3
    return 2 if over_par <= ceil(perfect / 2) else 1


def _seen_at_first(game: Pairs) -> dict[int, int]:
    return dict.fromkeys(range(len(game.cards)) if game.look else (), 0)


def _kinds_as_met(game: Pairs) -> list[str]:
    order: list[int] = []
    for position in game.moves:
        if position not in order:
            order.append(position)
    return [game.kinds[position] for position in order]


def _misses_to_come(kinds: list[str], met: int) -> int:
    """Counts the misses that a perfect memory still makes after seeing the first `met` cards."""
    misses = 0
    while met < len(kinds):
        if kinds.index(kinds[met]) < met:  # its partner has been seen
            met += 1
        else:
            if kinds[met] != kinds[met + 1]:
                misses += 1
            met += 2
    return misses


def expected_turns_ratio(pairs: int) -> tuple[int, int]:
    """A perfect memory's expected turns, as a numerator and a denominator in lowest terms."""
    if not is_int(pairs, 0, 100):
        raise InvalidOption(f"pairs must be a whole number from 0 to 100, not {pairs!r}")
    # Every value below is a whole multiple of 1 / (2 * pairs)!, so no division leaves a remainder.
    one = 1
    for factor in range(2, 2 * pairs + 1):
        one *= factor
    # turns[n, k]: n pairs are left, and one card of k of them has been seen.
    turns = {(0, 0): 0}
    for n in range(1, pairs + 1):
        turns[n, n] = n * one
        for k in range(n - 1, -1, -1):
            unseen, strangers = 2 * n - k, 2 * (n - k)
            partner_seen = k * turns[n - 1, k - 1] if k else 0
            # The first card is new. The second is its partner, a seen card's partner, or new too.
            second = turns[n - 1, k] + k * (one + turns[n - 1, k])
            if strangers > 2:
                second += (strangers - 2) * turns[n, k + 2]
            total = partner_seen * (unseen - 1) + strangers * second
            turns[n, k] = one + total // (unseen * (unseen - 1))
    divisor, rest = turns[pairs, 0], one
    while rest:
        divisor, rest = rest, divisor % rest
    return turns[pairs, 0] // divisor, one // divisor


def expected_turns(pairs: int) -> float:
    numerator, denominator = expected_turns_ratio(pairs)
    return numerator / denominator


class Turn:
    """One turn in a review: the two positions turned, where the first's partner lay, and a mark.

    | mark       | meaning                                                    |
    | remembered | a match with a card seen before, or the only one it can be |
    | lucky      | a match with a card never seen                             |
    | discovery  | a miss with two new cards                                  |
    | repeat     | a miss in which a seen card was turned for nothing         |
    | slip       | a miss although the partner had been seen                  |

    `partner_seen` is the number of the last earlier turn that showed the partner, else 0. In a
    finished game, `extra` says whether this turn is one of those over par. If it is, `better` is
    the position that a perfect memory would have turned: the partner, or else the next new card.
    """

    def __init__(self, mark: str, first: int, second: int, partner: int) -> None:
        self.mark = mark
        self.first = first
        self.second = second
        self.partner = partner
        self.matched = second == partner
        self.partner_seen = 0
        self.extra = False
        self.better = partner

    def __repr__(self) -> str:
        return as_call(self, "mark first second partner extra")


def review(game: Pairs) -> list[Turn]:
    """Every completed turn, marked."""
    require_kind("game", game, Pairs)
    moves, kinds = game.moves, game.kinds
    as_met = _kinds_as_met(game) if game.over else []
    seen = _seen_at_first(game)  # position -> the last turn that showed it
    turns: list[Turn] = []
    for number in range(1, game.turns + 1):
        first, second = moves[2 * number - 2 : 2 * number]
        partner = next(n for n, kind in enumerate(kinds) if kind == kinds[first] and n != first)
        if second == partner:
            is_last = len(set(seen) | {first}) == len(kinds) - 1
            mark = "remembered" if second in seen or is_last else "lucky"
        elif partner in seen:
            mark = "slip"
        else:
            mark = "repeat" if first in seen or second in seen else "discovery"
        turn, misses_before = Turn(mark, first, second, partner), _misses_to_come(as_met, len(seen))
        turn.partner_seen = seen.get(partner, 0)
        seen[first] = seen[second] = number
        # A miss is not over par if it saves a perfect memory from a later miss.
        spared = misses_before - _misses_to_come(as_met, len(seen))
        misses = 0 if turn.matched else 1
        turn.extra = game.over and misses > spared
        if turn.extra and mark == "repeat":
            turn.better = next(n for n in moves[2 * number :] if n not in seen)
        turns.append(turn)
    return turns


def slips(game: Pairs) -> int:
    return len([turn for turn in review(game) if turn.mark == "slip"])
