"""What a creature has under these rules: traits, blood and pools."""

from ...data import load
from ...model.character import PHYSICAL, Sheet
from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.gear import ammo
from ..shared.creatures import CREATURES, Blood, blood_from
from ..shared.powers import rating
from .weapons import weapon_named

GENERATIONS = {int(number): blood for number, blood in load("tabletop/generations", dict[str, Blood]).items()}
_EVERYONE = (*PHYSICAL, "wits", "perception", "brawl", "melee", "firearms", "archery", "dodge", "athletics")


def fighting_traits(kind: str) -> tuple[str, ...]:
    return (*_EVERYONE, "willpower", *CREATURES[kind].traits.get("tabletop", ()))


def blood_of(sheet: Sheet) -> Blood:
    return blood_from(GENERATIONS, sheet)


def full_pools(chronicle: Chronicle, sheet: Sheet) -> dict[str, int]:
    pools = {"willpower": sheet.rating("willpower")}
    if blood := blood_of(sheet).pool:
        pools["blood"] = blood
    pools |= {pool: sheet.rating(pool) for pool in CREATURES[sheet.kind].pools}
    for name in sheet.weapons:
        if (weapon := weapon_named(chronicle, name)) and weapon.rounds:
            pools[ammo(name)] = weapon.rounds
    return pools


def rage_limit(fighter: Combatant) -> int:
    return min(rating(fighter, "dexterity"), rating(fighter, "wits"), (fighter.sheet.rating("rage") + 1) // 2)
