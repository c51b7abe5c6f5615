"""Which power a fighter who runs themselves would use. It is weighed from its steps, so the GM's own count too."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec import structs

from ...model.character import CATEGORIES, PHYSICAL
from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.orders import Activate, Boost, Retest, Shift, Use
from ...model.statuses import COMPULSIONS, Grant, Point
from ..book import steps as s
from ..book.catalogue import Powers
from ..book.creatures import creature
from ..book.fields import LASTS
from ..book.figures import Figures, best_traits
from ..book.powers import Power
from ..book.ratings import rating
from ..book.working import Working
from ..shared.looks import FOE, ME, PLAIN_LOOK, Look, look_of, portrait, sparring
from ..shared.system import System
from ..shared.tactics import Intent, Plan, by_means

# Worth is counted in levels of damage, roughly. The weights were set by watching simulated fights.
TURN, NEVER = 1.8, -100.0
ROUNDS = 3  # that a lasting effect is expected to matter for
_A_POINT: dict[Point, float] = {
    "dice": 0.25,
    "successes": 0.4,
    "difficulty": -0.3,
    "damage": 0.45,
    "soak": 0.3,
    "soak-difficulty": -0.2,
    "exposure": 0.2,
    "actions": 0.8,
}
_BINDING: tuple[Grant, ...] = (*COMPULSIONS, "no-attack", "no-blows", "spares-maker")
_INFLICTED = {"prone": TURN, "stunned": TURN, "rotschreck": 2 * TURN, "fled": 6.0, "torpor": 6.0, "dead": 6.0}
_TYPES = {"bashing": 0.5, "lethal": 0.8, "aggravated": 1.2}


class _Weighed(NamedTuple):
    worth: float
    blood: int
    order: Use | Activate


def with_powers(
    chronicle: Chronicle, system: System, fighter: Combatant, intent: Intent, plain: Plan
) -> Iterator[Plan]:
    """Plans that would be better than the plain one, best first. The rules may still refuse them."""
    foe = plain.target
    if foe is None or fighter.frenzied or fighter.conditions.preparing:
        return
    traits = {pool: fighter.pools[pool] for pool in CATEGORIES if pool in fighter.pools}
    if not (choices := _choices(system, own := portrait(chronicle, fighter, fighter.form, traits))):
        return
    hurt = system.penalty(chronicle, fighter)
    on = {
        status.source
        for status in (*fighter.statuses, *(s for s in foe.statuses if not s.secret or s.maker == fighter.number))
    }
    # To vary, and so that two who can hold each other off for ever do not.
    on.update(order.power for order in fighter.previous if order.verb == "use")
    weighed = []
    for power in (power for power in choices if power.name not in on):
        if power.hostile:
            found = _against(system, own, look_of(foe), power.name, hurt)
            weighed.append(found._replace(order=_aimed(power, foe.number)))
        elif friend := _friend_for(chronicle, fighter, power):
            chance = _chance(system, own, look_of(friend), power.name, hurt)[0]
            weighed.append(_weigh(system.powers(chronicle), power, fighter, friend, chance))
    for worth, blood, order in sorted(weighed, key=lambda found: -found.worth):
        if blood > max(0, intent.spare_blood(fighter)):
            continue
        if isinstance(order, Activate) and worth > 0.5:
            yield structs.replace(plain, orders=(order, *plain.orders))
            yield structs.replace(plain, orders=(order, *(o for o in plain.orders if not isinstance(o, Boost))))
        elif worth > plain.worth and isinstance(order, Use):
            orders = (*(other for other in plain.orders if isinstance(other, Shift | Retest)), order)
            yield structs.replace(plain, orders=orders, how=by_means("power", order.power), worth=worth)


def _aimed(power: Power, target: int) -> Use | Activate:
    return power.order(0, (target,) if power.target in ("one", "optional", "friend") else ())


@lru_cache(maxsize=512)
def _choices(system: System, own: bytes) -> list[Power]:
    """Those that take a turn at most."""
    chronicle = sparring(own, PLAIN_LOOK)
    powers, fighter = system.powers(chronicle), chronicle[ME]
    known = powers.known(fighter, chosen=True)
    return [power for power in known if not power.gather and Working.of(powers, fighter, power.order()).turns <= 1]


@lru_cache(maxsize=4096)
def _chance(system: System, own: bytes, look: Look, name: str, hurt: int) -> tuple[float, float | None]:
    """That it works, and the levels to expect if it is a blow."""
    chronicle = sparring(own, look)
    power = system.powers(chronicle)[name]
    order = _aimed(power, FOE)
    if not isinstance(order, Use):
        return (0.7 if power.roll else 1.0), None
    odds = system.forecast(chronicle, chronicle[ME], (structs.replace(order, bonus=-hurt),))[0].odds
    return (odds.hit, odds.mean if odds.levels else None) if odds else (1.0, None)


@lru_cache(maxsize=4096)
def _against(system: System, own: bytes, look: Look, name: str, hurt: int) -> _Weighed:
    chronicle = sparring(own, look)
    powers = system.powers(chronicle)
    return _weigh(powers, powers[name], chronicle[ME], chronicle[FOE], *_chance(system, own, look, name, hurt))


def _weigh(
    powers: Powers, power: Power, user: Combatant, target: Combatant, chance: float, levels: float | None = None
) -> _Weighed:
    order = _aimed(power, target.number)
    working = Working.of(powers, user, order)
    figures = working.figures(target, _likely_successes(working, target))
    steps = [
        step for step in power.all_steps if figures.holds(step.when) and not (levels and isinstance(step, s.Damage))
    ]
    worth = chance * sum(_worth(power, step, figures) for step in steps) + (levels or 0.0)
    worth, price = NEVER if power.fails and figures.holds(power.fails) else worth, working.price
    return _Weighed(worth - 0.2 * sum(price.values()), price.get("blood", 0), order)


def _friend_for(chronicle: Chronicle, fighter: Combatant, power: Power) -> Combatant | None:
    if power.target != "friend":
        return fighter
    friends = [f for f in chronicle.scene.roster if f.side == fighter.side and f.state in ("up", "incapacitated")]
    wanting = (f for f in friends if f is not fighter and all(status.source != power.name for status in f.statuses))
    return max(wanting, key=lambda friend: friend.wounds.total, default=None)


def _likely_successes(working: Working, target: Combatant) -> int:
    user, figures = working.user, working.figures(target)
    test = figures.test(working.power.roll)
    if test is None or (traits := best_traits(test, user))[0] in CATEGORIES:
        return 1
    dice = sum(rating(user, trait) for trait in traits) + test.bonus
    return max(
        1, round(dice * (10 - min(10, max(2, figures.amount(test.difficulty)))) / 10 - bool(working.power.resist))
    )


def _worth(power: Power, step: s.Step, figures: Figures) -> float:
    """For the user's side."""
    if step.on in ("botch", "failure", "always"):
        return 0.0
    on_a_foe = step.to in ("foes", "others") or (
        step.to == "target" and (power.hostile or step.on in ("hit", "struck"))
    )
    good = _good_for_the_bearer(power, step, figures, on_a_foe)
    return (-good if on_a_foe else good) * (0.5 if step.resist or step.earn else 1.0)


def _good_for_the_bearer(power: Power, step: s.Step, figures: Figures, on_a_foe: bool) -> float:
    match step:
        case s.Give() if not on_a_foe and {*_BINDING, "unseen", "intangible"}.intersection(step.what):
            return NEVER
        case s.Give() if set(_BINDING).intersection(step.what):
            return -TURN * _turns(power, step, figures)
        case s.Give() if "painless" in step.what or "regenerates" in step.what:
            return 0.4 * figures.user.wounds.total
        case s.Change():
            changes = (
                figures.amount(step.by)
                if step.becomes == ""
                else figures.amount(step.becomes) - rating(figures.user, t)
                for t in step.traits
                if t in (*PHYSICAL, "physical")
            )
            return 0.25 * sum(changes) * _turns(power, step, figures)
        case s.Modify() if set(step.only) <= {"claw", "bite", "natural", "close", "attack", "ranged"}:
            return _A_POINT.get(step.at, 0) * figures.amount(step.by) * _turns(power, step, figures)
        case s.Edge() if step.type and not ("blade" in step.only and not figures.user.in_hand):
            return 0.6 * _turns(power, step, figures)
        case s.Damage():
            levels = figures.amount(step.levels) + figures.amount(step.dice) / 2
            return -levels * (1.0 if step.soak == "none" else _TYPES[step.type])
        case s.Drain():
            harm = 0.3 if creature(figures.target).undead else 1.0
            return -figures.amount(step.by) * (harm + (0.6 if step.keeps else 0.0))
        case s.Heal():
            return min(figures.amount(step.levels), figures.target.wounds.total - 1) * 1.2
        case s.Inflict():
            return -_INFLICTED.get(step.what, 0.0)
        case s.Summon():
            return (-1.2 if on_a_foe else 1.2) * figures.amount(step.count)
    return 0.0


def _turns(power: Power, step: s.Lasting, figures: Figures) -> int:
    lasts = step.lasts or power.lasts
    if isinstance(lasts, str) and lasts in LASTS:
        return 1 if LASTS[lasts][0] or power.until else ROUNDS
    return 1 if power.until else min(ROUNDS, figures.amount(lasts))
