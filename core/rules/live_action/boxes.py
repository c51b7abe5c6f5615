"""The seven boxes, armour before them, and what lies past them."""

from ...model.fight import Fight
from ...model.fighter import Fighter
from ...model.health import Level
from ..shared.table import Table
from .creatures import level

HEALTHY, BRUISED, WOUNDED, INCAPACITATED = (
    Level("healthy"),
    Level("bruised", 1),
    Level("wounded"),
    Level("incapacitated"),
)
BOXES = (HEALTHY, HEALTHY, BRUISED, BRUISED, WOUNDED, INCAPACITATED, Level("torpor"))
OUT_FOR = 150  # rounds: ten minutes


def track(fight: Fight, fighter: Fighter) -> tuple[Level, ...]:
    """One who is still standing on the Incapacitated box is shown as Wounded."""
    boxes = _boxes(fighter)
    return (*boxes[:-2], WOUNDED, boxes[-1]) if fighter.state == "up" else boxes


def _boxes(fighter: Fighter) -> tuple[Level, ...]:
    return (HEALTHY, *BOXES) if fighter.sheet.rating("fortitude") >= 2 else BOXES


def felt(fighter: Fighter) -> Level:
    """The line that applies. Fortitude feels nothing worse than Bruised."""
    line = fighter.wounds.level(_boxes(fighter))
    if line in (WOUNDED, INCAPACITATED):
        return BRUISED if level(fighter, "fortitude") else WOUNDED
    return line


def penalty(fight: Fight, fighter: Fighter) -> int:
    return felt(fighter).penalty


def boxes_to_fall(fighter: Fighter) -> int:
    """How many more boxes would take this fighter out of the fight."""
    return max(1, len(_boxes(fighter)) - fighter.wounds.total - (not level(fighter, "fortitude")))


def reassess(fight: Fight, fighter: Fighter, last: str = "") -> None:
    """Sets the state from the boxes. `last` is the type of the level just received."""
    wounds, boxes = fighter.wounds, _boxes(fighter)
    if fighter.state == "fled":
        return
    if wounds.total >= len(boxes):
        seventh = last if last and fight.on("last-wound-decides") else wounds.boxes[-1]
        if fighter.sheet.kind != "vampire":
            fighter.state = "incapacitated" if seventh == "bashing" else "dead"
        else:
            fighter.state = "dead" if seventh == "aggravated" else "torpor"
    elif fighter.state != "staked":
        out = wounds.total == len(boxes) - 1 and not level(fighter, "fortitude")
        fighter.state = "incapacitated" if out else "up"
    if fighter.state == "incapacitated":
        fighter.conditions.setdefault("out", fight.clock + OUT_FOR)
    else:
        fighter.conditions.pop("out", None)


def through_armor(target: Fighter, levels: int, *, piercing: bool = False) -> int:
    """The levels that the armour's boxes cannot take."""
    if piercing and target.sheet.armor_kind == "chain":
        return levels
    return max(0, levels - target.left("armor"))


def mark(table: Table, target: Fighter, types: list[str]) -> None:
    """Marks one box for each of `types`, in order."""
    before, size = target.state, len(_boxes(target))
    drained = 0
    for type in types:
        if target.state == "dead":
            break
        if target.wounds.total < size:
            target.wounds = target.wounds.plus(type, 1)
            reassess(table.fight, target, type)
        elif type == "aggravated" or target.sheet.kind != "vampire":
            target.wounds, target.state = target.wounds.worsened(type), "dead"
        else:
            drained += target.left("blood") > 0
            target.spend("blood", 1)
    line = target.wounds.level(track(table.fight, target)).name
    for type in dict.fromkeys(types):
        key = "takes.level" if target.state == "up" else "takes"
        table.tell(key, target, levels=types.count(type), type=type, level=line)
    if drained:
        table.tell("bleeds", target, to="owner", amount=drained)
    if target.state != before:
        table.tell_fall(target)
