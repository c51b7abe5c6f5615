"""The GM's view of a game as plain data, for `run --json`. Its keys are a promise: add, never remove."""

from collections.abc import Iterable
from typing import Any, TypeAlias

from msgspec import structs

from ..engine.bench import as_they_stand
from ..engine.history import History
from ..model.character import DESCRIPTIONS
from ..model.chronicle import Chronicle
from ..model.combatant import Combatant
from ..model.events import Acted, Event, Rolled, Thrown
from ..rules.book.creatures import creature
from ..rules.book.formulas import POOLS
from ..rules.downtime.conscience import has_humanity, question_of
from ..rules.shared.system import Odds
from ..rules.systems import system_of
from ..syntax.write import write_orders
from ..wording import Voice
from .status import conditions

Report: TypeAlias = dict[str, Any]


def report(history: History, events: Iterable[Event]) -> Report:
    """`events` are those of the script that was just played."""
    chronicle, events = history.chronicle, list(events)
    scene = chronicle.scene
    benched = (as_they_stand(chronicle, each.number) for each in chronicle.bench)
    return {
        "round": scene.round,
        "phase": scene.phase,
        "rules": chronicle.rules,
        "question": Voice().tell(scene.question) if scene.question else None,
        "declare_order": [fighter.name for fighter in reversed(scene.queue)],
        "awaited": [fighter.name for fighter in scene.awaited],
        "places": {place.name: {"at": place.at, "cover": place.cover, "dark": place.dark} for place in scene.places},
        "attacks": [chronicle[e.who].name for e in history.this_round if isinstance(e, Acted) and e.attack],
        "night": chronicle.night,
        "scene": {"number": scene.number, "title": scene.title},
        "offers": [Voice().tell(question_of(chronicle, offer)) for offer in chronicle.offers],
        "fighters": {fighter.name: _fighter(chronicle, fighter) for fighter in (*scene.roster, *benched)},
        "rolls": [_roll(chronicle, event) for event in events if isinstance(event, Rolled) and event.faces],
        "throws": [
            {"who": chronicle[e.who].name, "kind": e.kind, "sign": e.sign} for e in events if isinstance(e, Thrown)
        ],
    }


def _fighter(chronicle: Chronicle, fighter: Combatant) -> Report:
    system, sheet, kind = system_of(chronicle), fighter.sheet, creature(fighter)
    moral = ("humanity", "conscience") if has_humanity(fighter) else ()
    return {
        "kind": sheet.kind,
        "side": fighter.side,
        "state": fighter.full_state,
        **structs.asdict(fighter.wounds),
        "penalty": system.penalty(chronicle, fighter),
        "frenzy": fighter.frenzied,
        "form": fighter.form,
        "position": fighter.position,
        "initiative": fighter.initiative,
        # A spirit never spends the traits that it rolls.
        **{pool: sheet.rating(pool) if pool in kind.rolls.values() else fighter.left(pool) for pool in POOLS},
        "hidden": fighter.hidden or fighter.has("unseen"),
        "benched": fighter.number in chronicle.offstage,
        "conditions": conditions(fighter),
        "powers": [Voice().term("power", power.name) for power in system.powers(chronicle).known(fighter)],
        "unplayed": [Voice().term("power", name) for name in sheet.powers if name not in system.powers(chronicle)],
        "armor": fighter.pools.get("armor", sheet.armor),
        "traits": {trait: sheet.rating(trait) for trait in (*system.traits(kind), *moral, *sheet.traits)},
        "weapons": list(fighter.weapons),
        "armor_kind": sheet.armor_kind,
        **{key: getattr(sheet, key) for key in (*DESCRIPTIONS, "xp")},
        "specialties": dict(sheet.specialties),
        "health_levels": len(system.track(chronicle, fighter)),
        "orders": write_orders(chronicle, fighter.orders),
    }


def _roll(chronicle: Chronicle, roll: Rolled) -> Report:
    return {
        "who": chronicle[roll.who].name,
        "kind": roll.kind,
        "faces": list(roll.faces),
        "difficulty": roll.against,
        "successes": roll.successes,
        "botch": roll.botch,
    }


def odds_report(odds: Odds) -> Report:
    return {**structs.asdict(odds), "levels": list(odds.levels), "wound": odds.wound, "mean": odds.mean}
