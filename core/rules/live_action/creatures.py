"""Generations and pools."""

from ...model.fight import Fight
from ...model.fighter import CATEGORIES, Fighter, Sheet
from ..shared.blood import Blood, blood_from

GENERATIONS = {
    13: Blood(10, 1, 10),
    12: Blood(11, 1, 10),
    11: Blood(12, 1, 11),
    10: Blood(13, 1, 12),
    9: Blood(14, 2, 13),
    8: Blood(15, 3, 14),
    7: Blood(20, 5, 16),
    6: Blood(30, 6, 18),
    5: Blood(40, 8, 20),
    4: Blood(50, 10, 25),
}
SHIELD_BLOWS = 3

_EVERYONE = (*CATEGORIES, "willpower", "brawl", "melee", "firearms", "archery", "dodge", "two-hand")
_BLOODED = ("celerity", "potence", "fortitude")
_OWN_TRAITS = {"ghoul": _BLOODED, "vampire": ("generation", *_BLOODED, "protean", "obfuscate", "auspex")}


def fighting_traits(kind: str) -> tuple[str, ...]:
    return (*_EVERYONE, *_OWN_TRAITS.get(kind, ()))


def blood_of(sheet: Sheet) -> Blood:
    return blood_from(GENERATIONS, sheet)


def full_pools(fight: Fight, sheet: Sheet) -> dict[str, int]:
    pools = {pool: sheet.rating(pool) for pool in (*CATEGORIES, "willpower")}
    if blood := blood_of(sheet).pool:
        pools["blood"] = blood
    if sheet.armor:
        pools["armor"] = sheet.armor
    if "shield" in sheet.marks:
        pools["shield"] = SHIELD_BLOWS
    return pools


def level(fighter: Fighter, trait: str) -> int:
    return max(0, fighter.sheet.rating(trait) + fighter.effect(trait))


def levels_left(fighter: Fighter, ability: str) -> int:
    """Retests use up an Ability's levels until the scene ends."""
    return level(fighter, ability) - fighter.conditions.get(f"used {ability}", 0)
