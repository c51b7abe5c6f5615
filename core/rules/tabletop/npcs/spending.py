"""What blood and Rage go on: whatever adds most to the round, and to those that follow."""

from typing import NamedTuple

from ....model.combatant import Combatant
from ....model.orders import Activate, Boost, Heal, Rage, Shift, Upkeep
from ...book.creatures import breed_of, creature
from ...book.ratings import rating
from ...shared.tactics import CLAWS, LATER, Intent
from ..creatures import blood_a_round, blood_of, rage_limit
from ..options import option, powers
from .courses import Course, best, weigh
from .mind import Mind
from .weighing import Footing, soaked_better

WORTH_A_POINT = 0.15
A_LEVEL_HEALED = 0.6  # since it takes a roll, for one who also acts
FOR_THE_SCENE = 1.3 + LATER


class Spent(NamedTuple):
    orders: list[Upkeep]
    footing: Footing
    claws: bool = False


def shifting(wolf: Combatant) -> Shift | None:
    form = creature(wolf).war_form
    able = creature(wolf).forms and wolf.form != form and (wolf.left("rage") or breed_of(wolf).form == form)
    return Shift(form) if able else None


def rage(mind: Mind, foe: Combatant, courses: tuple[Course, ...], footing: Footing) -> Spent:
    wolf = mind.fighter
    shift = shifting(wolf)
    extra = min(wolf.left("rage") - bool(shift and shift.form != breed_of(wolf).form), rage_limit(wolf))
    if extra < 1 or wolf.has("no-rage-actions"):
        return Spent([], footing)
    raging = footing._replace(extra=footing.extra + extra)
    calm, wild = (best(courses, each, mind.tactic)[1] for each in (footing, raging))
    worthwhile = wild.blows and wild.worth - calm.worth > WORTH_A_POINT * extra
    return Spent([Rage(extra)], raging) if worthwhile else Spent([], footing)


def healing(fighter: Combatant, intent: Intent) -> list[Upkeep]:
    """For a round with nothing else to pay for."""
    points = min(intent.blood_this_round(fighter, blood_a_round(fighter)), _room(fighter, "heal"))
    return [Heal(amount=points)] if intent.heals and points > 0 else []


def blood(mind: Mind, foe: Combatant, courses: tuple[Course, ...], footing: Footing) -> Spent:
    chronicle, fighter = mind.chronicle, mind.fighter
    if (spare := mind.intent.spare_blood(fighter)) <= 0:
        return Spent([], footing)
    budget = mind.intent.blood_this_round(fighter, blood_a_round(fighter))
    timing, known = option(chronicle, "celerity"), powers(chronicle)
    # Then each action costs a point, outside the limit a round, and a dot that buys none is a die of Dexterity.
    by_the_dot = timing == "each"
    speed = min(rating(fighter, "celerity"), spare if by_the_dot else 99)
    quick = footing._replace(extra=footing.extra + speed, dexterity=footing.dexterity - speed * by_the_dot)
    course, volley = best(courses, quick, mind.tactic)

    def worth(changed: Footing) -> float:
        return weigh(course, changed, mind.tactic).worth

    gains: dict[str, float] = {
        "dexterity": FOR_THE_SCENE * (worth(quick._replace(dexterity=quick.dexterity + 1)) - volley.worth),
        "strength": FOR_THE_SCENE * (worth(quick._replace(strength=quick.strength + 1)) - volley.worth),
    }
    if speed and (volley.blows or timing == "next"):
        gains["celerity"] = volley.worth - best(courses, footing, mind.tactic)[1].worth
    if mind.tactic.caution and (threat := mind.menace(foe)[1]):
        gains["stamina"] = FOR_THE_SCENE * mind.tactic.caution * mind.blows_to_expect * soaked_better(threat, 1)
    if mind.intent.heals:
        gains["heal"] = A_LEVEL_HEALED * (1 + footing.wounds / 2)
    if fighter.sheet.rating("protean") and known.dots(fighter, known["claws"]) and not fighter.keeps("claws"):
        clawed = best(mind.courses(foe, claws=True), quick, mind.tactic)[1]
        gains["claws"] = FOR_THE_SCENE * (clawed.worth - volley.worth)

    orders: list[Upkeep] = []
    for use in sorted(gains, key=gains.__getitem__, reverse=True):
        uncounted = use == "celerity" and by_the_dot
        points = min(speed, spare) if uncounted else min(budget, spare, _room(fighter, use))
        if points < 1 or gains[use] < WORTH_A_POINT:
            continue
        budget -= 0 if uncounted else points
        spare -= points
        if use == "celerity":
            orders.append(Activate("celerity", points * by_the_dot, verb="celerity"))
            footing = footing._replace(extra=footing.extra + {"now": speed, "each": points}.get(timing, 0))
            footing = footing._replace(dexterity=footing.dexterity - points * by_the_dot)
        else:
            orders.append(CLAWS if use == "claws" else Heal(amount=points) if use == "heal" else Boost(use, points))
        if use == "dexterity":
            footing = footing._replace(dexterity=footing.dexterity + points)
        elif use == "strength":
            footing = footing._replace(strength=footing.strength + points)
    return Spent(orders, footing, CLAWS in orders)


def _room(fighter: Combatant, use: str) -> int:
    if use in ("celerity", "claws"):
        return 1
    if use == "heal":
        return fighter.wounds.lethal + fighter.wounds.bashing
    return max(0, min(10, blood_of(fighter.sheet).trait_maximum + 1) - rating(fighter, use))
