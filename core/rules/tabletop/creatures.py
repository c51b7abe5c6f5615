"""What each kind of creature has: generations, forms and pools."""

from typing import NamedTuple

from ...model.fight import Fight
from ...model.fighter import PHYSICAL, Fighter, Sheet
from ...model.gear import ammo
from ..shared.blood import Blood, blood_from
from .weapons import weapon_named

GENERATIONS = {
    13: Blood(10, 1, 5),
    12: Blood(11, 1, 5),
    11: Blood(12, 1, 5),
    10: Blood(13, 1, 5),
    9: Blood(14, 2, 5),
    8: Blood(15, 3, 5),
    7: Blood(20, 4, 6),
    6: Blood(30, 6, 7),
    5: Blood(40, 8, 8),
    4: Blood(50, 10, 9),
}


class Form(NamedTuple):
    gains: dict[str, int]
    difficulty: int  # to shift from it
    attacks: tuple[str, ...] = ()


FORMS = {
    "homid": Form({}, 6),
    "glabro": Form({"strength": 2, "stamina": 2}, 7),
    "crinos": Form({"strength": 4, "dexterity": 1, "stamina": 3}, 6, ("claw", "bite")),
    "hispo": Form({"strength": 3, "dexterity": 2, "stamina": 3}, 7, ("claw", "bite")),
    "lupus": Form({"strength": 1, "dexterity": 2, "stamina": 2}, 6, ("bite",)),
}
BREED_FORMS = {"homid": "homid", "metis": "crinos", "lupus": "lupus"}

_EVERYONE = (*PHYSICAL, "wits", "perception", "brawl", "melee", "firearms", "archery", "dodge", "athletics")
_BLOODED = ("celerity", "potence", "fortitude")
_OWN_TRAITS = {
    "ghoul": _BLOODED,
    "vampire": ("generation", *_BLOODED, "protean", "survival", "self-control", "courage"),
    "werewolf": ("rage", "primal-urge"),
}


def fighting_traits(kind: str) -> tuple[str, ...]:
    return (*_EVERYONE, "willpower", *_OWN_TRAITS.get(kind, ()))


def blood_of(sheet: Sheet) -> Blood:
    return blood_from(GENERATIONS, sheet)


def full_pools(fight: Fight, sheet: Sheet) -> dict[str, int]:
    pools = {"willpower": sheet.rating("willpower")}
    if blood := blood_of(sheet).pool:
        pools["blood"] = blood
    if sheet.kind == "werewolf":
        pools["rage"] = sheet.rating("rage")
    for name in sheet.weapons:
        if (weapon := weapon_named(fight, name)) and weapon.rounds:
            pools[ammo(name)] = weapon.rounds
    return pools


def rating(fighter: Fighter, trait: str) -> int:
    """A trait as it stands: the sheet, the form, blood and effects."""
    value = fighter.sheet.rating(trait)
    if fighter.form != "homid":
        value += FORMS[fighter.form].gains.get(trait, 0)
    return max(0, value + fighter.effect(trait)) if fighter.effects else value


def has_changed(fighter: Fighter) -> bool:
    """A werewolf regenerates, soaks aggravated wounds and fears silver, except in the form of its birth."""
    sheet = fighter.sheet
    return sheet.kind == "werewolf" and (sheet.breed == "metis" or fighter.form != BREED_FORMS[sheet.breed])


def rage_limit(fighter: Fighter) -> int:
    return min(rating(fighter, "dexterity"), rating(fighter, "wits"), (fighter.sheet.rating("rage") + 1) // 2)
