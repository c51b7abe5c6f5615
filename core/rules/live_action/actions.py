"""Actions other than attacks, and tests outside the queue."""

from ...model.commands import Challenge, Harm
from ...model.fight import Fight
from ...model.fighter import Fighter
from ...model.orders import Order
from ...refusal import Malformed
from ..shared.checks import must_afford
from ..shared.table import Table
from .attack import attack, wound
from .bids import bid_of, relents, sides, static
from .boxes import mark
from .challenge import challenge
from .creatures import level
from .throwing import simple_test
from .verbs import VERBS
from .vetting import category_of, vet_retests
from .weapons import in_hand, weapon_for

VANISHING = 4  # the level of Obfuscate that works while watched


def act(table: Table, fighter: Fighter, index: int) -> None:
    order = fighter.actions[index]
    if order.verb != "offhand" or order.steps:
        fighter.tally["steps"] = order.steps
    if VERBS[order.verb].role == "attack":
        attack(table, fighter, index)
    elif order.verb == "escape":
        _escape(table, fighter, order)
    elif order.verb == "reload":
        gun = weapon_for(table.fight, fighter, order).name
        fighter.conditions.pop(f"empty {gun}", None)
        table.act("act.reload", fighter, weapon=gun)
    elif order.target:
        target = table.fight[order.target]
        if not fighter.ruled:
            must_afford(fighter, category_of(order), bid_of(table.fight, fighter, order, None))
        table.act("act.do-to", fighter, target, text=order.subject)
        _contest(table, fighter, order, target, category_of(order), "static" in order.flags)
    else:
        table.act("act.do", fighter, text=order.subject)


def _contest(table: Table, fighter: Fighter, order: Order, target: Fighter, category: str, unaware: bool) -> bool:
    pair = sides(table.fight, fighter, order, None, target, None, category)
    if unaware:
        pair = static(*pair, retests=True)
    elif relents(pair[1]):
        table.tell("relents", target)
        table.tell("wins", fighter)
        return True
    outcome = challenge(table, pair, ("test", "test"))
    if outcome:
        table.tell("wins", fighter if outcome > 0 else target)
    return outcome > 0


def _free_passage(fight: Fight, fighter: Fighter, order: Order, pursuers: list[Fighter]) -> str:
    """Why this escape is fair without a challenge, if it is."""
    if "far" in order.flags or not any(pursuer.left("physical") for pursuer in pursuers):
        return "far"
    obfuscate, speed = level(fighter, "obfuscate"), fighter.counted("celerity")
    if obfuscate >= VANISHING and all(level(foe, "auspex") < obfuscate for foe in pursuers):
        return "obfuscate"
    if speed and not fighter.counted("attacked") and all(level(foe, "celerity") <= speed for foe in pursuers):
        return "celerity"
    return ""


def _opponents(fight: Fight, fighter: Fighter) -> list[Fighter]:
    """Players turn on each other too: with only one side everyone counts, and an attacker always does."""
    one_side = len({other.side for other in fight.roster}) == 1
    return [
        other
        for other in fight.roster
        if other is not fighter
        and (one_side or other.side != fighter.side or any(fighter.number in order.targets for order in other.actions))
    ]


def _escape(table: Table, fighter: Fighter, order: Order) -> None:
    fight = table.fight
    table.act("act.escape", fighter)
    pursuers = [other for other in _opponents(fight, fighter) if other.able]
    gunman = next((foe for foe in pursuers if in_hand(fight, foe).skill == "firearms"), None)
    if fighter.ruled:
        why = "far"
    elif gunman:
        return table.tell("escape.caught" if gunman.hidden else "escape.firearm", fighter, gunman)
    elif fight.surprise:
        return table.tell("escape.ambush", fighter)
    elif not (why := _free_passage(fight, fighter, order, pursuers)):
        pursuer = max(pursuers, key=lambda foe: foe.left("physical"))
        table.tell("escape.pursued", fighter, pursuer)
        pays = fighter.left("physical") >= bid_of(fight, fighter, order, None)
        if not pays or not _contest(table, fighter, order, pursuer, "physical", False):
            return table.tell("escape.caught", fighter)
    if why in ("obfuscate", "celerity"):
        table.tell("escape.by", fighter, to="open", power=why)
    fighter.state = "fled"
    return table.tell("escape.made", fighter)


def test(table: Table, command: Challenge) -> None:
    fight = table.fight
    fighter, target = fight[command.who], fight[command.target]
    order = Order("do", (target.number,), retests=command.retests)
    if fighter is target:
        raise Malformed("target.self", name=fighter.name)
    table.act(f"act.{command.kind}", fighter, target, category=command.category)
    if command.kind == "simple":
        return table.tell("wins", fighter if simple_test(table, fighter, target, "test") >= 0 else target)
    if not table.overruled:
        must_afford(fighter, command.category, bid_of(fight, fighter, order, None))
        vet_retests(fighter, order.retests)
    # Outside the queue nobody can be asked: the retests that the command names are played.
    stepping, fight.stepping = fight.stepping, False
    _contest(table, fighter, order, target, command.category, command.kind == "static")
    fight.stepping = stepping
    return None


def harm(table: Table, command: Harm) -> None:
    target = table.fight[command.who]
    if command.soaked:
        table.act("harm.damage", target, levels=command.levels, type=command.type)
        wound(table, target, command.levels, command.type, None)
    else:
        table.act("harm.hurt", target)
        mark(table, target, [command.type] * command.levels)
