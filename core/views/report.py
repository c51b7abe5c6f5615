"""The GM's view of a game as plain data, for `run --json`. Its keys are a promise: add, never remove."""

from collections.abc import Iterable
from itertools import takewhile
from typing import Any, TypeAlias

from msgspec import structs

from ..engine.history import History
from ..model.events import Acted, Began, Event, Rolled, Thrown
from ..model.fight import Fight
from ..model.fighter import Fighter
from ..rules.shared.system import Odds
from ..rules.systems import system_of
from ..syntax.write import write_orders
from ..wording import Voice

Report: TypeAlias = dict[str, Any]
POOLS = ("blood", "willpower", "rage", "physical", "mental", "social")


def report(history: History, events: Iterable[Event]) -> Report:
    """`events` are those of the script that was just played."""
    fight, events = history.fight, list(events)
    this_round = list(takewhile(lambda e: not isinstance(e, Began), reversed(history.log))) if fight.round else []
    return {
        "round": fight.round,
        "phase": fight.phase,
        "rules": fight.rules,
        "question": Voice().tell(fight.question) if fight.question else None,
        "declare_order": [fighter.name for fighter in reversed(fight.queue)],
        "awaited": [fighter.name for fighter in fight.awaited],
        "attacks": [fight[e.who].name for e in reversed(this_round) if isinstance(e, Acted) and e.attack],
        "fighters": {fighter.name: _fighter(fight, fighter) for fighter in fight.roster},
        "rolls": [_roll(fight, event) for event in events if isinstance(event, Rolled) and event.faces],
        "throws": [{"who": fight[e.who].name, "kind": e.kind, "sign": e.sign} for e in events if isinstance(e, Thrown)],
    }


def _fighter(fight: Fight, fighter: Fighter) -> Report:
    system, sheet = system_of(fight), fighter.sheet
    return {
        "kind": sheet.kind,
        "side": fighter.side,
        "state": fighter.status,
        **structs.asdict(fighter.wounds),
        "penalty": system.penalty(fight, fighter),
        "frenzy": fighter.frenzied,
        "form": fighter.form,
        "initiative": fighter.initiative,
        **{pool: fighter.left(pool) for pool in POOLS},
        "armor": fighter.pools.get("armor", sheet.armor),
        "traits": {trait: sheet.rating(trait) for trait in (*system.traits(sheet.kind), *sheet.traits)},
        "weapons": list(sheet.weapons),
        "orders": write_orders(fight, fighter.orders),
    }


def _roll(fight: Fight, roll: Rolled) -> Report:
    return {
        "who": fight[roll.who].name,
        "kind": roll.kind,
        "faces": list(roll.faces),
        "difficulty": roll.against,
        "successes": roll.successes,
        "botch": roll.botch,
    }


def odds_report(odds: Odds) -> Report:
    return {**structs.asdict(odds), "levels": list(odds.levels), "wound": odds.wound, "mean": odds.mean}
