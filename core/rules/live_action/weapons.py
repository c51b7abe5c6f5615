"""The sheet's eleven weapons, as data."""

from ...model.fight import Fight
from ...model.fighter import Fighter
from ...model.gear import Weapon
from ...model.orders import Order
from ..shared.checks import carried, find_weapon

SPECIALS = ("speed", "staking", "two-handed", "shield-breaker", "piercing", "high-calibre", "spray", "trauma", "auto")
FLAWS = ("short", "clumsy", "fragile", "heavy", "loud")
SPRAY_TARGETS, SPRAY_RANGE, TRAUMA_RANGE = 3, 20, 5
ARMORS = {"chain": 2, "vest": 2, "plate": 3, "reinforced": 3}


def _gun(name: str, bonus: int, *specials: str) -> Weapon:
    return Weapon(name, 2, skill="firearms", bonus=bonus, tags=("loud", *specials))


WEAPONS = {
    weapon.name: weapon
    for weapon in (
        Weapon("knife", 1, bonus=2, tags=("short", "speed")),
        Weapon("stake", 1, bonus=2, tags=("short", "staking")),
        Weapon("staff", 1, "bashing", bonus=2, tags=("clumsy",)),
        Weapon("axe", 2, bonus=3, tags=("clumsy", "two-handed", "shield-breaker")),
        Weapon("rapier", 1, bonus=2, tags=("fragile", "speed")),
        Weapon("long bow", 2, skill="archery", bonus=6, tags=("fragile", "clumsy", "heavy", "two-handed", "piercing")),
        _gun("light pistol", 2),
        _gun("heavy pistol", 2, "high-calibre"),
        _gun("rifle", 3, "high-calibre"),
        _gun("shotgun", 3, "spray", "trauma"),
        _gun("smg", 2, "spray", "auto"),
    )
}
BODY = {
    "punch": Weapon("punch", 1, "bashing", "brawl"),
    "kick": Weapon("kick", 1, "bashing", "brawl"),
    "claw": Weapon("claw", 1, "aggravated", "brawl"),
    "bite": Weapon("bite", 1, "aggravated", "brawl"),
}


def weapon_named(fight: Fight, name: str) -> Weapon | None:
    return find_weapon(fight, WEAPONS, name) if name else None


def in_hand(fight: Fight, fighter: Fighter) -> Weapon:
    return weapon_named(fight, fighter.in_hand) or BODY["punch"]


def is_body(weapon: Weapon) -> bool:
    return weapon is BODY.get(weapon.name)


def weapon_for(fight: Fight, fighter: Fighter, order: Order) -> Weapon:
    if order.verb in BODY:
        return BODY[order.verb]
    name = carried(fighter, order.weapon) if order.weapon else ""
    if not name and order.verb == "stake":
        stakes = (n for n in fighter.sheet.weapons if (w := weapon_named(fight, n)) and "staking" in w.tags)
        name = next(stakes, "stake")
    elif not name and order.verb == "offhand":
        others = list(fighter.sheet.weapons)
        if fighter.in_hand in others:
            others.remove(fighter.in_hand)
        name = next(iter(others), "")
    return weapon_named(fight, name) or in_hand(fight, fighter)
