"""Exact odds, from the pools and levels that play itself uses."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.message import message
from ...model.orders import Attack, Contest, Orders, Use
from ..book.creatures import may_be_staked, passes_through
from ..book.figures import Figures
from ..book.steps import Damage
from ..book.working import Working
from ..powers.using import hindrance
from ..powers.vetting import targets_of
from ..shared.flight import outruns
from ..shared.guarding import takers
from ..shared.moving import walk
from ..shared.pool import Pool
from ..shared.system import Forecast, Odds
from .arbiter import ARBITER, as_a_strike, damage_of, power_pool, test_pool
from .attack import levels_to_stake
from .chances import NOTHING, ONE, Chances, Handful, Soak, added, damage_roll, less, mixed, net, soaked, successes
from .exchange import attack_pool, cannot_miss, damage_pool, defence_against, defence_pool, use_defence, wound_of
from .handling import take_effect
from .health import levels_to_fall
from .options import option, powers
from .pools import order_pool, spend_action, traits_of
from .rolling import ones_cancel, tens
from .strike import Strike, strike_of
from .upkeep import in_effect_order, switch_on
from .wounds import Injury, halving, soak_pool, stun_threshold


def _rolled(chronicle: Chronicle, pool: Pool | None) -> Chances:
    """What needs no roll has one success."""
    return successes(Handful.of(chronicle, pool)) if pool else ONE


def botch(chronicle: Chronicle, pool: Pool) -> float:
    if pool.free or not pool.size:
        return 0.0
    if option(chronicle, "botch") == "more-ones":
        return sum(net(pool.size, pool.against, ones_cancel(chronicle, pool), tens(chronicle, pool))[: pool.size])
    miss = (pool.against - 1) / 10
    return miss**pool.size - (miss - 0.1) ** pool.size


def attack_odds(
    chronicle: Chronicle, attacker: Combatant, strike: Strike, pool: Pool | None, target: Combatant
) -> Odds:
    """There is no `pool` for a blow that cannot miss."""
    hits = _rolled(chronicle, pool)
    if pool and (defence := defence_against(chronicle, target, attacker, strike)) is not None:
        hits = less(hits, _rolled(chronicle, defence_pool(chronicle, target, *defence, attacker, strike)))
    levels = NOTHING if strike.verb in ("hold", "disarm") else _levels(chronicle, attacker, strike, target, hits)
    fells = levels_to_stake(target) if strike.stakes and may_be_staked(target) else len(levels)
    return _odds(chronicle, target, hits, botch(chronicle, pool) if pool else 0.0, levels, fells)


def _odds(
    chronicle: Chronicle, target: Combatant, hits: Chances, botched: float, levels: Sequence[float], fells: int
) -> Odds:
    """`fells` is the levels that bring the target down whatever their health."""
    falls = min(fells, max(1, levels_to_fall(chronicle, target)))
    stun = sum(levels[stun_threshold(chronicle, target) + 1 : falls])
    return Odds(sum(hits[1:], 0.0), botched, stun, sum(levels[falls:], 0.0), tuple(levels))


def _levels(chronicle: Chronicle, attacker: Combatant, strike: Strike, target: Combatant, hits: Chances) -> Chances:
    dice = Handful.of(chronicle, damage_pool(chronicle, attacker, strike, target, 1))
    grows = not chronicle.on("no-extra-damage")
    damage = mixed(hits, [NOTHING, *(damage_roll(dice, extra * grows) for extra in range(len(hits) - 1))])
    return _soaked(chronicle, target, damage, wound_of(strike, target))


def soak_of(chronicle: Chronicle, target: Combatant, injury: Injury) -> Soak:
    return Soak(Handful.of(chronicle, soak_pool(chronicle, target, injury)), halving(chronicle, target, injury.type))


def _soaked(chronicle: Chronicle, target: Combatant, damage: Chances, injury: Injury) -> Chances:
    return NOTHING if passes_through(target, injury.cause) else soaked(damage, soak_of(chronicle, target, injury))


def power_odds(chronicle: Chronicle, working: Working, pool: Pool | None, target: Combatant) -> Odds:
    power, user = working.power, working.user
    hits = _rolled(chronicle, pool)
    if (strike := as_a_strike(power, user, target)) and (defence := defence_against(chronicle, target, user, strike)):
        hits = less(hits, _rolled(chronicle, defence_pool(chronicle, target, *defence, user, strike)))
    figures = working.figures(target)
    if target is not user and target.state == "up" and (test := figures.test(power.resist)):
        hits = less(hits, _rolled(chronicle, test_pool(chronicle, target, test, figures)))
    if not chronicle.on("solo") and hindrance(chronicle, ARBITER, working, target):  # a player could not know
        hits = NOTHING
    botched = botch(chronicle, pool) if pool else 0.0
    steps = [step for step in power.steps if isinstance(step, Damage) and (step.on, step.to) == ("success", "target")]
    if target is user or not steps or power.gather:
        earlier = user.conditions.gathering
        had = earlier.successes if earlier and (earlier.power, earlier.target) == (power.name, target.number) else 0
        return Odds(sum(hits[max(1, figures.amount(power.gather) - had) :], 0.0), botched, 0.0, 0.0, ())
    cases = [_power_levels(chronicle, steps, working.figures(target, won), target) for won in range(1, len(hits))]
    levels = mixed(hits, [NOTHING, *cases])
    odds = _odds(chronicle, target, hits, botched, levels, len(levels))
    return structs.replace(odds, stun=0.0) if all(step.soak == "none" for step in steps) else odds


def _power_levels(chronicle: Chronicle, steps: list[Damage], figures: Figures, target: Combatant) -> Chances:
    levels = NOTHING
    for step in (step for step in steps if figures.holds(step.when)):
        sure, pool, injury = damage_of(chronicle, step, figures, target)
        damage = (*(0.0,) * sure, *_rolled(chronicle, pool))
        levels = added(levels, damage if step.soak == "none" else _soaked(chronicle, target, damage, injury))
    return levels


def _powered(chronicle: Chronicle, trial: Combatant) -> Combatant:
    if not trial.tally.prepared:
        for order in in_effect_order(trial.upkeep):
            switch_on(chronicle, trial, order)
    return trial


def forecast(chronicle: Chronicle, fighter: Combatant, orders: Orders) -> list[Forecast]:
    """Each action in turn. A defence that answers one blow is not there for the next."""
    trial = _powered(chronicle, chronicle.scene.trying(fighter, orders))
    targets: dict[int, Combatant] = {}
    forecasts, lines = [], dict[int, Iterator[Combatant]]()
    for index, order in trial.pending():
        pool, odds = None, None
        if (stride := walk(chronicle, ARBITER, trial, order)) and stride.whole:
            forecasts.append(Forecast(order, stride.in_words(order)))
            spend_action(chronicle, trial, index)
            continue
        if isinstance(order, Attack):
            target = next(
                lines.setdefault(order.target, takers(chronicle, powers(chronicle), trial, chronicle[order.target]))
            )
            if target.number not in targets:
                targets[target.number] = _powered(chronicle, chronicle.scene.trying(target))
            strike, target = strike_of(chronicle, trial, order), targets[target.number]
            if not cannot_miss(chronicle, trial, strike, target):
                pool = attack_pool(chronicle, trial, index, strike, target)
            lost = not strike.weapon.ranged and outruns(chronicle, ARBITER, target, trial)
            odds = Odds(0.0, 0.0, 0.0, 0.0, NOTHING) if lost else attack_odds(chronicle, trial, strike, pool, target)
            if pool and (defence := defence_against(chronicle, target, trial, strike)) is not None:
                use_defence(chronicle, target, *defence)
        elif isinstance(order, Use):
            working = Working.of(powers(chronicle), trial, order)
            if aimed := targets_of(chronicle, working, order.targets):
                pool = power_pool(chronicle, working, aimed, order, index)
                odds = power_odds(chronicle, working, pool, aimed[0])
                odds = odds if pool or odds.levels or odds.hit < 1 else None
        elif isinstance(order, Contest) and (traits := traits_of(chronicle, trial, order)):
            pool = order_pool(chronicle, trial, order, traits, index)
        size = message("size.dice", dice=pool.size, difficulty=pool.against) if pool else None
        forecasts.append(Forecast(order, size, pool.dice if pool else (), odds, pool))
        take_effect(chronicle, trial, order)
        if order.verb != "wait":
            spend_action(chronicle, trial, index)
    return forecasts
