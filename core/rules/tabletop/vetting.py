"""Whether orders are allowed. A declaration is tried on a copy of the fighter."""

from msgspec import structs

from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.gear import ammo
from ...model.ground import CONTACT
from ...model.orders import (
    WAIT,
    Aim,
    Attack,
    BreakFree,
    Defence,
    Do,
    Draw,
    Drink,
    Flee,
    Heal,
    Order,
    Orders,
    Reload,
    Stand,
    Transform,
    Upkeep,
    Use,
    branches,
)
from ...refusal import refuse
from ..book.creatures import creature
from ..book.figures import is_helpless
from ..book.working import Price
from ..powers.blood import vet_drink
from ..powers.paying import instalment, must_pay
from ..powers.vetting import vet_power
from ..shared.bars import must_be_free
from ..shared.checks import must_be_fit_for, must_be_within_reach, must_carry
from ..shared.claims import vet_on_ground
from ..shared.gear import carried
from ..shared.ground import must_find_cover, range_to
from ..shared.guarding import vet_guard
from ..shared.holds import GRABS, about_to_hold, are_locked, is_held
from ..shared.moving import walk
from .arbiter import ARBITER
from .handling import reloaded, take_effect
from .options import option, powers
from .pools import divided, share_of, smallest_pool
from .strike import BURST_ROUNDS, Strike, has_hands, strike_of
from .upkeep import in_effect_order, must_have_the_form, price, switch_on, vet_upkeep
from .weapons import weapon_named

PINNED = ("clinch", "bite")  # what is left to one who is held
FIGHTING_BACK = (*PINNED, "claw", "punch", "kick", "attack")


def vet(chronicle: Chronicle, fighter: Combatant, orders: Orders) -> None:
    trial = fighter.with_orders(orders)
    bills: list[tuple[Order, Price]] = []
    healed = 0
    for order in (*in_effect_order(trial.upkeep), *trial.actions):
        must_be_fit_for(trial, order)
        for branch in branches(order) if trial.statuses or trial.conditions.preparing else ():
            must_be_free(powers(chronicle), trial, branch)
        if isinstance(order, Upkeep | Do | Use):  # the others cost nothing
            bills.append((order, price(chronicle, trial, order)))
        if isinstance(order, Upkeep):
            vet_upkeep(chronicle, trial, order, healed)
            switch_on(chronicle, trial, order)
            healed += (order.amount or 1) if isinstance(order, Heal) else 0
    for order in trial.actions:
        if isinstance(order, Use):
            vet_power(chronicle, powers(chronicle), trial, order)  # to lack the dots comes before lacking the blood
    bills.append((WAIT, {"willpower": vet_round(chronicle, trial), "blood": instalment(ARBITER, trial)}))
    must_pay(chronicle, ARBITER, fighter, bills)
    grabbed: set[int] = set()
    for order in trial.actions:
        for branch in branches(order):
            vet_on_ground(chronicle, ARBITER, trial, branch)
            helped = branch.verb in ("bite", "drink") and about_to_hold(chronicle, trial, branch)
            vet_action(
                chronicle, _as_needed(fighter, trial, branch), branch, grabbed=branch.target in grabbed or bool(helped)
            )
        if (stride := walk(chronicle, ARBITER, trial, order)) and stride.whole:
            continue
        take_effect(chronicle, trial, order)
        if order.verb in GRABS:
            grabbed.add(order.target)
    must_find_cover(chronicle, trial, fighter.position)


def _as_needed(fighter: Combatant, trial: Combatant, order: Order) -> Combatant:
    """An earlier try to break free may have failed, so what only the held can do is still open."""
    hold = fighter.conditions.held
    if (
        hold
        and not trial.conditions.held
        and (order.verb == "break" or (order.verb, order.target) == ("bite", hold.by))
    ):
        return structs.replace(trial, conditions=structs.replace(trial.conditions, held=hold))
    return trial


def vet_round(chronicle: Chronicle, trial: Combatant) -> int:
    """Checks the actions as a whole, and gives the Willpower that they need."""
    name, actions = trial.name, trial.actions
    willpower = len([order for _, order in trial.pending() if "willpower" in order.flags])
    if willpower and willpower + trial.tally.spent_willpower > 1:
        refuse(trial, "willpower.once", name=name)
    shared = option(chronicle, "actions") == "shared"
    if not shared and any(map(share_of, actions)):
        refuse(trial, "split.no-shares")
    if len(actions) == 1:
        return willpower
    if any(branch.verb == "defend" for order in actions for branch in branches(order)):
        refuse(trial, "defend.whole-round")
    split = divided(chronicle, trial)
    _vet_bought_actions(chronicle, trial, split)
    if split > 1:
        if chronicle.on("no-split"):
            refuse(trial, "split.forbidden", name=name, most=len(actions) - split + 1)
        asked = sum(share_of(order) or 1 for order in actions[:split])
        if shared and any(map(share_of, actions)) and asked > (pool := smallest_pool(chronicle, trial)):
            refuse(trial, "split.too-many-dice", name=name, asked=asked, pool=pool)
    return willpower


def _vet_bought_actions(chronicle: Chronicle, trial: Combatant, split: int) -> None:
    """Speed only buys what the body does. Where nothing is split, the one other action may stand anywhere."""
    actions = enumerate(trial.actions)
    mental = [index for index, order in actions if order.power and not powers(chronicle)[order.power].physical]
    if mental and mental[-1] >= split and (split > 1 or len(mental) > 1):
        refuse(trial, "actions.not-physical", power=trial.actions[mental[-1]].power)


def vet_action(chronicle: Chronicle, fighter: Combatant, order: Order, *, grabbed: bool = False) -> None:
    """`grabbed` says that its target should be held by then."""
    name, held = fighter.name, is_held(chronicle, fighter)
    match order:
        case Attack():
            must_be_within_reach(chronicle, fighter, order)
            strike = strike_of(chronicle, fighter, order)
            vet_strike(chronicle, fighter, strike, chronicle[order.target], grabbed)
        case Defence() | Aim() | Reload() | Draw() | Stand() | Flee() if held:
            refuse(fighter, "held.stuck", name=name)
        case Defence("guard"):
            vet_guard(chronicle, fighter, order)
        case BreakFree() if not held:
            refuse(fighter, "held.not", name=name)
        case Stand() if not fighter.conditions.prone:
            refuse(fighter, "prone.not", name=name)
        case Flee() if fighter.conditions.prone:
            refuse(fighter, "prone.stuck", name=name)
        case Transform(form):
            must_have_the_form(fighter, form)
        case Use():
            vet_power(chronicle, powers(chronicle), fighter, order)
        case Drink():
            vet_drink(chronicle, fighter, order, grabbed=grabbed)
        case Draw() | Reload() | Aim() if not has_hands(chronicle, fighter):
            _must_have_hands(chronicle, fighter)
        case Draw(drawn) if carried(chronicle, fighter, drawn) not in fighter.conditions.thrown:
            must_carry(fighter, carried(chronicle, fighter, drawn))
        case Reload():
            gun = weapon_named(chronicle, reloaded(chronicle, fighter, order))
            if gun and gun.ranged:
                must_carry(fighter, gun.name)
            else:
                refuse(fighter, "reload.nothing", name=name)
        case Aim() if not any((w := weapon_named(chronicle, n)) and w.ranged for n in fighter.sheet.weapons):
            refuse(fighter, "aim.no-weapon", name=name)


def _must_have_hands(chronicle: Chronicle, fighter: Combatant) -> None:
    if not has_hands(chronicle, fighter) and not fighter.has("no-weapons"):  # a power's own bar has spoken already
        refuse(fighter, "form.no-hands", name=fighter.name, form=fighter.form)


def needs_a_hold(chronicle: Chronicle, fighter: Combatant, order: Order) -> bool:
    """For a bite or a drink."""
    target = chronicle[order.target]
    jaws = order.verb == "bite" and powers(chronicle).grants(fighter, "bite")
    return not (jaws or is_helpless(target) or are_locked(chronicle, fighter, target))


def vet_strike(
    chronicle: Chronicle, fighter: Combatant, strike: Strike, target: Combatant, grabbed: bool = False
) -> None:
    name, verb, weapon, conditions = fighter.name, strike.verb, strike.weapon, fighter.conditions
    if (hold := conditions.held) and is_held(chronicle, fighter):
        if verb not in (FIGHTING_BACK if hold.clinch else PINNED) or weapon.ranged or target.number != hold.by:
            refuse(fighter, "held.stuck", name=name)
    elif conditions.prone and not weapon.ranged:
        refuse(fighter, "prone.stuck", name=name)
    if strike.held in conditions.dropped:
        refuse(fighter, "weapon.dropped", name=name, weapon=strike.held)
    if strike.held:
        must_carry(fighter, strike.held)
        _must_have_hands(chronicle, fighter)
    if "thrown" in strike.order.flags and not weapon.thrown:
        refuse(fighter, "throw.nothing", name=name)
    match verb:
        case "claw" if not powers(chronicle).grants(fighter, "claw"):
            refuse(fighter, "claw.none", name=name)
        case "bite" if not powers(chronicle).grants(fighter, "bite"):
            if not creature(fighter).fangs:
                refuse(fighter, "bite.no-fangs", name=name)
            if not grabbed and needs_a_hold(
                chronicle, fighter, structs.replace(strike.order, targets=(target.number,))
            ):
                refuse(fighter, "bite.not-held", name=target.name)
        case "disarm" if not target.in_hand:
            refuse(fighter, "disarm.nothing", name=target.name)
        case "stake" if "staking" not in weapon.tags:
            refuse(fighter, "stake.not-a-stake", weapon=weapon.name)
    distance = range_to(chronicle, fighter, strike.order, target) if weapon.ranged else strike.order.distance
    if weapon.rounds or weapon.rate or strike.order.flags or distance:
        _vet_shot(fighter, strike, distance or 0)


def _vet_shot(fighter: Combatant, strike: Strike, distance: int) -> None:
    weapon, order = strike.weapon, strike.order
    reach = 2 * weapon.range if weapon.ranged else CONTACT
    if distance > reach > 0:
        refuse(fighter, "range.too-far", weapon=weapon.name, distance=distance, most=reach)
    for mode in ("burst", "auto"):
        if mode in order.flags and mode not in weapon.tags:
            refuse(fighter, "weapon.no-mode", weapon=weapon.name, mode=mode)
    if "burst" in order.flags and "auto" in order.flags:
        refuse(fighter, "weapon.one-mode")
    if weapon.rate and fighter.tally.shots.count(weapon.name) >= weapon.rate:
        refuse(fighter, "weapon.rate", weapon=weapon.name, rate=weapon.rate)
    needed = (weapon.rounds + 1) // 2 if "auto" in order.flags else BURST_ROUNDS if "burst" in order.flags else 1
    if weapon.rounds and (loaded := fighter.left(ammo(weapon.name))) < needed:
        refuse(fighter, "weapon.empty", name=fighter.name, weapon=weapon.name, needed=needed, left=loaded)
