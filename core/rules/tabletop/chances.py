"""The arithmetic of pools, on bare numbers, so that each result is worked out once."""

from collections.abc import Sequence
from functools import lru_cache
from math import comb

from msgspec import Struct, structs

from ...model.chronicle import Chronicle
from ...model.events import total
from ..shared.pool import Pool
from .rolling import ones_cancel, tens
from .wounds import halved

Chances = tuple[float, ...]  # the chance of 0, 1, 2... of something
# A 10 may roll again for ever. Past this many in a row the chance is below a float's precision.
_REROLLS = 16
NOTHING: Chances = (1.0,)
ONE: Chances = (0.0, 1.0)


class Handful(Struct, frozen=True, cache_hash=True, gc=False):
    """A pool, without its sources. Its size may be below zero, for more dice to make up."""

    size: int
    against: int
    free: int
    cancels: bool
    ten: str

    @classmethod
    def of(cls, chronicle: Chronicle, pool: Pool) -> "Handful":
        size = total(part for part in pool.dice if part[0] != "minimum")
        return cls(size, pool.against, total(pool.free), ones_cancel(chronicle, pool), tens(chronicle, pool))

    def plus(self, dice: int, free: int = 0) -> "Handful":
        return structs.replace(self, size=self.size + dice, free=self.free + free) if dice or free else self


class Soak(Struct, frozen=True, cache_hash=True, gc=False):
    dice: Handful
    halving: str


def added(first: Chances, second: Chances) -> Chances:
    sums = [0.0] * (len(first) + len(second) - 1)
    for shift, weight in enumerate(second):
        for place, chance in enumerate(first, shift):
            sums[place] += chance * weight
    return tuple(sums)


def less(first: Chances, second: Chances) -> Chances:
    """The first minus the second, never below zero."""
    differences, zero = added(first, second[::-1]), len(second)
    return (sum(differences[:zero]), *differences[zero:])


def mixed(weights: Chances, cases: Sequence[Chances]) -> Chances:
    """One case happens, with the chance of its weight."""
    chances = [0.0] * max(map(len, cases))
    for weight, case in zip(weights, cases, strict=True):
        for amount, chance in enumerate(case):
            chances[amount] += chance * weight
    return tuple(chances)


@lru_cache(maxsize=512)
def net(size: int, against: int, cancels: bool, ten: str) -> Chances:
    """The chances of successes minus 1s, from `-size` up."""
    hit = (11 - against) / 10
    if not cancels and ten == "plain":
        binomial = (comb(size, hits) * hit**hits * (1 - hit) ** (size - hits) for hits in range(size + 1))
        return (*(0.0,) * size, *binomial)
    die = [0.1 * cancels, 1 - hit - 0.1 * cancels, hit]
    if ten == "double":
        die[2:] = [hit - 0.1, 0.1]
    elif ten == "reroll":
        again = [1 - hit, *(0.1**tens_in_a_row * (hit - 0.1 * hit) for tens_in_a_row in range(_REROLLS))]
        die[2:] = [0.1 * chance + (hit - 0.1) * (more == 0) for more, chance in enumerate(again)]
    chances: Chances = (1.0,)
    for _ in range(size):
        chances = added(chances, tuple(die))[: 3 * size + _REROLLS]
    return chances


@lru_cache(maxsize=2048)
def successes(dice: Handful) -> Chances:
    if dice.size < 1:
        return NOTHING
    chances, zero = net(dice.size, dice.against, dice.cancels, dice.ten), dice.size + 1
    return (*(0.0,) * dice.free, sum(chances[:zero]), *chances[zero:])


def damage_roll(dice: Handful, more: int) -> Chances:
    """It is never less than one die."""
    return successes(dice.plus(max(more, 1 - dice.size)))


def soaked(damage: Chances, soak: Soak) -> Chances:
    unsoaked = less(damage, successes(soak.dice))
    levels = [0.0] * (halved(len(unsoaked) - 1, soak.halving) + 1)
    for amount, chance in enumerate(unsoaked):
        levels[halved(amount, soak.halving)] += chance
    return tuple(levels)
