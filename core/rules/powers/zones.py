"""Powers that cover a stretch of ground, and work on whoever is inside it."""

from functools import partial

from msgspec import structs

from ...model.character import GONE
from ...model.combatant import Combatant
from ...model.statuses import Casting, Status, Zone
from ..book.steps import Give, Lasting
from ..book.working import Laying, Working
from ..shared.arbiter import Arbiter
from ..shared.ground import is_sheltered
from ..shared.lifting import lift
from ..shared.table import Table
from .effects import Effects, Reached


def _covers(table: Table, zone: Zone, user: Combatant, fighter: Combatant) -> bool:
    inside = fighter is not user and fighter.state not in GONE and zone.start <= fighter.position <= zone.end
    return inside and not is_sheltered(table.chronicle, fighter)


def open_zone(table: Table, working: Working, target: Combatant, successes: int) -> Reached:
    """Everyone inside but its user, friends too."""
    power, user, figures = working.power, working.user, working.figures(target, successes)
    centre = target.position if working.centre is None else working.centre
    reach = max(0, figures.amount(power.zone)) // 2
    zone = Zone(centre - reach, centre + reach, Casting(successes, working.level))
    table.tell("zone.opens", user, power=power.name, start=zone.start, end=zone.end)
    inside = [fighter for fighter in table.scene.roster if _covers(table, zone, user, fighter)]
    if power.lingers or any(isinstance(step, Lasting) for step in power.all_steps):
        laying = Laying(working, table.chronicle.clock)
        laying.add(user, Give(), figures)
        for _, laid in laying.take():
            user.statuses = tuple(structs.replace(s, zone=zone) if s is laid else s for s in user.statuses)
        for fighter in inside:
            fighter.conditions.zones |= {(user.number, power.name)}
    return [(fighter, successes) for fighter in inside]


def follow_zones(table: Table, arbiter: Arbiter) -> None:
    """Frees those who have left one, and works on those who have come in."""
    powers, fighters = arbiter.powers(table.chronicle), table.scene.roster
    zones = {(f.number, s.source): (f, s.zone) for f in fighters for s in f.statuses if s.zone and s.source in powers}
    for fighter in [fighter for fighter in fighters if zones or fighter.conditions.zones]:
        before = fighter.conditions.zones
        fighter.conditions.zones = now = frozenset(
            key for key, (user, zone) in zones.items() if _covers(table, zone, user, fighter)
        )
        lift(table, fighter, partial(_is_from, before - now))
        for key in sorted(now - before):
            (user, zone), power = zones[key], powers[key[1]]
            if not powers.ward_against(fighter, power):
                effects = Effects(table, arbiter, Working(power, user, powers.dots(user, power), zone.casting.level))
                effects.heading = partial(table.act, "act.effect", fighter, power=power.name)
                effects.play("success", [(fighter, zone.casting.successes)])


def _is_from(zones: frozenset[tuple[int, str]], status: Status) -> bool:
    return (status.maker, status.source) in zones
