"""Frenzy and Rötschreck."""

from ...model.commands import Calm, Frenzy
from ...model.fighter import Fighter
from ...refusal import Malformed
from ..shared.table import Table
from .options import option
from .pools import reflex_pool
from .rolling import roll

VIRTUES = {"frenzy": "self-control", "rotschreck": "courage"}
RAGE_SUCCESSES = 4
SUCCESSES_TO_MASTER = 5


def provoke(table: Table, command: Frenzy) -> None:
    fighter, kind = table.fight[command.who], command.kind
    if fighter.sheet.kind == "mortal" and command.difficulty:
        table.forbid("frenzy.no-beast", name=fighter.name)
    if not command.difficulty:
        return _succumb(table, fighter, kind, aside=True)
    if fighter.sheet.kind != "werewolf":
        return resist(table, fighter, kind, command.difficulty)
    table.act("act.resist", fighter)
    rage = roll(table, fighter, "frenzy", reflex_pool(table.fight, fighter, ("rage",), command.difficulty))
    return _succumb(table, fighter, kind) if rage >= RAGE_SUCCESSES else table.tell("frenzy.held", fighter)


def resist(table: Table, fighter: Fighter, kind: str, difficulty: int) -> None:
    table.act("act.resist", fighter)
    successes = roll(table, fighter, "frenzy", reflex_pool(table.fight, fighter, (VIRTUES[kind],), difficulty))
    gathered = successes + fighter.conditions.get("gathered", 0)
    _stop_resisting(fighter)
    if not successes:
        _succumb(table, fighter, kind)
    elif option(table.fight, "frenzy-roll") == "five" and gathered < SUCCESSES_TO_MASTER:
        fighter.conditions.update({"gathered": gathered, f"resisting {kind}": difficulty})
        fighter.count("resisted")
        table.tell("frenzy.struggling", fighter, gathered=gathered, needed=SUCCESSES_TO_MASTER)
    else:
        table.tell("frenzy.held", fighter)


def keep_resisting(table: Table, fighter: Fighter) -> None:
    """One roll a round, until five successes are gathered or one roll fails."""
    for kind in VIRTUES:
        if (difficulty := fighter.conditions.get(f"resisting {kind}")) and not fighter.counted("resisted"):
            resist(table, fighter, kind, difficulty)


def _stop_resisting(fighter: Fighter) -> None:
    for condition in ("gathered", "resisting frenzy", "resisting rotschreck"):
        fighter.conditions.pop(condition, None)


def _succumb(table: Table, fighter: Fighter, kind: str, *, aside: bool = False) -> None:
    _come_round(fighter)
    fighter.conditions[kind] = 1
    table.tell(f"frenzy.{kind}", fighter, aside=aside)


def _come_round(fighter: Fighter) -> None:
    _stop_resisting(fighter)
    for kind in VIRTUES:
        fighter.conditions.pop(kind, None)


def calm(table: Table, command: Calm) -> None:
    fighter = table.fight[command.who]
    if not fighter.frenzied and "gathered" not in fighter.conditions:
        raise Malformed("calm.already", name=fighter.name)
    _come_round(fighter)
    table.tell("frenzy.calm", fighter, aside=True)
