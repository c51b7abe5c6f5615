"""Blood, spent before anyone acts, and rest."""

from ...model.commands import Rest
from ...model.events import Audience
from ...model.fight import Fight
from ...model.fighter import CATEGORIES, Fighter
from ...model.health import Wounds
from ...model.orders import Order
from ...refusal import Illegal
from ..shared.checks import must_afford, must_be_fit_for, must_have, must_keep_blood_limit
from ..shared.table import Table
from .boxes import reassess, track
from .creatures import blood_of, level

AGGRAVATED_BLOOD = 3
BASHING_PER_BLOOD = 2


def price(fight: Fight, fighter: Fighter, order: Order) -> tuple[str, int]:
    match order.verb:
        case "celerity":
            return "blood", 1
        case "boost" | "heal":
            return "blood", order.amount or 1
        case "claws":
            return "blood", int("claws" not in fighter.conditions)
    return order.pool or "blood", order.cost


def healed(wounds: Wounds, order: Order) -> tuple[Wounds, int]:
    """The wounds after healing, and the blood points that found something to heal."""
    for used in range(order.amount or 1):
        if wounds.lethal and order.subject != "bashing":
            wounds = wounds.healed(1, ("lethal",))
        elif wounds.bashing and order.subject != "lethal":
            wounds = wounds.healed(BASHING_PER_BLOOD, ("bashing",))
        else:
            return wounds, used
    return wounds, order.amount or 1


def vet_power(fighter: Fighter, order: Order) -> None:
    name = fighter.name
    must_be_fit_for(fighter, order)
    match order.verb:
        case "celerity":
            must_have(fighter, "celerity", order.amount or 1)
        case "claws":
            must_have(fighter, "protean", 2)
        case "aegis":
            must_have(fighter, "fortitude", 5)
            must_have(fighter, "willpower")
        case "boost" if order.subject != "physical":
            raise Illegal("boost.only-physical")
        case "boost":
            raised, most = (fighter.left("physical") + (order.amount or 1), blood_of(fighter.sheet).trait_maximum + 1)
            if raised > most:
                raise Illegal("boost.too-high", name=name, trait="physical", to=raised, most=most)
        case "heal" if order.subject == "aggravated":
            raise Illegal("heal.aggravated", blood=AGGRAVATED_BLOOD)
        case "heal" if (used := healed(fighter.wounds, order)[1]) < (order.amount or 1):
            raise Illegal("heal.too-much", name=name, wounds=used)


def switch_on(fighter: Fighter, order: Order) -> None:
    """A power's effect. It logs nothing, so vetting and odds can use it too."""
    match order.verb:
        case "celerity":
            fighter.tally["celerity"] = order.amount or max(1, level(fighter, "celerity"))
        case "boost":
            fighter.pools["physical"] += order.amount or 1
        case "claws":
            fighter.conditions["claws"] = 1
        case "heal":
            fighter.wounds = healed(fighter.wounds, order)[0]


def must_pay(fight: Fight, fighter: Fighter, orders: tuple[Order, ...]) -> None:
    prices = [price(fight, fighter, order) for order in orders]
    for pool in dict(prices):
        needed = sum(amount for paid, amount in prices if paid == pool)
        must_afford(fighter, pool, needed)
        if pool == "blood" and needed:
            must_keep_blood_limit(fighter, needed, blood_of(fighter.sheet).a_round)


def prepare(table: Table, fighter: Fighter) -> None:
    costly = [order for _, order in fighter.pending() if order.cost]
    for order in (*fighter.upkeep, *costly):
        try:
            if not fighter.ruled:
                vet_power(fighter, order)
                must_pay(table.fight, fighter, (order,))
        except Illegal as refusal:
            table.tell("lost.power", fighter, to="owner", aside=True, why=refusal.message)
            fighter.upkeep = tuple(other for other in fighter.upkeep if other is not order)
            fighter.done += tuple(index for index, action in fighter.pending() if action is order)
        else:
            _use(table, fighter, order)
    if fighter.actions and (first := fighter.actions[0]).verb in ("wait", "counter"):
        fighter.tally["steps"] = first.steps


def _use(table: Table, fighter: Fighter, order: Order) -> None:
    pool, amount = price(table.fight, fighter, order)
    wounds = fighter.wounds.total
    fighter.spend(pool, amount)
    fighter.count(pool, amount)
    switch_on(fighter, order)
    if order.verb == "heal":
        table.act("act.heal", fighter)
        _tell_healing(table, fighter, wounds)
    elif order.verb in ("celerity", "boost", "claws", "cover"):
        audience: Audience = "all" if order.verb in ("claws", "cover") else "open"
        table.tell(f"uses.{order.verb}", fighter, to=audience, aside=True, subject=order.subject, points=amount)
    if amount:
        table.tell("spends", fighter, to="owner", aside=True, pool=pool, amount=amount)


def _tell_healing(table: Table, fighter: Fighter, wounds: int) -> None:
    was = fighter.state
    reassess(table.fight, fighter)
    line = fighter.wounds.level(track(table.fight, fighter)).name
    table.tell("heals", fighter, levels=wounds - fighter.wounds.total, level=line)
    if fighter.state == "up" and was != "up":
        table.tell("rises", fighter)


def rest(table: Table, command: Rest) -> None:
    """A night and a day bring traits back, and heal an aggravated box at its price."""
    fighter = table.fight[command.who]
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


def come_round(table: Table, fighter: Fighter) -> None:
    if fighter.wounds.total == len(track(table.fight, fighter)):  # a mortal who was beaten senseless
        fighter.wounds = fighter.wounds.healed(1, ("bashing",))
    fighter.state = "up"
    fighter.conditions.pop("out", None)
    table.tell("rises", fighter, aside=True)
