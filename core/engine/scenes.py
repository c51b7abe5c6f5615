"""The rules of a game, and the title and the end of a scene."""

from msgspec import structs

from .. import limits
from ..model.annals import Fought
from ..model.chronicle import Chronicle
from ..model.combatant import Combatant, Conditions, Tally
from ..model.commands import Adopt, Define, End, Rematch, Rules, Set, Title
from ..model.definitions import with_one_more
from ..model.message import message
from ..model.orders import Order, branches
from ..model.statuses import BOOST, EFFECT
from ..refusal import Malformed
from ..rules.book.creatures import become
from ..rules.shared.checks import must_be_between_rounds
from ..rules.shared.gear import find_weapon
from ..rules.shared.table import Table
from ..rules.systems import for_preset, system_of
from .bench import leave_the_scene
from .stand_ins import clear_orders, let_tactics_catch_up


def choose_rules(table: Table, command: Rules) -> None:
    chronicle, scene = table.chronicle, table.scene
    old, new = system_of(chronicle), for_preset(command.preset)
    if old is not new:
        _must_be_able_to_switch(chronicle, command.preset)
    chronicle.rules = command.preset
    chronicle.options = {name: value for name, value in chronicle.options.items() if name not in old.options}
    if old is not new:
        for fighter in scene.roster:
            clear_orders(fighter)
            fighter.standing = fighter.previous = fighter.typed = ()
            fighter.conditions = Conditions()
            fighter.statuses = tuple(status for status in fighter.statuses if status.source in (EFFECT, BOOST))
            _refit(chronicle, fighter)
        scene.opening = {}
    table.tell("rules.chosen", to="all" if scene.round else "gm", aside=True, preset=command.preset)


def _must_be_able_to_switch(chronicle: Chronicle, preset: str) -> None:
    must_be_between_rounds(chronicle)
    for fighter in chronicle.scene.roster:
        for weapon in fighter.sheet.weapons:
            if not find_weapon(chronicle, for_preset(preset).weapons, weapon):
                raise Malformed("rules.weapon-unknown", name=fighter.name, weapon=weapon)


def _refit(chronicle: Chronicle, fighter: Combatant) -> None:
    """Keeps pools and wounds within sizes that the rules have just changed."""
    system = system_of(chronicle)
    full = system.full_pools(chronicle, fighter.sheet)
    fighter.pools = {pool: min(size, fighter.pools.get(pool, size)) for pool, size in full.items()}
    excess = fighter.wounds.total - len(system.track(chronicle, fighter))
    fighter.wounds = fighter.wounds.healed(max(0, excess), ("bashing", "lethal", "aggravated"))
    if fighter.state in ("up", "incapacitated"):
        system.reassess(chronicle, fighter)


def set_option(table: Table, command: Set) -> None:
    chronicle = table.chronicle
    chronicle.options = {**chronicle.options, command.option: command.value}
    house_rule = command.option in system_of(chronicle).options and chronicle.scene.round
    sentence = message(f"option.{command.option}.{command.value}")
    if command.option == "dialect":
        table.tell_gm("option.dialect", name=command.value)
    else:
        table.tell("option.set", to="all" if house_rule else "gm", aside=True, sentence=sentence)
    let_tactics_catch_up(table)


def define(table: Table, command: Define) -> None:
    chronicle, gear = table.chronicle, command.gear
    if type(chronicle.gear.get(gear.name, gear)) is not type(gear):
        raise Malformed("gear.taken", name=gear.name)
    chronicle.gear = {**chronicle.gear, gear.name: gear}
    limits.within(len(chronicle.gear), limits.DEFINITIONS, "items")
    for fighter in chronicle.scene.roster:
        if gear.name in (*fighter.sheet.weapons, fighter.sheet.track):
            _refit(chronicle, fighter)
    table.tell_gm("defined", name=gear.name)


def adopt(table: Table, command: Adopt) -> None:
    chronicle, definition = table.chronicle, command.definition
    chronicle.definitions = with_one_more(chronicle.definitions, definition)
    limits.within(len(chronicle.definitions), limits.DEFINITIONS, "items")
    known = system_of(chronicle).powers(chronicle)
    for fighter in chronicle.scene.roster:
        if definition.is_the_kind(fighter.sheet.kind):
            fighter.sheet = become(chronicle.definitions, fighter.sheet, definition.name)
            _refit(chronicle, fighter)
        if any(branch.power not in ("", *known) for branch in _all_orders(fighter)):
            raise Malformed("own.in-use", name=fighter.name, power=definition.name)
    table.tell_gm("defined.creature" if definition.sort == "creature" else "defined.power", name=definition.name)


def _all_orders(fighter: Combatant) -> list[Order]:
    preparing = [fighter.conditions.preparing.order] if fighter.conditions.preparing else []
    orders = (*fighter.orders, *fighter.standing, *fighter.previous, *preparing)
    return [branch for order in orders for branch in branches(order)]


def title(table: Table, command: Title) -> None:
    table.scene.title = command.text
    if command.text:
        table.head("text", text=command.text)


def end(table: Table, command: End) -> None:
    chronicle, scene = table.chronicle, table.scene
    if scene.round:
        endings = {f.number: (f.state, f.wounds.total) for f in scene.roster if not f.summoned}
        chronicle.annals += (Fought(chronicle.night, scene.number, scene.title, scene.round, endings),)
    for fighter in scene.roster:
        leave_the_scene(chronicle, fighter)
        if fighter.summoned:
            chronicle.send_off(fighter)
    beaten = [fighter for fighter in scene.roster if fighter.npc and fighter.state != "up"]
    scene.number += bool(scene.round or scene.title or beaten)
    scene.places, scene.title, scene.premise = (), "", ""
    _reset(table)
    for fighter in beaten:
        fighter.beaten_on = chronicle.night
    chronicle.set_aside(beaten)
    if beaten:
        table.tell_gm("scene.beaten", names=tuple(fighter.name for fighter in beaten))


def rematch(table: Table, command: Rematch) -> None:
    chronicle, scene = table.chronicle, table.scene
    if not scene.opening:
        raise Malformed("rematch.nothing")
    for number, trait, by in scene.rewritten:
        sheet = chronicle[number].sheet
        chronicle[number].sheet = sheet.with_rating(trait, max(0, sheet.rating(trait) - by))
    scene.rewritten = chronicle.offers = ()
    for fighter in scene.roster:
        if first := scene.opening.get(fighter.number):
            # The sheet keeps its corrections, and the count of rolls keeps dice addresses apart.
            kept = {name: getattr(fighter, name) for name in ("sheet", "last_seen_as", "seat", "rolls", "standing")}
            scene.combatants[fighter.number] = restored = structs.replace(first.copy(), **kept)
            restored.in_hand = next(iter(restored.sheet.weapons), "")
            _refit(chronicle, restored)
            _wind_on(restored, scene.round)
        else:
            chronicle.send_off(fighter)
    _reset(table)
    table.tell("rematch", aside=True)


def _wind_on(fighter: Combatant, rounds: int) -> None:
    """The clock never goes back, so what is timed by it must go forward as far."""
    conditions = fighter.conditions
    if conditions.stunned_until is not None:
        conditions.stunned_until += rounds
    if conditions.out_until is not None:
        conditions.out_until += rounds


def _reset(table: Table) -> None:
    scene = table.scene
    table.tell("scene.over", aside=True)
    for fighter in scene.roster:
        clear_orders(fighter)
        fighter.tally = Tally()
    scene.round, scene.phase, scene.question = 0, "between", None
    scene.order = scene.surprise = scene.beats = scene.answers = scene.rulings = ()
