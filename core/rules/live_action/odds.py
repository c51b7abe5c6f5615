"""Exact odds of a challenge, from the verdicts and levels that play itself uses."""

from collections import Counter
from collections.abc import Iterator
from itertools import product

from msgspec import structs

from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.events import total
from ...model.gear import Weapon
from ...model.message import message
from ...model.orders import Attack, Orders, Use
from ..book.creatures import may_be_staked, passes_through
from ..book.working import Working
from ..powers.using import hindrance
from ..powers.vetting import targets_of
from ..shared.guarding import takers
from ..shared.moving import walk
from ..shared.system import Forecast, Odds
from .arbiter import ARBITER, categories, is_challenged
from .attack import staking_tests
from .bids import Side, open_retests, relents, retested, sides, static, verdict
from .boxes import boxes_to_fall, through_armor
from .damage import has_aegis, levels_taken, may_shrug, may_soften, sure_levels, wound_type
from .options import powers
from .throwing import hand
from .upkeep import count_steps, switch_on, take_stance
from .weapons import pierces, weapon_for

SIMPLE, OUTRIGHT = 2 / 3, 1 / 3  # a test that equal signs win, and one that they do not


def chance_to_win(pair: tuple[Side, Side]) -> float:
    throws = product(hand(bomb=pair[0].bomb), hand(bomb=pair[1].bomb))
    chance = 0.0
    for outcome, ways in Counter(verdict(*pair, *signs) for signs in throws).items():
        loser = int(outcome > 0)
        if outcome and (retests := open_retests(pair[loser], pair[1 - loser])):
            chance += ways / 9 * chance_to_win(retested(pair, loser, retests[0]))
        elif outcome > 0:
            chance += ways / 9
    return chance


def _boxes_marked(
    chronicle: Chronicle, attacker: Combatant, weapon: Weapon, order: Attack, target: Combatant
) -> dict[int, float]:
    """The chance of each number of boxes, once the blow has landed."""
    chances: dict[int, float] = {}
    sure, type = sure_levels(chronicle, attacker, weapon, order, target), wound_type(attacker, weapon, order, target)
    rolls = {sure + 1: SIMPLE, sure: 1 - SIMPLE} if "high-calibre" in weapon.tags else {sure: 1.0}
    for levels, weight in rolls.items():
        levels = (
            0
            if has_aegis(chronicle, target) or passes_through(target, weapon.cause)
            else levels_taken(chronicle, target, levels, type)
        )
        types = [type] * through_armor(target, levels, piercing=pierces(weapon))
        light = 1.0 if may_shrug(chronicle, target, types) else OUTRIGHT * may_soften(chronicle, target, types)
        shrugged = OUTRIGHT * light * may_shrug(chronicle, target, ["lethal"])
        for marked, share in ((len(types), 1 - shrugged), (len(types) - 1, shrugged)):
            if share:
                chances[marked] = chances.get(marked, 0.0) + weight * share
    return chances


def attack_odds(chronicle: Chronicle, attacker: Combatant, order: Attack, index: int, target: Combatant) -> Odds:
    weapon = weapon_for(chronicle, attacker, order)
    pair = sides(chronicle, attacker, order, index, target, weapon)
    hit = 1.0 if relents(pair[1]) else chance_to_win(pair)
    marked = _boxes_marked(chronicle, attacker, weapon, order, target)
    levels = [hit * marked.get(boxes, 0.0) for boxes in range(max(marked) + 1)]
    levels[0] += 1 - hit
    down = sum(levels[boxes_to_fall(chronicle, target) :], 0.0)
    if "staking" in weapon.tags and may_be_staked(target):
        beaten = structs.replace(pair[1], traits=pair[1].traits - (0 if relents(pair[1]) else pair[1].stake))
        down += (1 - levels[0] - down) * chance_to_win(static(pair[0], beaten)) ** staking_tests(target)
    return Odds(hit, 0.0, 0.0, down, tuple(levels))


def _power_forecast(chronicle: Chronicle, user: Combatant, order: Use) -> Forecast:
    working = Working.of(powers(chronicle), user, order)
    target = next(iter(targets_of(chronicle, working, order.targets)), None)
    if target is None or not is_challenged(working, target):
        return Forecast(order)
    pair = sides(chronicle, user, order, None, target, None, *categories(working.power))
    pair = static(*pair, retests=True) if working.power.static else pair
    chance = 1.0 if relents(pair[1]) and not working.power.static else chance_to_win(pair)
    if not chronicle.on("solo") and hindrance(chronicle, ARBITER, working, target):
        chance = 0.0
    size = message("size.bid", bid=pair[0].bid, total=total(pair[0].parts))
    return Forecast(order, size, pair[0].parts, Odds(chance, 0.0, 0.0, 0.0, ()))


def _powered(chronicle: Chronicle, trial: Combatant) -> Combatant:
    if not trial.tally.prepared:
        for order in trial.upkeep:
            switch_on(chronicle, trial, order)
        take_stance(trial)
    return trial


def forecast(chronicle: Chronicle, fighter: Combatant, orders: Orders) -> list[Forecast]:
    trial = _powered(chronicle, chronicle.scene.trying(fighter, orders))
    forecasts, lines = [], dict[int, Iterator[Combatant]]()
    for index, order in trial.pending():
        count_steps(trial, order, stride := walk(chronicle, ARBITER, trial, order))
        if stride and stride.whole:
            forecasts.append(Forecast(order, stride.in_words(order)))
            continue
        if not isinstance(order, Attack):
            forecasts.append(_power_forecast(chronicle, trial, order) if isinstance(order, Use) else Forecast(order))
            continue
        line = lines.setdefault(order.target, takers(chronicle, powers(chronicle), trial, chronicle[order.target]))
        target = _powered(chronicle, chronicle.scene.trying(next(line)))
        side = sides(chronicle, trial, order, index, target, weapon_for(chronicle, trial, order))[0]
        size = message("size.bid", bid=side.bid, total=total(side.parts))
        forecasts.append(Forecast(order, size, side.parts, attack_odds(chronicle, trial, order, index, target)))
    return forecasts
