"""What an action does to its own fighter. Play, vetting and odds all come here."""

from ...model.chronicle import Chronicle
from ...model.combatant import Aiming, Combatant
from ...model.gear import ammo
from ...model.orders import Action, Aim, Attack, BreakFree, Draw, Drink, Reload, Stand, Transform
from ..book.ratings import rating
from ..shared.gear import carried
from .strike import Strike, strike_of
from .weapons import weapon_named


def reloaded(chronicle: Chronicle, fighter: Combatant, order: Reload) -> str:
    return carried(chronicle, fighter, order.weapon) if order.weapon else fighter.in_hand


def use_weapon(fighter: Combatant, strike: Strike) -> None:
    if name := strike.held:
        fighter.in_hand = name
        if strike.weapon.leaves_the_hand:
            fighter.throw(name)
        elif strike.weapon.ranged:
            fighter.tally.shots += (name,)
            fighter.spend(ammo(name), strike.rounds_fired(fighter.left(ammo(name))))
    fighter.conditions.aiming = None


def take_effect(chronicle: Chronicle, fighter: Combatant, order: Action) -> None:
    """What an action does to its own fighter when it succeeds, without dice or story."""
    conditions = fighter.conditions
    match order:
        case Attack():
            use_weapon(fighter, strike_of(chronicle, fighter, order))
        case Reload():
            if (gun := weapon_named(chronicle, reloaded(chronicle, fighter, order))) and gun.rounds:
                fighter.pools[ammo(gun.name)] = gun.rounds
        case Draw(drawn):
            fighter.pick_up(carried(chronicle, fighter, drawn))
        case Drink():
            fighter.tally.drunk += order.amount or 1
        case Stand():
            conditions.prone = False
        case BreakFree():
            conditions.held = None
        case Transform(form):
            fighter.form = form
        case Aim():
            earned = conditions.aiming.dice if conditions.aiming and conditions.aiming.target == order.target else 0
            if not fighter.tally.aimed:
                fighter.tally.aimed, earned = True, earned + 1
            conditions.aiming = Aiming(order.target, min(earned, rating(fighter, "perception")))
