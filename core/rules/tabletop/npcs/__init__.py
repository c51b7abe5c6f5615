"""The d10 orders of a fighter who runs themselves: the best that the odds show, as their temperament sees it."""

from msgspec import structs

from ....model.chronicle import Chronicle
from ....model.combatant import Combatant
from ....model.gear import ammo
from ....model.message import Message
from ....model.orders import WAIT, Action, Attack, BreakFree, Cover, Defence, Drink, Flee, Move, Stand, Upkeep
from ....model.statuses import BOOST
from ...book.creatures import creature
from ...book.figures import is_helpless, is_hungry
from ...shared.claims import is_behind
from ...shared.holds import is_held
from ...shared.tactics import Intent, Means, Plan, Prospect, because, by_means, choose, into_range, nobody_to_fight
from ..exchange import MORE_DICE
from ..health import penalty
from ..options import powers
from ..pools import why_no_willpower
from ..strike import BURST_ROUNDS, range_of
from . import spending
from .courses import RUN, Course, best
from .mind import Mind
from .weighing import Footing, Volley

DODGE = Defence("dodge")
COVER = Cover("light")
SPARE_WILLPOWER = 1


def improvise(chronicle: Chronicle, fighter: Combatant, intent: Intent) -> Plan:
    hold = fighter.conditions.held if is_held(chronicle, fighter) else None
    if hold:
        intent = structs.replace(intent, foes=[foe for foe in intent.foes if foe.number == hold.by], attackers=[])
    if intent.flees or not intent.foes:
        why = because(intent.flees) if intent.flees else nobody_to_fight(chronicle, fighter)
        if hold or fighter.conditions.prone:
            means: Means = "break-free" if hold else "stand"
            return Plan((BreakFree() if hold else Stand(),), why if intent.flees else by_means(means))
        return Plan((Flee(),) if intent.flees else (*spending.healing(fighter, intent), WAIT), why)
    if fighter.has("no-attack") or fighter.has("no-blows"):
        return Plan((BreakFree() if hold else Defence("defend"),), because("barred"), target=intent.foes[0])

    shift = spending.shifting(fighter)
    mind = Mind(chronicle, fighter, intent, shift.form if shift else fighter.form)
    footing, alone = _footing(chronicle, fighter, intent), len(intent.foes) == 1
    prospects = [Prospect(foe, 0, 0) if alone else mind.prospect(foe, footing) for foe in intent.foes]
    foe, fallback, why = choose(chronicle, fighter, intent, prospects)
    if fighter.frenzied and is_hungry(fighter) and not (hold or fighter.conditions.prone or creature(foe).bloodless):
        prey = (foe.number,)
        return Plan((Drink(prey) if is_helpless(foe) else Attack("hold", prey),), why, by_means("feed"))
    if chronicle.scene.places and not hold and is_behind(chronicle, fighter, foe):
        footing = footing._replace(behind=MORE_DICE["rear"])

    courses = mind.courses(foe)
    spent = (spending.rage if "rage" in fighter.pools else spending.blood)(mind, foe, courses, footing)
    courses = mind.courses(foe, claws=True) if spent.claws else courses
    course, volley = best(courses, spent.footing, intent.tactic, mind.guard())
    if not hold and not course.rounds and intent.gives_up(fighter, volley.worth):
        return Plan((Stand() if fighter.conditions.prone else Flee(),), because("hopeless"))
    upkeep: list[Upkeep] = [*([shift] if shift else ()), *spent.orders]
    if volley.way and volley.way.weapon.ranged and intent.tactic.takes_cover and not chronicle.scene.places:
        upkeep.append(COVER)
    actions = _actions(fighter, foe, fallback, course, volley, spent.footing)
    how = _how(course, volley)
    return Plan((*upkeep, *actions), because("holder", foe) if hold else why, how, foe, volley.worth)


def _footing(chronicle: Chronicle, fighter: Combatant, intent: Intent) -> Footing:
    boosts = [modifier for status in fighter.statuses if status.source == BOOST for modifier in status.modifiers]
    return Footing(
        sum([boost.by for boost in boosts if boost.trait == "dexterity"]),
        sum([boost.by for boost in boosts if boost.trait == "strength"]),
        penalty(chronicle, fighter),
        extra=max(0, powers(chronicle).total(fighter, "actions")),
        willed=intent.wills
        and fighter.left("willpower") > SPARE_WILLPOWER
        and not why_no_willpower(chronicle, fighter),
    )


def _actions(
    fighter: Combatant, foe: Combatant, fallback: int, course: Course, volley: Volley, footing: Footing
) -> list[Action]:
    way, opener = volley.way, course.opener
    behind = ("rear",) if footing.behind and course.means not in ("cover", "range") else ()

    def aimed(order: Action) -> Action:
        if not isinstance(order, Attack):
            return order
        weapon = "" if order.weapon == fighter.in_hand else order.weapon
        other = 0 if order.verb == "bite" and opener else fallback
        return Attack(order.verb, (foe.number,), weapon, other, flags=(*order.flags, *behind))

    actions: list[Action] = []
    if way and volley.blows:
        rounds = BURST_ROUNDS if "burst" in way.order.flags else 1
        loaded = fighter.left(ammo(way.weapon.name)) // rounds if way.weapon.rounds and course.means != "reload" else 99
        actions = [aimed(way.order)] * min(volley.blows, loaded)
    if opener is RUN and way and way.weapon.ranged:
        actions.insert(0, into_range(fighter, foe, range_of(fighter, way.weapon)))
    elif opener is RUN:  # a blow becomes a run by itself, and still lands if its target has come meanwhile
        actions.insert(0, aimed(way.order) if way else Move(targets=(foe.number,)))
    elif opener:
        actions.insert(0, aimed(opener.order))
    first = int(bool(opener and not opener.hit))
    if footing.willed and first < len(actions) and isinstance(rolled := actions[first], Attack | BreakFree):
        actions[first] = structs.replace(rolled, flags=(*rolled.flags, "willpower"))
    idle = 0 if fighter.conditions.held else 1 + footing.extra - len(actions)
    return [*actions, *[DODGE] * max(volley.dodges, idle)] or [WAIT]


def _how(course: Course, volley: Volley) -> Message:
    way, means = volley.way, course.means
    if means in ("cover", "range") and course.opener and isinstance(move := course.opener.order, Move):
        return by_means(means, move.place)
    if means == "blow":
        means = "spent" if way is None else "bane" if way.baneful else "guard" if volley.dodges else means
    return by_means(means, way.weapon.name if way else "", volley.levels)
