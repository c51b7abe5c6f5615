"""Weapons and armour."""

from ...data import load_named
from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.gear import Weapon
from ...model.orders import Order
from ..shared.gear import carried, find_weapon

SPECIALS = (
    "speed",
    "staking",
    "two-handed",
    "shield-breaker",
    "piercing",
    "high-calibre",
    "spray",
    "trauma",
    "auto",
    "initiative",
)
FLAWS = ("short", "clumsy", "fragile", "heavy", "loud")
SPRAY_TARGETS, SPRAY_RANGE, TRAUMA_RANGE = 3, 20, 5
ARMORS = {"chain": 2, "vest": 2, "plate": 3, "reinforced": 3}

WEAPONS = load_named("live-action/weapons", Weapon)
BODY = load_named("live-action/manoeuvres", Weapon)


def weapon_named(chronicle: Chronicle, name: str) -> Weapon | None:
    return find_weapon(chronicle, WEAPONS, name) if name else None


def in_hand(chronicle: Chronicle, fighter: Combatant) -> Weapon:
    return weapon_named(chronicle, fighter.in_hand) or BODY["punch"]


def is_body(weapon: Weapon) -> bool:
    return weapon is BODY.get(weapon.name)


def weapon_for(chronicle: Chronicle, fighter: Combatant, order: Order) -> Weapon:
    if order.verb in BODY:
        return BODY[order.verb]
    name = carried(chronicle, fighter, order.weapon) if order.weapon else ""
    if not name and order.verb == "stake":
        stakes = (
            n
            for n in (*fighter.weapons, *fighter.sheet.weapons)
            if (w := weapon_named(chronicle, n)) and "staking" in w.tags
        )
        name = next(stakes, "stake")
    elif not name and order.verb == "offhand":
        others = list(fighter.weapons)
        if fighter.in_hand in others:
            others.remove(fighter.in_hand)
        name = next(iter(others), "")
    return weapon_named(chronicle, name) or in_hand(chronicle, fighter)


def aspects_of(weapon: Weapon) -> tuple[str, ...]:
    """What powers may ask of a blow."""
    kind = (weapon.name, "natural") if weapon.name in BODY else ("blow", "weapon")
    blade = ("blade",) if weapon.skill == "melee" else ()
    return (*kind, *blade, "ranged" if weapon.ranged else "close", *weapon.tags)


def pierces(weapon: Weapon) -> bool:
    return "piercing" in weapon.tags or weapon.piercing > 0
