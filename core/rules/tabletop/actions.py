"""Actions other than attacks, tests outside the queue, and changing one's mind."""

from msgspec import structs

from ...model.commands import ChangeAction, Roll
from ...model.events import Declared, Part
from ...model.fight import Fight
from ...model.fighter import VIRTUES, Fighter
from ...model.orders import Order
from ...refusal import Illegal, Malformed
from ..shared.checks import must_afford
from ..shared.table import Table
from .attack import attack
from .creatures import FORMS
from .handling import reloaded, take_effect
from .options import option
from .pools import GRAPPLE, SHIFTING, may_spend_willpower, order_pool, spend_action
from .rolling import STANDARD, roll
from .strike import let_go
from .upkeep import in_effect_order, must_pay, pay, pay_for_action, switch_on
from .verbs import DEFENCES, VERBS
from .vetting import vet_action, vet_round

FRENZIED_MIND: Part = ("frenzy", 2)


def act(table: Table, fighter: Fighter, index: int) -> None:
    fight, order = table.fight, fighter.actions[index]
    if VERBS[order.verb].role == "attack":
        return attack(table, fighter, index)
    if order.verb == "wait":
        return table.act("act.wait", fighter)
    if not fighter.ruled:
        vet_action(fight, fighter, order, set())
    match order.verb:
        case "do":
            _do(table, fighter, index)
        case "break":
            _break_free(table, fighter, index)
        case "transform":
            _transform(table, fighter, index)
        case "flee":
            table.act("act.flee", fighter)
            let_go(fight, fighter)
            fighter.state = "fled"
        case verb:
            weapon = order.subject if verb == "draw" else reloaded(fighter, order)
            table.act(f"act.{verb}", fighter, *map(fight.__getitem__, order.targets), weapon=weapon)
            take_effect(fight, fighter, order)
    return spend_action(fighter, index)


def _do(table: Table, fighter: Fighter, index: int) -> None:
    fight, order = table.fight, fighter.actions[index]
    if order.cost:
        if not fighter.ruled and not fighter.counted(f"paid {index}"):
            must_pay(fight, fighter, order)
        pay_for_action(table, fighter, index)
    target = fight[order.target] if order.target else None
    table.act("act.do-to" if target else "act.do", fighter, *([target] if target else []), text=order.subject)
    difficulty = STANDARD
    if target and target.frenzied and "mental" in order.flags:
        if option(fight, "frenzy-mind") == "immune":
            return table.tell("immune", target)
        difficulty += (FRENZIED_MIND,)
    if not order.roll:
        return None
    exchange = (fighter, index)
    pool = order_pool(fight, fighter, order, order.roll, index, difficulty=difficulty)
    successes = roll(table, fighter, "test", pool, exchange)
    if target and order.against and target.state == "up":
        resisting = order_pool(fight, target, Order("do", difficulty=order.difficulty), order.against)
        successes -= roll(table, target, "test", resisting)
    return _outcome(table, fighter, successes)


def _outcome(table: Table, fighter: Fighter, successes: int) -> None:
    table.tell("succeeds" if successes > 0 else "fails", fighter, successes=successes)


def _break_free(table: Table, fighter: Fighter, index: int) -> None:
    fight, order = table.fight, fighter.actions[index]
    table.act("act.break", fighter)
    successes = roll(table, fighter, "test", order_pool(fight, fighter, order, GRAPPLE, index), (fighter, index))
    holder = fight.fighters.get(fighter.conditions.get("held", 0))
    if holder:
        successes -= roll(table, holder, "test", order_pool(fight, holder, Order("hold"), GRAPPLE))
    if successes <= 0:
        return table.tell("still-held", fighter)
    if holder:
        let_go(fight, holder)
    take_effect(fight, fighter, order)
    return table.tell("breaks-free", fighter)


def _transform(table: Table, fighter: Fighter, index: int) -> None:
    order, forms = fighter.actions[index], list(FORMS)
    table.act("act.transform", fighter)
    difficulty = (("base", FORMS[fighter.form].difficulty),)
    pool = order_pool(table.fight, fighter, order, SHIFTING, index, difficulty=difficulty)
    steps = max(0, roll(table, fighter, "shift", pool, (fighter, index)) - 1)
    here, there = forms.index(fighter.form), forms.index(order.subject)
    reached = forms[min(there, here + steps) if there > here else max(there, here - steps)]
    table.tell("uses.shift" if reached != fighter.form else "fails", fighter, subject=reached)
    fighter.form = reached


def test(table: Table, command: Roll) -> None:
    fight, fighter, order = table.fight, table.fight[command.who], command.order
    if "willpower" in order.flags and not may_spend_willpower(fight, fighter):
        if not table.overruled:
            must_afford(fighter, "willpower", 1)
        table.forbid("willpower.once", name=fighter.name)
    table.act("act.roll", fighter)
    roller = structs.replace(fighter, ruled=fighter.status) if table.overruled else fighter
    pool = order_pool(fight, roller, order, order.roll)
    if set(order.roll) <= set(VIRTUES) and option(fight, "spared") == "reflexes":
        pool = structs.replace(pool, dice=tuple(part for part in pool.dice if part[0] != "wounds"))
    _outcome(table, fighter, roll(table, fighter, "test", pool))


def change(table: Table, command: ChangeAction) -> None:
    fight, fighter, order = table.fight, table.fight[command.who], command.order
    if fight.phase == "between":
        raise Malformed("round.none")
    if VERBS[order.verb].role == "upkeep":
        raise Malformed("change.not-an-action", verb=order.verb)
    if not (pending := fighter.pending()) or fighter.counted("defended"):
        raise Malformed("change.nothing", name=fighter.name)
    index = pending[0][0]
    fighter.rewrite(index, order)
    fighter.tally.pop(f"paid {index}", None)
    try:
        _vet_change(fight, fighter, order)
    except Illegal:
        if not table.overruled:
            raise
        fighter.ruled = fighter.status
    fighter.spend("willpower", 1)
    # A defence had no place in the pass, so the pass is lined up again.
    fight.question, fight.answers, fight.beats = None, (), ()
    table.tell("changes", fighter, aside=True)
    table.log.append(Declared(fighter.number, (order,), "own"))


def _vet_change(fight: Fight, fighter: Fighter, order: Order) -> None:
    if not fighter.able:
        raise Illegal("declare.unable", name=fighter.name, state=fighter.status)
    if option(fight, "change") == "defence" and order.verb not in DEFENCES:
        raise Illegal("change.defence-only")
    trial = fighter.copy()
    if not trial.counted("prepared"):
        for power in in_effect_order(trial.upkeep):
            pay(fight, trial, power)
            switch_on(fight, trial, power)
    must_afford(trial, "willpower", 1 + vet_round(fight, trial))
    must_pay(fight, trial, order)
    for branch in order.branches:
        vet_action(fight, trial, branch, set())
