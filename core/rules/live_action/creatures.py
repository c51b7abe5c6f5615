"""Generations and pools."""

from ...data import load
from ...model.character import CATEGORIES, Sheet
from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ..book.creatures import Blood, Creature, blood_from
from ..book.ratings import rating

GENERATIONS = {int(number): blood for number, blood in load("live-action/generations", dict[str, Blood]).items()}
SHIELD_BLOWS = 3

_EVERYONE = (*CATEGORIES, "willpower", "brawl", "melee", "firearms", "archery", "dodge", "two-hand")


def fighting_traits(kind: Creature) -> tuple[str, ...]:
    return (*_EVERYONE, *kind.traits.get("live-action", ()))


def blood_of(sheet: Sheet) -> Blood:
    return blood_from(GENERATIONS, sheet)


def blood_a_round(fighter: Combatant) -> int:
    return blood_from(GENERATIONS, fighter.sheet, rating(fighter, "generation")).a_round


def full_pools(chronicle: Chronicle, sheet: Sheet) -> dict[str, int]:
    pools = {pool: sheet.rating(pool) for pool in (*CATEGORIES, "willpower")}
    if blood := blood_of(sheet).pool:
        pools["blood"] = blood
    if sheet.armor:
        pools["armor"] = sheet.armor
    if "shield" in sheet.marks:
        pools["shield"] = SHIELD_BLOWS
    return pools


def levels_left(fighter: Combatant, ability: str) -> int:
    """Retests use up an Ability's levels until the scene ends."""
    return rating(fighter, ability) - fighter.conditions.retests.count(ability)


def retests_left(fighter: Combatant) -> dict[str, int]:
    abilities = ("brawl", "melee", "firearms", "archery", "dodge", "athletics", *fighter.conditions.retests)
    return {ability: max(0, levels_left(fighter, ability)) for ability in abilities if rating(fighter, ability)}
