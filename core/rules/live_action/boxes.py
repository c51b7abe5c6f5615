"""The boxes, armour before them, and what lies past them."""

from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.health import Level
from ..book.creatures import creature
from ..shared.gear import own_track
from ..shared.lifting import happened
from ..shared.table import Table
from .options import powers

HEALTHY, BRUISED, WOUNDED, INCAPACITATED = (
    Level("healthy"),
    Level("bruised", 1),
    Level("wounded"),
    Level("incapacitated"),
)
BOXES = (HEALTHY, HEALTHY, BRUISED, BRUISED, WOUNDED, INCAPACITATED, Level("torpor"))
PENALTIES = {"healthy": 0, "bruised": 1, "wounded": 2}  # as a GM's own track has them
OUT_FOR = 150  # rounds: ten minutes


def track(chronicle: Chronicle, fighter: Combatant) -> tuple[Level, ...]:
    """One who is still standing on the Incapacitated box is shown as Wounded."""
    boxes = _boxes(chronicle, fighter)
    return (*boxes[:-2], WOUNDED, boxes[-1]) if fighter.state == "up" else boxes


def _boxes(chronicle: Chronicle, fighter: Combatant) -> tuple[Level, ...]:
    boxes: tuple[Level, ...] = BOXES
    if penalties := own_track(chronicle, fighter):
        boxes = (*((HEALTHY, BRUISED, WOUNDED)[min(lost, 2)] for lost in penalties), *BOXES[-2:])
    return (HEALTHY, *boxes) if powers(chronicle).sheet_grants(fighter, "extra-box") else boxes


def felt(chronicle: Chronicle, fighter: Combatant) -> Level:
    """The line that applies."""
    line = fighter.wounds.level(_boxes(chronicle, fighter))
    if line is not HEALTHY and fighter.wounds.total and powers(chronicle).grants(fighter, "painless"):
        return HEALTHY
    if line in (WOUNDED, INCAPACITATED):
        return BRUISED if powers(chronicle).grants(fighter, "numb") else WOUNDED
    return line


def penalty(chronicle: Chronicle, fighter: Combatant) -> int:
    return felt(chronicle, fighter).penalty


def boxes_to_fall(chronicle: Chronicle, fighter: Combatant) -> int:
    """How many more boxes would take this fighter out of the fight."""
    return max(
        1, len(_boxes(chronicle, fighter)) - fighter.wounds.total - (not powers(chronicle).grants(fighter, "numb"))
    )


def reassess(chronicle: Chronicle, fighter: Combatant, last: str = "") -> None:
    """Sets the state from the boxes. `last` is the type of the level just received."""
    wounds, boxes = fighter.wounds, _boxes(chronicle, fighter)
    if fighter.state == "fled":
        return
    if wounds.total >= len(boxes):
        seventh = last if last and chronicle.on("last-wound-decides") else wounds.boxes[-1]
        if not creature(fighter).undead:
            fighter.state = "incapacitated" if seventh == "bashing" else "dead"
        elif seventh == "aggravated":
            fighter.state = "dead"
        elif fighter.state != "staked":  # the stake stays where it is
            fighter.state = "torpor"
    elif fighter.state != "staked":
        out = wounds.total == len(boxes) - 1 and not powers(chronicle).grants(fighter, "numb")
        fighter.state = "incapacitated" if out else "up"
    if fighter.state != "incapacitated":
        fighter.conditions.out_until = None
    elif fighter.conditions.out_until is None:
        fighter.conditions.out_until = chronicle.clock + OUT_FOR


def through_armor(target: Combatant, levels: int, *, piercing: bool = False) -> int:
    """The levels that the armour's boxes cannot take."""
    if piercing and target.sheet.armor_kind == "chain":
        return levels
    return max(0, levels - target.left("armor"))


def mark(table: Table, target: Combatant, types: list[str]) -> None:
    """Marks one box for each of `types`, in order."""
    before, size = target.state, len(_boxes(table.chronicle, target))
    drained = 0
    for type in types:
        if target.state == "dead":
            break
        if target.wounds.total < size:
            target.wounds = target.wounds.plus(type, 1)
            reassess(table.chronicle, target, type)
        elif type == "aggravated" or not creature(target).undead:
            target.wounds, target.state = target.wounds.worsened(type), "dead"
        else:
            drained += target.left("blood") > 0
            target.spend("blood", 1)
    line = target.wounds.level(track(table.chronicle, target)).name
    for type in dict.fromkeys(types):
        key = "takes.level" if target.state == "up" else "takes"
        table.tell(key, target, levels=types.count(type), type=type, level=line)
    if drained:
        table.tell("bleeds", target, to="owner", amount=drained)
    if target.state != before:
        table.tell_fall(target)
    happened(table, target, "hurt")


def tell_healing(table: Table, fighter: Combatant, wounds: int) -> None:
    """`wounds` is how many there were."""
    was = fighter.state
    reassess(table.chronicle, fighter)
    line = fighter.wounds.level(track(table.chronicle, fighter)).name
    table.tell("heals", fighter, levels=wounds - fighter.wounds.total, level=line)
    if fighter.state == "up" and was != "up":
        table.tell_rising(fighter)
