"""Weapons, manoeuvres and armour."""

from ...data import load_named
from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.gear import Armor, Weapon
from ..shared.gear import find_weapon

WEAPONS = load_named("tabletop/weapons", Weapon)
MANOEUVRES = load_named("tabletop/manoeuvres", Weapon)
STAKE_DIFFICULTY = 9
KNOCKDOWN = {"tackle": 7, "sweep": 8}  # the difficulty of keeping one's feet

_ARMOR_PENALTIES = (0, 0, 1, 1, 2, 3)


def weapon_named(chronicle: Chronicle, name: str) -> Weapon | None:
    return find_weapon(chronicle, WEAPONS, name) if name else None


def armor_of(chronicle: Chronicle, fighter: Combatant) -> Armor | None:
    sheet = fighter.sheet
    if sheet.armor_kind and isinstance(own := chronicle.gear.get(sheet.armor_kind), Armor):
        return own
    if dice := sheet.armor:
        return Armor("", dice, dice, dice, _ARMOR_PENALTIES[min(dice, 5)])
    return None
