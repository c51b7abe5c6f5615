"""Turns an NPC's intent into trait-bid orders."""

from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.gear import Weapon
from ...model.ground import CONTACT
from ...model.orders import WAIT, Activate, Attack, Boost, Cover, Escape, Heal, Orders, Reload, Retest, Upkeep
from ..book.ratings import rating
from ..shared.ground import is_sheltered
from ..shared.healing import healed
from ..shared.tactics import Intent, into_range
from .bids import bid_of
from .creatures import blood_a_round, blood_of, levels_left
from .escaping import can_shoot
from .options import powers
from .upkeep import BASHING_PER_BLOOD
from .verbs import STEPS
from .vetting import ATTACKERS, attackers_of
from .weapons import BODY, is_body, weapon_named

CELERITY, CLAWS = Activate("celerity", verb="celerity"), Activate("claws", verb="claws")
GUARDS = ("dodge", "athletics", "melee", "brawl")


def improvise(chronicle: Chronicle, fighter: Combatant, intent: Intent) -> Orders:
    upkeep = _blood(chronicle, fighter, intent)
    covered = any(can_shoot(chronicle, foe) for foe in chronicle.scene.foes(fighter))
    if intent.flee and not covered:
        return (*upkeep, Escape())
    if guard := next((ability for ability in GUARDS if levels_left(fighter, ability) > 0), ""):
        upkeep.append(Retest(guard))
    boosted = sum(order.amount for order in upkeep if isinstance(order, Boost))
    target = _open_target(chronicle, fighter, intent)
    spent = fighter.left("physical") + boosted < bid_of(chronicle, fighter, WAIT, None)
    if target is None or spent:
        last_resort = Escape() if target and not covered else WAIT
        return (*(order for order in upkeep if order.verb != "celerity"), last_resort)
    clawed = powers(chronicle).grants(fighter, "claw") or CLAWS in upkeep
    weapon = _best_weapon(
        chronicle,
        fighter,
        intent,
        clawed,
        far=bool(chronicle.scene.places) and fighter.gap_to(target) > STEPS + CONTACT,
    )
    if chronicle.scene.places and weapon.ranged and fighter.gap_to(target) > weapon.range > 0:
        return (*upkeep, into_range(fighter, target, weapon.range))
    if weapon.name in fighter.conditions.emptied:
        return (*upkeep, Reload(weapon.name))
    if intent.tactic.takes_cover and weapon.ranged and not chronicle.scene.places:
        upkeep.append(Cover("light"))
    blow = Attack(
        ("claw" if clawed else "punch") if is_body(weapon) else "attack",
        (target.number,),
        "" if is_body(weapon) or weapon.name == fighter.in_hand else weapon.name,
        fallback=intent.fallback if intent.fallback != target.number else 0,
        retests=(weapon.skill,) if levels_left(fighter, weapon.skill) > 0 else (),
    )
    return (*upkeep, *[blow] * (rating(fighter, "celerity") if CELERITY in upkeep else 1))


def _open_target(chronicle: Chronicle, fighter: Combatant, intent: Intent) -> Combatant | None:
    wanted = [intent.target, *chronicle.scene.foes(fighter)] if intent.target else []
    return next(
        (f for f in wanted if not is_sheltered(chronicle, f) and attackers_of(chronicle, f, fighter) < ATTACKERS), None
    )


def _blood(chronicle: Chronicle, fighter: Combatant, intent: Intent) -> list[Upkeep]:
    blood = blood_of(fighter.sheet)
    budget = min(blood_a_round(fighter), intent.spare_blood(fighter))
    upkeep: list[Upkeep] = []
    if intent.heal and budget > 0 and (points := healed(fighter.wounds, Heal(amount=budget), BASHING_PER_BLOOD)[1]):
        upkeep.append(Heal(amount=points))
        budget -= points
    if budget > 0 and rating(fighter, "celerity") >= (1 if intent.flee else 2) and fighter.left("physical") > 2:
        upkeep.append(CELERITY)
        budget -= 1
    if budget > 0 and powers(chronicle).dots(fighter, powers(chronicle)["claws"]) and not fighter.keeps("claws"):
        upkeep.append(CLAWS)
        budget -= 1
    if (boost := min(budget, blood.trait_maximum + 1 - fighter.left("physical"))) > 0:
        upkeep.append(Boost("physical", boost))
    return upkeep


def _best_weapon(chronicle: Chronicle, fighter: Combatant, intent: Intent, clawed: bool, *, far: bool) -> Weapon:
    arms = [weapon for name in fighter.weapons if (weapon := weapon_named(chronicle, name))]

    def worth(weapon: Weapon) -> float:
        liked = 9 * weapon.ranged if far else intent.tactic.prefers == ("range" if weapon.ranged else "close")
        lasting = weapon.type == "aggravated"
        return (weapon.damage + ("high-calibre" in weapon.tags) * 0.7 + weapon.bonus * 0.15 + lasting) * (1 + liked)

    return max([*arms, BODY["claw" if clawed else "punch"]], key=worth)
