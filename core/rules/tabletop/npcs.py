"""Turns an NPC's intent into d10 orders."""

from ...model.fight import Fight
from ...model.fighter import Fighter
from ...model.gear import Weapon, ammo
from ...model.orders import WAIT, Order, Orders
from ..shared.tactics import Intent
from .creatures import FORMS, blood_of, rage_limit, rating
from .health import penalty
from .options import option
from .strike import is_held
from .weapons import MANOEUVRES, weapon_named

DODGE = Order("dodge")
COVER = Order("cover", subject="light")
# Pools from which a second and a third attack are worth the dice that they cost.
SPLIT_AT = (6, 9)
SPARE_WILLPOWER = 2


def improvise(fight: Fight, fighter: Fighter, intent: Intent) -> Orders:
    conditions = fighter.conditions
    if conditions and is_held(fight, fighter):
        return (Order("break"),)
    if "prone" in conditions:
        return (Order("stand"),)
    if intent.flee:
        return (Order("flee"),)
    kind = fighter.sheet.kind
    if kind == "werewolf":
        upkeep, extra = _rage(fighter)
    else:
        upkeep, extra = ([], 0) if kind == "mortal" else _blood(fight, fighter, intent)
    if intent.target is None:
        return (*(order for order in upkeep if order.verb == "heal"), WAIT)
    clawed = "claws" in conditions or "claw" in FORMS[fighter.form].attacks
    clawed = clawed or any(order.verb in ("claws", "shift") for order in upkeep)
    weapon, pool = _best_weapon(fight, fighter, intent, intent.target, clawed)
    if weapon.ranged and intent.tactic.takes_cover:
        upkeep.append(COVER)
    extra += conditions.get("haste", 0)
    return (*upkeep, *_blows(fight, fighter, intent, intent.target, weapon, pool, extra))


def _rage(wolf: Fighter) -> tuple[list[Order], int]:
    rage = wolf.left("rage")
    if wolf.form != "crinos" and (rage or wolf.sheet.breed == "metis"):
        return [Order("shift", subject="crinos")], 0
    extra = min(rage, rage_limit(wolf)) if wolf.form == "crinos" else 0
    return [Order("rage", amount=extra)] if extra else [], extra


def _blood(fight: Fight, fighter: Fighter, intent: Intent) -> tuple[list[Order], int]:
    blood = blood_of(fighter.sheet)
    spare = fighter.left("blood") - (intent.tactic.keeps_blood if fighter.sheet.kind == "vampire" else 0)
    budget, speed = min(spare, blood.a_round), rating(fighter, "celerity")
    upkeep: list[Order] = []
    extra = 0
    if budget > 0 and rating(fighter, "protean") >= 2 and "claws" not in fighter.conditions:
        upkeep.append(Order("claws"))
        budget, spare = budget - 1, spare - 1
    timing = option(fight, "celerity")
    if speed and spare > 0 and timing == "each":
        extra = min(speed, spare)
        upkeep.append(Order("celerity", amount=extra))
        budget = min(budget, spare - extra)
    elif speed and budget > 0:
        upkeep.append(Order("celerity"))
        extra, budget = speed if timing == "now" else 0, budget - 1
    if intent.heal and (healed := min(budget, fighter.wounds.lethal + fighter.wounds.bashing)) > 0:
        upkeep.append(Order("heal", amount=healed))
    elif (boost := min(budget, blood.trait_maximum + 1 - rating(fighter, "dexterity"))) > 0:
        upkeep.append(Order("boost", subject="dexterity", amount=boost))
    return upkeep, extra


def _best_weapon(fight: Fight, fighter: Fighter, intent: Intent, target: Fighter, clawed: bool) -> tuple[Weapon, int]:
    """The weapon with the best rough worth against this target, and its pool."""
    arms = [MANOEUVRES["claw" if clawed else "punch"]]
    arms += [
        weapon
        for name in fighter.sheet.weapons
        if f"dropped {name}" not in fighter.conditions and (weapon := weapon_named(fight, name))
    ]
    dexterity, strength = rating(fighter, "dexterity") - penalty(fight, fighter), rating(fighter, "strength")
    undead, prefers = target.sheet.kind == "vampire", intent.tactic.prefers
    best, best_pool, best_worth = arms[0], 0, -1.0
    for weapon in arms:
        pool, ranged = dexterity + fighter.sheet.rating(weapon.skill), weapon.ranged
        damage = weapon.damage + (strength if weapon.skill != "firearms" else 0) + pool * 0.4
        worth = damage * max(0.5, min(pool, 5))
        if weapon.type == "bashing" or (undead and weapon.bullets):
            worth *= 0.4 if undead else 0.7
        elif weapon.type == "aggravated" or ("silver" in weapon.tags and target.sheet.kind == "werewolf"):
            worth *= 1.6
        if prefers == ("range" if ranged else "close"):
            worth *= 2
        if weapon.rounds and not fighter.left(ammo(weapon.name)):
            worth *= 0.5
        if worth > best_worth:
            best, best_pool, best_worth = weapon, pool, worth
    return best, best_pool


def _blows(
    fight: Fight, fighter: Fighter, intent: Intent, target: Fighter, weapon: Weapon, pool: int, extra: int
) -> list[Order]:
    may_split = not fight.on("no-split")
    count = 1 + extra + (sum(pool >= size for size in SPLIT_AT) if may_split else 0)
    if weapon.rounds and not fighter.left(ammo(weapon.name)):
        return [Order("reload", weapon=weapon.name), *[DODGE] * extra]
    guard = intent.guard and (count > 1 or (may_split and pool >= 5))
    shots = min(max(1, count - guard), weapon.rate or count)
    shots = min(shots, fighter.left(ammo(weapon.name))) if weapon.rounds else shots
    natural = weapon is MANOEUVRES.get(weapon.name)
    verb, name = (weapon.name, "") if natural else ("attack", weapon.name * (weapon.name != fighter.in_hand))
    blow = first = Order(verb, (target.number,), name, fallback=intent.fallback)
    if fighter.left("willpower") > SPARE_WILLPOWER and not fighter.counted("willpower"):
        first = Order(verb, (target.number,), name, flags=("willpower",), fallback=intent.fallback)
    return [first, *[blow] * (shots - 1), *[DODGE] * max(guard, 1 + extra - shots)]
