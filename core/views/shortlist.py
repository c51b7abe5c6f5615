"""A fighter's best orders, ranked by their exact odds."""

from collections.abc import Iterator
from math import prod
from typing import NamedTuple

from msgspec import structs

from ..engine.declaring import is_playable
from ..engine.stand_ins import plan_for
from ..model.chronicle import Chronicle
from ..model.combatant import Combatant
from ..model.orders import Attack, Blow, Order, Orders
from ..model.verbs import order_of
from ..rules.shared.bars import sees
from ..rules.shared.holds import GRABS
from ..rules.shared.system import Forecast, Odds, verb_of
from ..rules.shared.tactics import intend
from ..rules.systems import system_of
from ..wording import Voice
from .powers import price_in_words
from .status import boxes

PICKS = 5
FOES = 6  # that are weighed, the nearest first
BODY: tuple[Blow, ...] = ("punch", "kick", "claw", "bite")
# What these are worth, in levels of damage.
A_FALL, A_STUN, A_POWER = 3, 1, 1.5


class Pick(NamedTuple):
    orders: Orders
    odds: tuple[Odds, ...]
    price: dict[str, int]
    room: int  # the levels that its target can still take

    @property
    def worth(self) -> float:
        blows = sum(odds.mean + A_STUN * odds.stun if odds.levels else A_POWER * odds.hit for odds in self.odds)
        return min(blows, self.room) + A_FALL * _any([odds.down for odds in self.odds])

    def in_words(self, say: Voice) -> str:
        """`hit 80% · 2.1 levels · 1 blood`"""
        hit, notes = say.percent(_any([odds.hit for odds in self.odds])), list[str]()
        if any(odds.levels for odds in self.odds):
            notes.append(say("order.brief", hit=hit, mean=say.decimal(sum(odds.mean for odds in self.odds))))
        elif self.odds:
            notes.append(say("odds.works", chance=hit))
        return " · ".join(notes + [price_in_words(self.price, say)] * bool(self.price))


def _any(chances: list[float]) -> float:
    return 1 - prod(1 - chance for chance in chances)


def _as_they_hang_together(casts: list[Forecast]) -> Iterator[Odds]:
    """A bite that follows a hold only comes if the hold does."""
    held = 1.0
    for order, odds in ((cast.order, cast.odds) for cast in casts if cast.odds):
        if order.verb == "bite" and held < 1:
            levels = (1 - held * odds.wound, *(held * chance for chance in odds.levels[1:]))
            odds = Odds(0.0, 0.0, held * odds.stun, held * odds.down, levels)
        held = odds.hit if order.verb in GRABS else held
        yield odds


def _weighed(chronicle: Chronicle, fighter: Combatant, orders: Orders) -> Pick:
    system, price = system_of(chronicle), dict[str, int]()
    for order in orders:
        for pool, amount in system.price(chronicle, fighter, order).items():
            price |= {pool: price.get(pool, 0) + amount} if amount else {}
        price |= {"willpower": 1} if "willpower" in order.flags else {}
    odds = tuple(_as_they_hang_together(system.forecast(chronicle, fighter, orders)))
    target = next((chronicle[order.target] for order in orders if order.target), fighter)
    return Pick(orders, odds, price, boxes(chronicle, target).count(""))


def ways_at(chronicle: Chronicle, fighter: Combatant, foe: Combatant) -> Iterator[Orders]:
    """Each weapon, blow and hostile power that the rules allow, as one action."""
    system, aimed = system_of(chronicle), (foe.number,)
    weapons = dict.fromkeys(weapon for weapon in fighter.weapons if weapon not in fighter.conditions.dropped)
    tries: list[Order] = [Attack("attack", aimed, "" if weapon == fighter.in_hand else weapon) for weapon in weapons]
    tries += [Attack(verb, aimed) for verb in BODY]
    for power in system.powers(chronicle).known(fighter):
        if power.usable and power.hostile and power.verb == "use":
            tries.append(order_of("use", subject=power.name, targets=aimed * (verb_of(system, power).target != "none")))
    for order in tries:
        ways = [(order,), *([(order_of("claws"), order)] if order.verb == "claw" else [])]
        yield from [orders for orders in ways if is_playable(chronicle, fighter, orders)][:1]


def by_tactics(chronicle: Chronicle, fighter: Combatant, foe: Combatant) -> Orders:
    """Whether to spend Willpower is left to its owner, unless they are at the keys."""
    whole = structs.replace(intend(chronicle, fighter), flees=None, wills=chronicle.on("solo"))
    intent = structs.replace(
        whole, foes=[foe], attackers=[each for each in whole.attackers if each.number == foe.number]
    )
    if not chronicle.on("solo"):
        return system_of(chronicle).improvise(chronicle, fighter, intent).orders
    free = plan_for(chronicle, fighter, whole)
    if free.target is None or free.target.number == foe.number:
        return free.orders
    other, orders = free.target.number, plan_for(chronicle, fighter, intent).orders
    return tuple(
        structs.replace(o, fallback=other) if isinstance(o, Attack) and o.verb != "bite" else o for o in orders
    )


def shortlist(chronicle: Chronicle, fighter: Combatant, usual: Orders) -> list[Pick]:
    """Each way of fighting at its best target, then the best way at the others, so that they differ; and the usual."""
    foes = [foe for foe in chronicle.scene.foes(fighter) if sees(fighter, foe) and (fighter.npc or not foe.hidden)]
    picks: dict[Orders, Pick] = {}
    for foe in sorted(foes, key=fighter.gap_to)[:FOES]:
        plans = [plan for plan in [by_tactics(chronicle, fighter, foe)] if is_playable(chronicle, fighter, plan)]
        for orders in (*ways_at(chronicle, fighter, foe), *plans):
            if orders not in picks and ((pick := _weighed(chronicle, fighter, orders)).worth or not pick.odds):
                picks[orders] = pick
    ranked = sorted(picks.values(), key=lambda pick: -pick.worth)
    ways = {_way(pick): pick for pick in reversed(ranked)}
    chosen = sorted(ranked, key=lambda pick: ways[_way(pick)] is not pick)[:PICKS]
    if chosen and usual and all(pick.orders != usual for pick in chosen) and is_playable(chronicle, fighter, usual):
        chosen.append(_weighed(chronicle, fighter, usual))
    return sorted(chosen, key=lambda pick: -pick.worth)


def _way(pick: Pick) -> tuple[tuple[str, ...], ...]:
    return tuple((order.verb, order.weapon, order.power) for order in pick.orders)
