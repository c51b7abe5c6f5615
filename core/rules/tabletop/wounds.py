"""From damage to marked boxes: soak, halving, stun, and what lies past the last box."""

from functools import partial

from ...model.commands import Harm
from ...model.events import Part
from ...model.fight import Fight
from ...model.fighter import Fighter
from ...model.health import TYPES
from ..shared.table import Exchange, Table
from .creatures import has_changed, rating
from .health import penalty, reassess, track
from .options import option
from .pools import effects_on
from .rolling import Pool, roll
from .strike import let_go
from .weapons import armor_of

# The traits that soak each type of damage: bashing, lethal, aggravated.
_TOUGH = ("stamina", "fortitude")
SOAK: dict[str, tuple[tuple[str, ...], ...]] = {
    "mortal": (("stamina",), (), ()),
    "ghoul": (_TOUGH, _TOUGH, ("fortitude",)),
    "vampire": (_TOUGH, _TOUGH, ("fortitude",)),
    "werewolf": (("stamina",), ("stamina",), ()),
}
REMAINING_ACTIVE = 8


def soak_pool(fight: Fight, target: Fighter, type: str, cause: str) -> Pool:
    traits = SOAK[target.sheet.kind][TYPES.index(type)]
    if has_changed(target):
        traits = () if cause == "silver" else ("stamina",)
    dice: list[Part] = [(trait, dots) for trait in traits if (dots := rating(target, trait))]
    armor = armor_of(fight, target)
    if armor and cause not in ("fire", "sunlight") and (plates := getattr(armor, type)):
        dice.append(("armor", plates))
    if target.effects:
        dice += effects_on(target, "soak")
    return Pool(tuple(dice), cannot_botch=True)


def levels_dealt(fight: Fight, target: Fighter, type: str, unsoaked: int) -> int:
    if unsoaked > 0 and type == "bashing" and target.sheet.kind == "vampire":
        return (unsoaked + (option(fight, "halving") == "up")) // 2
    return max(0, unsoaked)


def stun_threshold(fight: Fight, target: Fighter) -> int:
    tough = option(fight, "stun") == "tough" and target.sheet.kind in ("vampire", "werewolf")
    return rating(target, "stamina") + 2 * tough


def wound(table: Table, target: Fighter, damage: int, type: str, cause: str, exchange: Exchange | None) -> int:
    """Soaks the damage now, and marks what is left at the end of the beat."""
    fight = table.fight
    pool = soak_pool(fight, target, type, cause)
    unsoaked = damage - (roll(table, target, "soak", pool, exchange) if damage and pool.size else 0)
    levels = levels_dealt(fight, target, type, unsoaked)
    if 0 < unsoaked != levels:
        table.tell("halved", target, to="open", before=unsoaked, after=levels)
    table.afterwards.append(partial(mark, table, target, levels, type, levels > stun_threshold(fight, target)))
    return levels


def mark(table: Table, target: Fighter, levels: int, type: str, stuns: bool) -> None:
    if not levels:
        return table.tell("unharmed", target)
    fight, before = table.fight, target.state
    boxes = track(fight, target)
    fitting = min(levels, len(boxes) - target.wounds.total)
    target.wounds = target.wounds.plus(type, fitting)
    if target.wounds.total == len(boxes) and before == "up":
        target.state = "incapacitated"
    for _ in range(levels - fitting):
        _overflow(fight, target, type)
    level, lost = target.wounds.level(boxes).name, penalty(fight, target)
    if target.state != "up":
        table.tell("takes", target, levels=levels, type=type)
        _fall(table, target, before)
        return None
    table.tell("takes.penalty" if lost else "takes.level", target, levels=levels, type=type, level=level, lost=lost)
    return _stun(table, target) if stuns else None


def _overflow(fight: Fight, target: Fighter, type: str) -> None:
    """One level past Incapacitated."""
    kind = target.sheet.kind
    wraps = kind == "werewolf" or (kind != "vampire" and option(fight, "overflow") == "wraps")
    if target.state == "dead":
        return
    if wraps and type == "bashing" and target.wounds.bashing:
        target.wounds = target.wounds.worsened("lethal")
        return
    target.wounds = target.wounds.worsened(type)
    target.state = "torpor" if kind == "vampire" and type != "aggravated" else "dead"


def _fall(table: Table, target: Fighter, before: str) -> None:
    if target.state == before:
        return
    let_go(table.fight, target)
    if target.state == "dead" and target.sheet.kind == "werewolf" and _remains_active(table, target):
        return
    table.tell_fall(target)


def _remains_active(table: Table, wolf: Fighter) -> bool:
    if "remained" in wolf.conditions:
        return False
    wolf.conditions["remained"] = 1
    pool = Pool((("rage", wolf.sheet.rating("rage")),), (("base", REMAINING_ACTIVE),))
    successes = roll(table, wolf, "rage", pool)
    if successes:
        healed = min(successes, wolf.wounds.total)
        wolf.wounds, wolf.state = wolf.wounds.healed(healed, TYPES), "up"
        wolf.conditions["frenzy"] = 1
        table.tell("remains-active", wolf, levels=healed)
    return bool(successes)


def _stun(table: Table, target: Fighter) -> None:
    fight = table.fight
    if "stunned" not in target.conditions and target.counted("shake") and target.left("rage"):
        target.spend("rage", 1)
        return table.tell("shakes", target)
    next_round = fight.phase == "between" or bool(target.counted("acted"))
    target.conditions["stunned"] = max(target.conditions.get("stunned", 0), fight.clock + next_round)
    let_go(fight, target)
    return table.tell("stunned.next" if next_round else "stunned.now", target)


def mend(table: Table, fighter: Fighter, levels: int, types: tuple[str, ...], how: str) -> None:
    before, was = fighter.wounds.total, fighter.state
    fighter.wounds = fighter.wounds.healed(levels, types)
    if was == "incapacitated":
        reassess(table.fight, fighter)
    level = fighter.wounds.level(track(table.fight, fighter)).name
    table.tell(how, fighter, levels=before - fighter.wounds.total, level=level)
    if fighter.state != was:
        table.tell("rises", fighter)


def harm(table: Table, command: Harm) -> None:
    target = table.fight[command.who]
    if command.soaked:
        type = "aggravated" if command.cause == "silver" and has_changed(target) else command.type
        table.act("harm.damage", target, levels=command.levels, type=type)
        wound(table, target, command.levels, type, command.cause, None)
    else:
        table.act("harm.hurt", target)
        mark(table, target, command.levels, command.type, False)
