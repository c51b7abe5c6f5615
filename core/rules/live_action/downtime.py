"""The tests between fights, and what a night gives back."""

from ...model.character import CATEGORIES, Sheet
from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.commands import Hunt
from ..shared.table import Table
from .boxes import track
from .creatures import blood_of
from .throwing import simple_test

MOST_LEVELS = 5  # of an Ability or a Discipline


def trait_maximum(sheet: Sheet, trait: str) -> int:
    return blood_of(sheet).trait_maximum if trait in CATEGORIES else MOST_LEVELS


def hunt(table: Table, fighter: Combatant, command: Hunt) -> int | None:
    """A win is two successes and a tie one. Two losses running are a botch."""
    if (outcome := simple_test(table, fighter, None, "test")) >= 0:
        return 1 + outcome
    return None if simple_test(table, fighter, None, "test") < 0 else 0


def repent(table: Table, fighter: Combatant, difficulty: int) -> int | None:
    return int(simple_test(table, fighter, None, "test") >= 0)


def overnight(chronicle: Chronicle, fighter: Combatant, days: int) -> None:
    if chronicle.options.get("renewal") != "off":
        fighter.pools.update({category: fighter.sheet.rating(category) for category in CATEGORIES})
    if fighter.state == "incapacitated" and fighter.wounds.total < len(track(chronicle, fighter)):
        fighter.state, fighter.conditions.out_until = "up", None
