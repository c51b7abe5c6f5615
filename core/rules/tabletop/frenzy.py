"""Frenzy and Rötschreck."""

from ...model.combatant import Beast, Combatant, Struggle
from ...model.commands import Calm, Frenzy
from ...refusal import Malformed
from ..book.creatures import creature
from ..book.figures import is_hungry
from ..shared.table import Table
from .options import option
from .pools import reflex_pool
from .rolling import roll

VIRTUES = {"frenzy": "self-control", "rotschreck": "courage"}
RAGE_SUCCESSES = 4
SUCCESSES_TO_MASTER = 5
FLAME, BURNT, SUN = 5, 7, 8  # the difficulties of Courage
SMELL, TASTE = 4, 6  # of blood, as difficulties


def provoke(table: Table, command: Frenzy) -> None:
    fighter, kind = table.chronicle[command.who], command.kind
    if creature(fighter).beast == "none" and command.difficulty:
        table.forbid("frenzy.no-beast", name=fighter.name)
    if not command.difficulty:
        return _succumb(table, fighter, kind, aside=True)
    return stir(table, fighter, command.difficulty, kind)


def stir(table: Table, fighter: Combatant, difficulty: int, kind: Beast = "frenzy") -> None:
    if creature(fighter).beast != "rage":
        return resist(table, fighter, kind, difficulty)
    table.act("act.resist", fighter)
    rage = roll(table, fighter, "frenzy", reflex_pool(table.chronicle, fighter, ("rage",), difficulty, (kind,)))
    return _succumb(table, fighter, kind) if rage >= RAGE_SUCCESSES else table.tell("frenzy.held", fighter)


def resist(table: Table, fighter: Combatant, kind: Beast, difficulty: int) -> None:
    table.act("act.resist.fear" if kind == "rotschreck" else "act.resist", fighter)
    pool = reflex_pool(table.chronicle, fighter, (VIRTUES[kind],), difficulty, (kind,))
    successes = roll(table, fighter, "frenzy", pool)
    gathered = successes + (fighter.conditions.struggle.gathered if fighter.conditions.struggle else 0)
    fighter.conditions.struggle = None
    if not successes:
        _succumb(table, fighter, kind)
    elif option(table.chronicle, "frenzy-roll") == "five" and gathered < SUCCESSES_TO_MASTER:
        fighter.conditions.struggle, fighter.tally.resisted = Struggle(kind, difficulty, gathered), True
        table.tell("frenzy.struggling", fighter, gathered=gathered, needed=SUCCESSES_TO_MASTER)
    else:
        table.tell("frenzy.held", fighter)


def keep_resisting(table: Table, fighter: Combatant) -> None:
    """One roll a round, until five successes are gathered or one roll fails."""
    if (struggle := fighter.conditions.struggle) and not fighter.tally.resisted:
        resist(table, fighter, struggle.against, struggle.difficulty)


def tempt(table: Table, fighter: Combatant, difficulty: int = TASTE) -> None:
    if option(table.chronicle, "hunger") != "off":
        table.tell("hunger", fighter, aside=True)
        resist(table, fighter, "frenzy", difficulty)


def fear(table: Table, fighter: Combatant, cause: str, *, burnt: bool) -> None:
    """Fire and the sun call for Rötschreck, once a round."""
    kind, between = creature(fighter), table.scene.phase == "between"
    if (
        kind.undead
        and kind.beast == "virtue"
        and fighter.state == "up"
        and not (fighter.frenzied or fighter.tally.feared)
    ):
        fighter.tally.feared = not between
        resist(table, fighter, "rotschreck", SUN if cause == "sunlight" else BURNT if burnt else FLAME)


def smell_blood(table: Table) -> None:
    """Under that house rule, once a scene for each who is hungry."""
    fighters = table.scene.roster
    living = (f for f in fighters if not creature(f).undead and not creature(f).bloodless and f.state != "fled")
    if any(fighter.wounds.lethal or fighter.wounds.aggravated for fighter in living):
        for fighter in fighters:
            if fighter.able and is_hungry(fighter) and not (fighter.frenzied or fighter.conditions.tempted):
                fighter.conditions.tempted = True
                tempt(table, fighter, SMELL)


def _succumb(table: Table, fighter: Combatant, kind: Beast, *, aside: bool = False) -> None:
    fighter.succumb(kind)
    table.tell(f"frenzy.{kind}", fighter, aside=aside)


def calm(table: Table, command: Calm) -> None:
    fighter = table.chronicle[command.who]
    if not fighter.frenzied and not fighter.conditions.struggle:
        raise Malformed("calm.already", name=fighter.name)
    fighter.conditions.beast = fighter.conditions.struggle = None
    table.tell("frenzy.calm", fighter, aside=True)
