"""What a blow that lands comes to. Play and odds both come here."""

from ...model.fight import Fight
from ...model.fighter import Fighter
from ...model.gear import Weapon
from ...model.orders import Order
from .creatures import level
from .weapons import TRAUMA_RANGE


def wound_type(weapon: Weapon, order: Order, target: Fighter) -> str:
    if weapon.bullets and target.sheet.kind == "vampire":
        return "bashing"
    return "lethal" if "lethal" in order.flags and weapon.type == "bashing" else weapon.type


def sure_levels(attacker: Fighter, weapon: Weapon, order: Order) -> int:
    """The levels that need no further test."""
    point_blank = order.distance is not None and order.distance <= TRAUMA_RANGE
    trauma = "trauma" in weapon.tags and point_blank and len(order.targets) == 1
    might = not weapon.ranged and level(attacker, "potence") >= 5
    return max(0, weapon.damage + trauma + ("auto" in order.flags) + might + attacker.effect("damage"))


def halved(fight: Fight, target: Fighter, levels: int, type: str) -> int:
    halves = fight.on("halve-bashing") and type == "bashing" and target.sheet.kind == "vampire"
    return (levels + 1) // 2 if halves else levels


def may_soften(target: Fighter, types: list[str]) -> bool:
    """Fortitude 3: a test turns one aggravated level lethal."""
    return level(target, "fortitude") >= 3 and "aggravated" in types


def may_shrug(target: Fighter, types: list[str]) -> bool:
    """Fortitude 4: a test drops one lethal or bashing level."""
    return level(target, "fortitude") >= 4 and any(type != "aggravated" for type in types)


def has_aegis(target: Fighter) -> bool:
    """Fortitude 5: a permanent Willpower point cancels the round's damage."""
    return any(order.verb == "aegis" for order in target.upkeep)
