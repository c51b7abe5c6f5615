"""From damage to marked boxes: soak, halving, stun, and what lies past the last box."""

from functools import partial
from typing import cast

from msgspec import Struct

from ... import limits
from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.commands import Harm
from ...model.events import Part
from ...model.health import TYPES, Wound
from ...model.statuses import Flames
from ..book.creatures import creature, has_changed, passes_through
from ..book.ratings import rating
from ..powers.fire import catch_fire
from ..shared.harming import announce
from ..shared.lifting import happened
from ..shared.pool import STANDARD, Pool
from ..shared.table import Exchange, Table
from .frenzy import fear
from .health import felt, reassess, runs_dry, track
from .options import option, powers
from .rolling import roll
from .weapons import armor_of

REMAINING_ACTIVE = 8


class Injury(Struct, frozen=True, gc=False):
    type: str
    cause: str = ""
    aspects: tuple[str, ...] = ()  # of the blow
    difficulty: int = 6  # of the soak
    piercing: int = 0
    shot: bool = False  # from a firearm


def soak_pool(chronicle: Chronicle, target: Combatant, injury: Injury) -> Pool:
    kind, parts, cause = creature(target), powers(chronicle).parts, injury.cause
    traits = kind.soak.get(cast("Wound", injury.type), ())
    if kind.forms and has_changed(target):
        traits = () if cause == kind.bane != "" else kind.changed_soak
    dice: list[Part] = []
    for trait in traits:
        if dots := rating(target, trait):
            dice.append((trait, dots))
    roll = (injury.type, cause, *injury.aspects)
    plates = 0 if cause in ("fire", "sunlight") or "ignores-armor" in roll else _plates(chronicle, target, injury)
    dice += parts(target, "soak", roll, (("armor", plates),) if plates else ())
    easier = parts(target, "soak-difficulty", roll)
    difficulty = (("base", injury.difficulty), *easier) if easier or injury.difficulty != 6 else STANDARD
    return Pool(tuple(dice), difficulty, cannot_botch=True)


def _plates(chronicle: Chronicle, target: Combatant, injury: Injury) -> int:
    if (armor := armor_of(chronicle, target)) is None:
        return 0
    dice: int = armor.bullets if injury.shot and armor.bullets is not None else getattr(armor, injury.type)
    return max(0, dice - injury.piercing)


def halving(chronicle: Chronicle, target: Combatant, type: str) -> str:
    """Which way it is rounded, if this damage is halved."""
    return option(chronicle, "halving") if type == "bashing" and creature(target).undead else ""


def halved(unsoaked: int, rounding: str) -> int:
    return max(0, (unsoaked + (rounding == "up")) // 2 if rounding else unsoaked)


def stun_threshold(chronicle: Chronicle, target: Combatant) -> int:
    if creature(target).bloodless:
        return limits.RATING
    tough = option(chronicle, "stun") == "tough" and creature(target).tough
    return rating(target, "stamina") + 2 * tough


def wound(table: Table, target: Combatant, damage: int, injury: Injury, exchange: Exchange | None = None) -> int:
    """Soaks the damage now, and marks what is left at the end of the beat."""
    chronicle = table.chronicle
    if target.statuses and passes_through(target, injury.cause):
        table.tell("passes-through", target)
        return 0
    pool = soak_pool(chronicle, target, injury)
    unsoaked = damage - (roll(table, target, "soak", pool, exchange) if damage and pool.size else 0)
    levels = halved(unsoaked, halving(chronicle, target, injury.type))
    if 0 < unsoaked != levels:
        table.tell("halved", target, to="open", before=unsoaked, after=levels)
    type = "bashing" if injury.cause == "fire" and powers(chronicle).grants(target, "fireproof") else injury.type
    table.afterwards.append(partial(mark, table, target, levels, type, levels > stun_threshold(chronicle, target)))
    if injury.cause in ("fire", "sunlight") and option(chronicle, "fire") == "burns":
        # A power says for itself whether it burns on.
        if levels and (injury.cause, injury.type) == ("fire", "aggravated") and "power" not in injury.aspects:
            flames = Flames(1 if injury.aspects else damage, injury.difficulty)
            table.afterwards.append(partial(catch_fire, table, target, flames))
        table.afterwards.append(partial(fear, table, target, injury.cause, burnt=levels > 0))
    return levels


def injury_to(target: Combatant, type: str, cause: str, aspects: tuple[str, ...] = (), difficulty: int = 6) -> Injury:
    """A creature's bane is aggravated."""
    baneful = cause != "" and cause == creature(target).bane and has_changed(target)
    return Injury("aggravated" if baneful else type, cause, aspects, difficulty)


def mark(table: Table, target: Combatant, levels: int, type: str, stuns: bool) -> None:
    if not levels:
        return table.tell("unharmed", target)
    chronicle, before = table.chronicle, target.state
    if pool := creature(target).health:
        return _wear_down(table, target, levels, pool)
    boxes = track(chronicle, target)
    room = len(boxes) - target.wounds.total
    fitting = min(levels, room)
    target.wounds = target.wounds.plus(type, fitting)
    if fitting == room and before == "up":
        target.state = "incapacitated"
    for _ in range(levels - fitting):
        _overflow(chronicle, target, type)
    if target.state != "up" and runs_dry(chronicle, target):
        target.state = "torpor"
    if target.state != "up":
        table.tell("takes", target, levels=levels, type=type)
        return _fall(table, target, before)
    lost = felt(chronicle, target, level := target.wounds.level(boxes))
    key = "takes.penalty" if lost else "takes.level"
    table.tell(key, target, levels=levels, type=type, level=level.name, lost=lost)
    if stuns:
        stun(table, target)
    return happened(table, target, "hurt")


def _wear_down(table: Table, target: Combatant, levels: int, pool: str) -> None:
    before = target.state
    table.tell("takes.pool", target, levels=min(levels, target.left(pool)), pool=pool)
    target.spend(pool, levels)
    reassess(table.chronicle, target)
    _fall(table, target, before)
    happened(table, target, "hurt")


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
    if not kind.undead or type == "aggravated":
        target.state = "dead"
    elif target.state != "staked":  # the stake stays where it is
        target.state = "torpor"


def _fall(table: Table, target: Combatant, before: str) -> None:
    if target.state == before:
        return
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
        wolf.succumb("frenzy")
        table.tell("remains-active", wolf, levels=healed)
    return bool(successes)


def stun(table: Table, target: Combatant) -> None:
    chronicle = table.chronicle
    if not target.stunned and target.tally.will_shake and target.left("rage"):
        target.spend("rage", 1)
        return table.tell("shakes", target)
    next_round = chronicle.scene.phase == "between" or target.tally.acted
    target.conditions.stunned_until = max(target.conditions.stunned_until or 0, chronicle.clock + next_round)
    return table.tell("stunned.next" if next_round else "stunned.now", target)


def mend(table: Table, fighter: Combatant, levels: int, types: tuple[str, ...]) -> None:
    before, was = fighter.wounds.total, fighter.state
    fighter.wounds = fighter.wounds.healed(levels, types)
    if was == "incapacitated":
        reassess(table.chronicle, fighter)
    level = fighter.wounds.level(track(table.chronicle, fighter)).name
    table.tell("heals", fighter, levels=before - fighter.wounds.total, level=level)
    if fighter.state != was:
        table.tell_rising(fighter)


def harm(table: Table, command: Harm) -> None:
    target = table.chronicle[command.who]
    if command.soaked:
        injury = injury_to(target, command.type, command.cause, difficulty=command.difficulty)
        announce(table, command, injury.type)
        more = powers(table.chronicle).total(target, "damage-taken", (injury.type, injury.cause))
        wound(table, target, max(0, command.levels + more), injury)
    else:
        announce(table, command, command.type)
        mark(table, target, command.levels, command.type, False)
