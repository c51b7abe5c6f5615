"""Ends statuses, and tells of it."""

from collections.abc import Callable

from ...model.combatant import Combatant
from ...model.statuses import Status, Until
from .table import Table


def lift(table: Table, bearer: Combatant, ends: Callable[[Status], bool], *, quietly: bool = False) -> None:
    gone = [status for status in bearer.statuses if ends(status)]
    if not gone:
        return
    was_unseen = bearer.has("unseen")
    if was_unseen:
        table.before_sight_changes()
    bearer.statuses = tuple([status for status in bearer.statuses if status not in gone])
    if was_unseen and not bearer.has("unseen"):
        return _reappear(table, bearer)
    for source, secret in () if quietly else {status.source: status.secret for status in gone}.items():
        table.tell("power.ends", bearer, to="gm" if secret else "open", aside=True, power=source)
    return None


def _reappear(table: Table, fighter: Combatant) -> None:
    table.chronicle.give_a_seat(fighter)
    table.tell("revealed", fighter, aside=True)
    roster = table.scene.roster
    hiders = {status.maker for other in roster for status in other.statuses if "unseen" in status.grants}
    for other in roster:
        other.statuses = tuple([s for s in other.statuses if "sees-maker" not in s.grants or s.maker in hiders])


def happened(table: Table, bearer: Combatant, event: Until, by: Combatant | None = None) -> None:
    """Ends what only lasted until then."""
    if bearer.statuses and any(status.until for status in bearer.statuses):
        lift(table, bearer, lambda status: event in status.until and (by is None or status.maker == by.number))
