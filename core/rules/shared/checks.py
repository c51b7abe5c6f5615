"""Objections that both systems raise in the same words."""

from collections.abc import Mapping

from ...model.character import GONE
from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.orders import Attack, Order
from ...refusal import Illegal, Malformed, is_waived, refuse
from ..book.creatures import WEAKEST, creature
from ..book.ratings import rating
from .bars import must_see, sees
from .table import Table


def must_carry(fighter: Combatant, weapon: str) -> None:
    if weapon not in fighter.sheet.weapons:
        refuse(fighter, "weapon.not-carried", name=fighter.name, weapon=weapon)
    elif weapon not in fighter.weapons:
        key = "weapon.dropped" if weapon in fighter.conditions.thrown else "weapon.lodged"
        refuse(fighter, key, name=fighter.name, weapon=weapon)


def _unfit(fighter: Combatant) -> str:
    return "declare.only-heal" if fighter.state == "incapacitated" else "declare.unable"


def must_be_fit_for(fighter: Combatant, order: Order) -> None:
    """The fallen can only heal, and the stunned can only shake it off."""
    if not fighter.able and order.verb != {"incapacitated": "heal", "stunned": "shake"}.get(fighter.full_state):
        refuse(fighter, _unfit(fighter), name=fighter.name, state=fighter.full_state)


def may_act(fighter: Combatant) -> bool:
    return fighter.able or is_waived(fighter, _unfit(fighter), name=fighter.name, state=fighter.full_state)


def charge(table: Table, fighter: Combatant, price: Mapping[str, int]) -> None:
    """Outside a round's orders, where nothing has vetted it. A ruling takes what there is."""
    for pool, amount in price.items():
        if not table.overruled:
            must_afford(fighter, pool, amount)
        fighter.spend(pool, amount)


def must_afford(fighter: Combatant, pool: str, needed: int) -> None:
    if pool == "willpower" and needed and fighter.has("no-willpower"):
        refuse(fighter, "willpower.barred", name=fighter.name)
    if needed > (left := fighter.left(pool)):
        refuse(fighter, "pool.short", name=fighter.name, pool=pool, needed=needed, left=left)
    if pool == "blood" and needed and needed > left - (inert := inert_blood(fighter)) and inert:
        refuse(fighter, "blood.thin", name=fighter.name, needed=needed, left=left, inert=inert)


def inert_blood(fighter: Combatant) -> int:
    """The last points of a thin-blooded vampire, which only keep them going."""
    generation = fighter.sheet.traits.get("generation", 0)
    thin = generation > WEAKEST and creature(fighter).blood == "by generation"
    return min(4, 2 * max(0, rating(fighter, "generation") - WEAKEST)) if thin else 0


def must_keep_blood_limit(fighter: Combatant, needed: int, allowed: int) -> None:
    needed += fighter.tally.blood
    if needed <= allowed:
        return
    if creature(fighter).blood == "by generation":
        generation = rating(fighter, "generation")
        refuse(fighter, "blood.limit", name=fighter.name, needed=needed, generation=generation, allowed=allowed)
    else:
        refuse(fighter, "blood.ghoul-limit", name=fighter.name, needed=needed, allowed=allowed)


def must_be_present(chronicle: Chronicle, fighter: Combatant, order: Order, *, others_only: bool = False) -> None:
    """Those whom an order names, as it is declared."""
    for target in map(chronicle.__getitem__, order.targets):
        if target.number == fighter.number and others_only:
            refuse(fighter, "target.self", name=fighter.name)
        if target.state in GONE:
            refuse(fighter, "target.gone", name=target.name, state=target.state)
    must_see(chronicle, fighter, order)


def must_be_there(chronicle: Chronicle, order: Order) -> None:
    """At an order's turn, one at least of those whom it names."""
    if order.targets and all(chronicle[number].state in GONE for number in order.targets):
        raise Illegal("lost.target", name=chronicle[order.target].name, state=chronicle[order.target].state)


def _may_strike_down(attacker: Combatant, order: Attack, target: Combatant) -> bool:
    """A stake does not kill a vampire, so it needs no `finish`."""
    meant = "finish" in order.flags or (order.verb == "stake" and creature(target).undead)
    return meant or is_waived(attacker, "target.down", name=target.name, state=target.state)


def must_be_within_reach(chronicle: Chronicle, attacker: Combatant, order: Attack) -> None:
    for number in order.targets:
        target = chronicle[number]
        if number == attacker.number:
            refuse(attacker, "target.self", name=attacker.name)
        if target.state == "up" or (order.fallback and chronicle[order.fallback].state == "up"):
            continue
        if target.state in GONE:
            refuse(attacker, "target.gone", name=target.name, state=target.state)
        elif not _may_strike_down(attacker, order, target):
            refuse(attacker, "target.down", name=target.name, state=target.state)
    if not order.fallback:
        must_see(chronicle, attacker, order)


def still_standing(chronicle: Chronicle, attacker: Combatant, order: Attack) -> list[Combatant]:
    """Whom an attack strikes when its turn comes: its targets, else its fallback. Raises Illegal if it is lost."""
    standing = [
        target
        for number in order.targets
        if (target := chronicle[number]).state == "up"
        or (target.state not in GONE and _may_strike_down(attacker, order, target))
    ]
    if targets := [target for target in standing if sees(attacker, target)]:
        return targets
    if order.fallback and (other := chronicle[order.fallback]).state == "up" and sees(attacker, other):
        return [other]
    if not standing:
        raise Illegal("lost.target", name=chronicle[order.target].name, state=chronicle[order.target].state)
    refuse(attacker, "target.unseen", name=attacker.name)
    return standing


def must_be_between_rounds(chronicle: Chronicle) -> None:
    if chronicle.scene.phase != "between":
        raise Malformed("round.unresolved", round=chronicle.scene.round)
