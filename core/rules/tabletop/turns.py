"""Who acts when, and what happens as a round ends."""

from itertools import groupby

from ...model.events import Part
from ...model.fight import Beat, Fight
from ...model.fighter import Fighter
from ...model.message import Message, message
from ...model.orders import Order
from ..shared.table import Table
from .creatures import has_changed, rating
from .exchange import damage_pool
from .frenzy import keep_resisting
from .health import penalty
from .options import option
from .pools import effects_on, reflex_pool
from .rolling import roll, roll_die
from .strike import is_held, let_go, strike_of
from .upkeep import HEALED_FIRST
from .wounds import mend, wound

REGENERATION_DIFFICULTY = 8


def rank(table: Table, fighters: list[Fighter]) -> list[Fighter]:
    fight = table.fight
    for fighter in fighters:
        dexterity, wits = rating(fighter, "dexterity"), rating(fighter, "wits")
        # Kept for the round: a boost or a wound never reorders the round under way.
        fighter.tally["reflexes"] = dexterity + wits
        if fight.on("initiative-once") and fighter.initiative:
            continue
        parts: list[Part] = [("dexterity", dexterity), ("wits", wits)]
        if option(fight, "celerity") == "each" and (dots := rating(fighter, "celerity")):
            parts.append(("celerity", dots))
        if lost := penalty(fight, fighter):
            parts.append(("wounds", -lost))
        if fighter.effects:
            parts += effects_on(fighter, "initiative")
        fighter.initiative = roll_die(table, fighter, "initiative", tuple(parts))
    return sorted(fighters, key=lambda fighter: (-fighter.initiative, -fighter.tally["reflexes"]))


def stage(fighter: Fighter, index: int) -> int:
    """An action's place in its declaration is its pass."""
    return index


def stage_name(stage: int) -> Message:
    return message("stage.pass", number=stage + 1)


def line_up(table: Table, turns: list[tuple[Fighter, int]]) -> list[Beat]:
    fight = table.fight
    places: dict[int, int] = {}
    tied = None
    for place, fighter in enumerate(fight.queue):
        speed = (fighter.initiative, fighter.tally.get("reflexes"))
        places[fighter.number] = places[tied[1]] if tied and tied[0] == speed and speed[1] else place
        tied = (speed, fighter.number)
    delays = {fighter.number: after for fighter, index in turns if (after := fighter.actions[index].after)}

    def moment(turn: tuple[Fighter, int]) -> tuple[int, int, int]:
        """A delay follows its leader, who may be delayed in turn. It never moves an action up."""
        own = leader = turn[0].number
        chain = [own]
        while (leader := delays.get(leader, 0)) in places and leader not in chain:
            chain.append(leader)
        depth = max(range(len(chain)), key=lambda link: (places[chain[link]], link))
        return places[chain[depth]], depth, places[own] if depth else 0

    key = moment if delays else lambda turn: (places[turn[0].number], 0, 0)
    return [
        tuple([(fighter.number, index) for fighter, index in together])
        for _, together in groupby(sorted(turns, key=key), key)
    ]


def close_round(table: Table) -> None:
    fight = table.fight
    for fighter in fight.fighters.values():
        if fighter.conditions:
            _squeeze(table, fighter)
    for fighter in fight.fighters.values():
        if fighter.state in ("up", "incapacitated") and has_changed(fighter):
            _regenerate(table, fighter)
        if fighter.conditions or "haste" in fighter.tally:
            _wear_off(table, fighter)


def _squeeze(table: Table, victim: Fighter) -> None:
    """A clinch does its damage again in each round that it lasts."""
    fight, conditions = table.fight, victim.conditions
    if "held" not in conditions:
        return
    holder = fight.fighters.get(conditions["held"])
    if holder and (not is_held(fight, victim) or victim.state not in ("up", "incapacitated")):
        let_go(fight, holder)
    elif holder and victim.state == "up" and conditions.get("clinched", fight.clock) < fight.clock:
        table.act("act.squeeze", holder, victim)
        pool = damage_pool(fight, holder, strike_of(fight, holder, Order("clinch")), 1)
        wound(table, victim, roll(table, holder, "damage", pool), "bashing", "", None)
        table.land_blows()


def _regenerate(table: Table, wolf: Fighter) -> None:
    if wolf.wounds.bashing or wolf.wounds.lethal:
        table.act("act.regenerate", wolf)
        if roll(table, wolf, "regenerate", reflex_pool(table.fight, wolf, ("stamina",), REGENERATION_DIFFICULTY)):
            mend(table, wolf, 1, HEALED_FIRST, "heals")
        else:
            table.tell("heal.failed", wolf)


def _wear_off(table: Table, fighter: Fighter) -> None:
    conditions = fighter.conditions
    if conditions.get("stunned", table.fight.clock + 1) <= table.fight.clock:
        del conditions["stunned"]
    conditions.pop("haste", None)
    if haste := fighter.counted("haste"):
        conditions["haste"] = haste
    if "gathered" in conditions and fighter.state == "up":
        keep_resisting(table, fighter)


def close_scene(fight: Fight, fighter: Fighter) -> None:
    """Picks up a dropped weapon. The engine ends conditions and effects."""
    fighter.in_hand = fighter.in_hand or next(iter(fighter.sheet.weapons), "")
