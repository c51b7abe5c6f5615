"""Whether orders are allowed. A declaration is tried on a copy of the fighter."""

from ...model.fight import Fight
from ...model.fighter import Fighter
from ...model.gear import ammo
from ...model.orders import Order, Orders
from ...refusal import Illegal
from ..shared.checks import (
    carried,
    must_afford,
    must_be_fit_for,
    must_be_within_reach,
    must_carry,
    must_keep_blood_limit,
)
from .creatures import FORMS, blood_of
from .handling import reloaded, take_effect
from .options import option
from .pools import divided, smallest_pool
from .strike import BURST_ROUNDS, POINT_BLANK, Strike, is_held, strike_of
from .upkeep import in_effect_order, limited, price, switch_on, vet_power
from .verbs import DEFENCES, VERBS
from .weapons import weapon_named

ON_FALLEN = ("bite", "stake")  # meant for those who are down, so they need no `finish`


def vet(fight: Fight, fighter: Fighter, orders: Orders) -> None:
    trial = fighter.with_orders(orders, VERBS)
    needs = {"blood": 0, "rage": 0, "willpower": 0}
    capped = 0
    for order in (*in_effect_order(trial.upkeep), *trial.actions):
        must_be_fit_for(trial, order)
        if (upkeep := VERBS[order.verb].role == "upkeep") or order.cost:
            pool, amount = price(fight, trial, order)
            needs[pool] += amount
            capped += amount if pool == "blood" and limited(fight, order) else 0
        if upkeep:
            vet_power(fight, trial, order)
            switch_on(fight, trial, order)
            if order.verb == "heal":
                trial.count("healed", order.amount or 1)
    needs["willpower"] += vet_round(fight, trial)
    for pool, amount in needs.items():
        if amount:
            must_afford(fighter, pool, amount)
    if capped:
        must_keep_blood_limit(fighter, capped, blood_of(fighter.sheet).a_round)
    grabbed: set[int] = set()
    for order in trial.actions:
        for branch in order.branches:
            vet_action(fight, trial, branch, grabbed)
        take_effect(fight, trial, order)
        if order.verb in ("clinch", "hold"):
            grabbed.add(order.target)


def vet_round(fight: Fight, trial: Fighter) -> int:
    """Checks the actions as a whole, and gives the Willpower that they need."""
    name, actions = trial.name, trial.actions
    willpower = len([order for _, order in trial.pending() if "willpower" in order.flags])
    if willpower and willpower + trial.counted("willpower") > 1:
        raise Illegal("willpower.once", name=name)
    shared = option(fight, "actions") == "shared"
    if not shared and any(order.dice for order in actions):
        raise Illegal("split.no-shares")
    if len(actions) == 1:
        return willpower
    if any(branch.verb == "defend" for order in actions for branch in order.branches):
        raise Illegal("defend.whole-round")
    if (split := divided(trial)) > 1:
        if fight.on("no-split"):
            raise Illegal("split.forbidden", name=name, most=len(actions) - split + 1)
        asked = sum(order.dice or 1 for order in actions[:split])
        if shared and any(order.dice for order in actions) and asked > (pool := smallest_pool(fight, trial)):
            raise Illegal("split.too-many-dice", name=name, asked=asked, pool=pool)
    return willpower


def vet_action(fight: Fight, fighter: Fighter, order: Order, grabbed: set[int]) -> None:
    name, verb = fighter.name, order.verb
    if VERBS[verb].role == "attack":
        must_be_within_reach(fight, fighter, order, on_fallen=verb in ON_FALLEN)
        strike = strike_of(fight, fighter, order)
        return vet_strike(fight, fighter, strike, fight[order.target], order.target in grabbed)
    held = is_held(fight, fighter)
    if held and (verb in DEFENCES or verb in ("aim", "reload", "draw", "stand", "flee")):
        raise Illegal("held.stuck", name=name)
    match verb:
        case "break" if not held:
            raise Illegal("held.not", name=name)
        case "stand" if "prone" not in fighter.conditions:
            raise Illegal("prone.not", name=name)
        case "flee" if "prone" in fighter.conditions:
            raise Illegal("prone.stuck", name=name)
        case "transform" if fighter.sheet.kind != "werewolf":
            raise Illegal("werewolf.only", name=name)
        case "draw":
            must_carry(fighter, carried(fighter, order.subject))
        case "reload":
            gun = weapon_named(fight, reloaded(fighter, order))
            if gun is None or not gun.ranged:
                raise Illegal("reload.nothing", name=name)
            must_carry(fighter, gun.name)
        case "aim":
            if not any((w := weapon_named(fight, n)) and w.ranged for n in fighter.sheet.weapons):
                raise Illegal("aim.no-weapon", name=name)
    return None


def vet_strike(fight: Fight, fighter: Fighter, strike: Strike, target: Fighter, grabbed: bool = False) -> None:
    name, verb, weapon = fighter.name, strike.verb, strike.weapon
    if conditions := fighter.conditions:
        if is_held(fight, fighter) and (verb not in ("clinch", "bite") or target.number != conditions["held"]):
            raise Illegal("held.stuck", name=name)
        if "prone" in conditions and not weapon.ranged:
            raise Illegal("prone.stuck", name=name)
        if f"dropped {strike.held}" in conditions:
            raise Illegal("weapon.dropped", name=name, weapon=strike.held)
    if strike.held:
        must_carry(fighter, strike.held)
    natural = FORMS[fighter.form].attacks
    match verb:
        case "claw" if verb not in natural and "claws" not in conditions:
            raise Illegal("claw.none", name=name)
        case "bite" if verb not in natural and fighter.sheet.kind != "vampire":
            raise Illegal("bite.no-fangs", name=name)
        case "bite" if verb not in natural and not (grabbed or _helpless(fight, target)):
            raise Illegal("bite.not-held", name=target.name)
        case "disarm" if not target.in_hand:
            raise Illegal("disarm.nothing", name=target.name)
        case "stake" if "staking" not in weapon.tags:
            raise Illegal("stake.not-a-stake", weapon=weapon.name)
    if weapon.rounds or weapon.rate or strike.order.flags or strike.order.distance:
        _vet_shot(fighter, strike)


def _helpless(fight: Fight, target: Fighter) -> bool:
    return target.state != "up" or "prone" in target.conditions or is_held(fight, target)


def _vet_shot(fighter: Fighter, strike: Strike) -> None:
    weapon, order = strike.weapon, strike.order
    reach = 2 * weapon.range if weapon.ranged else POINT_BLANK
    if order.distance and order.distance > reach > 0:
        raise Illegal("range.too-far", weapon=weapon.name, distance=order.distance, most=reach)
    for mode in ("burst", "auto"):
        if mode in order.flags and mode not in weapon.tags:
            raise Illegal("weapon.no-mode", weapon=weapon.name, mode=mode)
    if "burst" in order.flags and "auto" in order.flags:
        raise Illegal("weapon.one-mode")
    if weapon.rate and fighter.counted(f"shots {weapon.name}") >= weapon.rate:
        raise Illegal("weapon.rate", weapon=weapon.name, rate=weapon.rate)
    needed = (weapon.rounds + 1) // 2 if "auto" in order.flags else BURST_ROUNDS if "burst" in order.flags else 1
    if weapon.rounds and (loaded := fighter.left(ammo(weapon.name))) < needed:
        raise Illegal("weapon.empty", name=fighter.name, weapon=weapon.name, needed=needed, left=loaded)
