"""One attack: the challenge, the weapon's specials, armour, Fortitude, boxes."""

from functools import partial

from msgspec import structs

from ...model.fight import Fight
from ...model.fighter import Fighter
from ...model.gear import Weapon
from ...model.orders import Order
from ...refusal import Illegal
from ..shared.checks import still_standing
from ..shared.table import Table
from .bids import relents, sides, static
from .boxes import mark, through_armor
from .challenge import challenge
from .damage import halved, has_aegis, may_shrug, may_soften, sure_levels, wound_type
from .throwing import simple_test, throw
from .vetting import ON_FALLEN, vet_blow
from .weapons import BODY, in_hand, is_body, weapon_for

STAKING_TESTS = 2


def attack(table: Table, attacker: Fighter, index: int) -> None:
    fight, order, exchange = table.fight, attacker.actions[index], (attacker, index)
    weapon = weapon_for(fight, attacker, order)
    targets = still_standing(fight, order, on_fallen=order.verb in ON_FALLEN)
    if not targets:
        raise Illegal("lost.target", name=fight[order.target].name, state=fight[order.target].state)
    if not attacker.ruled:
        vet_blow(fight, attacker, order, index, targets)
    verb = weapon.name if is_body(weapon) else "shoot" if weapon.ranged else order.verb
    table.act(f"act.{'attack' if verb == 'offhand' else verb}", attacker, *targets, attack=True, weapon=weapon.name)
    if not is_body(weapon) and order.verb != "offhand":
        attacker.in_hand = weapon.name
    if "auto" in order.flags:
        attacker.conditions[f"empty {weapon.name}"] = 1

    opening = None  # in a spray the attacker throws once for all
    for target in targets:
        pair = sides(fight, attacker, order, index, target, weapon)
        if relents(pair[1]):
            table.tell("relents", target)
            _land(table, attacker, weapon, order, target)
            continue
        opening = opening or throw(table, attacker, "attack", exchange, bomb=pair[0].bomb)
        counter = _counter(fight, target, attacker, weapon)
        outcome = challenge(table, pair, exchange=exchange, opening=opening)
        if outcome > 0:
            _land(table, attacker, weapon, order, target)
        elif outcome < 0:
            table.tell("miss.counter" if counter else "miss.defends", target)
            if counter:
                _land(table, target, _at_the_ready(fight, target), Order("attack", (attacker.number,)), attacker)


def _at_the_ready(fight: Fight, fighter: Fighter) -> Weapon:
    if fighter.in_hand and f"empty {fighter.in_hand}" not in fighter.conditions:
        return in_hand(fight, fighter)
    return BODY["claw" if "claws" in fighter.conditions else "punch"]


def _counter(fight: Fight, defender: Fighter, attacker: Fighter, weapon: Weapon) -> bool:
    """Spends the defender's `counter`, if one waits for this attacker and can reach them."""
    if weapon.ranged and not _at_the_ready(fight, defender).ranged:
        return False
    for index, order in defender.pending():
        if order.verb == "counter" and order.target in (0, attacker.number):
            defender.done += (index,)
            return True
    return False


def _land(table: Table, attacker: Fighter, weapon: Weapon, order: Order, target: Fighter) -> None:
    levels = sure_levels(attacker, weapon, order)
    if "high-calibre" in weapon.tags and simple_test(table, attacker, target, "calibre") >= 0:
        table.tell("high-calibre", attacker)
        levels += 1
    if "shield-breaker" in weapon.tags and target.left("shield"):
        target.spend("shield", 1)
        table.tell("shield.splits" if target.left("shield") else "shield.breaks", target)
    type, piercing = wound_type(weapon, order, target), "piercing" in weapon.tags
    table.afterwards.append(partial(wound, table, target, levels, type, attacker, piercing=piercing))
    if order.verb == "stake" and target.sheet.kind == "vampire":
        table.afterwards.append(partial(_stake, table, attacker, weapon, order, target))


def wound(
    table: Table, target: Fighter, levels: int, type: str, attacker: Fighter | None, *, piercing: bool = False
) -> None:
    if has_aegis(target) and levels and table.fight.phase != "between":
        return _aegis(table, target)
    levels = halved(table.fight, target, levels, type)
    through = through_armor(target, levels, piercing=piercing)
    if through < levels:
        target.spend("armor", levels - through)
        table.tell("armor-takes", target, levels=levels - through)
    types = [type] * through
    if may_soften(target, types) and simple_test(table, target, attacker, "fortitude") > 0:
        types[-1] = "lethal"
        table.tell("softens", target, to="open")
    if may_shrug(target, types) and simple_test(table, target, attacker, "fortitude") > 0:
        types.pop()
        table.tell("shrugs", target, to="open")
    return mark(table, target, types) if types else table.tell("unharmed", target)


def _aegis(table: Table, target: Fighter) -> None:
    if target.count("aegis") == 1:
        willpower = max(0, target.sheet.rating("willpower") - 1)
        target.sheet = structs.replace(target.sheet, traits={**target.sheet.traits, "willpower": willpower})
        target.pools["willpower"] = min(willpower, target.left("willpower"))
        table.tell("aegis", target, to="open")
    table.tell("unharmed", target)


def _stake(table: Table, attacker: Fighter, weapon: Weapon, order: Order, target: Fighter) -> None:
    if target.state == "dead":
        return
    for _ in range(STAKING_TESTS):
        pair = static(*sides(table.fight, attacker, Order("stake"), None, target, weapon))
        if challenge(table, pair, ("stake", "stake")) <= 0:
            return table.tell("stake.misses", target)
    target.state = "staked"
    return table.tell("falls.staked", target)
