"""What an order may claim on laid ground, where range and position are facts."""

from msgspec import structs

from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.ground import CONTACT
from ...model.orders import Action, Attack, Defence, Move, Order, Use
from ...refusal import is_waived, refuse
from ..book.figures import is_helpless
from ..book.working import Working
from .arbiter import Arbiter
from .bars import lurks
from .ground import in_contact
from .moving import must_be_able_to_go, needs_contact, stride_of
from .table import Table

BEHIND = ("flank", "rear")


def vet_on_ground(chronicle: Chronicle, arbiter: Arbiter, fighter: Combatant, order: Order) -> None:
    if not isinstance(order, Action) or not (chronicle.scene.places or isinstance(order, Move)):
        return
    must_be_able_to_go(chronicle, arbiter, fighter, order)
    if not chronicle.scene.places or not order.targets:
        return
    name, target = fighter.name, chronicle[order.target]
    match order:
        case Attack():
            if order.distance is not None:
                refuse(fighter, "ground.range", name=target.name, metres=fighter.gap_to(target))
            if any(flag in BEHIND for flag in order.flags) and not _may_yet_be_behind(
                chronicle, arbiter, fighter, target
            ):
                refuse(fighter, "ground.behind", name=name)
        case Defence("guard") if not in_contact(chronicle, fighter, target):
            if not any(isinstance(other, Move) for other in (*fighter.actions, *target.actions)):
                refuse(fighter, "guard.far", name=target.name, metres=fighter.gap_to(target))
        case Use() if not needs_contact(chronicle, arbiter, fighter, order):
            must_be_in_range(chronicle, Working.of(arbiter.powers(chronicle), fighter, order), order)


def is_in_range(chronicle: Chronicle, working: Working, target: Combatant) -> bool:
    power, user = working.power, working.user
    if power.reach == "touch":
        return in_contact(chronicle, user, target)
    return not (chronicle.scene.places and power.range) or user.gap_to(target) <= working.figures().amount(power.range)


def must_be_in_range(chronicle: Chronicle, working: Working, order: Order) -> None:
    user, power = working.user, working.power
    for target in map(chronicle.__getitem__, order.targets if chronicle.scene.places else ()):
        if not is_in_range(chronicle, working, target):
            most = CONTACT if power.reach == "touch" else working.figures().amount(power.range)
            refuse(user, "power.too-far", power=power.name, name=target.name, metres=user.gap_to(target), most=most)


def _friends(chronicle: Chronicle, fighter: Combatant, target: Combatant) -> list[Combatant]:
    others = (other for other in chronicle.scene.roster if other.number not in (fighter.number, target.number))
    return [other for other in others if other.side == fighter.side and other.able]


def is_behind(chronicle: Chronicle, fighter: Combatant, target: Combatant) -> bool:
    scene, side = chronicle.scene, fighter.side
    for other in scene.combatants.values():
        beside = in_contact(chronicle, other, target) and other.number not in (fighter.number, target.number)
        if beside and other.able and other.side == side:
            return True
    unaware = lurks(fighter, target) or (fighter.number in scene.surprise and target.number not in scene.surprise)
    return unaware or is_helpless(target)


def _may_yet_be_behind(chronicle: Chronicle, arbiter: Arbiter, fighter: Combatant, target: Combatant) -> bool:
    """A friend who has declared that they will close in counts, until the blow is struck."""
    return is_behind(chronicle, fighter, target) or any(
        order.target == target.number and (stride := stride_of(chronicle, arbiter, friend, order)) and stride.arrives
        for friend in _friends(chronicle, fighter, target)
        for _, order in friend.pending()
    )


def as_earned(table: Table, fighter: Combatant, order: Attack, target: Combatant) -> Attack:
    """Without the flank or the rear, if nothing earns it any more."""
    flags = tuple(flag for flag in order.flags if flag not in BEHIND)
    if flags == order.flags or is_behind(table.chronicle, fighter, target):
        return order
    if is_waived(fighter, "ground.behind", name=fighter.name):
        return order
    table.tell("behind.lost", fighter, target, aside=True)
    return structs.replace(order, flags=flags)
