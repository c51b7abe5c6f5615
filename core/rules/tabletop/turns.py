"""Who acts when, and what happens as a round ends."""

from itertools import groupby

from ...model.chronicle import Chronicle
from ...model.combatant import Combatant, Hold
from ...model.message import Message, message
from ...model.orders import Attack
from ...model.scene import Beat
from ..shared.creatures import has_changed
from ..shared.powers import rating
from ..shared.table import Table
from .exchange import damage_pool
from .frenzy import keep_resisting
from .options import powers
from .pools import hurting, reflex_pool
from .rolling import roll, roll_die
from .strike import let_go, strike_of
from .upkeep import HEALED_FIRST
from .wounds import mend, wound

REGENERATION_DIFFICULTY = 8


def rank(table: Table, fighters: list[Combatant]) -> list[Combatant]:
    chronicle = table.chronicle
    for fighter in fighters:
        dexterity, wits = rating(fighter, "dexterity"), rating(fighter, "wits")
        # Kept for the round: a boost or a wound never reorders the round under way.
        fighter.tally.reflexes = dexterity + wits
        if chronicle.on("initiative-once") and fighter.initiative:
            continue
        parts = powers(chronicle).parts(fighter, "initiative", own=hurting(chronicle, fighter))
        fighter.initiative = roll_die(table, fighter, "initiative", (("dexterity", dexterity), ("wits", wits), *parts))
    return sorted(fighters, key=lambda fighter: (-fighter.initiative, -fighter.tally.reflexes))


def stage(fighter: Combatant, index: int) -> int:
    """An action's place in its declaration is its pass."""
    return index


def stage_name(stage: int) -> Message:
    return message("stage.pass", number=stage + 1)


def line_up(table: Table, turns: list[tuple[Combatant, int]]) -> list[Beat]:
    chronicle = table.chronicle
    places: dict[int, int] = {}
    tied = None
    for place, fighter in enumerate(chronicle.scene.queue):
        speed = (fighter.initiative, fighter.tally.reflexes)
        places[fighter.number] = places[tied[1]] if tied and tied[0] == speed and speed[1] else place
        tied = (speed, fighter.number)
    delays = {fighter.number: after for fighter, index in turns if (after := fighter.actions[index].after)}

    def moment(turn: tuple[Combatant, int]) -> tuple[int, int, int]:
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
    fighters = table.scene.combatants.values()
    for fighter in fighters:
        if hold := fighter.conditions.held:
            _squeeze(table, fighter, hold)
    for fighter in fighters:
        if fighter.state in ("up", "incapacitated") and has_changed(fighter):
            _regenerate(table, fighter)
        _wear_off(table, fighter)


def _squeeze(table: Table, victim: Combatant, hold: Hold) -> None:
    """A clinch does its damage again in each round that it lasts."""
    chronicle = table.chronicle
    if not hold.by:
        return
    holder = chronicle[hold.by]
    if not holder.able or victim.state not in ("up", "incapacitated"):
        let_go(chronicle, holder)
        victim.conditions.held = None  # a holder who has left the scene has forgotten it
    elif victim.state == "up" and hold.clinched_at is not None and hold.clinched_at < chronicle.clock:
        table.act("act.squeeze", holder, victim)
        pool = damage_pool(chronicle, holder, strike_of(chronicle, holder, Attack("clinch")), 1)
        wound(table, victim, roll(table, holder, "damage", pool), "bashing", "", None)
        table.land_blows()


def _regenerate(table: Table, wolf: Combatant) -> None:
    if wolf.wounds.bashing or wolf.wounds.lethal:
        table.act("act.regenerate", wolf)
        if roll(table, wolf, "regenerate", reflex_pool(table.chronicle, wolf, ("stamina",), REGENERATION_DIFFICULTY)):
            mend(table, wolf, 1, HEALED_FIRST, "heals")
        else:
            table.tell("heal.failed", wolf)


def _wear_off(table: Table, fighter: Combatant) -> None:
    conditions = fighter.conditions
    if conditions.stunned_until is not None and conditions.stunned_until <= table.chronicle.clock:
        conditions.stunned_until = None
    if conditions.struggle and fighter.state == "up":
        keep_resisting(table, fighter)


def close_scene(chronicle: Chronicle, fighter: Combatant) -> None:
    """Picks up a dropped weapon."""
    fighter.in_hand = fighter.in_hand or next(iter(fighter.sheet.weapons), "")
