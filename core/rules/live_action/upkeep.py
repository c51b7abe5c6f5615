"""Blood, spent before anyone acts, and rest."""

from ...model.character import CATEGORIES
from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.commands import Rest
from ...model.orders import WAIT, Action, Activate, Boost, Cover, Defence, Do, Heal, Order, Stop, Use, Wait
from ...refusal import Illegal, refuse
from ..book import working
from ..book.working import Price
from ..powers import paying, using
from ..powers.triggers import end_power
from ..powers.vetting import vet_power, vet_stop
from ..shared.bars import must_be_free
from ..shared.checks import charge, must_be_fit_for
from ..shared.healing import healed
from ..shared.moving import Stride
from ..shared.table import Table
from .arbiter import ARBITER
from .boxes import tell_healing, track
from .creatures import blood_of
from .options import powers
from .verbs import STEPS

AGGRAVATED_BLOOD = 3
BASHING_PER_BLOOD = 2


def price(chronicle: Chronicle, fighter: Combatant, order: Order) -> Price:
    return paying.usual_price(powers(chronicle), fighter, order)


def vet_upkeep(chronicle: Chronicle, fighter: Combatant, order: Order) -> None:
    name = fighter.name
    must_be_fit_for(fighter, order)
    must_be_free(powers(chronicle), fighter, order)
    match order:
        case Use() | Activate():
            vet_power(chronicle, powers(chronicle), fighter, order)
        case Stop():
            vet_stop(fighter, chronicle, order)
        case Boost(trait) if trait != "physical":
            refuse(fighter, "boost.only-physical")
        case Boost(trait, amount):
            raised, most = fighter.left(trait) + (amount or 1), blood_of(fighter.sheet).trait_maximum + 1
            if raised > most:
                refuse(fighter, "boost.too-high", name=name, trait=trait, to=raised, most=most)
        case Heal("aggravated"):
            refuse(fighter, "heal.aggravated", blood=AGGRAVATED_BLOOD)
        case Heal() if (used := healed(fighter.wounds, order, BASHING_PER_BLOOD)[1]) < (order.amount or 1):
            refuse(fighter, "heal.too-much", name=name, wounds=used)


def switch_on(chronicle: Chronicle, fighter: Combatant, order: Order) -> None:
    """An order's effect. It logs nothing, so vetting and odds can use it too."""
    match order:
        case Activate():
            working.switch_on(powers(chronicle), fighter, order)
        case Stop():
            fighter.switch_off(order.power)
        case Boost():
            fighter.pools["physical"] += order.amount or 1
        case Heal():
            fighter.wounds = healed(fighter.wounds, order, BASHING_PER_BLOOD)[0]


def take_stance(fighter: Combatant) -> None:
    """One who only waits has moved before any blow is struck."""
    if fighter.actions and isinstance(first := fighter.actions[0], Wait | Defence):
        fighter.tally.steps = first.steps


def count_steps(fighter: Combatant, order: Action, stride: Stride | None) -> None:
    """They weigh on totals until the next action. The off hand is no new one."""
    if (steps := min(STEPS, stride.metres) if stride else order.steps) or order.verb != "offhand":
        fighter.tally.steps = steps


def must_pay(chronicle: Chronicle, fighter: Combatant, orders: tuple[Order, ...], owed: int = 0) -> None:
    """`owed` is the blood that a power under way will take."""
    bills = [(order, price(chronicle, fighter, order)) for order in orders]
    paying.must_pay(chronicle, ARBITER, fighter, [*bills, (WAIT, {"blood": owed})])


def prepare(table: Table, fighter: Combatant) -> None:
    costly = {at: do for at, do in fighter.pending() if isinstance(do, Do) and do.cost and not do.condition}
    fighter.tally.paid += tuple(costly)
    for order in (*fighter.upkeep, *costly.values()):
        try:
            spend_on(table, fighter, order)
        except Illegal as refusal:
            table.tell("lost.power", fighter, to="owner", aside=True, why=refusal.message)
            fighter.upkeep = tuple(other for other in fighter.upkeep if other is not order)
            fighter.done += tuple(index for index, action in fighter.pending() if action is order)
    take_stance(fighter)


def spend_on(table: Table, fighter: Combatant, order: Order) -> None:
    chronicle = table.chronicle
    vet_upkeep(chronicle, fighter, order)
    must_pay(chronicle, fighter, (order,))
    if isinstance(order, Activate):
        return using.use(table, ARBITER, fighter, order)
    if isinstance(order, Stop):
        return end_power(table, ARBITER, fighter, order)
    paid, wounds = (
        paying.pay(chronicle, ARBITER, fighter, order, price(chronicle, fighter, order)),
        fighter.wounds.total,
    )
    switch_on(chronicle, fighter, order)
    match order:
        case Heal():
            table.act("act.heal", fighter)
            tell_healing(table, fighter, wounds)
        case Boost(trait):
            table.tell("uses.boost", fighter, to="open", aside=True, subject=trait, points=paid["blood"])
        case Cover(grade):
            table.tell("uses.cover", fighter, aside=True, subject=grade)
    return table.tell_spending(fighter, paid)


def rest(table: Table, command: Rest) -> None:
    """A night and a day bring traits back, and heal an aggravated box at its price."""
    fighter = table.chronicle[command.who]
    if fighter.state in ("dead", "staked", "torpor"):
        table.forbid("declare.unable", name=fighter.name, state=fighter.state)
    if command.nightly and fighter.rested_on == table.chronicle.night:
        table.forbid("rest.once", name=fighter.name)
    fighter.rested_on = table.chronicle.night
    table.act("act.rest", fighter)
    fighter.pools.update({category: fighter.sheet.rating(category) for category in CATEGORIES})
    if fighter.wounds.aggravated:
        price = {"blood": AGGRAVATED_BLOOD, "willpower": 1}
        charge(table, fighter, price)
        wounds, fighter.wounds = fighter.wounds.total, fighter.wounds.plus("aggravated", -1)
        tell_healing(table, fighter, wounds)
        table.tell_spending(fighter, price)
    if fighter.state == "incapacitated":
        come_round(table, fighter)


def come_round(table: Table, fighter: Combatant) -> None:
    if fighter.wounds.total == len(track(table.chronicle, fighter)):  # a mortal who was beaten senseless
        fighter.wounds = fighter.wounds.healed(1, ("bashing",))
    fighter.state = "up"
    fighter.conditions.out_until = None
    table.tell_rising(fighter, aside=True)
