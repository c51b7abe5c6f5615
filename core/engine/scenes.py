"""The rules of a game, and the end of a scene."""

from msgspec import structs

from ..model.commands import Define, End, Rematch, Rules, Set
from ..model.fight import Fight
from ..model.fighter import Fighter
from ..model.message import message
from ..refusal import Malformed
from ..rules.shared.checks import find_weapon
from ..rules.shared.table import Table
from ..rules.systems import for_preset, system_of
from .declaring import clear_orders, let_tactics_catch_up


def choose_rules(table: Table, command: Rules) -> None:
    fight = table.fight
    old, new = system_of(fight), for_preset(command.preset)
    if old is not new:
        _must_be_able_to_switch(fight, command.preset)
    fight.rules = command.preset
    fight.options = {name: value for name, value in fight.options.items() if name not in old.options}
    if old is not new:
        for fighter in fight.roster:
            clear_orders(fighter)
            fighter.standing = fighter.previous = fighter.typed = ()
            fighter.conditions = {}
            _refit(fight, fighter)
        fight.opening = ()
    table.tell("rules.chosen", to="all" if fight.round else "gm", aside=True, preset=command.preset)


def _must_be_able_to_switch(fight: Fight, preset: str) -> None:
    if fight.phase != "between":
        raise Malformed("round.unresolved", round=fight.round)
    for fighter in fight.roster:
        for weapon in fighter.sheet.weapons:
            if not find_weapon(fight, for_preset(preset).weapons, weapon):
                raise Malformed("rules.weapon-unknown", name=fighter.name, weapon=weapon)


def _refit(fight: Fight, fighter: Fighter) -> None:
    """Keeps pools and wounds within sizes that the rules have just changed."""
    system = system_of(fight)
    full = system.full_pools(fight, fighter.sheet)
    fighter.pools = {pool: min(size, fighter.pools.get(pool, size)) for pool, size in full.items()}
    excess = fighter.wounds.total - len(system.track(fight, fighter))
    fighter.wounds = fighter.wounds.healed(max(0, excess), ("bashing", "lethal", "aggravated"))
    if fighter.state in ("up", "incapacitated"):
        system.reassess(fight, fighter)


def set_option(table: Table, command: Set) -> None:
    fight = table.fight
    fight.options = {**fight.options, command.option: command.value}
    house_rule = command.option in system_of(fight).options and fight.round
    sentence = message(f"option.{command.option}.{command.value}")
    if command.option == "dialect":
        sentence = message("option.dialect", name=command.value)
    table.tell("option.set", to="all" if house_rule else "gm", aside=True, sentence=sentence)
    let_tactics_catch_up(table)


def define(table: Table, command: Define) -> None:
    fight, gear = table.fight, command.gear
    if type(fight.gear.get(gear.name, gear)) is not type(gear):
        raise Malformed("gear.taken", name=gear.name)
    fight.gear = {**fight.gear, gear.name: gear}
    for fighter in fight.roster:
        if gear.name in (*fighter.sheet.weapons, fighter.sheet.track):
            _refit(fight, fighter)
    table.tell("defined", to="gm", aside=True, name=gear.name)


def end(table: Table, command: End) -> None:
    fight = table.fight
    for fighter in fight.roster:
        system_of(fight).close_scene(fight, fighter)
        fighter.conditions, fighter.effects, fighter.initiative = {}, (), 0
        if fighter.state == "fled" and not fighter.npc:
            fighter.state = "up"
    _reset(table)


def rematch(table: Table, command: Rematch) -> None:
    fight = table.fight
    if not fight.opening:
        raise Malformed("rematch.nothing")
    opening = {fighter.number: fighter for fighter in fight.opening}
    for fighter in fight.roster:
        if first := opening.get(fighter.number):
            # The sheet keeps its corrections, and the count of rolls keeps dice addresses apart.
            kept = {name: getattr(fighter, name) for name in ("sheet", "seat", "rolls", "standing")}
            fight.fighters[fighter.number] = restored = structs.replace(first.copy(), **kept)
            restored.in_hand = next(iter(restored.sheet.weapons), "")
            _refit(fight, restored)
        else:
            fighter.state = "removed"
    _reset(table)
    table.tell("rematch", aside=True)


def _reset(table: Table) -> None:
    fight = table.fight
    table.tell("scene.over", aside=True)
    for fighter in fight.roster:
        clear_orders(fighter)
        fighter.tally = {}
    fight.round, fight.phase, fight.question = 0, "between", None
    fight.order = fight.surprise = fight.beats = fight.answers = ()
