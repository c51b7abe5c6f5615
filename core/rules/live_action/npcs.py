"""The trait-bid orders of a fighter who runs themselves: the best that the odds show, as their temperament sees it."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from msgspec import structs

from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.gear import Weapon
from ...model.ground import CONTACT, GRADES, Place
from ...model.orders import WAIT, Activate, Attack, Boost, Cover, Escape, Heal, Move, Reload, Retest, Upkeep
from ...refusal import Illegal
from ..book.creatures import creature
from ..book.ratings import rating
from ..shared.bars import must_be_free
from ..shared.ground import cover_at, in_contact, is_sheltered
from ..shared.healing import healed
from ..shared.looks import FOE, ME, Look, look_of, portrait, sparring
from ..shared.tactics import (
    BOXES,
    CLAWED,
    CLAWS,
    Intent,
    Plan,
    Prospect,
    because,
    by_means,
    choose,
    into_range,
    nobody_to_fight,
    owed,
)
from .arbiter import ARBITER
from .bids import bid_of
from .creatures import blood_a_round, blood_of, levels_left
from .damage import wound_type
from .escaping import can_shoot
from .odds import attack_odds
from .options import powers
from .upkeep import BASHING_PER_BLOOD
from .verbs import STEPS
from .vetting import ATTACKERS, attackers_of, vet_blow
from .weapons import TRAUMA_RANGE, in_hand, is_body, weapon_for

CELERITY = Activate("celerity", verb="celerity")
GUARDS = ("dodge", "athletics", "melee", "brawl")
WEIGHTS = {"bashing": 0.6, "lethal": 0.85, "aggravated": 1.0}  # of a box, on one whose blood heals it
FEW_TRAITS = 2


class Way(NamedTuple):
    order: Attack
    weapon: Weapon
    levels: float
    worth: float


def _tries(fighter: Combatant) -> Iterator[Attack]:
    for weapon in dict.fromkeys(fighter.weapons):
        yield Attack("attack", (FOE,), weapon)
    for verb in ("claw", "bite", "punch"):
        yield Attack(verb, (FOE,))


@lru_cache(maxsize=4096)
def _ways(own: bytes, look: Look, *, claws: bool, near: bool) -> tuple[Way, ...]:
    chronicle = sparring(own, look)
    fighter, foe = chronicle[ME], chronicle[FOE]
    fighter.statuses += (CLAWED,) * claws
    fighter.conditions.emptied, ways = frozenset(), []
    for order in _tries(fighter):
        weapon = weapon_for(chronicle, fighter, order)
        distance = CONTACT if near and weapon.ranged else None
        order = structs.replace(order, retests=_retests(chronicle, fighter, weapon), distance=distance)
        with suppress(Illegal):
            must_be_free(powers(chronicle), fighter, order)
            vet_blow(chronicle, fighter, order, 0, [foe])
            odds = attack_odds(chronicle, fighter, order, 0, foe)
            weight = WEIGHTS[wound_type(fighter, weapon, order, foe)] if creature(foe).undead else 1.0
            ways.append(Way(order, weapon, odds.mean, weight * odds.mean + BOXES * odds.down))
    return tuple(ways)


def _retests(chronicle: Chronicle, fighter: Combatant, weapon: Weapon) -> tuple[str, ...]:
    mighty = not weapon.ranged and powers(chronicle).grants(fighter, "last-retest")
    return (weapon.skill,) * (levels_left(fighter, weapon.skill) > 0) + ("potence",) * mighty


def _worth(chronicle: Chronicle, fighter: Combatant, foe: Combatant, way: Way) -> float:
    """Over the rounds that it takes to come in range, or to reload."""
    reach = (way.weapon.range or 1000) if way.weapon.ranged else CONTACT + STEPS
    rounds = -(-max(0, fighter.gap_to(foe) - reach) // STEPS) if chronicle.scene.places else 0
    return way.worth / (1 + rounds + (way.weapon.name in fighter.conditions.emptied))


def _best(
    chronicle: Chronicle, fighter: Combatant, intent: Intent, own: bytes, foe: Combatant, claws: bool
) -> Way | None:
    near = bool(chronicle.scene.places) and fighter.gap_to(foe) <= TRAUMA_RANGE
    ways = _ways(own, look_of(foe), claws=claws, near=near)
    ways = tuple(way._replace(worth=_worth(chronicle, fighter, foe, way)) for way in ways)
    return max(ways, key=lambda way: way.worth * intent.tactic.liking(ranged=way.weapon.ranged), default=None)


def improvise(chronicle: Chronicle, fighter: Combatant, intent: Intent) -> Plan:
    may_escape = not any(can_shoot(chronicle, foe) for foe in intent.foes)
    if intent.flees and (may_escape or not intent.foes):
        return Plan((*_blood(fighter, intent, claws=False), Escape()), because(intent.flees))
    guards = [Retest(ability) for ability in GUARDS if levels_left(fighter, ability) > 0][:1]
    guards += [Retest("potence")] * powers(chronicle).grants(fighter, "last-retest")
    foes = [
        f for f in intent.foes if not is_sheltered(chronicle, f) and attackers_of(chronicle, f, fighter) < ATTACKERS
    ]
    if fighter.conditions.prone or fighter.conditions.held or not ARBITER.run(chronicle, fighter):
        foes = [foe for foe in foes if in_contact(chronicle, fighter, foe) or in_hand(chronicle, fighter).ranged]
    known, traits = powers(chronicle), max(FEW_TRAITS, fighter.pools.get("physical", 0))
    claws = (
        bool(known.dots(fighter, known["claws"]))
        and not fighter.keeps("claws")
        and intent.spare_blood(fighter) > 0
        and not owed(fighter)
    )
    own = portrait(chronicle, fighter, fighter.form, {"physical": traits})
    ways = {foe.number: way for foe in foes if (way := _best(chronicle, fighter, intent, own, foe, claws))}
    if not ways:
        why = because("barred") if foes else nobody_to_fight(chronicle, fighter)
        return Plan(
            (*_blood(fighter, intent, claws=False, quick=False), *guards, WAIT), why, target=next(iter(foes), None)
        )

    prospects = [Prospect(foe, ways[foe.number].worth, in_hand(chronicle, foe).damage / 2) for foe in foes]
    foe, fallback, why = choose(chronicle, fighter, intent, prospects)
    way, gap = ways[foe.number], fighter.gap_to(foe) if chronicle.scene.places else 0
    upkeep = [*_blood(fighter, intent, claws=claws and way.order.verb == "claw"), *guards]
    boosted = sum(order.amount for order in upkeep if isinstance(order, Boost))
    if fighter.left("physical") + boosted < bid_of(chronicle, fighter, WAIT, None):
        orders = (*(order for order in upkeep if order != CELERITY), Escape() if may_escape else WAIT)
        return Plan(orders, why, by_means("spent"), foe)
    if way.weapon.ranged:
        if gap > way.weapon.range > 0:
            return Plan((*upkeep, into_range(fighter, foe, way.weapon.range)), why, by_means("close-in"), foe)
        if way.weapon.name in fighter.conditions.emptied:
            return Plan((*upkeep, Reload(way.weapon.name)), why, by_means("reload", way.weapon.name), foe)
        if place := _shelter(chronicle, fighter, intent):
            return Plan((*upkeep, Move(place.name)), why, by_means("cover", place.name), foe, way.worth)
        upkeep += [Cover("light")] * (intent.tactic.takes_cover and not chronicle.scene.places)
    weapon = "" if is_body(way.weapon) or way.weapon.name == fighter.in_hand else way.weapon.name
    blow = Attack(way.order.verb, (foe.number,), weapon, fallback, retests=_retests(chronicle, fighter, way.weapon))
    blows = rating(fighter, "celerity") if CELERITY in upkeep and not way.weapon.leaves_the_hand else 1
    far = not way.weapon.ranged and gap > CONTACT + STEPS
    how = by_means("close-in" if far else "blow", way.weapon.name, way.levels * blows)
    return Plan((*upkeep, *[blow] * blows), why, how, foe, way.worth * blows)


def _shelter(chronicle: Chronicle, fighter: Combatant, intent: Intent) -> Place | None:
    """One that a round's steps reach, for someone careful who is in the open and under fire."""
    scene = chronicle.scene
    under_fire = any(in_hand(chronicle, foe).ranged and fighter.gap_to(foe) > CONTACT for foe in intent.foes)
    if intent.tactic.caution < 1 or not under_fire or cover_at(scene, fighter.position):
        return None
    near = (place for place in scene.places if place.cover and abs(place.at - fighter.position) <= STEPS + CONTACT)
    return max(near, key=lambda place: GRADES.index(place.cover), default=None)


def _blood(fighter: Combatant, intent: Intent, *, claws: bool, quick: bool = True) -> list[Upkeep]:
    """Claws, if they are the best weapon; then speed, while there are traits to bid; then wounds, and traits."""
    budget, traits = intent.blood_this_round(fighter, blood_a_round(fighter)), fighter.left("physical")
    upkeep: list[Upkeep] = [CLAWS] * claws
    if quick and budget > claws and rating(fighter, "celerity") >= (1 if intent.flees else 2) and traits > FEW_TRAITS:
        upkeep.append(CELERITY)
    budget -= len(upkeep)
    if intent.heals and budget > 0 and traits > FEW_TRAITS:
        points = healed(fighter.wounds, Heal(amount=budget), BASHING_PER_BLOOD)[1]
        upkeep += [Heal(amount=points)] * bool(points)
        budget -= points
    if intent.foes and (boost := min(budget, blood_of(fighter.sheet).trait_maximum + 1 - traits)) > 0:
        upkeep.append(Boost("physical", boost))
    return upkeep
