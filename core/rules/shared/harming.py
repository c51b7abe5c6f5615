"""How harm is told, in either system."""

from ...model.commands import Harm
from ...model.health import TYPES, Wounds
from ...model.message import Message, message
from .table import Table


def announce(table: Table, command: Harm, type: str) -> None:
    target = table.chronicle[command.who]
    if command.cause:
        table.act(f"harm.{command.cause}", target)
        if command.soaked:
            table.tell("harm.levels", target, levels=command.levels, type=type)
    elif command.soaked:
        table.act("harm.damage", target, levels=command.levels, type=type)
    else:
        table.act("harm.hurt", target)


def by_type(wounds: Wounds) -> list[Message]:
    """`1 lethal`, `2 bashing`: the worst first."""
    return [message(f"wounds.{type}", levels=wounds.of(type)) for type in reversed(TYPES) if wounds.of(type)]
