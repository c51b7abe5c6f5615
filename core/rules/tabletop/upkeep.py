"""Orders that take no action: blood, Rage and shifting."""

from ...model.commands import Rest, Shake
from ...model.fight import Fight
from ...model.fighter import PHYSICAL, Effect, Fighter
from ...model.orders import Order
from ...refusal import Illegal, Malformed
from ..shared.checks import must_afford, must_be_fit_for, must_have, must_keep_blood_limit
from ..shared.table import Table
from .creatures import BREED_FORMS, blood_of, rage_limit, rating
from .options import option
from .pools import reflex_pool
from .rolling import roll
from .strike import let_go
from .wounds import mend

HIGHEST_BOOST = 10
OVERBOOST_ROUNDS = 3
HEALING_DIFFICULTY = 8
AGGRAVATED_BLOOD = 5
HEALED_FIRST = ("lethal", "bashing")


def in_effect_order(upkeep: tuple[Order, ...]) -> list[Order]:
    """A shift comes first, since the Rage limit depends on the form's Dexterity."""
    return sorted(upkeep, key=lambda order: order.verb != "shift") if len(upkeep) > 1 else list(upkeep)


def _speed(fight: Fight, fighter: Fighter, order: Order) -> int:
    """The extra actions that a `celerity` order asks for."""
    dots = rating(fighter, "celerity")
    if option(fight, "celerity") == "each":
        return order.amount or max(1, min(dots, len(fighter.actions) - 1))
    return order.amount or dots


def price(fight: Fight, fighter: Fighter, order: Order) -> tuple[str, int]:
    match order.verb:
        case "celerity":
            return "blood", _speed(fight, fighter, order) if option(fight, "celerity") == "each" else 1
        case "boost" | "heal":
            return "blood", order.amount or 1
        case "potence":
            return "blood", int(option(fight, "potence") == "dice")
        case "claws":
            return "blood", int("claws" not in fighter.conditions)
        case "rage":
            return "rage", order.amount or 1
        case "shift":
            return "rage", int(order.subject not in (fighter.form, BREED_FORMS[fighter.sheet.breed]))
        case "shake":
            return "rage", int("stunned" in fighter.conditions)
    return order.pool or "blood", order.cost


def limited(fight: Fight, order: Order) -> bool:
    """Whether an order's blood counts toward the generation's limit for a round."""
    return order.verb != "celerity" or option(fight, "celerity") != "each"


def must_pay(fight: Fight, fighter: Fighter, order: Order) -> None:
    pool, amount = price(fight, fighter, order)
    must_afford(fighter, pool, amount)
    if pool == "blood" and amount and limited(fight, order):
        must_keep_blood_limit(fighter, amount, blood_of(fighter.sheet).a_round)


def pay(fight: Fight, fighter: Fighter, order: Order) -> tuple[str, int]:
    pool, amount = price(fight, fighter, order)
    fighter.spend(pool, amount)
    if pool == "blood" and amount and limited(fight, order):
        fighter.count("blood", amount)
    return pool, amount


def vet_power(fight: Fight, fighter: Fighter, order: Order) -> None:
    name, amount = fighter.name, order.amount or 1
    match order.verb:
        case "celerity":
            must_have(fighter, "celerity", max(1, _speed(fight, fighter, order) + fighter.counted("celerity")))
        case "potence":
            must_have(fighter, "potence")
        case "claws":
            must_have(fighter, "protean", 2)
        case "boost":
            if order.subject not in PHYSICAL:
                raise Illegal("boost.not-physical", trait=order.subject)
            if (raised := rating(fighter, order.subject) + amount) > HIGHEST_BOOST:
                raise Illegal("boost.too-high", name=name, trait=order.subject, to=raised, most=HIGHEST_BOOST)
        case "heal":
            _vet_healing(fighter, order)
        case "shift" | "shake" | "rage" if fighter.sheet.kind != "werewolf":
            raise Illegal("werewolf.only", name=name)
        case "rage" if fighter.counted("rage") + amount > rage_limit(fighter):
            raise Illegal("rage.limit", name=name, needed=fighter.counted("rage") + amount, most=rage_limit(fighter))


def _vet_healing(fighter: Fighter, order: Order) -> None:
    if order.subject == "aggravated":
        raise Illegal("heal.aggravated", blood=AGGRAVATED_BLOOD)
    must_afford(fighter, "blood", order.amount or 1)
    wounds = sum(fighter.wounds.of(type) for type in _healed(order))
    if wounds < fighter.counted("healed") + (order.amount or 1):
        raise Illegal("heal.too-much", name=fighter.name, wounds=wounds)


def _healed(order: Order) -> tuple[str, ...]:
    return (order.subject,) if order.subject else HEALED_FIRST


def switch_on(fight: Fight, fighter: Fighter, order: Order) -> None:
    """A power's effect, healing aside. It logs and rolls nothing, so vetting and odds can use it too."""
    match order.verb:
        case "celerity":
            actions = _speed(fight, fighter, order)
            fighter.count("celerity", actions)
            fighter.count("haste" if option(fight, "celerity") == "next" else "extra", actions)
        case "rage":
            fighter.count("rage", order.amount or 1)
            fighter.count("extra", order.amount or 1)
        case "boost":
            _boost(fight, fighter, order.subject, order.amount or 1)
        case "potence":
            fighter.count("potence")
        case "claws":
            fighter.conditions["claws"] = 1
        case "shift":
            fighter.form = order.subject
        case "shake" if fighter.conditions.pop("stunned", None) is None:
            fighter.count("shake")


def _boost(fight: Fight, fighter: Fighter, trait: str, points: int) -> None:
    kept = sum(e.amount for e in fighter.effects if e.boost and e.on == trait and not e.until)
    room = blood_of(fighter.sheet).trait_maximum + 1 - fighter.sheet.rating(trait) - kept
    lasting = max(0, min(points, room))
    if lasting:
        fighter.effects += (Effect(trait, lasting, boost=True),)
    if points > lasting:
        fighter.effects += (Effect(trait, points - lasting, fight.clock + OVERBOOST_ROUNDS - 1, boost=True),)


def prepare(table: Table, fighter: Fighter) -> None:
    """Spends the blood and Rage that were declared, before anyone acts."""
    for order in in_effect_order(fighter.upkeep):
        try:
            if not fighter.ruled:
                must_be_fit_for(fighter, order)
                vet_power(table.fight, fighter, order)
                must_pay(table.fight, fighter, order)
        except Illegal as refusal:
            table.tell("lost.power", fighter, to="owner", aside=True, why=refusal.message)
            fighter.upkeep = tuple(other for other in fighter.upkeep if other is not order)
        else:
            _use(table, fighter, order)
    for index, order in fighter.pending():
        if order.cost and not order.condition and fighter.able and order.cost <= fighter.left(order.pool):
            pay_for_action(table, fighter, index)


def pay_for_action(table: Table, fighter: Fighter, index: int) -> None:
    if fighter.count(f"paid {index}") == 1:
        pool, amount = pay(table.fight, fighter, fighter.actions[index])
        table.tell("spends", fighter, to="owner", aside=True, pool=pool, amount=amount)


def _use(table: Table, fighter: Fighter, order: Order) -> None:
    fight, stunned = table.fight, "stunned" in fighter.conditions
    pool, amount = pay(fight, fighter, order)
    switch_on(fight, fighter, order)
    match order.verb:
        case "heal":
            _heal(table, fighter, order)
        case "shift" | "cover" | "claws":
            table.tell(f"uses.{order.verb}", fighter, aside=True, subject=order.subject)
        case "shake" if stunned:
            table.tell("shakes", fighter, aside=True)
        case "release":
            let_go(fight, fighter)
            table.tell("releases", fighter, aside=True)
        case "celerity" | "rage" | "potence" | "boost":
            points = order.amount or 1
            table.tell(f"uses.{order.verb}", fighter, to="open", aside=True, subject=order.subject, points=points)
    if amount:
        table.tell("spends", fighter, to="owner", aside=True, pool=pool, amount=amount)


def _heal(table: Table, fighter: Fighter, order: Order) -> None:
    table.act("act.heal", fighter)
    if fighter.state == "up" and any(action.verb != "wait" for action in fighter.actions):
        pool = reflex_pool(table.fight, fighter, ("stamina", "survival"), HEALING_DIFFICULTY)
        if not roll(table, fighter, "heal", pool):
            return table.tell("heal.failed", fighter)
    return mend(table, fighter, order.amount or 1, _healed(order), "heals")


def shake(table: Table, command: Shake) -> None:
    fight, fighter = table.fight, table.fight[command.who]
    if fighter.status != "stunned":
        raise Malformed("shake.not-stunned", name=fighter.name)
    if not table.overruled:
        vet_power(fight, fighter, Order("shake"))
        must_afford(fighter, "rage", 1)
    _use(table, fighter, Order("shake"))
    if fight.phase != "between" and not fight.surprise and fighter.number not in fight.order:
        fight.order += (fighter.number,)


def rest(table: Table, command: Rest) -> None:
    fighter = table.fight[command.who]
    if fighter.state in ("dead", "staked", "torpor"):
        table.forbid("declare.unable", name=fighter.name, state=fighter.state)
    if not fighter.wounds.aggravated:
        raise Malformed("rest.nothing", name=fighter.name)
    blood = AGGRAVATED_BLOOD if fighter.sheet.kind == "vampire" else 0
    if not table.overruled:
        must_afford(fighter, "blood", blood)
    table.act("act.rest", fighter)
    fighter.spend("blood", blood)
    mend(table, fighter, 1, ("aggravated",), "heals")
