"""What blows are worth, from their exact odds, and the best way to fill a round with them."""

from functools import lru_cache
from typing import NamedTuple

from msgspec import structs

from ...shared.tactics import BOXES, Tactic
from ..chances import ONE, Handful, damage_roll, less, soaked, successes
from .ways import Arsenal, Harm, Way

A_STUN = 1.2  # levels
AN_ACTION = 0.3  # so that no roll is declared for next to nothing
MOST_SPLIT = 3
ENOUGH = 2 * BOXES  # a foe may be tougher than they look, and blows go on to another unless they need a hold


class Footing(NamedTuple):
    """What a fighter has now, beyond their portrait."""

    dexterity: int = 0
    strength: int = 0
    wounds: int = 0
    behind: int = 0  # dice
    extra: int = 0  # actions
    willed: bool = False


class Blow(NamedTuple):
    chance: float
    levels: float
    worth: float


class Guard(NamedTuple):
    """A blow that is expected, and what it is worth to be spared a level of it."""

    threat: Way
    weight: float


class Volley(NamedTuple):
    worth: float = 0.0
    levels: float = 0.0
    way: Way | None = None
    blows: int = 0
    dodges: int = 0


@lru_cache(maxsize=8192)
def _harm(harm: Harm, more: int) -> tuple[float, float]:
    """The levels, and their worth."""
    chances = soaked(damage_roll(harm.dice, more), harm.soak)
    counted = sum(chances[harm.fells_at :]) * BOXES + sum(n * c for n, c in enumerate(chances[: harm.fells_at]))
    worth = harm.weight * counted + A_STUN * sum(chances[harm.stuns_past + 1 : harm.fells_at])
    return sum(levels * chance for levels, chance in enumerate(chances)), worth


@lru_cache(maxsize=16384)
def blow(way: Way, dice: int = 0, damage: int = 0, willed: bool = False, dodge: Handful | None = None) -> Blow:
    hits = successes(way.hit.plus(dice, willed)) if way.hit else ONE
    if defence := way.against or (way.hit and dodge):
        hits = less(hits, successes(defence))
    levels = worth = 0.0
    if harm := way.harm:
        for extra, chance in enumerate(hits[1:]):
            dealt, counted = _harm(harm, damage + extra * harm.grows)
            levels, worth = levels + chance * dealt, worth + chance * counted
    return Blow(1 - hits[0], levels, worth)


@lru_cache(maxsize=1024)
def soaked_better(threat: Way, dice: int) -> float:
    """What these soak dice would take from one blow."""
    if threat.harm is None or not threat.harm.soak.dice.size:
        return 0.0
    soak = structs.replace(threat.harm.soak, dice=threat.harm.soak.dice.plus(dice))
    return blow(threat).worth - blow(structs.replace(threat, harm=structs.replace(threat.harm, soak=soak))).worth


def _cuts(way: Way | None, dice: int, split: int, rule: str) -> list[int]:
    """The dice that each of so many actions loses."""
    if split == 1:
        return [0]
    if rule == "penalty":
        return [split + taken for taken in range(split)]
    size = way.hit.size + dice if way and way.hit else 0
    return [size - size // split - (place < size % split) for place in range(split)]


@lru_cache(maxsize=16384)
def _volley(
    way: Way | None,
    gains: tuple[int, int],
    opener: Way | None,
    opener_gains: tuple[int, int],
    extra: int,
    willed: bool,
    splits: str,
    guard: tuple[Guard, Handful] | None,
    stake: float,
) -> Volley:
    best = Volley()
    for split in range(1, (MOST_SPLIT if splits else 1) + 1):
        cuts = _cuts(opener or way, (opener_gains if opener else gains)[0], split, splits) + [0] * extra
        first = blow(opener, opener_gains[0] - cuts.pop(0), opener_gains[1], willed) if opener else Blow(1, 0, 0)
        if split > 1 and best.worth >= stake + first.worth + ENOUGH - AN_ACTION:
            break
        for dodges in (0, 1) if guard and len(cuts) > (not opener) else (0,):
            blows, levels, worth = min(way.most, len(cuts) - dodges) if way else 0, 0.0, 0.0
            # A dodge that is not bought is rolled when the blow comes, which is soon, and so it loses fewer dice.
            dodged = len(cuts) - 1 if extra else min(len(cuts) - 1, 1 - bool(opener))
            for place, cut in enumerate([cut for at, cut in enumerate(cuts) if not dodges or at != dodged][:blows]):
                if way:
                    each = blow(way, gains[0] - cut, gains[1], willed and not place and not (opener and opener.hit))
                    levels, worth = levels + each.levels, worth + each.worth
            worth = stake + min(worth, BOXES if opener and opener.hit else ENOUGH)
            if guard and dodges:
                (threat, weight), dodge = guard
                worth += weight * (blow(threat).worth - blow(threat, dodge=dodge.plus(-cuts[dodged])).worth)
            worth = first.worth + first.chance * worth - AN_ACTION * (split - 1)
            if worth > best.worth or best.way is None is not way:
                best = Volley(worth, first.levels + first.chance * levels, way, blows, dodges)
    return best


def _gains(way: Way | None, footing: Footing, aches: bool) -> tuple[int, int]:
    """The dice to hit, and those of damage."""
    if way is None:
        return 0, 0
    dexterity, strength, wounds, behind = footing[:4]
    damage = strength - wounds * aches if way.mighty else 0
    return (strength if way.brute else dexterity) - wounds + (0 if way.against else behind), damage


@lru_cache(maxsize=16384)
def best_volley(
    arms: Arsenal,
    footing: Footing,
    tactic: Tactic,
    guard: Guard | None = None,
    opener: Way | None = None,
    stake: float = 0.0,
) -> Volley:
    """`stake` is what the opener brings if it works, beyond this round's blows."""
    dodging = (guard, arms.dodge.plus(footing.dexterity - footing.wounds)) if guard else None
    opening = opener, _gains(opener, footing, arms.aches), footing.extra, footing.willed, arms.splits, dodging, stake
    best, liked = Volley(), -1.0
    for way in arms.ways or ((None,) if opener else ()):
        volley = _volley(way, _gains(way, footing, arms.aches), *opening)
        if (liking := volley.worth * tactic.liking(ranged=bool(way and way.weapon.ranged))) > liked:
            best, liked = volley, liking
    return best
