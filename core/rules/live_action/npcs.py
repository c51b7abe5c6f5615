"""Turns an NPC's intent into trait-bid orders."""

from ...model.fight import Fight
from ...model.fighter import Fighter
from ...model.gear import Weapon
from ...model.orders import WAIT, Order, Orders
from ..shared.tactics import Intent
from .bids import bid_of
from .creatures import blood_of, level, levels_left
from .upkeep import healed
from .vetting import ATTACKERS, attackers_of
from .weapons import BODY, in_hand, is_body, weapon_named

GUARDS = ("dodge", "athletics", "melee", "brawl")


def improvise(fight: Fight, fighter: Fighter, intent: Intent) -> Orders:
    upkeep = _blood(fighter, intent)
    covered = any(in_hand(fight, foe).skill == "firearms" for foe in fight.foes(fighter))
    if intent.flee and not covered:
        return (*upkeep, Order("escape"))
    if guard := next((ability for ability in GUARDS if levels_left(fighter, ability) > 0), ""):
        upkeep.append(Order("retest", subject=guard))
    boosted = sum(order.amount for order in upkeep if order.verb == "boost")
    target = _open_target(fight, fighter, intent)
    spent = fighter.left("physical") + boosted < bid_of(fight, fighter, WAIT, None)
    if target is None or spent:
        last_resort = Order("escape") if target and not covered else WAIT
        return (*(order for order in upkeep if order.verb != "celerity"), last_resort)
    clawed = "claws" in fighter.conditions or Order("claws") in upkeep
    weapon = _best_weapon(fight, fighter, intent, clawed)
    if f"empty {weapon.name}" in fighter.conditions:
        return (*upkeep, Order("reload", weapon=weapon.name))
    if intent.tactic.takes_cover and weapon.ranged:
        upkeep.append(Order("cover", subject="light"))
    blow = Order(
        weapon.name if is_body(weapon) else "attack",
        (target.number,),
        "" if is_body(weapon) or weapon.name == fighter.in_hand else weapon.name,
        fallback=intent.fallback if intent.fallback != target.number else 0,
        retests=(weapon.skill,) if levels_left(fighter, weapon.skill) > 0 else (),
    )
    return (*upkeep, *[blow] * (level(fighter, "celerity") if Order("celerity") in upkeep else 1))


def _open_target(fight: Fight, fighter: Fighter, intent: Intent) -> Fighter | None:
    wanted = [intent.target, *fight.foes(fighter)] if intent.target else []
    return next((f for f in wanted if f.cover != "total" and attackers_of(fight, f, fighter) < ATTACKERS), None)


def _blood(fighter: Fighter, intent: Intent) -> list[Order]:
    blood = blood_of(fighter.sheet)
    keeps = intent.tactic.keeps_blood if fighter.sheet.kind == "vampire" else 0
    budget = min(blood.a_round, fighter.left("blood") - keeps)
    upkeep: list[Order] = []
    if intent.heal and budget > 0 and (points := healed(fighter.wounds, Order("heal", amount=budget))[1]):
        upkeep.append(Order("heal", amount=points))
        budget -= points
    if budget > 0 and level(fighter, "celerity") >= (1 if intent.flee else 2) and fighter.left("physical") > 2:
        upkeep.append(Order("celerity"))
        budget -= 1
    if budget > 0 and level(fighter, "protean") >= 2 and "claws" not in fighter.conditions:
        upkeep.append(Order("claws"))
        budget -= 1
    if (boost := min(budget, blood.trait_maximum + 1 - fighter.left("physical"))) > 0:
        upkeep.append(Order("boost", subject="physical", amount=boost))
    return upkeep


def _best_weapon(fight: Fight, fighter: Fighter, intent: Intent, clawed: bool) -> Weapon:
    arms = [weapon for name in fighter.sheet.weapons if (weapon := weapon_named(fight, name))]

    def worth(weapon: Weapon) -> float:
        liked = intent.tactic.prefers == ("range" if weapon.ranged else "close")
        lasting = weapon.type == "aggravated"
        return (weapon.damage + ("high-calibre" in weapon.tags) * 0.7 + weapon.bonus * 0.15 + lasting) * (1 + liked)

    return max([*arms, BODY["claw" if clawed else "punch"]], key=worth)
