"""The passing of nights, and the account of it."""

from ..model.chronicle import Chronicle
from ..model.combatant import Combatant
from ..model.commands import End, Night
from ..model.events import Audience
from ..model.message import listed, message
from ..rules.downtime.feeding import do, fends, hunts, thirst, usual_night
from ..rules.downtime.sleeping import sleep, torpor_left
from ..rules.shared.checks import must_be_between_rounds
from ..rules.shared.table import Table
from ..rules.systems import system_of
from .bench import fetched, leave_the_scene, resting
from .scenes import end


def night(table: Table, command: Night) -> None:
    chronicle = table.chronicle
    must_be_between_rounds(chronicle)
    if chronicle.scene.round:
        end(table, End())
    chronicle.scene.opening = {}  # a rematch would undo the night
    benched = resting(chronicle)
    with fetched(table, benched):
        _pass(table, command, benched)


def _pass(table: Table, command: Night, benched: list[int]) -> None:
    chronicle, cast, left = table.chronicle, table.scene.roster, command.days
    for fighter in cast:
        leave_the_scene(chronicle, fighter)
    while left:
        days = min([left, *(_days_of_ease(chronicle, each) for each in cast if command.hunting and fends(each))])
        chronicle.night, left = chronicle.night + days, left - days
        table.head("night.next" if days == 1 else "night.later", night=chronicle.night, days=days)
        for fighter in cast:
            before = fighter.copy()
            sleep(chronicle, fighter, days, benched=fighter.number in benched)
            _tell_of(table, before, fighter, "owner" if fighter.number in benched else "all")
        for fighter in filter(fends, cast if left else ()):
            low = fighter.wounds.total or thirst(chronicle, fighter) >= fighter.left("blood")
            for chore in usual_night(chronicle, fighter) if low else ():
                do(table, chore)
    dry = tuple(each.name for each in cast if hunts(each) and not each.npc and not each.left("blood"))
    if dry and command.days > 1 and not command.hunting:
        table.tell_gm("night.dry", names=dry, days=command.days)


def _days_of_ease(chronicle: Chronicle, hunter: Combatant) -> int:
    """They go out when they are hurt, or when half their blood is gone."""
    return 1 if hunter.wounds.total else max(1, (hunter.left("blood") - thirst(chronicle, hunter) + 1) // 2)


def _tell_of(table: Table, before: Combatant, fighter: Combatant, to: Audience) -> None:
    chronicle, system = table.chronicle, system_of(table.chronicle)
    if before.state == "torpor" != fighter.state:
        table.tell("night.rises", fighter, to=to, aside=True)
    levels = fighter.wounds.total - before.wounds.total
    if levels:
        level = fighter.wounds.level(system.track(chronicle, fighter)).name
        table.tell(
            "night.starves" if levels > 0 else "heals", fighter, to=to, aside=True, levels=abs(levels), level=level
        )
    if fighter.state != before.state and fighter.state != "up":
        table.tell(f"falls.{fighter.state}", fighter, to=to, aside=True)
    elif before.state == "incapacitated" != fighter.state:
        table.tell("rises.later", fighter, to=to, aside=True)
    if fighter.form != before.form:
        table.tell("uses.shift", fighter, to=to, aside=True, subject=fighter.form)
    full = system.full_pools(chronicle, fighter.sheet)
    changes = [
        message("night.pool", pool=pool, left=fighter.left(pool), size=full[pool], by=by)
        for pool in dict.fromkeys((*system.meters, "mental", "social"))
        if pool in full and (by := fighter.left(pool) - before.left(pool))
    ]
    if changes:
        table.tell("night.pools", fighter, to="owner", aside=True, changes=listed(changes))
    if fighter.state == "torpor" and system.option(chronicle, "torpor") == "on":
        days = torpor_left(fighter)
        table.tell("night.torpor" if days else "night.torpor.dry", fighter, to="owner", aside=True, days=days)
