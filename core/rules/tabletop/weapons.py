"""Weapons, manoeuvres and armour, as data."""

from ...model.fight import Fight
from ...model.fighter import Fighter
from ...model.gear import Armor, Weapon
from ..shared.checks import find_weapon


def _gun(name: str, damage: int, range: int, rate: int, rounds: int, *tags: str) -> Weapon:
    return Weapon(name, damage, skill="firearms", range=range, rate=rate, rounds=rounds, tags=tags)


WEAPONS = {
    weapon.name: weapon
    for weapon in (
        Weapon("sap", 1, "bashing"),
        Weapon("club", 2, "bashing"),
        Weapon("knife", 1),
        Weapon("stake", 1, tags=("staking",)),
        Weapon("sword", 2),
        Weapon("axe", 3),
        Weapon("short bow", 2, skill="archery", range=60),
        Weapon("long bow", 4, skill="archery", range=120),
        Weapon("crossbow", 5, skill="archery", range=20, tags=("flat",)),
        _gun("light revolver", 4, 12, 3, 6),
        _gun("heavy revolver", 6, 35, 2, 6),
        _gun("light pistol", 4, 20, 4, 16),
        _gun("heavy pistol", 5, 25, 3, 14),
        _gun("rifle", 8, 200, 1, 4),
        _gun("shotgun", 8, 20, 1, 6),
        _gun("smg", 4, 50, 3, 31, "burst", "auto"),
        _gun("assault rifle", 7, 150, 3, 31, "burst", "auto"),
    )
}

# The body as a weapon. `brute` manoeuvres roll Strength to hit.
MANOEUVRES = {
    weapon.name: weapon
    for weapon in (
        Weapon("punch", 0, "bashing", "brawl"),
        Weapon("kick", 1, "bashing", "brawl", 7),
        Weapon("claw", 1, "aggravated", "brawl"),
        Weapon("bite", 1, "aggravated", "brawl", bonus=1),
        Weapon("clinch", 0, "bashing", "brawl", tags=("brute",)),
        Weapon("hold", 0, "bashing", "brawl", tags=("brute",)),
        Weapon("tackle", 1, "bashing", "brawl", 7, tags=("brute",)),
        Weapon("sweep", 0, "bashing", "brawl", 7),
        Weapon("disarm", 0, "bashing", "melee", 7),
    )
}
WOLF_BITE = Weapon("bite", 1, "aggravated", "brawl", 5)
STAKE_DIFFICULTY = 9
KNOCKDOWN = {"tackle": 7, "sweep": 8}  # the difficulty of keeping one's feet

ARMORS: dict[str, int] = {}  # only the GM names any
_ARMOR_PENALTIES = (0, 0, 1, 1, 2, 3)


def weapon_named(fight: Fight, name: str) -> Weapon | None:
    return find_weapon(fight, WEAPONS, name) if name else None


def armor_of(fight: Fight, fighter: Fighter) -> Armor | None:
    sheet = fighter.sheet
    if sheet.armor_kind and isinstance(own := fight.gear.get(sheet.armor_kind), Armor):
        return own
    if dice := sheet.armor:
        return Armor("", dice, dice, dice, _ARMOR_PENALTIES[min(dice, 5)])
    return None
