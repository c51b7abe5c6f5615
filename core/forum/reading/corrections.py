"""Small changes to a suggestion, each one key away. They step through what the rules allow, and refuse at the end."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.commands import Declare
from ...model.orders import WAIT, Order, Orders, upkeep_and_actions
from ...model.verbs import order_of, revised
from ...refusal import Malformed
from ...rules.shared.system import verb_for
from ...rules.systems import system_of
from ...syntax.parse import parse
from ...views.odds import specialties
from ...wording import Voice
from .legal import foes_in_sight, is_legal

Item = TypeVar("Item")


def next_target(chronicle: Chronicle, fighter: Combatant, orders: Orders, way: int = 1) -> Orders:
    """Turns every order that has the main action's target on the next fighter, foes first."""
    system, main = system_of(chronicle), _main(chronicle, orders)
    if main is None or ((verb := verb_for(system, chronicle, main)).target == "none" and main.verb != "do"):
        raise Malformed("correct.no-target")
    others = [f for f in chronicle.scene.roster if f is not fighter and f.state == "up" and not f.hidden]
    foes = [(other.number,) for other in others if other.side != fighter.side]
    friends = [(other.number,) for other in others if other.side == fighter.side]
    targets = foes or friends if verb.role == "attack" else [(), *foes, *friends]

    def turned(order: Order, target: tuple[int, ...]) -> Order:
        if order is not main and not (order.targets and order.targets == main.targets):
            return order
        return revised(order, targets=target, fallback=0 if target == (order.fallback,) else order.fallback)

    tries = (tuple(turned(order, target) for order in orders) for target in _after(targets, main.targets, way))
    return _first_legal(chronicle, fighter, tries, "correct.no-target")


def next_verb(chronicle: Chronicle, fighter: Combatant, orders: Orders, way: int = 1) -> Orders:
    """Where there is no action yet, it starts from waiting: an attack is never the default."""
    verbs, main = system_of(chronicle).verbs, _main(chronicle, orders)
    if main is None:
        return (*orders, WAIT)
    target = main.targets[:1] or tuple(foes_in_sight(chronicle, fighter)[:1])
    plain = [name for name, verb in verbs.items() if verb.role != "upkeep" and not verb.subject]

    def reworded(name: str) -> Order:
        aimed = verbs[name].target in ("one", "many")
        flags = tuple(flag for flag in main.flags if flag in verbs[name].takes)
        fallback = main.fallback if "else" in verbs[name].takes else 0
        return order_of(name, targets=target if aimed else (), flags=flags, fallback=fallback)

    tries = (tuple(reworded(name) if o == main else o for o in orders) for name in _after(plain, main.verb, way))
    return _first_legal(chronicle, fighter, tries, "correct.no-verb")


def specialised(chronicle: Chronicle, fighter: Combatant, orders: Orders, _: int = 1) -> Orders:
    """Claims a specialty for each roll that one fits, or else withdraws those that are claimed."""
    casts = system_of(chronicle).forecast(chronicle, fighter, orders)
    fitting = [cast.order for cast in casts if specialties(chronicle, fighter, cast, Voice())]
    if fitting:
        return tuple(revised(o, flags=(*o.flags, "specialty")) if o in fitting else o for o in orders)
    if all("specialty" not in order.flags for order in orders):
        raise Malformed("correct.no-specialty", name=fighter.name)
    return tuple(revised(o, flags=tuple(flag for flag in o.flags if flag != "specialty")) for o in orders)


def recounted(chronicle: Chronicle, fighter: Combatant, orders: Orders, by: int) -> Orders:
    """One more of the main action, or one less of the last."""
    main = _main(chronicle, orders)
    if main is None:
        raise Malformed("correct.no-action")
    if by < 0:
        upkeep, actions = upkeep_and_actions(orders)
        return (*upkeep, *actions[:-1])
    at = max(place for place, order in enumerate(orders) if order == main) + 1
    again = revised(main, flags=tuple(flag for flag in main.flags if flag != "willpower"))
    more = (*orders[:at], again, *orders[at:])
    system_of(chronicle).vet(chronicle, fighter, more)
    return more


def typed(chronicle: Chronicle, fighter: Combatant, line: str) -> tuple[Orders, bool]:
    """The orders in a line that the GM typed, and whether a `!` in front overrules the rules."""
    match parse(f"{fighter.name}: {line.strip().lstrip('!')}", chronicle):
        case Declare(orders=orders):
            return orders, line.strip().startswith("!")
    raise Malformed("doubt.nothing")


def _main(chronicle: Chronicle, orders: Orders) -> Order | None:
    """The first attack, or else the first action."""
    verbs = system_of(chronicle).verbs
    _, actions = upkeep_and_actions(orders)
    return min(actions, key=lambda order: verbs[order.verb].role != "attack", default=None)


def _after(items: Sequence[Item], current: Item, way: int) -> list[Item]:
    ring = list(items[::way])
    at = ring.index(current) if current in ring else -1
    return ring[at + 1 :] + ring[: max(at, 0)]


def _first_legal(chronicle: Chronicle, fighter: Combatant, tries: Iterable[Orders], refusal: str) -> Orders:
    for orders in tries:
        if is_legal(chronicle, fighter, orders):
            return orders
    raise Malformed(refusal)
