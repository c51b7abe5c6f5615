"""One attack: the challenge, the weapon's specials, armour, Fortitude, boxes."""

from functools import partial

from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.gear import Weapon
from ...model.orders import Attack
from ...refusal import Illegal
from ..book.creatures import may_be_staked, passes_through
from ..book.figures import is_motionless
from ..powers.triggers import Landed, confront, landed
from ..shared.bars import is_free
from ..shared.checks import still_standing
from ..shared.guarding import step_in
from ..shared.staking import paralyse
from ..shared.table import Table
from .arbiter import ARBITER
from .bids import relents, sides, static
from .challenge import challenge
from .damage import sure_levels, wound_type
from .options import powers
from .throwing import simple_test, throw
from .vetting import vet_blow
from .weapons import BODY, aspects_of, in_hand, is_body, pierces, weapon_for
from .wounds import scorch, wound

STAKING_TESTS = 2


def attack(table: Table, attacker: Combatant, index: int, order: Attack) -> None:
    chronicle, exchange = table.chronicle, (attacker, index)
    weapon = weapon_for(chronicle, attacker, order)
    targets = still_standing(chronicle, attacker, order)
    vet_blow(chronicle, attacker, order, index, targets)
    if not weapon.ranged and targets[0].tally.escaped:
        raise Illegal("flight.outrun", name=targets[0].name)
    confront(table, ARBITER, attacker, order, targets)
    verb = weapon.name if is_body(weapon) else ("throw" if weapon.thrown else "shoot") if weapon.ranged else order.verb
    table.act(f"act.{'attack' if verb == 'offhand' else verb}", attacker, *targets, attack=True, weapon=weapon.name)
    if not is_body(weapon) and order.verb != "offhand":
        attacker.in_hand = weapon.name
    if weapon.leaves_the_hand:
        attacker.throw(weapon.name)
    if "auto" in order.flags:
        attacker.conditions.emptied |= {weapon.name}

    opening = None  # in a spray the attacker throws once for all
    for meant in targets:
        target = step_in(table, powers(chronicle), attacker, meant)
        pair = sides(chronicle, attacker, order, index, target, weapon)
        if relents(pair[1]):
            table.tell("relents", target)
            _land(table, attacker, weapon, order, target)
            continue
        opening = opening or throw(table, attacker, "attack", exchange, bomb=pair[0].bomb)
        counter = _counter(chronicle, target, attacker, weapon)
        outcome = challenge(table, pair, exchange=exchange, opening=opening)
        if outcome > 0:
            _land(table, attacker, weapon, order, target)
        elif outcome < 0:
            table.tell("miss.counter" if counter else "miss.defends", target)
            if counter:
                _land(table, target, _at_the_ready(chronicle, target), Attack("attack", (attacker.number,)), attacker)


def _at_the_ready(chronicle: Chronicle, fighter: Combatant) -> Weapon:
    if fighter.in_hand and fighter.in_hand not in fighter.conditions.emptied:
        return in_hand(chronicle, fighter)
    return BODY["claw" if powers(chronicle).grants(fighter, "claw") else "punch"]


def _counter(chronicle: Chronicle, defender: Combatant, attacker: Combatant, weapon: Weapon) -> bool:
    """Spends the defender's `counter`, if one waits for this attacker and can reach them."""
    if defender.statuses and not is_free(powers(chronicle), defender, Attack("attack", (attacker.number,))):
        return False
    if chronicle.scene.have_surprise(attacker, defender):
        return False
    if weapon.ranged and not _at_the_ready(chronicle, defender).ranged:
        return False
    for index, order in defender.pending():
        if order.verb == "counter" and order.target in (0, attacker.number):
            defender.done += (index,)
            return True
    return False


def _land(table: Table, attacker: Combatant, weapon: Weapon, order: Attack, target: Combatant) -> None:
    if passes_through(target, weapon.cause):
        return table.tell("passes-through", target)
    levels = sure_levels(table.chronicle, attacker, weapon, order, target)
    if "high-calibre" in weapon.tags and simple_test(table, attacker, target, "calibre") >= 0:
        table.tell("high-calibre", attacker)
        levels += 1
    if "shield-breaker" in weapon.tags and target.left("shield"):
        target.spend("shield", 1)
        table.tell("shield.splits" if target.left("shield") else "shield.breaks", target)
    table.afterwards.append(partial(_pierce, table, attacker, weapon, order, target, levels))
    return table.afterwards.append(
        partial(landed, table, ARBITER, attacker, target, Landed(aspects_of(weapon), 1, levels))
    )


def _pierce(table: Table, attacker: Combatant, weapon: Weapon, order: Attack, target: Combatant, levels: int) -> None:
    """What armour or a power stops neither burns nor reaches the heart."""
    type, tests = wound_type(attacker, weapon, order, target), staking_tests(target)
    if not wound(table, target, levels, type, attacker, piercing=pierces(weapon)):
        return
    if "fire" in weapon.tags and type == "aggravated":
        scorch(table, target, "fire", 1)
    if "staking" in weapon.tags and may_be_staked(target) and target.state not in ("dead", "staked"):
        _stake(table, attacker, weapon, target, tests)


def staking_tests(target: Combatant) -> int:
    return 0 if is_motionless(target) else STAKING_TESTS


def _stake(table: Table, attacker: Combatant, weapon: Weapon, target: Combatant, tests: int) -> None:
    for _ in range(tests):
        pair = static(*sides(table.chronicle, attacker, Attack("stake"), None, target, weapon))
        if challenge(table, pair, ("stake", "stake")) <= 0:
            return table.tell("stake.misses", target)
    return paralyse(table, attacker, weapon, target)
