"""Actions other than attacks, tests outside the queue, and changing one's mind."""

from functools import partial

from msgspec import structs

from ...model.chronicle import Chronicle
from ...model.combatant import ANY_OBJECTION, Combatant
from ...model.commands import ChangeAction, Roll
from ...model.events import Declared
from ...model.message import listed, message
from ...model.orders import (
    Attack,
    BreakFree,
    Contest,
    Defence,
    Do,
    Draw,
    Drink,
    Flee,
    Move,
    Order,
    Transform,
    Upkeep,
    Use,
    Wait,
    branches,
)
from ...model.scene import Ruling
from ...refusal import Illegal, Malformed, refuse
from ..book.creatures import FORMS, creature, form_of
from ..powers import blood, using
from ..powers.rulings import refer
from ..powers.triggers import confront
from ..powers.zones import follow_zones
from ..shared.bars import must_be_free
from ..shared.checks import may_act, must_afford, must_be_fit_for, must_be_there
from ..shared.claims import vet_on_ground
from ..shared.flight import flee
from ..shared.holds import about_to_hold, is_held
from ..shared.moving import advance
from ..shared.pool import STANDARD
from ..shared.table import Table
from .arbiter import ARBITER, FRENZIED_MIND, is_past_reason
from .attack import attack
from .handling import take_effect
from .options import option, powers
from .pools import GRAPPLE, SHIFTING, must_have_willpower, order_pool, spend_action
from .rolling import roll
from .upkeep import in_effect_order, must_pay, pay, pay_for_action, switch_on
from .vetting import vet_action, vet_round


def act(table: Table, fighter: Combatant, index: int) -> None:
    chronicle, order = table.chronicle, fighter.actions[index]
    if chronicle.scene.places and (stride := advance(table, ARBITER, fighter, order)):
        follow_zones(table, ARBITER)
        if stride.whole or not may_act(fighter):
            return spend_action(chronicle, fighter, index)
    if isinstance(order, Attack):
        return attack(table, fighter, index, order)
    if isinstance(order, Wait):
        return table.act("act.wait", fighter)
    if isinstance(order, BreakFree) and index and not is_held(chronicle, fighter):
        return table.tell_gm("already-free", fighter)
    if isinstance(order, Do | Drink):
        must_be_there(chronicle, order)
    if not isinstance(order, Use):
        vet_action(chronicle, fighter, order)
    match order:
        case Use():
            using.use(table, ARBITER, fighter, order, index)
        case Drink():
            confront(table, ARBITER, fighter, order, [chronicle[order.target]])
            blood.drink(table, ARBITER, fighter, order)
        case Do():
            _do(table, fighter, index, order)
        case BreakFree():
            _break_free(table, fighter, index, order)
        case Transform():
            _transform(table, fighter, index, order)
        case Flee():
            flee(table, fighter)
        case Move():
            raise Illegal("move.no-ground")
        case _:
            weapon = order.drawn if isinstance(order, Draw) else ""
            table.act(f"act.{order.verb}", fighter, *map(chronicle.__getitem__, order.targets), weapon=weapon)
            take_effect(chronicle, fighter, order)
    return spend_action(chronicle, fighter, index)


def _do(table: Table, fighter: Combatant, index: int, order: Do) -> None:
    chronicle = table.chronicle
    if order.cost:
        if index not in fighter.tally.paid:
            must_pay(chronicle, fighter, order)
        pay_for_action(table, fighter, index)
    target = chronicle[order.target] if order.target else None
    table.act("act.do-to" if target else "act.do", fighter, *([target] if target else []), text=order.text)
    difficulty = STANDARD
    if target and target.frenzied and "mental" in order.flags:
        if is_past_reason(chronicle, target):
            return table.tell("immune", target)
        difficulty += (FRENZIED_MIND,)
    if not order.roll:
        return refer(table, ARBITER, Ruling(fighter.number, order.targets, 1, text=order.text))
    exchange = (fighter, index)
    pool = order_pool(chronicle, fighter, order, order.roll, index, difficulty=difficulty)
    successes = roll(table, fighter, "test", pool, exchange)
    if target and order.against and target.state == "up":
        resisting = order_pool(chronicle, target, Contest(difficulty=order.difficulty), order.against)
        successes -= roll(table, target, "test", resisting)
    _outcome(table, fighter, successes)
    if successes > 0:
        refer(table, ARBITER, Ruling(fighter.number, order.targets, successes, text=order.text))
    return None


def _outcome(table: Table, fighter: Combatant, successes: int) -> None:
    table.tell("succeeds" if successes > 0 else "fails", fighter, successes=successes)


def _break_free(table: Table, fighter: Combatant, index: int, order: BreakFree) -> None:
    chronicle, hold = table.chronicle, fighter.conditions.held
    table.act("act.break", fighter)
    successes = roll(table, fighter, "test", order_pool(chronicle, fighter, order, GRAPPLE, index), (fighter, index))
    holder = chronicle[hold.by] if hold and hold.by else None
    if holder:
        successes -= roll(table, holder, "test", order_pool(chronicle, holder, Contest(), GRAPPLE))
    if successes <= 0:
        return table.tell("still-held", fighter)
    if holder:
        holder.conditions.holding = 0
    take_effect(chronicle, fighter, order)
    return table.tell("breaks-free", fighter)


def _transform(table: Table, fighter: Combatant, index: int, order: Transform) -> None:
    forms = list(dict.fromkeys([*(creature(fighter).forms or FORMS), fighter.form, order.form]))
    table.act("act.transform", fighter)
    difficulty = (("base", form_of(fighter).difficulty),)
    pool = order_pool(table.chronicle, fighter, order, SHIFTING, index, difficulty=difficulty)
    steps = max(0, roll(table, fighter, "shift", pool, (fighter, index)) - 1)
    here, there = forms.index(fighter.form), forms.index(order.form)
    reached = forms[min(there, here + steps) if there > here else max(there, here - steps)]
    table.tell("uses.shift" if reached != fighter.form else "fails", fighter, subject=reached)
    fighter.form = reached


def test(table: Table, command: Roll) -> None:
    chronicle, fighter, order = table.chronicle, table.chronicle[command.who], command.order
    if "willpower" in order.flags and not table.overruled:
        must_have_willpower(chronicle, fighter)
    if order.text:
        table.act("act.roll.for", fighter, text=order.text)
    elif fighter.concealed:  # the traits could give a Discipline away
        table.act("act.roll", fighter)
    else:
        traits = listed((message("term.trait", trait=trait) for trait in order.roll), "list.plus")
        table.act("act.roll.traits", fighter, traits=traits)
    roller = structs.replace(fighter, waived=(ANY_OBJECTION,)) if table.overruled else fighter
    pool = order_pool(chronicle, roller, order, order.roll)
    _outcome(table, fighter, roll(table, fighter, "test", pool))


def change(table: Table, command: ChangeAction) -> None:
    chronicle, fighter, order = table.chronicle, table.chronicle[command.who], command.order
    if chronicle.scene.phase == "between":
        raise Malformed("round.none")
    if isinstance(order, Upkeep):
        raise Malformed("change.not-an-action", verb=order.verb)
    if not (pending := fighter.pending()) or fighter.tally.dodges:
        raise Malformed("change.nothing", name=fighter.name)
    index = pending[0][0]
    fighter.rewrite(index, order)
    fighter.tally.obeys = fighter.frenzied
    fighter.tally.paid = tuple(paid for paid in fighter.tally.paid if paid != index)
    table.vet(fighter, partial(_vet_change, chronicle, fighter, order))
    fighter.spend("willpower", cost := _cost_of_changing(chronicle, fighter, order))
    # A defence had no place in the pass, so the pass is lined up again.
    chronicle.scene.question, chronicle.scene.answers, chronicle.scene.beats = None, (), ()
    table.tell("changes" if cost else "changes.free", fighter, aside=True)
    table.log.append(Declared(fighter.number, (order,), "own"))


def _cost_of_changing(chronicle: Chronicle, fighter: Combatant, order: Order) -> int:
    free = powers(chronicle).grants(fighter, "quick-change") or powers(chronicle).will_grant(fighter, "quick-change")
    return 0 if free and isinstance(order, Defence) else 1


def _vet_change(chronicle: Chronicle, fighter: Combatant, order: Order) -> None:
    must_be_fit_for(fighter, order)
    if option(chronicle, "change") == "defence" and not isinstance(order, Defence):
        refuse(fighter, "change.defence-only")
    trial = fighter.copy()
    if not trial.tally.prepared:
        for power in in_effect_order(trial.upkeep):
            pay(chronicle, trial, power)
            switch_on(chronicle, trial, power)
    must_afford(trial, "willpower", _cost_of_changing(chronicle, trial, order) + vet_round(chronicle, trial))
    must_pay(chronicle, trial, order)
    for branch in branches(order):
        must_be_free(powers(chronicle), trial, branch)
        vet_on_ground(chronicle, ARBITER, trial, branch)
        vet_action(chronicle, trial, branch, grabbed=bool(about_to_hold(chronicle, trial, branch)))
