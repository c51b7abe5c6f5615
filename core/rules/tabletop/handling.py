"""What an action does to its own fighter. Play, vetting and odds all come here."""

from ...model.fight import Fight
from ...model.fighter import Fighter
from ...model.gear import ammo
from ...model.orders import Order
from ..shared.checks import carried
from .creatures import rating
from .strike import Strike, strike_of
from .verbs import VERBS
from .weapons import weapon_named


def reloaded(fighter: Fighter, order: Order) -> str:
    return carried(fighter, order.weapon) if order.weapon else fighter.in_hand


def use_weapon(fighter: Fighter, strike: Strike) -> None:
    if name := strike.held:
        fighter.in_hand = name
        if strike.weapon.ranged:
            fighter.count(f"shots {name}")
            fighter.spend(ammo(name), strike.rounds_fired(fighter.left(ammo(name))))
    if "aiming" in fighter.conditions:
        del fighter.conditions["aiming"], fighter.conditions["aim"]


def take_effect(fight: Fight, fighter: Fighter, order: Order) -> None:
    """What an action does to its own fighter when it succeeds, without dice or story."""
    conditions = fighter.conditions
    match order.verb:
        case "reload":
            if (gun := weapon_named(fight, reloaded(fighter, order))) and gun.rounds:
                fighter.pools[ammo(gun.name)] = gun.rounds
        case "draw":
            fighter.in_hand = carried(fighter, order.subject)
            conditions.pop(f"dropped {fighter.in_hand}", None)
        case "stand":
            conditions.pop("prone", None)
        case "break":
            conditions.pop("held", None)
            conditions.pop("clinched", None)
        case "transform":
            fighter.form = order.subject
        case "aim":
            earned = conditions["aim"] if conditions.get("aiming") == order.target else 0
            earned += fighter.count("aimed") == 1
            conditions["aiming"], conditions["aim"] = order.target, min(earned, rating(fighter, "perception"))
        case verb if VERBS[verb].role == "attack":
            use_weapon(fighter, strike_of(fight, fighter, order))
