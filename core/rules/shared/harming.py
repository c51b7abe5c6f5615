"""Harm that comes from the GM's hand."""

from ...model.commands import Harm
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
