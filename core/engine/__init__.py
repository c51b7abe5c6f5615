"""What both systems share: commands in, events out."""

from collections.abc import Callable, Iterable

from ..model import commands as c
from ..model.changes import Change, compare
from ..model.chronicle import Chronicle
from ..model.events import Event
from ..model.quest import Quest
from ..refusal import Malformed
from ..rules.downtime import conscience, feeding
from ..rules.powers.summons import dismiss_the_unbound
from ..rules.powers.triggers import release
from ..rules.powers.zones import follow_zones
from ..rules.shared.holds import loosen_holds
from ..rules.shared.system import Commands
from ..rules.shared.table import UNATTENDED, Sitting, Table
from ..rules.systems import system_of
from . import bench, declaring, experience, narration, nights, places, resolving, roster, scenes, stand_ins
from .witnesses import Secrets


class Direction(c.Command, frozen=True):
    """Commands that depend on one another's dice, given as one."""

    give: Callable[[Table], None]


def _direct(table: Table, direction: Direction) -> None:
    table.directed = True
    direction.give(table)
    table.directed = False


HANDLERS: Commands = {
    Direction: _direct,
    c.Rules: scenes.choose_rules,
    c.Set: scenes.set_option,
    c.Define: scenes.define,
    c.Adopt: scenes.adopt,
    c.End: scenes.end,
    c.Rematch: scenes.rematch,
    c.Title: scenes.title,
    c.Bench: bench.bench,
    c.Join: bench.join,
    c.Night: nights.night,
    c.Intend: feeding.intend,
    c.Mend: feeding.mend,
    c.Hunt: feeding.hunt,
    c.Degenerate: conscience.degenerate,
    c.Award: experience.award,
    c.Raise: experience.spend,
    c.Lay: places.lay,
    c.Clear: places.clear,
    c.Add: roster.add,
    c.Edit: roster.edit,
    c.Remove: roster.remove,
    c.Reveal: roster.reveal,
    c.Alias: roster.alias,
    c.Feed: roster.feed,
    c.Repair: roster.repair,
    c.Affect: roster.affect,
    c.Dispel: roster.dispel,
    c.Round: declaring.start_round,
    c.Declare: declaring.declare,
    c.DeclareAll: declaring.declare_all,
    c.Skip: declaring.skip,
    c.Standing: stand_ins.set_standing,
    c.Auto: declaring.auto,
    c.Resolve: resolving.resolve,
    c.Answer: resolving.answer,
    c.Settle: resolving.settle,
    c.Posted: narration.keep_post,
    c.Narrate: narration.narrate,
    c.Note: narration.note,
    c.Word: narration.dice_word,
    c.Publish: narration.publish,
}


def decide(
    chronicle: Chronicle, commands: Iterable[c.Command], sitting: Sitting = UNATTENDED
) -> tuple[Change, list[Event]]:
    """What the commands would change, and the story of it. `chronicle` itself is left alone."""
    table = Table(chronicle, sitting=sitting)
    events: list[Event] = []
    for command in commands:
        carry_out(table, command)
        start = 0
        for end, as_it_stood in (*table.earlier, (len(table.log), table.chronicle)):
            events += map(Secrets(as_it_stood).witnessed, table.log[start:end])
            start = end
        table.forget_the_story()
    return compare(chronicle, table.chronicle), events


def carry_out(table: Table, command: c.Command) -> None:
    table.overruled = isinstance(command, c.Overrule)
    command = command.command if isinstance(command, c.Overrule) else command
    if table.chronicle.quest:
        _leave_time_to_the_director(table, table.chronicle.quest, command)
    with bench.within_reach(table, command):
        if table.overruled:
            who = table.scene.combatants.get(getattr(command, "who", 0))
            table.tell("ruling.for" if who else "ruling", who, aside=True)
        for step in command.chores if isinstance(command, c.Plan) else (command,):
            system = system_of(table.chronicle)
            handler = HANDLERS.get(type(step)) or system.commands.get(type(step))
            if handler is None:
                raise Malformed("system.other-command", system=system.name)
            handler(table, step)
            table.land_blows()
    release(table)
    loosen_holds(table)
    stand_ins.drop_the_orders_of_the_terrified(table.scene)
    dismiss_the_unbound(table)
    if table.scene.places:
        follow_zones(table, system_of(table.chronicle).arbiter)


def _leave_time_to_the_director(table: Table, quest: Quest, command: c.Command) -> None:
    """Else `end` would be a flight that never fails, and `night` one with no dusk."""
    idle_round = isinstance(command, c.Round) and quest.stage != "fight"
    if (idle_round or isinstance(command, c.End | c.Night | c.Rematch | c.Rules)) and not (
        table.directed or quest.ending
    ):
        table.forbid("quest.directed")
