"""Exact odds, from the pools and levels that play itself uses."""

from functools import lru_cache
from math import comb

from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.events import total
from ...model.message import message
from ...model.orders import Attack, Contest, Orders
from ..shared.creatures import creature
from ..shared.system import Forecast, Odds
from .attack import STAKING_LEVELS
from .exchange import attack_pool, damage_pool, defence_against, defence_pool, use_defence, wound_of
from .handling import take_effect
from .health import track
from .options import option
from .pools import order_pool, spend_action, traits_of
from .rolling import Pool, ones_cancel, specialty
from .strike import Strike, strike_of
from .upkeep import in_effect_order, switch_on
from .wounds import levels_dealt, soak_pool, stun_threshold

Chances = tuple[float, ...]  # the chance of 0, 1, 2... of something
# A 10 may roll again for ever. Past this many in a row the chance is below a float's precision.
_REROLLS = 16


def _add(first: Chances, second: Chances) -> Chances:
    sums = [0.0] * (len(first) + len(second) - 1)
    for shift, weight in enumerate(second):
        for place, chance in enumerate(first, shift):
            sums[place] += chance * weight
    return tuple(sums)


def _less(first: Chances, second: Chances) -> Chances:
    """The first minus the second, never below zero."""
    differences, zero = _add(first, second[::-1]), len(second)
    return (sum(differences[:zero]), *differences[zero:])


@lru_cache(maxsize=512)
def _net(size: int, against: int, cancels: bool, tens: str) -> Chances:
    """The chances of successes minus 1s, from `-size` up."""
    hit = (11 - against) / 10
    if not cancels and not tens:
        binomial = (comb(size, hits) * hit**hits * (1 - hit) ** (size - hits) for hits in range(size + 1))
        return (*(0.0,) * size, *binomial)
    die = [0.1 * cancels, 1 - hit - 0.1 * cancels, hit]
    if tens == "double":
        die[2:] = [hit - 0.1, 0.1]
    elif tens == "reroll":
        again = [1 - hit, *(0.1**tens_in_a_row * (hit - 0.1 * hit) for tens_in_a_row in range(_REROLLS))]
        die[2:] = [0.1 * chance + (hit - 0.1) * (more == 0) for more, chance in enumerate(again)]
    chances: Chances = (1.0,)
    for _ in range(size):
        chances = _add(chances, tuple(die))[: 3 * size + _REROLLS]
    return chances


def _net_of(chronicle: Chronicle, pool: Pool) -> Chances:
    return _net(pool.size, pool.against, ones_cancel(chronicle, pool), specialty(chronicle, pool))


def successes(chronicle: Chronicle, pool: Pool) -> Chances:
    if not pool.size:
        return (1.0,)
    net, zero = _net_of(chronicle, pool), pool.size + 1
    return (*(0.0,) * total(pool.free), sum(net[:zero]), *net[zero:])


def botch(chronicle: Chronicle, pool: Pool) -> float:
    if pool.free or not pool.size:
        return 0.0
    if option(chronicle, "botch") == "more-ones":
        return sum(_net_of(chronicle, pool)[: pool.size])
    miss = (pool.against - 1) / 10
    return miss**pool.size - (miss - 0.1) ** pool.size


def attack_odds(chronicle: Chronicle, attacker: Combatant, index: int, strike: Strike, target: Combatant) -> Odds:
    pool = attack_pool(chronicle, attacker, index, strike, target)
    hits = successes(chronicle, pool)
    if (defence := defence_against(chronicle, target, attacker, strike)) is not None:
        hits = _less(hits, successes(chronicle, defence_pool(chronicle, target, *defence, strike)))
    levels = [1.0] if strike.verb in ("hold", "disarm") else _levels(chronicle, attacker, strike, target, hits)
    falls = max(1, len(track(chronicle, target)) - target.wounds.total)
    if strike.verb == "stake" and creature(target).undead:
        falls = min(falls, STAKING_LEVELS)
    stun = sum(levels[stun_threshold(chronicle, target) + 1 : falls])
    return Odds(sum(hits[1:], 0.0), botch(chronicle, pool), stun, sum(levels[falls:], 0.0), tuple(levels))


def _levels(chronicle: Chronicle, attacker: Combatant, strike: Strike, target: Combatant, hits: Chances) -> list[float]:
    type, cause = wound_of(strike, target)
    rolls = [successes(chronicle, damage_pool(chronicle, attacker, strike, net)) for net in range(1, len(hits))]
    damage = [0.0] * max(map(len, rolls), default=1)
    for weight, rolled in zip(hits[1:], rolls, strict=True):
        for amount, chance in enumerate(rolled):
            damage[amount] += chance * weight
    damage[0] += hits[0]
    unsoaked = _less(tuple(damage), successes(chronicle, soak_pool(chronicle, target, type, cause)))
    levels = [0.0] * (levels_dealt(chronicle, target, type, len(unsoaked) - 1) + 1)
    for amount, chance in enumerate(unsoaked):
        levels[levels_dealt(chronicle, target, type, amount)] += chance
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
    forecasts = []
    for index, order in trial.pending():
        pool, odds = None, None
        if isinstance(order, Attack):
            if order.target not in targets:
                targets[order.target] = _powered(chronicle, chronicle.scene.trying(chronicle[order.target]))
            strike, target = strike_of(chronicle, trial, order), targets[order.target]
            pool = attack_pool(chronicle, trial, index, strike, target)
            odds = attack_odds(chronicle, trial, index, strike, target)
            if (defence := defence_against(chronicle, target, trial, strike)) is not None:
                use_defence(chronicle, target, *defence)
        elif isinstance(order, Contest) and (traits := traits_of(chronicle, trial, order)):
            pool = order_pool(chronicle, trial, order, traits, index)
        size = message("size.dice", dice=pool.size, difficulty=pool.against) if pool else None
        forecasts.append(Forecast(order, size, pool.dice if pool else (), odds))
        take_effect(chronicle, trial, order)
        if order.verb != "wait":
            spend_action(chronicle, trial, index)
    return forecasts
