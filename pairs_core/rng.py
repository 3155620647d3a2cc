"""A small seeded generator. Never change it: a seed must deal the same cards for ever.

The standard `random` would not do, as it gives other numbers on MicroPython.
"""

from pairs_core.errors import InvalidOption, is_int

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeVar

    T = TypeVar("T")

MAX_SEED = 0xFFFFFFFF
_STEP = 0x9E3779B9


def _scramble(x: int) -> int:
    """A one-to-one mix of 32 bits, with the constants of MurmurHash3's finaliser."""
    x = ((x ^ (x >> 16)) * 0x85EBCA6B) & MAX_SEED
    x = ((x ^ (x >> 13)) * 0xC2B2AE35) & MAX_SEED
    return x ^ (x >> 16)


def derive_seed(seed: int, index: int) -> int:
    """Makes an unrelated seed for each `index`, such as one for each move or each day."""
    return _scramble((_scramble(seed) + index * _STEP) & MAX_SEED)


class Rng:
    """Makes random numbers by scrambling a counter."""

    def __init__(self, seed: int) -> None:
        if not is_int(seed, 0, MAX_SEED):
            raise InvalidOption(f"a seed is a whole number from 0 to {MAX_SEED}, not {seed!r}")
        self._state = _scramble(seed)

    def next(self) -> int:
        """32 random bits."""
        self._state = (self._state + _STEP) & MAX_SEED
        return _scramble(self._state)

    def below(self, bound: int) -> int:
        """A number from 0 to bound - 1, each as likely as any other."""
        if not is_int(bound, 1, MAX_SEED + 1):
            raise InvalidOption(f"a bound is a whole number from 1 to 2**32, not {bound!r}")
        # Drawing again above the last whole multiple removes the remainder's bias.
        limit = (MAX_SEED + 1) // bound * bound
        while True:
            value = self.next()
            if value < limit:
                return value % bound

    def choice(self, items: "Sequence[T]") -> "T":
        try:
            return items[self.below(len(items))]
        except TypeError:
            raise InvalidOption(f"items must be a sequence, not {items!r}") from None

    def shuffled(self, items: "Sequence[T]") -> "list[T]":
        """A new list in a uniformly random order (Fisher-Yates)."""
        try:
            result = list(items)
        except TypeError:
            raise InvalidOption(f"items must be a sequence, not {items!r}") from None
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
