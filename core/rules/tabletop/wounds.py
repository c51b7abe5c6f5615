"""From damage to marked boxes: soak, halving, stun, and what lies past the last box."""

from functools import partial

from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.commands import Harm
from ...model.events import Part
from ...model.health import TYPES
from ..shared.creatures import creature, has_changed
from ..shared.powers import rating
from ..shared.table import Exchange, Table
from .health import penalty, reassess, track
from .options import option, powers
from .rolling import Pool, roll
from .strike import let_go
from .weapons import armor_of

REMAINING_ACTIVE = 8


def soak_pool(chronicle: Chronicle, target: Combatant, type: str, cause: str) -> Pool:
    kind = creature(target)
    traits = kind.soak.get(type, ())
    if has_changed(target):
        traits = () if cause == kind.bane else kind.changed_soak
    dice: list[Part] = [(trait, dots) for trait in traits if (dots := rating(target, trait))]
    armor = armor_of(chronicle, target)
    plates = getattr(armor, type) if armor and cause not in ("fire", "sunlight") else 0
    dice += powers(chronicle).parts(target, "soak", (type, cause), (("armor", plates),) if plates else ())
    return Pool(tuple(dice), cannot_botch=True)


def levels_dealt(chronicle: Chronicle, target: Combatant, type: str, unsoaked: int) -> int:
    if unsoaked > 0 and type == "bashing" and creature(target).undead:
        return (unsoaked + (option(chronicle, "halving") == "up")) // 2
    return max(0, unsoaked)


def stun_threshold(chronicle: Chronicle, target: Combatant) -> int:
    tough = option(chronicle, "stun") == "tough" and creature(target).tough
    return rating(target, "stamina") + 2 * tough


def wound(table: Table, target: Combatant, damage: int, type: str, cause: str, exchange: Exchange | None) -> int:
    """Soaks the damage now, and marks what is left at the end of the beat."""
    chronicle = table.chronicle
    pool = soak_pool(chronicle, target, type, cause)
    unsoaked = damage - (roll(table, target, "soak", pool, exchange) if damage and pool.size else 0)
    levels = levels_dealt(chronicle, target, type, unsoaked)
    if 0 < unsoaked != levels:
        table.tell("halved", target, to="open", before=unsoaked, after=levels)
    table.afterwards.append(partial(mark, table, target, levels, type, levels > stun_threshold(chronicle, target)))
    return levels


def mark(table: Table, target: Combatant, levels: int, type: str, stuns: bool) -> None:
    if not levels:
        return table.tell("unharmed", target)
    chronicle, before = table.chronicle, target.state
    boxes = track(chronicle, target)
    fitting = min(levels, len(boxes) - target.wounds.total)
    target.wounds = target.wounds.plus(type, fitting)
    if target.wounds.total == len(boxes) and before == "up":
        target.state = "incapacitated"
    for _ in range(levels - fitting):
        _overflow(chronicle, target, type)
    level, lost = target.wounds.level(boxes).name, penalty(chronicle, target)
    if target.state != "up":
        table.tell("takes", target, levels=levels, type=type)
        _fall(table, target, before)
        return None
    table.tell("takes.penalty" if lost else "takes.level", target, levels=levels, type=type, level=level, lost=lost)
    return _stun(table, target) if stuns else None


def _overflow(chronicle: Chronicle, target: Combatant, type: str) -> None:
    """One level past Incapacitated."""
    kind = creature(target)
    wraps = kind.bashing_wraps or (not kind.undead and option(chronicle, "overflow") == "wraps")
    if target.state == "dead":
        return
    if wraps and type == "bashing" and target.wounds.bashing:
        target.wounds = target.wounds.worsened("lethal")
        return
    target.wounds = target.wounds.worsened(type)
    target.state = "torpor" if kind.undead and type != "aggravated" else "dead"


def _fall(table: Table, target: Combatant, before: str) -> None:
    if target.state == before:
        return
    let_go(table.chronicle, target)
    if target.state == "dead" and "rage" in creature(target).pools and _remains_active(table, target):
        return
    table.tell_fall(target)


def _remains_active(table: Table, wolf: Combatant) -> bool:
    if wolf.conditions.remained_active:
        return False
    wolf.conditions.remained_active = True
    pool = Pool((("rage", wolf.sheet.rating("rage")),), (("base", REMAINING_ACTIVE),))
    successes = roll(table, wolf, "rage", pool)
    if successes:
        healed = min(successes, wolf.wounds.total)
        wolf.wounds, wolf.state = wolf.wounds.healed(healed, TYPES), "up"
        wolf.conditions.beast = "frenzy"
        table.tell("remains-active", wolf, levels=healed)
    return bool(successes)


def _stun(table: Table, target: Combatant) -> None:
    chronicle = table.chronicle
    if not target.stunned and target.tally.will_shake and target.left("rage"):
        target.spend("rage", 1)
        return table.tell("shakes", target)
    next_round = chronicle.scene.phase == "between" or target.tally.acted
    target.conditions.stunned_until = max(target.conditions.stunned_until or 0, chronicle.clock + next_round)
    let_go(chronicle, target)
    return table.tell("stunned.next" if next_round else "stunned.now", target)


def mend(table: Table, fighter: Combatant, levels: int, types: tuple[str, ...], how: str) -> None:
    before, was = fighter.wounds.total, fighter.state
    fighter.wounds = fighter.wounds.healed(levels, types)
    if was == "incapacitated":
        reassess(table.chronicle, fighter)
    level = fighter.wounds.level(track(table.chronicle, fighter)).name
    table.tell(how, fighter, levels=before - fighter.wounds.total, level=level)
    if fighter.state != was:
        table.tell("rises", fighter)


def harm(table: Table, command: Harm) -> None:
    target = table.chronicle[command.who]
    if command.soaked:
        type = "aggravated" if command.cause == creature(target).bane and has_changed(target) else command.type
        table.act("harm.damage", target, levels=command.levels, type=type)
        wound(table, target, command.levels, type, command.cause, None)
    else:
        table.act("harm.hurt", target)
        mark(table, target, command.levels, command.type, False)
