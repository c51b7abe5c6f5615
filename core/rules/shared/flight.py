"""Running from the fight. It takes the whole round, and a pursuer who is as fast prevents it."""

from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.orders import Attack
from ...refusal import Illegal
from .arbiter import Arbiter
from .bars import sees
from .checks import still_standing
from .holds import is_held, let_go
from .table import Table


def pace(chronicle: Chronicle, arbiter: Arbiter, fighter: Combatant) -> int:
    """The metres of a whole round: a run, and one more for each action that speed has bought."""
    return arbiter.run(chronicle, fighter) * (1 + max(0, arbiter.powers(chronicle).total(fighter, "actions")))


def flee(table: Table, fighter: Combatant) -> None:
    if not fighter.tally.running:
        let_go(table, fighter)
        table.act("act.flee", fighter)
    fighter.tally.running = True
    if fighter.tally.let_off:
        fighter.state = "fled"


def _is_running(chronicle: Chronicle, fighter: Combatant) -> bool:
    return fighter.tally.running and fighter.able and not (fighter.conditions.prone or is_held(chronicle, fighter))


def _caught_by(chronicle: Chronicle, arbiter: Arbiter, runner: Combatant) -> Combatant | None:
    if runner.tally.escaped:
        return None
    pursuers, own = map(chronicle.__getitem__, runner.tally.pursuers), pace(chronicle, arbiter, runner)
    return next((other for other in pursuers if other.able and pace(chronicle, arbiter, other) >= own), None)


def outruns(chronicle: Chronicle, arbiter: Arbiter, runner: Combatant, attacker: Combatant) -> bool:
    if not _is_running(chronicle, runner):
        return False
    faster = runner.tally.escaped or pace(chronicle, arbiter, runner) > pace(chronicle, arbiter, attacker)
    return faster and not _caught_by(chronicle, arbiter, runner)


def target_of(chronicle: Chronicle, arbiter: Arbiter, attacker: Combatant, order: Attack) -> Combatant:
    """Whom an attack goes for when its turn comes. One who has outrun it is as good as down."""
    target = chronicle[order.target]
    if target.state != "up" or target.statuses:  # else there is nothing to ask
        target = still_standing(chronicle, attacker, order)[0]
    if target.tally.running and order.fallback and arbiter.is_close(chronicle, attacker, order):
        other = chronicle[order.fallback]
        if other.state == "up" and sees(attacker, other) and outruns(chronicle, arbiter, target, attacker):
            return other
    return target


def give_chase(chronicle: Chronicle, arbiter: Arbiter, attacker: Combatant, target: Combatant) -> None:
    """Before a close attack. Raises Illegal if the target is already running, and too fast for anyone."""
    if outruns(chronicle, arbiter, target, attacker):
        raise Illegal("flight.outrun", name=target.name)
    target.tally.pursuers += (attacker.number,)


def end_flights(table: Table, arbiter: Arbiter) -> None:
    chronicle = table.chronicle
    for runner in [fighter for fighter in chronicle.scene.combatants.values() if fighter.tally.running]:
        if runner.state != "up":
            continue
        if not _is_running(chronicle, runner) or runner.has("frozen"):
            table.tell("escape.caught", runner, aside=True)
        elif pursuer := _caught_by(chronicle, arbiter, runner):
            table.tell("flight.caught", runner, pursuer, aside=True)
        else:
            runner.state = "fled"
            table.tell("escape.made", runner, aside=True)
