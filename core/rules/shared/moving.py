"""Who goes where. Vetting, odds and play all ask `stride_of`, so they cannot disagree."""

from typing import NamedTuple

from msgspec import structs

from ... import limits
from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.ground import CONTACT
from ...model.message import Message, message
from ...model.orders import Action, Attack, Defence, Drink, Move, Order, Use
from ...refusal import is_waived, refuse
from .arbiter import Arbiter
from .bars import in_sight
from .checks import must_be_present, must_be_there
from .flight import pace, target_of
from .ground import where
from .holds import is_held, let_go
from .table import Table


class Stride(NamedTuple):
    start: int
    end: int
    goal: int
    whole: bool  # it takes the action, so that no blow follows

    @property
    def metres(self) -> int:
        return abs(self.end - self.start)

    @property
    def short(self) -> int:
        return abs(self.goal - self.end)

    @property
    def arrives(self) -> bool:
        return self.short <= CONTACT

    def in_words(self, order: Action) -> Message:
        run = message("size.run" if self.arrives else "size.short", metres=self.metres, short=self.short)
        return run if isinstance(order, Move) else message("size.too-far", run=run)


def needs_contact(chronicle: Chronicle, arbiter: Arbiter, fighter: Combatant, order: Order) -> bool:
    if isinstance(order, Attack):
        return order.distance is None and arbiter.is_close(chronicle, fighter, order)
    touches = isinstance(order, Use) and arbiter.powers(chronicle)[order.power].reach == "touch"
    return bool(order.targets) and (touches or isinstance(order, Drink))


def stride_of(chronicle: Chronicle, arbiter: Arbiter, fighter: Combatant, order: Action) -> Stride | None:
    """How far an order takes its fighter, if at all."""
    moves = isinstance(order, Move)
    if not chronicle.scene.places or not (moves or (order.targets and not isinstance(order, Defence))):
        return None
    start = fighter.position
    goal = start if moves else chronicle[order.target].position
    closes = abs(goal - start) > CONTACT and needs_contact(chronicle, arbiter, fighter, order)
    if not (moves or closes or order.steps):
        return None
    left = _metres_left(chronicle, arbiter, fighter)
    run = min(left, arbiter.run(chronicle, fighter))
    metres, whole = min(run, order.steps), moves
    if isinstance(order, Move):
        metres = metres or run
        goal = _goal(chronicle, fighter, order, max(1, metres))
    elif closes:
        lunge = arbiter.lunge(chronicle, fighter, abs(goal - start))
        metres, whole = (run, True) if lunge is None or lunge > left else (max(lunge, metres), False)
    return Stride(start, max(start - metres, min(start + metres, goal)), goal, whole)


def _hindrance(chronicle: Chronicle, fighter: Combatant) -> str:
    """The objection to any step at all."""
    return "held.stuck" if is_held(chronicle, fighter) else "prone.stuck" if fighter.conditions.prone else ""


def _metres_left(chronicle: Chronicle, arbiter: Arbiter, fighter: Combatant) -> int:
    if (key := _hindrance(chronicle, fighter)) and not is_waived(fighter, key, name=fighter.name):
        return 0
    gone = 0 if is_waived(fighter, "move.spent", name=fighter.name) else fighter.tally.metres
    return max(0, pace(chronicle, arbiter, fighter) - gone)


def _goal(chronicle: Chronicle, fighter: Combatant, order: Move, metres: int) -> int:
    scene = chronicle.scene
    if "away" not in order.flags:
        named = next((place.at for place in scene.places if place.name == order.place), order.distance)
        return chronicle[order.target].position if order.target else fighter.position if named is None else named
    foes = [foe for foe in scene.foes(fighter) if in_sight(fighter, foe)]
    nearest = sorted([chronicle[order.target]] if order.target else foes, key=fighter.gap_to)
    # From someone who is on the very spot, toward the rest of the ground.
    leads = (*(fighter.position - foe.position for foe in nearest), sum(p.at - fighter.position for p in scene.places))
    way = -1 if next(filter(None, leads), 1) < 0 else 1
    return max(-limits.DISTANCE, min(limits.DISTANCE, fighter.position + way * metres))


def must_be_able_to_go(chronicle: Chronicle, arbiter: Arbiter, fighter: Combatant, order: Action) -> Stride | None:
    name = fighter.name
    if isinstance(order, Move):
        if not chronicle.scene.places:
            refuse(fighter, "move.no-ground")
        elif order.place and all(place.name != order.place for place in chronicle.scene.places):
            refuse(fighter, "move.no-place", place=order.place)
        must_be_present(chronicle, fighter, order)
    stride = stride_of(chronicle, arbiter, fighter, order)
    if not stride or not stride.whole or stride.metres or stride.goal == stride.start:
        return stride
    if key := _hindrance(chronicle, fighter):
        refuse(fighter, key, name=name)
    elif fighter.tally.metres:
        refuse(fighter, "move.spent", name=name, metres=fighter.tally.metres)
    else:
        refuse(fighter, "move.rooted", name=name, metres=abs(stride.goal - stride.start))
    return stride


def walk(chronicle: Chronicle, arbiter: Arbiter, fighter: Combatant, order: Action) -> Stride | None:
    """Moves the fighter, with no story."""
    return _take(fighter, stride_of(chronicle, arbiter, fighter, order))


def _take(fighter: Combatant, stride: Stride | None) -> Stride | None:
    if stride and stride.metres:
        fighter.position = stride.end
        fighter.tally.metres += stride.metres
    return stride


def advance(table: Table, arbiter: Arbiter, fighter: Combatant, order: Action) -> Stride | None:
    """Plays the part of an order that is done with the feet. Raises Illegal if the order is lost."""
    chronicle = table.chronicle
    if isinstance(order, Attack):
        target = target_of(chronicle, arbiter, fighter, order)
        if fighter.gap_to(target) <= CONTACT and not order.steps:
            return None
        order = structs.replace(order, targets=(target.number,))
    must_be_there(chronicle, order)
    if stride := _take(fighter, must_be_able_to_go(chronicle, arbiter, fighter, order)):
        if stride.metres:
            let_go(table, fighter)
        if stride.whole and order.target and "away" not in order.flags:
            _pursue(chronicle, arbiter, fighter, chronicle[order.target], stride)
        _tell(table, fighter, order, stride)
    return stride


def _pursue(chronicle: Chronicle, arbiter: Arbiter, fighter: Combatant, target: Combatant, stride: Stride) -> None:
    """To run a foe down is to give chase, though no blow is struck."""
    if target.side != fighter.side and stride.short <= CONTACT + _metres_left(chronicle, arbiter, fighter):
        target.tally.pursuers += (fighter.number,)


def _tell(table: Table, fighter: Combatant, order: Action, stride: Stride) -> None:
    scene, metres, short = table.scene, stride.metres, stride.short
    target = table.chronicle[order.target] if order.target else None
    if not stride.whole:
        return table.tell("closes-in", fighter, target, aside=True, metres=metres) if metres else None
    if not metres:
        return table.act("act.move.stuck" if short else "act.move.there", fighter)
    if "away" in order.flags:
        table.act("act.move.away", fighter, metres=metres)
    elif target:
        table.act("act.move.at", fighter, target, metres=metres)
    else:
        table.act(
            "act.move.to" if stride.arrives else "act.move", fighter, metres=metres, where=where(scene, stride.goal)
        )
    if not stride.arrives:
        table.tell("move.short", fighter, to="gm" if target and target.hidden else "all", short=short)
    elif "away" in order.flags:
        table.tell("move.ends", fighter, where=where(scene, stride.end))
    return None if isinstance(order, Move) else table.tell("move.too-far", fighter)
