"""Whether the rules allow what a post may mean."""

from ...engine.declaring import is_playable
from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.orders import Order, Orders, branches
from ...model.verbs import Verb, details_of, order_of
from ...rules.shared.bars import in_sight
from ...rules.shared.system import verb_for
from ...rules.systems import system_of


def lacks_a_target(order: Order, verb: Verb) -> bool:
    return not order.targets and verb.target in ("one", "many")


def foes_in_sight(chronicle: Chronicle, fighter: Combatant) -> list[int]:
    return [foe.number for foe in chronicle.scene.foes(fighter) if in_sight(fighter, foe)]


def is_legal(chronicle: Chronicle, fighter: Combatant, orders: Orders) -> bool:
    each = (branch for order in orders for branch in branches(order))
    if any(lacks_a_target(order, verb_for(system_of(chronicle), chronicle, order)) for order in each):
        return False
    return is_playable(chronicle, fighter, orders)


def made_legal(chronicle: Chronicle, fighter: Combatant, orders: Orders) -> Orders:
    """With the claws that a claw needs, or else without whatever the rules refuse."""
    clawing = [(order_of("claws"), *orders)] if any(order.verb == "claw" for order in orders) else []
    for whole in (orders, *clawing):
        if not whole or is_legal(chronicle, fighter, whole):
            return whole
    kept: Orders = ()
    for order in orders:
        tries = ((*kept, each) for each in (order, _bare(order)))
        kept = next((each for each in tries if is_legal(chronicle, fighter, each)), kept)
    return kept


def _bare(order: Order) -> Order:
    return order_of(order.verb, targets=order.targets, subject=details_of(order)["subject"])
