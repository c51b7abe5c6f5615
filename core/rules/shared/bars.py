"""What statuses forbid. It is refused when it is declared, and lost if the status comes later."""

from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.orders import Action, Attack, Defence, Drink, Escape, Flee, Order, Rage, Use, Wait
from ...model.statuses import BARS, COMPULSIONS, Grant, Status
from ...refusal import Illegal, refuse
from ..book.catalogue import Powers


def sees(viewer: Combatant, other: Combatant) -> bool:
    if not other.statuses or viewer.side == other.side:
        return True
    known = {status.maker for status in viewer.statuses if "sees-maker" in status.grants}
    return all(status.maker in known for status in other.statuses if "unseen" in status.grants)


def in_sight(viewer: Combatant, other: Combatant) -> bool:
    """Whether the viewer may pick them out unasked, with no secret given away."""
    return sees(viewer, other) and not other.hidden


def lurks(fighter: Combatant, victim: Combatant) -> bool:
    return "hidden" in fighter.sheet.marks or not sees(victim, fighter)


def is_hostile(powers: Powers, order: Order) -> bool:
    if order.power and order.verb != "stop":
        power = powers[order.power]
        return power.hostile and (bool(order.targets) or power.target != "optional")
    return isinstance(order, Attack | Drink)


def _forbidding(powers: Powers, fighter: Combatant, order: Order) -> set[Grant]:
    bars: set[Grant] = {"no-attack", "spares-maker"} if is_hostile(powers, order) else set()
    if isinstance(order, Action) and not isinstance(order, Wait):
        bars |= {"dazed", "frozen"} if isinstance(order, Defence | Flee | Escape) else {"dazed", "frozen", "fleeing"}
    match order:
        case Attack(verb):
            armed = order.weapon or (verb in ("attack", "offhand") and fighter.in_hand) or verb == "stake"
            bars |= {"no-blows", "no-weapons"} if armed else {"no-blows"}
            bars |= {"no-claws"} if verb == "claw" else set()
        case Drink():
            bars.add("no-blows")
        case Use() if powers[order.power].reach != "sight":
            bars.add("no-blows")
        case Defence():
            bars.add("no-defence")
        case Rage():
            bars.add("no-rage-actions")
    return bars


def _binds(status: Status) -> bool:
    return not status.waiting and not BARS.isdisjoint(status.grants)


def must_be_free(powers: Powers, fighter: Combatant, order: Order) -> None:
    binding = [s for s in fighter.statuses if s.grants and _binds(s)]
    bars = _forbidding(powers, fighter, order) if binding else set()
    for status in binding:
        for grant in sorted(bars.intersection(status.grants), key=lambda grant: (grant not in COMPULSIONS, grant)):
            if grant == "spares-maker" and status.maker not in order.targets:
                continue
            if status.secret:
                refuse(fighter, "barred.secret", name=fighter.name, grant=grant)
            else:
                key = "barred.maker" if grant == "spares-maker" else "barred"
                refuse(fighter, key, name=fighter.name, grant=grant, power=status.source)
    preparing = fighter.conditions.preparing
    acts = isinstance(order, Action) and not isinstance(order, Wait)
    if acts and preparing and preparing.turns and order.power != preparing.order.power:
        refuse(fighter, "power.busy", name=fighter.name, power=preparing.order.power, turns=preparing.turns)


def is_free(powers: Powers, fighter: Combatant, order: Order) -> bool:
    try:
        must_be_free(powers, fighter, order)
    except Illegal:
        return False
    return True


def must_see(chronicle: Chronicle, fighter: Combatant, order: Order) -> None:
    for number in order.targets:
        if not sees(fighter, chronicle[number]):
            refuse(fighter, "target.unseen", name=fighter.name)
