"""The tests between fights, and what a night gives back."""

from ...model.character import CATEGORIES, CATEGORY_OF, Sheet
from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.commands import Hunt
from ..book.ratings import rating
from ..shared.system import Trial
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
    table.tell("hunt.again", fighter)
    return None if simple_test(table, fighter, None, "test") < 0 else 0


def repent(table: Table, fighter: Combatant, difficulty: int) -> int | None:
    return int(simple_test(table, fighter, None, "test") >= 0)


def tested(traits: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(CATEGORY_OF.get(trait, trait) for trait in traits)


def _terms(fighter: Combatant, trial: Trial) -> tuple[bool, list[str]]:
    """Of a static test: whether equal signs win it, and its retests. A Virtue counts double, being out of five."""
    first, *abilities = tested(trial.traits)
    traits = fighter.left(first) if first in fighter.pools else 2 * rating(fighter, first)
    retests = [ability for ability in abilities if rating(fighter, ability)][:1] + ["willpower"] * trial.willed
    return traits >= trial.difficulty, retests


def attempt(table: Table, fighter: Combatant, trial: Trial) -> bool:
    wins_ties, retests = _terms(fighter, trial)
    while simple_test(table, fighter, None, "test") + wins_ties < 1:
        if not retests:
            return False
        table.tell("retests", fighter, to="open", retest=retests[0])
        fighter.spend("willpower", retests.pop(0) == "willpower")
    return True


def chance(chronicle: Chronicle, fighter: Combatant, trial: Trial) -> float:
    wins_ties, retests = _terms(fighter, trial)
    return 1 - ((2 - wins_ties) / 3) ** (1 + len(retests))


def overnight(chronicle: Chronicle, fighter: Combatant, days: int) -> None:
    if chronicle.options.get("renewal") != "off":
        fighter.pools.update({category: fighter.sheet.rating(category) for category in CATEGORIES})
    if fighter.state == "incapacitated" and fighter.wounds.total < len(track(chronicle, fighter)):
        fighter.state, fighter.conditions.out_until = "up", None
