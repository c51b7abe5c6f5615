"""The frame that both systems share: commands in, events out."""

from collections.abc import Callable, Iterable
from typing import Any

from .. import commands as c
from ..changes import Change, compare
from ..events import Event
from ..fight import Fight
from ..message import Malformed
from ..systems import system_of
from ..table import Table
from . import declaring, resolving, roster, scene, story

HANDLERS: dict[type[c.Command], Callable[[Table, Any], None]] = {
    c.Rules: scene.choose_rules,
    c.Set: scene.set_option,
    c.Define: scene.define,
    c.End: scene.end,
    c.Rematch: scene.rematch,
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
    c.Standing: declaring.set_standing,
    c.Auto: declaring.auto,
    c.Resolve: resolving.resolve,
    c.Answer: resolving.answer,
    c.Posted: story.keep_post,
    c.Narrate: story.narrate,
    c.Note: story.note,
    c.Word: story.dice_word,
    c.Oracle: story.oracle,
    c.Publish: story.publish,
}


def decide(fight: Fight, commands: Iterable[c.Command]) -> tuple[Change, list[Event]]:
    """What the commands would change, and the story of it. `fight` itself is left alone."""
    table = Table(fight)
    for command in commands:
        carry_out(table, command)
    return compare(fight, table.fight), table.log


def carry_out(table: Table, command: c.Command) -> None:
    table.overruled = isinstance(command, c.Overrule)
    if isinstance(command, c.Overrule):
        command = command.command
        who = table.fight.fighters.get(getattr(command, "who", 0))
        table.tell("ruling.for" if who else "ruling", who, aside=True)
    system = system_of(table.fight)
    handler = HANDLERS.get(type(command)) or system.commands.get(type(command))
    if handler is None:
        raise Malformed("system.other-command", system=system.name)
    handler(table, command)
    table.land_blows()
