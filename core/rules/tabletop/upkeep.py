"""Orders that take no action: powers, blood, Rage and shifting."""

from collections.abc import Sequence

from ...model.character import PHYSICAL
from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.commands import Rest, ShakeOff
from ...model.events import total
from ...model.orders import Activate, Boost, Cover, Do, Heal, Order, Rage, Release, Shake, Shift, Stop, Upkeep
from ...model.statuses import BOOST, Modifier, Status, effect
from ...refusal import Illegal, Malformed, refuse
from ..book import working
from ..book.creatures import breed_of, creature
from ..book.ratings import rating, trait_changes
from ..book.working import Price
from ..powers import paying, using
from ..powers.triggers import end_power
from ..powers.vetting import vet_power, vet_stop
from ..shared.bars import must_be_free
from ..shared.checks import charge, must_afford, must_be_fit_for
from ..shared.holds import let_go
from ..shared.table import Table
from .arbiter import ARBITER
from .creatures import blood_of, rage_limit
from .options import powers
from .pools import reflex_pool
from .rolling import roll
from .wounds import mend

HIGHEST_BOOST = 10
OVERBOOST_ROUNDS = 3
HEALING_DIFFICULTY = 8
AGGRAVATED_BLOOD = 5
_FIRST = {"shift": 0, "stop": 0, "activate": 1}
HEALED_FIRST = ("lethal", "bashing")


def in_effect_order(upkeep: tuple[Upkeep, ...]) -> Sequence[Upkeep]:
    """A shift comes first, since the Rage limit depends on the form's Dexterity. Then powers, which may give Rage."""
    return sorted(upkeep, key=lambda order: _FIRST.get(order.verb, 2)) if len(upkeep) > 1 else upkeep


def price(chronicle: Chronicle, fighter: Combatant, order: Order) -> Price:
    match order:
        case Rage(amount):
            return {"rage": amount or 1}
        case Shift(form) if form not in (fighter.form, breed_of(fighter).form):
            return {"rage": 1}
        case Shake() if fighter.stunned:
            return {"rage": 1}
    return paying.usual_price(powers(chronicle), fighter, order)


def must_pay(chronicle: Chronicle, fighter: Combatant, order: Order) -> None:
    paying.must_pay(chronicle, ARBITER, fighter, [(order, price(chronicle, fighter, order))])


def pay(chronicle: Chronicle, fighter: Combatant, order: Order) -> Price:
    return paying.pay(chronicle, ARBITER, fighter, order, price(chronicle, fighter, order))


def vet_upkeep(chronicle: Chronicle, fighter: Combatant, order: Upkeep, healed: int = 0) -> None:
    """`healed` is what the orders before this one would heal."""
    name = fighter.name
    match order:
        case Activate():
            vet_power(chronicle, powers(chronicle), fighter, order)
        case Stop():
            vet_stop(fighter, chronicle, order)
        case Boost(trait, amount):
            if trait not in PHYSICAL:
                refuse(fighter, "boost.not-physical", trait=trait)
            if (raised := rating(fighter, trait) + (amount or 1)) > HIGHEST_BOOST:
                refuse(fighter, "boost.too-high", name=name, trait=trait, to=raised, most=HIGHEST_BOOST)
        case Heal():
            _vet_healing(fighter, order, healed)
        case Shift(form):
            must_have_the_form(fighter, form)
        case Shake() | Rage() if "rage" not in creature(fighter).pools:
            refuse(fighter, "werewolf.only", name=name)
        case Rage(amount) if (needed := fighter.in_use("rage") + (amount or 1)) > rage_limit(fighter):
            refuse(fighter, "rage.limit", name=name, needed=needed, most=rage_limit(fighter))


def must_have_the_form(fighter: Combatant, form: str) -> None:
    forms = tuple(creature(fighter).forms)
    if not forms:
        refuse(fighter, "werewolf.only", name=fighter.name)
    elif form not in forms:
        refuse(fighter, "form.not-theirs", name=fighter.name, form=form, forms=forms)


def _vet_healing(fighter: Combatant, order: Heal, healed: int) -> None:
    if order.type == "aggravated":
        refuse(fighter, "heal.aggravated", blood=AGGRAVATED_BLOOD)
    must_afford(fighter, "blood", order.amount or 1)
    wounds = sum(fighter.wounds.of(type) for type in _healed(order))
    if wounds < healed + (order.amount or 1):
        refuse(fighter, "heal.too-much", name=fighter.name, wounds=wounds)


def _healed(order: Heal) -> tuple[str, ...]:
    return (order.type,) if order.type else HEALED_FIRST


def switch_on(chronicle: Chronicle, fighter: Combatant, order: Upkeep) -> None:
    """An order's effect, healing aside. It logs and rolls nothing, so vetting and odds can use it too."""
    match order:
        case Activate():
            working.switch_on(powers(chronicle), fighter, order)
        case Stop():
            fighter.switch_off(order.power)
        case Rage(amount):
            fighter.statuses += (Status("rage", (Modifier("actions", amount or 1),), rounds=1, level=amount or 1),)
        case Boost(trait, amount):
            _boost(fighter, trait, amount or 1)
        case Shift(form):
            fighter.form = form
        case Shake() if fighter.stunned:
            fighter.conditions.stunned_until = None
        case Shake():
            fighter.tally.will_shake = True


def _boost(fighter: Combatant, trait: str, points: int) -> None:
    """Up to a dot past the generation's maximum it lasts the scene. The rest soon fades."""
    kept = trait_changes((status for status in fighter.statuses if status.source == BOOST and not status.rounds), trait)
    room = blood_of(fighter.sheet).trait_maximum + 1 - fighter.sheet.rating(trait) - total(kept)
    lasting = max(0, min(points, room))
    for dots, rounds in ((lasting, 0), (points - lasting, OVERBOOST_ROUNDS)):
        if dots:
            fighter.statuses += (effect(trait, dots, rounds, source=BOOST),)


def prepare(table: Table, fighter: Combatant) -> None:
    """Spends the blood and Rage that were declared, before anyone acts."""
    for order in in_effect_order(fighter.upkeep):
        try:
            _spend_on(table, fighter, order)
        except Illegal as refusal:
            table.tell("lost.power", fighter, to="owner", aside=True, why=refusal.message)
            fighter.upkeep = tuple(other for other in fighter.upkeep if other is not order)
    for index, action in fighter.pending():
        costly = isinstance(action, Do) and 0 < action.cost <= fighter.left(action.pool)
        if costly and not action.condition and fighter.able:
            pay_for_action(table, fighter, index)


def _spend_on(table: Table, fighter: Combatant, order: Upkeep) -> None:
    chronicle = table.chronicle
    must_be_fit_for(fighter, order)
    must_be_free(powers(chronicle), fighter, order)
    if isinstance(order, Activate):
        speed = powers(chronicle).total(fighter, "initiative")
        using.use(table, ARBITER, fighter, order)
        return _quicken(table, fighter, powers(chronicle).total(fighter, "initiative") - speed)
    vet_upkeep(chronicle, fighter, order)
    must_pay(chronicle, fighter, order)
    return end_power(table, ARBITER, fighter, order) if isinstance(order, Stop) else _use(table, fighter, order)


def _quicken(table: Table, fighter: Combatant, gained: int) -> None:
    """The die is cast, but nobody has acted yet."""
    if gained:
        fighter.initiative += gained
        fighter.tally.quickened += gained
        table.chronicle.sort_by_initiative()


def pay_for_action(table: Table, fighter: Combatant, index: int) -> None:
    if index not in fighter.tally.paid:
        fighter.tally.paid += (index,)
        table.tell_spending(fighter, pay(table.chronicle, fighter, fighter.actions[index]))


def _use(table: Table, fighter: Combatant, order: Upkeep) -> None:
    chronicle, stunned = table.chronicle, fighter.stunned
    paid = pay(chronicle, fighter, order)
    switch_on(chronicle, fighter, order)
    match order:
        case Heal():
            _heal(table, fighter, order)
        case Shift(subject) | Cover(subject):
            table.tell(f"uses.{order.verb}", fighter, aside=True, subject=subject)
        case Shake() if stunned:
            table.tell("shakes", fighter, aside=True)
        case Release() if fighter.conditions.holding:
            let_go(table, fighter)
        case Release():
            table.tell("releases", fighter, aside=True)
        case Rage(points):
            table.tell("uses.rage", fighter, to="open", aside=True, points=points or 1)
        case Boost(trait, points):
            table.tell("uses.boost", fighter, to="open", aside=True, subject=trait, points=points or 1)
    table.tell_spending(fighter, paid)


def _heal(table: Table, fighter: Combatant, order: Heal) -> None:
    table.act("act.heal", fighter)
    if fighter.state == "up" and any(action.verb != "wait" for action in fighter.actions):
        pool = reflex_pool(table.chronicle, fighter, ("stamina", "survival"), HEALING_DIFFICULTY)
        if not roll(table, fighter, "heal", pool):
            return table.tell("heal.failed", fighter)
    return mend(table, fighter, order.amount or 1, _healed(order))


def shake(table: Table, command: ShakeOff) -> None:
    chronicle, fighter = table.chronicle, table.chronicle[command.who]
    if fighter.full_state != "stunned":
        raise Malformed("shake.not-stunned", name=fighter.name)
    if not table.overruled:
        vet_upkeep(chronicle, fighter, Shake())
        must_afford(fighter, "rage", 1)
    _use(table, fighter, Shake())
    scene = table.scene
    if scene.phase != "between" and not scene.surprise and fighter.number not in scene.order:
        scene.order += (fighter.number,)


def rest(table: Table, command: Rest) -> None:
    fighter = table.chronicle[command.who]
    if fighter.state in ("dead", "staked", "torpor"):
        table.forbid("declare.unable", name=fighter.name, state=fighter.state)
    if not fighter.wounds.aggravated:
        raise Malformed("rest.nothing", name=fighter.name)
    undead, again = creature(fighter).undead, command.nightly and fighter.rested_on == table.chronicle.night
    if command.nightly and not undead:
        table.forbid("rest.living", name=fighter.name)
    fighter.rested_on = table.chronicle.night
    price = {"blood": AGGRAVATED_BLOOD, "willpower": int(again)} if undead else {}
    charge(table, fighter, price)
    table.act("act.rest", fighter)
    mend(table, fighter, 1, ("aggravated",))
    table.tell_spending(fighter, price)
