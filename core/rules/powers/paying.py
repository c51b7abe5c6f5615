"""What orders cost, within a round's limits."""

from collections.abc import Sequence

from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.orders import Activate, Boost, Do, Heal, Order, Use
from ...refusal import refuse
from ..book.catalogue import Powers
from ..book.working import Price, Working
from ..shared.arbiter import Arbiter
from ..shared.checks import must_afford, must_keep_blood_limit


def usual_price(powers: Powers, fighter: Combatant, order: Order) -> Price:
    """Of the orders that both systems have."""
    match order:
        case Use() | Activate():
            return Working.of(powers, fighter, order).price
        case Boost() | Heal():
            return {"blood": order.amount or 1}
        case Do() if order.cost:
            return {order.pool or "blood": order.cost}
    return {}


def _limited_blood(chronicle: Chronicle, arbiter: Arbiter, order: Order, price: Price) -> int:
    """The blood that counts toward the generation's limit."""
    blood = price.get("blood", 0)
    return 0 if blood and order.power and arbiter.powers(chronicle)[order.power].past_limit else blood


def must_pay(chronicle: Chronicle, arbiter: Arbiter, fighter: Combatant, bills: Sequence[tuple[Order, Price]]) -> None:
    needs: Price = {}
    gains: Price = {}
    for order, price in bills:
        for pool, amount in price.items():
            needs[pool] = needs.get(pool, 0) + amount
        if isinstance(order, Activate) and order.verb == "activate" and len(bills) > 1:
            gains |= Working.of(arbiter.powers(chronicle), fighter, order).gains
    for pool, amount in needs.items():
        if amount:
            must_afford(fighter, pool, amount - max(0, gains.get(pool, 0)))
    if needs.get("rage") and needs.get("gnosis"):
        _must_not_mix(fighter, [price for _, price in bills])
    if needs.get("blood"):
        allowed = arbiter.blood_a_round(fighter)
        bloods = [(order, _limited_blood(chronicle, arbiter, order, price)) for order, price in bills]
        # A power that could never fit in a round only takes what is left of this one.
        if due := sum(blood for order, blood in bloods if not (order.power and blood > allowed > 0)):
            must_keep_blood_limit(fighter, due, allowed)


def _must_not_mix(fighter: Combatant, prices: list[Price]) -> None:
    if len([price for price in prices if price.get("rage") or price.get("gnosis")]) > 1:
        refuse(fighter, "rage.gnosis", name=fighter.name)


def pay(chronicle: Chronicle, arbiter: Arbiter, fighter: Combatant, order: Order, price: Price) -> Price:
    """What is paid now. It falls short for a power that costs more blood than any round allows."""
    if blood := _limited_blood(chronicle, arbiter, order, price):
        if order.power and blood > (allowed := arbiter.blood_a_round(fighter)) > 0:
            blood = max(0, allowed - fighter.tally.blood)
            price = {**price, "blood": blood}
        fighter.tally.blood += blood
    for pool, amount in price.items():
        fighter.spend(pool, amount)
    return price


def instalment(arbiter: Arbiter, fighter: Combatant) -> int:
    """The blood that a power under way takes this round."""
    preparing = fighter.conditions.preparing
    return min(preparing.blood, max(0, arbiter.blood_a_round(fighter) - fighter.tally.blood)) if preparing else 0
