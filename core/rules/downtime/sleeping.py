"""What the passing days do to one character.

They roll nothing, and N days at once come to the same as one day N times. So those who are long out of the story cost
nothing until someone looks at them.
"""

from ...model.character import Recovery
from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.health import Wounds
from ..book.creatures import creature
from ..systems import system_of
from .tables import nights

HOURS = 24


def sleep(chronicle: Chronicle, fighter: Combatant, days: int, *, benched: bool = False) -> None:
    if fighter.state == "dead" or not days:
        return
    system, kind = system_of(chronicle), creature(fighter)
    if fighter.state == "fled":
        fighter.state = "up"
    if kind.undead:
        _go_through_the_nights(chronicle, fighter, days, benched and fighter.npc and _holds(chronicle, "foraging"))
    elif regenerates(chronicle, fighter):
        if _holds(chronicle, "regeneration"):
            _heal_to(chronicle, fighter, Wounds(aggravated=max(0, fighter.wounds.aggravated - days)))
    elif _holds(chronicle, "healing"):
        _convalesce(chronicle, fighter, days)
    if _holds(chronicle, "sleep") and "willpower" in fighter.pools:
        fighter.pools["willpower"] = min(fighter.sheet.rating("willpower"), fighter.left("willpower") + days)
    system.overnight(chronicle, fighter, days)


def _holds(chronicle: Chronicle, house_rule: str) -> bool:
    return system_of(chronicle).option(chronicle, house_rule) == "on"


def regenerates(chronicle: Chronicle, fighter: Combatant) -> bool:
    return bool(creature(fighter).forms) and "regeneration" in system_of(chronicle).options


def _heal_to(chronicle: Chronicle, fighter: Combatant, wounds: Wounds) -> None:
    if wounds != fighter.wounds:
        fighter.wounds = wounds
        system_of(chronicle).reassess(chronicle, fighter)


def _days_so_far(fighter: Combatant) -> int:
    return fighter.recovery.days if fighter.recovery == _recovering(fighter, fighter.recovery.days) else 0


def _recovering(fighter: Combatant, days: int) -> Recovery:
    return Recovery(days, fighter.wounds.lethal + fighter.wounds.aggravated) if days else Recovery()


# The undead.


def _go_through_the_nights(chronicle: Chronicle, vampire: Combatant, days: int, forages: bool) -> None:
    while days and vampire.state != "staked":
        if vampire.state == "torpor":
            days = _lie_in_torpor(chronicle, vampire, days)
        elif forages:
            vampire.pools["blood"] = system_of(chronicle).full_pools(chronicle, vampire.sheet).get("blood", 0)
            return _heal_to(chronicle, vampire, Wounds(aggravated=vampire.wounds.aggravated))
        else:
            days = _wake(chronicle, vampire, days)
    return None


def _wake(chronicle: Chronicle, vampire: Combatant, days: int) -> int:
    """As many nights as the blood pays for, or one without. It gives the days that are left."""
    system = system_of(chronicle)
    if not _holds(chronicle, "waking") or "blood" not in vampire.pools:
        return 0
    if paid := min(days, vampire.left("blood")):
        vampire.spend("blood", paid)
        if vampire.state == "incapacitated":
            system.reassess(chronicle, vampire)
    elif vampire.wounds.total < len(system.track(chronicle, vampire)):
        _heal_to(chronicle, vampire, vampire.wounds.plus("lethal", 1))
    else:
        vampire.state = "torpor"
    return days - (paid or 1)


def torpor_left(fighter: Combatant) -> int:
    """In days."""
    terms = nights().torpor
    return max(0, terms[min(fighter.sheet.rating("humanity"), len(terms) - 1)] - _days_so_far(fighter))


def _lie_in_torpor(chronicle: Chronicle, vampire: Combatant, days: int) -> int:
    """To rise takes a blood point, which heals a level."""
    if not _holds(chronicle, "torpor"):
        return 0
    term = max(1, torpor_left(vampire))
    if days < term or not vampire.left("blood"):
        vampire.recovery = _recovering(vampire, _days_so_far(vampire) + days)
        return 0
    vampire.spend("blood", 1)
    vampire.wounds, vampire.recovery = vampire.wounds.healed(1, ("bashing", "lethal")), Recovery()
    system_of(chronicle).reassess(chronicle, vampire)
    return days - term


# The living.


def _line(chronicle: Chronicle, fighter: Combatant) -> str:
    return fighter.wounds.level(system_of(chronicle).track(chronicle, fighter)).name


def days_to_heal(chronicle: Chronicle, fighter: Combatant) -> int:
    """Until the next lethal or aggravated level of one who heals as mortals do. 0 for anyone else."""
    system, kind, wounds = system_of(chronicle), creature(fighter), fighter.wounds
    if kind.undead or regenerates(chronicle, fighter) or fighter.state == "dead" or not _holds(chronicle, "healing"):
        return 0
    if wounds.bashing or not wounds.total:
        return 0
    return max(1, nights().healing[system.name].days[_line(chronicle, fighter)] - _days_so_far(fighter))


def _convalesce(chronicle: Chronicle, fighter: Combatant, days: int) -> None:
    """The day on which the last bruise goes also counts for the first deeper wound."""
    hours = nights().healing[system_of(chronicle).name].hours
    while days and fighter.wounds.bashing:
        left = HOURS
        while fighter.wounds.bashing and (left := left - hours[_line(chronicle, fighter)]) >= 0:
            _heal_to(chronicle, fighter, fighter.wounds.plus("bashing", -1))
        days -= bool(fighter.wounds.bashing)
    while days and (needed := days_to_heal(chronicle, fighter)):
        if days < needed:
            fighter.recovery = _recovering(fighter, _days_so_far(fighter) + days)
            return
        _heal_to(chronicle, fighter, fighter.wounds.healed(1, ("lethal", "aggravated")))
        fighter.recovery, days = Recovery(), days - needed
