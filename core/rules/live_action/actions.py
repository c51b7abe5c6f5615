"""Actions other than attacks, and tests outside the queue."""

from ...model.combatant import Combatant
from ...model.commands import Challenge, Harm
from ...model.orders import Attack, Contest, Do, Drink, Escape, Move, Reload, Use
from ...model.scene import Ruling
from ...refusal import Illegal, Malformed
from ..book.creatures import passes_through
from ..powers import blood, using
from ..powers.rulings import refer
from ..powers.triggers import confront
from ..powers.zones import follow_zones
from ..shared.checks import may_act, must_afford, must_be_there
from ..shared.ground import must_be_exposed
from ..shared.harming import announce
from ..shared.moving import advance
from ..shared.table import Table
from .arbiter import ARBITER
from .attack import attack
from .bids import bid_of
from .boxes import mark
from .challenge import contest
from .escaping import escape
from .throwing import simple_test
from .upkeep import count_steps, spend_on
from .vetting import category_of, vet_challenge, vet_retests
from .weapons import weapon_for
from .wounds import scorch, wound


def act(table: Table, fighter: Combatant, index: int) -> None:
    order = fighter.actions[index]
    stride = advance(table, ARBITER, fighter, order) if table.scene.places else None
    count_steps(fighter, order, stride)
    if stride:
        follow_zones(table, ARBITER)
        if stride.whole or not may_act(fighter):
            return
    match order:
        case Move():
            raise Illegal("move.no-ground")
        case Attack():
            attack(table, fighter, index, order)
        case Escape():
            escape(table, fighter, order)
        case Reload():
            fighter.conditions.emptied -= {weapon_for(table.chronicle, fighter, order).name}
            table.act("act.reload", fighter)
        case Do():
            if order.cost and index not in fighter.tally.paid:  # it hung on a condition
                spend_on(table, fighter, order)
            _do(table, fighter, order)
        case Use():
            vet_challenge(table.chronicle, fighter, order)
            using.use(table, ARBITER, fighter, order, index)
        case Drink():
            must_be_there(table.chronicle, order)
            blood.vet_drink(table.chronicle, fighter, order)
            confront(table, ARBITER, fighter, order, [table.chronicle[order.target]])
            blood.drink(table, ARBITER, fighter, order)


def _do(table: Table, fighter: Combatant, order: Do) -> None:
    chronicle = table.chronicle
    must_be_there(chronicle, order)
    if order.target:
        target = chronicle[order.target]
        must_be_exposed(chronicle, fighter, [target])
        must_afford(fighter, category_of(order), bid_of(chronicle, fighter, order, None))
        table.act("act.do-to", fighter, target, text=order.text)
        if not contest(table, fighter, order, target, category_of(order), "static" in order.flags):
            return
    else:
        table.act("act.do", fighter, text=order.text)
    refer(table, ARBITER, Ruling(fighter.number, order.targets, 1, text=order.text))


def test(table: Table, command: Challenge) -> None:
    chronicle = table.chronicle
    fighter, target = chronicle[command.who], chronicle[command.target]
    order = Contest(retests=command.retests)
    if fighter is target:
        raise Malformed("target.self", name=fighter.name)
    table.act(f"act.{command.kind}", fighter, target, category=command.category)
    if command.kind == "simple":
        return table.tell("wins", fighter if simple_test(table, fighter, target, "test") >= 0 else target)
    if not table.overruled:
        must_afford(fighter, command.category, bid_of(chronicle, fighter, order, None))
        vet_retests(chronicle, fighter, order.retests)
    # Outside the queue nobody can be asked: the retests that the command names are played.
    stepping, chronicle.scene.stepping = chronicle.scene.stepping, False
    contest(table, fighter, order, target, command.category, command.kind == "static")
    chronicle.scene.stepping = stepping
    return None


def harm(table: Table, command: Harm) -> None:
    target = table.chronicle[command.who]
    announce(table, command, command.type)
    if command.soaked:
        if passes_through(target, command.cause):
            table.tell("passes-through", target)
        elif wound(table, target, command.levels, command.type, None) and command.type == "aggravated":
            scorch(table, target, command.cause, command.levels)
    else:
        mark(table, target, [command.type] * command.levels)
