"""Blood, spent before anyone acts, and rest."""

from ...model.character import CATEGORIES
from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.commands import Rest
from ...model.health import Wounds
from ...model.orders import Boost, Cover, Defence, Do, Heal, Order, Use, Wait
from ...refusal import Illegal
from ..shared.checks import must_afford, must_be_fit_for, must_keep_blood_limit
from ..shared.table import Table
from .boxes import reassess, track
from .creatures import blood_of
from .options import POWERS

AGGRAVATED_BLOOD = 3
BASHING_PER_BLOOD = 2


def price(chronicle: Chronicle, fighter: Combatant, order: Order) -> tuple[str, int]:
    match order:
        case Use():
            return POWERS.price(fighter, order)
        case Boost() | Heal():
            return "blood", order.amount or 1
        case Do():
            return order.pool or "blood", order.cost
    return "blood", 0


def healed(wounds: Wounds, order: Heal) -> tuple[Wounds, int]:
    """The wounds after healing, and the blood points that found something to heal."""
    for used in range(order.amount or 1):
        if wounds.lethal and order.type != "bashing":
            wounds = wounds.healed(1, ("lethal",))
        elif wounds.bashing and order.type != "lethal":
            wounds = wounds.healed(BASHING_PER_BLOOD, ("bashing",))
        else:
            return wounds, used
    return wounds, order.amount or 1


def vet_upkeep(fighter: Combatant, order: Order) -> None:
    name = fighter.name
    must_be_fit_for(fighter, order)
    match order:
        case Use():
            POWERS.vet(fighter, order)
        case Boost(trait) if trait != "physical":
            raise Illegal("boost.only-physical")
        case Boost(trait, amount):
            raised, most = fighter.left(trait) + (amount or 1), blood_of(fighter.sheet).trait_maximum + 1
            if raised > most:
                raise Illegal("boost.too-high", name=name, trait=trait, to=raised, most=most)
        case Heal("aggravated"):
            raise Illegal("heal.aggravated", blood=AGGRAVATED_BLOOD)
        case Heal() if (used := healed(fighter.wounds, order)[1]) < (order.amount or 1):
            raise Illegal("heal.too-much", name=name, wounds=used)


def switch_on(fighter: Combatant, order: Order) -> None:
    """An order's effect. It logs nothing, so vetting and odds can use it too."""
    match order:
        case Use():
            POWERS.switch_on(fighter, order)
        case Boost():
            fighter.pools["physical"] += order.amount or 1
        case Heal():
            fighter.wounds = healed(fighter.wounds, order)[0]


def take_stance(fighter: Combatant) -> None:
    """One who only waits has moved before any blow is struck."""
    if fighter.actions and isinstance(first := fighter.actions[0], Wait | Defence):
        fighter.tally.steps = first.steps


def must_pay(chronicle: Chronicle, fighter: Combatant, orders: tuple[Order, ...]) -> None:
    prices = [price(chronicle, fighter, order) for order in orders]
    for pool in dict(prices):
        needed = sum(amount for paid, amount in prices if paid == pool)
        must_afford(fighter, pool, needed)
        if pool == "blood" and needed:
            must_keep_blood_limit(fighter, needed, blood_of(fighter.sheet).a_round)


def prepare(table: Table, fighter: Combatant) -> None:
    costly = [order for _, order in fighter.pending() if isinstance(order, Do) and order.cost]
    for order in (*fighter.upkeep, *costly):
        try:
            if not fighter.ruled:
                vet_upkeep(fighter, order)
                must_pay(table.chronicle, fighter, (order,))
        except Illegal as refusal:
            table.tell("lost.power", fighter, to="owner", aside=True, why=refusal.message)
            fighter.upkeep = tuple(other for other in fighter.upkeep if other is not order)
            fighter.done += tuple(index for index, action in fighter.pending() if action is order)
        else:
            _use(table, fighter, order)
    take_stance(fighter)


def _use(table: Table, fighter: Combatant, order: Order) -> None:
    pool, amount = price(table.chronicle, fighter, order)
    wounds = fighter.wounds.total
    fighter.spend(pool, amount)
    if pool == "blood":
        fighter.tally.blood += amount
    switch_on(fighter, order)
    match order:
        case Use(name):
            table.tell_use(fighter, POWERS.named[name])
        case Heal():
            table.act("act.heal", fighter)
            _tell_healing(table, fighter, wounds)
        case Boost(trait):
            table.tell("uses.boost", fighter, to="open", aside=True, subject=trait, points=amount)
        case Cover(grade):
            table.tell("uses.cover", fighter, aside=True, subject=grade)
    if amount:
        table.tell("spends", fighter, to="owner", aside=True, pool=pool, amount=amount)


def _tell_healing(table: Table, fighter: Combatant, wounds: int) -> None:
    was = fighter.state
    reassess(table.chronicle, fighter)
    line = fighter.wounds.level(track(table.chronicle, fighter)).name
    table.tell("heals", fighter, levels=wounds - fighter.wounds.total, level=line)
    if fighter.state == "up" and was != "up":
        table.tell("rises", fighter)


def rest(table: Table, command: Rest) -> None:
    """A night and a day bring traits back, and heal an aggravated box at its price."""
    fighter = table.chronicle[command.who]
    if fighter.state in ("dead", "staked", "torpor"):
        table.forbid("declare.unable", name=fighter.name, state=fighter.state)
    table.act("act.rest", fighter)
    fighter.pools.update({category: fighter.sheet.rating(category) for category in CATEGORIES})
    if fighter.wounds.aggravated:
        for pool, amount in (("blood", AGGRAVATED_BLOOD), ("willpower", 1)):
            if not table.overruled:
                must_afford(fighter, pool, amount)
            fighter.spend(pool, amount)
        wounds, fighter.wounds = fighter.wounds.total, fighter.wounds.plus("aggravated", -1)
        _tell_healing(table, fighter, wounds)
    if fighter.state == "incapacitated":
        come_round(table, fighter)


def come_round(table: Table, fighter: Combatant) -> None:
    if fighter.wounds.total == len(track(table.chronicle, fighter)):  # a mortal who was beaten senseless
        fighter.wounds = fighter.wounds.healed(1, ("bashing",))
    fighter.state = "up"
    fighter.conditions.out_until = None
    table.tell("rises", fighter, aside=True)
