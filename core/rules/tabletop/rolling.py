"""Rolls a pool and counts it."""

from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.commands import TypeDice
from ...model.events import Origin, Part, Rolled, total
from ...refusal import Malformed
from ..shared.counting import hits_and_ones
from ..shared.pool import Pool
from ..shared.table import Exchange, Table
from .options import option

WILLPOWER: Part = ("willpower", 1)


def ones_cancel(chronicle: Chronicle, pool: Pool) -> bool:
    return not pool.cannot_botch or chronicle.on("ones-cancel")


def tens(chronicle: Chronicle, pool: Pool) -> str:
    """What a 10 does beyond its success."""
    if pool.specialty:
        return option(chronicle, "specialty")
    return "plain" if pool.cannot_botch else option(chronicle, "tens")


def count(chronicle: Chronicle, pool: Pool, faces: tuple[int, ...]) -> int:
    return _count(chronicle, pool, faces, pool.size, pool.against, tens(chronicle, pool))[0]


def _count(
    chronicle: Chronicle, pool: Pool, faces: tuple[int, ...], size: int, against: int, ten: str
) -> tuple[int, bool]:
    """The successes of these faces, and whether they botch."""
    hits, ones = hits_and_ones(faces, size, against, ten == "double", 1 in faces and ones_cancel(chronicle, pool))
    free = total(pool.free) if pool.free else 0
    if ones <= hits:
        return hits - ones + free, False
    return free, not (free or pool.cannot_botch) and (not hits or option(chronicle, "botch") == "more-ones")


def roll(table: Table, who: Combatant, kind: str, pool: Pool, exchange: Exchange | None = None) -> int:
    return make_roll(table, who, kind, pool, exchange).successes


def make_roll(table: Table, who: Combatant, kind: str, pool: Pool, exchange: Exchange | None = None) -> Rolled:
    chronicle, size, against, free = table.chronicle, pool.size, pool.against, pool.free
    if pool.unwilled:
        table.tell("willpower.lost", who, to="owner", why=pool.unwilled)
    if not size:
        table.log.append(rolled := Rolled(who.number, kind, (), pool.dice, pool.difficulty, against=against))
        return rolled
    if free and WILLPOWER in free:
        who.spend("willpower", 1)
        who.tally.spent_willpower = True
    ten = tens(chronicle, pool)
    faces, origin, address = _faces(table, who, kind, size, ten == "reroll", exchange)
    successes, botch = _count(chronicle, pool, faces, size, against, ten)
    rolled = Rolled(
        who.number, kind, faces, pool.dice, pool.difficulty, free, against, successes, botch, origin, address
    )
    table.log.append(rolled)
    return rolled


def _faces(
    table: Table, who: Combatant, kind: str, size: int, again: bool, exchange: Exchange | None
) -> tuple[tuple[int, ...], Origin, str]:
    """Typed dice if there are some, else drawn ones. With `again`, each 10 brings one more die."""
    if who.typed and (faces := table.typed(who, kind)):
        if len(faces) != size + (faces.count(10) if again else 0):
            key = "dice.misfit-specialty" if again else "dice.misfit"
            raise Malformed(key, name=who.name, kind=kind, typed=len(faces), size=size)
        return faces, "typed", ""
    secret, address, origin = table.address(who, kind, exchange)
    drawn = table.dice(secret, address, size, 10)
    while again and len(drawn) < size + drawn.count(10):
        drawn = table.dice(secret, address, size + drawn.count(10), 10)
    return drawn, origin, address


def roll_die(table: Table, who: Combatant, kind: str, parts: tuple[Part, ...]) -> int:
    """One die, added to the parts."""
    faces, origin, address = _faces(table, who, kind, 1, False, None)
    table.log.append(Rolled(who.number, kind, faces, parts, origin=origin, address=address))
    return faces[0] + total(parts)


def type_dice(table: Table, command: TypeDice) -> None:
    fighter = table.chronicle[command.who]
    if command.faces:
        table.type_in(fighter, [(command.kind, command.faces)])
        faces = " ".join(map(str, command.faces))
        table.tell_gm("dice.queued", fighter, kind=command.kind, faces=faces)
    else:
        fighter.typed = tuple(typed for typed in fighter.typed if typed[0] != command.kind)
        table.tell_gm("dice.cleared", fighter, kind=command.kind)
