"""Whether orders are allowed. A declaration is tried on a copy of the fighter."""

from ...model.fight import Fight
from ...model.fighter import CATEGORIES, Fighter
from ...model.gear import Weapon
from ...model.orders import Order, Orders
from ...refusal import Illegal
from ..shared.checks import must_afford, must_be_within_reach, must_carry, must_have
from .bids import SPECIAL_RETESTS, bid_of, sides
from .creatures import levels_left
from .upkeep import must_pay, switch_on, vet_power
from .verbs import VERBS
from .weapons import SPRAY_RANGE, SPRAY_TARGETS, is_body, weapon_for

ON_FALLEN = ("bite", "stake")
STEPS, ATTACKERS, REACH = 3, 5, 2


def category_of(order: Order) -> str:
    named = next((trait for trait in order.against if trait in CATEGORIES), None)
    return named or ("mental" if "mental" in order.flags else "physical")


def vet(fight: Fight, fighter: Fighter, orders: Orders) -> None:
    trial = fighter.with_orders(orders, VERBS)
    for order in trial.upkeep:
        vet_power(trial, order)
        switch_on(trial, order)
    must_pay(fight, fighter, orders)
    vet_retests(trial, tuple(order.subject for order in trial.upkeep if order.verb == "retest"))
    _vet_count(fight, trial)
    for index, order in enumerate(trial.actions):
        for branch in order.branches:
            vet_power(trial, branch)
            _vet_action(fight, trial, branch, index)
        gun = weapon_for(fight, trial, order).name
        if "auto" in order.flags:
            trial.conditions[f"empty {gun}"] = 1
        elif order.verb == "reload":
            trial.conditions.pop(f"empty {gun}", None)


def _vet_count(fight: Fight, trial: Fighter) -> None:
    offhands = [index for index, order in enumerate(trial.actions) if order.verb == "offhand"]
    allowed = max(1, trial.counted("celerity"))
    if (asked := len(trial.actions) - len(offhands)) > allowed:
        raise Illegal("actions.too-many", name=trial.name, asked=asked, most=allowed)
    if not offhands:
        return
    if offhands != [1] or trial.actions[0].verb not in ("attack", "stake"):
        raise Illegal("offhand.place")
    weapons = [weapon_for(fight, trial, order) for order in trial.actions[:2]]
    names = [weapon.name for weapon in weapons]
    if any(map(is_body, weapons)) or trial.sheet.weapons.count(names[1]) < names.count(names[1]):
        raise Illegal("offhand.two-weapons", name=trial.name)
    if heavy := next((weapon for weapon in weapons if "two-handed" in weapon.tags), None):
        raise Illegal("offhand.two-handed", weapon=heavy.name)
    must_afford(trial, "physical", sum(bid_of(fight, trial, trial.actions[hand], hand) for hand in (0, 1)))


def vet_retests(fighter: Fighter, retests: tuple[str, ...], weapon: Weapon | None = None) -> None:
    for retest in retests:
        if retest == "potence":
            must_have(fighter, "potence", 2)
        elif retest not in SPECIAL_RETESTS and weapon and retest != weapon.skill:
            raise Illegal("retest.unfitting", retest=retest, skill=weapon.skill)
        elif retest not in SPECIAL_RETESTS and levels_left(fighter, retest) < 1:
            raise Illegal("retest.spent", name=fighter.name, retest=retest)


def _vet_action(fight: Fight, fighter: Fighter, order: Order, index: int) -> None:
    if order.steps > STEPS:
        raise Illegal("steps.too-many", steps=order.steps, most=STEPS)
    weapon = weapon_for(fight, fighter, order)
    if VERBS[order.verb].role != "attack":
        vet_retests(fighter, order.retests)
        if order.verb == "reload" and weapon.skill != "firearms":
            raise Illegal("reload.nothing", name=fighter.name)
        if order.verb == "do" and order.target:
            must_afford(fighter, category_of(order), bid_of(fight, fighter, order, None))
        return
    must_be_within_reach(fight, fighter, order, on_fallen=order.verb in ON_FALLEN)
    vet_retests(fighter, order.retests, weapon)
    targets = [fight[number] for number in order.targets]
    vet_blow(fight, fighter, order, index, targets)
    for target in targets:
        if attackers_of(fight, target, fighter) >= ATTACKERS:
            raise Illegal("target.crowded", name=target.name, most=ATTACKERS)


def attackers_of(fight: Fight, target: Fighter, besides: Fighter) -> int:
    attackers = {
        other.number
        for other in fight.fighters.values()
        for order in other.actions
        if target.number in order.targets and VERBS[order.verb].role == "attack" and other.able
    }
    return len(attackers - {besides.number})


def vet_blow(fight: Fight, fighter: Fighter, order: Order, index: int, targets: list[Fighter]) -> None:
    weapon = weapon_for(fight, fighter, order)
    for sheltered in (fighter, *targets):
        if sheltered.cover == "total":
            raise Illegal("cover.total", name=sheltered.name)
    _vet_weapon(fighter, order, weapon)
    if "lethal" in order.flags:
        must_have(fighter, "potence")
    bids = sum(sides(fight, fighter, order, index, target, weapon)[0].bid for target in targets)
    must_afford(fighter, "physical", bids)


def _vet_weapon(fighter: Fighter, order: Order, weapon: Weapon) -> None:
    name, spraying = fighter.name, len(order.targets) > 1
    if not is_body(weapon):
        must_carry(fighter, weapon.name)
    if order.verb == "claw" and "claws" not in fighter.conditions:
        raise Illegal("claw.none", name=name)
    if order.verb == "bite" and fighter.sheet.kind not in ("vampire", "werewolf"):
        raise Illegal("bite.no-fangs", name=name)
    if order.verb == "stake" and "staking" not in weapon.tags:
        raise Illegal("stake.not-a-stake", weapon=weapon.name)
    if f"empty {weapon.name}" in fighter.conditions:
        raise Illegal("weapon.empty", name=name, weapon=weapon.name, needed=1, left=0)
    most = SPRAY_TARGETS if "spray" in weapon.tags and "auto" not in order.flags else 1
    if len(order.targets) > most:
        raise Illegal("spray.too-many", weapon=weapon.name, most=most)
    if "auto" in order.flags and "auto" not in weapon.tags:
        raise Illegal("weapon.no-mode", weapon=weapon.name, mode="auto")
    reach = SPRAY_RANGE if spraying else weapon.range if weapon.ranged else REACH
    if order.distance and order.distance > reach > 0:
        raise Illegal("range.too-far", weapon=weapon.name, distance=order.distance, most=reach)
