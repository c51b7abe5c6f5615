"""The blows that the rules allow one fighter at another, with the pools that play would roll."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

from ....model.chronicle import Chronicle
from ....model.combatant import Combatant, Hold
from ....model.gear import Weapon, ammo
from ....model.orders import Action, Attack, Blow, BreakFree, Contest, Cover, Defence, Flag
from ....refusal import Illegal
from ...book.creatures import creature, may_be_staked, passes_through
from ...shared.bars import must_be_free
from ...shared.ground import DARKNESS
from ...shared.looks import FOE, ME, PLAIN_LOOK, Look, sparring
from ...shared.tactics import BOXES, CLAWED
from ..attack import levels_to_stake
from ..chances import Handful, Soak
from ..exchange import attack_pool, cannot_miss, damage_pool, wound_of
from ..odds import soak_of
from ..options import option, powers
from ..pools import GRAPPLE, dodge_traits, order_pool
from ..strike import range_of, strike_of
from ..vetting import vet_strike
from ..weapons import weapon_named
from ..wounds import stun_threshold

# Of the first fighter on the second: `helps` if a friend has the hold.
Grip: TypeAlias = Literal["", "helps", "clinches", "pins", "clinched", "pinned"]
BODY: tuple[Blow, ...] = ("punch", "kick", "claw", "bite", "clinch")
KEPT = 3  # of the ways at arm's length, and of those from afar
SOON_HEALED = 0.8  # the worth of a level that blood or regeneration will take back


class Stance(NamedTuple):
    """How two fighters stand."""

    metres: int | None = None  # as far as a gun cares
    close: bool = True  # a blow can be struck this round
    cover: str = ""  # the target's
    dark: bool = False
    grip: Grip = ""
    prone: bool = False
    claws: bool = False  # that are yet to be grown


class Harm(Struct, frozen=True, cache_hash=True, gc=False):
    dice: Handful
    grows: bool  # by a die for each success past the first
    soak: Soak
    stuns_past: int
    fells_at: int
    weight: float  # of a level


class Way(Struct, frozen=True, cache_hash=True, gc=False):
    order: Action
    hit: Handful | None = None  # none, if it cannot miss
    against: Handful | None = None
    harm: Harm | None = None
    weapon: Weapon = Weapon("")
    brute: bool = False  # Strength rolls to hit
    mighty: bool = False  # Strength adds to the damage
    baneful: bool = False
    most: int = 99  # in a round


class Arsenal(Struct, frozen=True, cache_hash=True, gc=False):
    ways: tuple[Way, ...]
    grabs: tuple[Way, ...]  # into a hold, or out of one
    dodge: Handful
    splits: str  # the house rule for several actions, if it allows them
    aches: bool  # wounds cost damage dice too


def _tries(
    chronicle: Chronicle, attacker: Combatant, target: Combatant
) -> Iterator[tuple[Blow, str, tuple[Flag, ...]]]:
    for name in dict.fromkeys(attacker.weapons):
        if weapon := weapon_named(chronicle, name):
            yield "attack", name, ()
            if "burst" in weapon.tags:
                yield "attack", name, ("burst",)
            if weapon.bullets and creature(target).undead:
                yield "attack", name, ("head",)
            if "staking" in weapon.tags and may_be_staked(target):
                yield "stake", name, ()
    favoured = creature(attacker).favours
    for verb in BODY if favoured == "punch" else ("punch" if favoured == "attack" and attacker.weapons else favoured,):
        yield verb, "", ()


def _way(chronicle: Chronicle, attacker: Combatant, target: Combatant, order: Attack, stance: Stance) -> Way:
    """Raises Illegal if the rules forbid it."""
    strike = strike_of(chronicle, attacker, order)
    weapon = strike.weapon
    aimed = Attack(
        order.verb,
        (target.number,),
        order.weapon,
        distance=stance.metres if weapon.ranged else None,
        flags=order.flags,
        harder=DARKNESS * stance.dark,
    )
    strike = strike_of(chronicle, attacker, aimed)
    must_be_free(powers(chronicle), attacker, aimed)
    vet_strike(chronicle, attacker, strike, target)
    injury, kind = wound_of(strike, target), creature(target)
    hit, harm = None, None
    if not cannot_miss(chronicle, attacker, strike, target):
        hit = Handful.of(chronicle, attack_pool(chronicle, attacker, 0, strike, target))
    if order.verb != "hold" and not passes_through(target, injury.cause):
        harm = Harm(
            Handful.of(chronicle, damage_pool(chronicle, attacker, strike, target, 1)),
            not chronicle.on("no-extra-damage"),
            soak_of(chronicle, target, injury),
            stun_threshold(chronicle, target),
            levels_to_stake(target) if strike.stakes else BOXES,
            SOON_HEALED if injury.type != "aggravated" and (kind.undead or kind.forms) else 1.0,
        )
    most = attacker.weapons.count(weapon.name) if weapon.leaves_the_hand else 1 if strike.stakes else weapon.rate or 99
    baneful = injury.cause == kind.bane != ""
    return Way(order, hit, None, harm, weapon, "brute" in weapon.tags, strike.adds_strength, baneful, most)


def _promise(way: Way) -> float:
    """Roughly, to leave out the ways that could never be chosen."""
    if way.harm is None:
        return 0.0
    hits = way.hit.size * (10 - way.hit.against) / 10 if way.hit else 1
    unsoaked = way.harm.dice.size + hits - 0.8 * way.harm.soak.dice.size + 2 * way.harm.dice.free + 2
    return min(1, 0.3 + hits / 3) * unsoaked * (0.5 if way.harm.soak.halving else 1) + (way.harm.fells_at < BOXES) * 2


def _arsenal(chronicle: Chronicle, attacker: Combatant, target: Combatant, stance: Stance) -> Arsenal:
    if stance.grip in ("helps", "clinches", "pins"):
        target.conditions.held = Hold(0 if stance.grip == "helps" else attacker.number, stance.grip == "clinches")
    elif stance.grip:
        attacker.conditions.held = Hold(target.number, stance.grip == "clinched")
    attacker.conditions.prone, target.upkeep = stance.prone, (Cover(stance.cover),) if stance.cover else ()
    attacker.statuses += (CLAWED,) * stance.claws
    ways: list[Way] = []
    for verb, weapon, flags in (*_tries(chronicle, attacker, target), ("hold", "", ())):
        with suppress(Illegal):
            ways.append(_way(chronicle, attacker, target, Attack(verb, weapon=weapon, flags=flags), stance))
    ways = sorted((way for way in ways if stance.close or way.weapon.ranged), key=_promise, reverse=True)
    free = stance.grip in ("", "helps")
    grabs = [way for way in ways if way.order.verb in ("clinch", "hold")] if not stance.grip else []
    if attacker.conditions.held:
        own, other = (Handful.of(chronicle, order_pool(chronicle, f, Contest(), GRAPPLE)) for f in (attacker, target))
        grabs = [Way(BreakFree(), own, other, brute=True)]
    # A clinch is an opening, unless it is all that a creature does.
    ways = [
        w for w in ways if w.harm and (w.order.verb != "clinch" or not free or creature(attacker).favours != "punch")
    ]
    near, far = ([way for way in ways if way.weapon.ranged == ranged][:KEPT] for ranged in (False, True))
    dodge = order_pool(
        chronicle, attacker, Defence("dodge"), dodge_traits(chronicle, ranged=False), aspects=("defence",)
    )
    splits = "" if chronicle.on("no-split") else option(chronicle, "actions")
    aches = option(chronicle, "spared") == "reflexes"
    return Arsenal((*near, *far), tuple(grabs), Handful.of(chronicle, dodge), splits, aches)


@lru_cache(maxsize=4096)
def arsenal(own: bytes, look: Look, stance: Stance) -> Arsenal:
    chronicle = sparring(own, look)
    return _arsenal(chronicle, chronicle[ME], chronicle[FOE], stance)


def their_arsenal(own: bytes, look: Look, stance: Stance) -> Arsenal:
    chronicle = sparring(own, look)
    chronicle[FOE].pools[ammo(look.in_hand)] = 99
    return _arsenal(chronicle, chronicle[FOE], chronicle[ME], stance)


@lru_cache(maxsize=512)
def ranges(own: bytes) -> tuple[int, ...]:
    """The distances past which a shot of this fighter's changes."""
    chronicle = sparring(own, PLAIN_LOOK)
    arms = (weapon for name in chronicle[ME].weapons if (weapon := weapon_named(chronicle, name)) and weapon.ranged)
    return tuple(sorted({times * range_of(chronicle[ME], weapon) for weapon in arms for times in (1, 2)}))
