"""Whether the rules allow what a post may mean."""

from ...engine.declaring import vet_any_time
from ...model.fight import Fight
from ...model.fighter import Fighter
from ...model.orders import Order, Orders, Verb
from ...refusal import Illegal
from ...rules.systems import system_of


def lacks_a_target(order: Order, verb: Verb) -> bool:
    return not order.targets and verb.target in ("one", "many")


def foes_in_sight(fight: Fight, fighter: Fighter) -> list[int]:
    return [foe.number for foe in fight.foes(fighter) if not foe.hidden]


def is_legal(fight: Fight, fighter: Fighter, orders: Orders) -> bool:
    verbs = system_of(fight).verbs
    if any(lacks_a_target(branch, verbs[branch.verb]) for order in orders for branch in order.branches):
        return False
    try:
        vet_any_time(fight, fighter, orders)
    except Illegal:
        return False
    return True


def made_legal(fight: Fight, fighter: Fighter, orders: Orders) -> Orders:
    """With the claws that a claw needs, or else without whatever the rules refuse."""
    clawing = [(Order("claws"), *orders)] if any(order.verb == "claw" for order in orders) else []
    for whole in (orders, *clawing):
        if not whole or is_legal(fight, fighter, whole):
            return whole
    kept: Orders = ()
    for order in orders:
        tries = ((*kept, each) for each in (order, Order(order.verb, order.targets, subject=order.subject)))
        kept = next((each for each in tries if is_legal(fight, fighter, each)), kept)
    return kept
