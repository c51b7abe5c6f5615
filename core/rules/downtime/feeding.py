"""Blood between fights: hunting for it, and healing with it."""

from ...model.character import LastHunt
from ...model.chronicle import Chronicle, Offer
from ...model.combatant import Combatant
from ...model.commands import Chore, Hunt, Intend, Mend, Rest
from ...model.health import Wounds
from ...model.message import message
from ...model.orders import Heal
from ...refusal import Malformed
from ..book.creatures import creature
from ..powers.blood import gain_blood
from ..shared.checks import charge, inert_blood, must_be_between_rounds
from ..shared.healing import healed
from ..shared.table import Table
from ..systems import system_of
from .tables import nights

BLOOD_A_SUCCESS = 2


def thirst(chronicle: Chronicle, fighter: Combatant) -> int:
    """The room in their pool."""
    return max(0, system_of(chronicle).full_pools(chronicle, fighter.sheet).get("blood", 0) - fighter.left("blood"))


def hunts(fighter: Combatant) -> bool:
    return creature(fighter).undead and "blood" in fighter.pools


def hunt(table: Table, command: Hunt) -> None:
    chronicle, fighter = table.chronicle, table.chronicle[command.who]
    must_be_between_rounds(chronicle)
    if "blood" not in fighter.pools:
        raise Malformed("feed.no-pool", name=fighter.name)
    if not hunts(fighter):
        table.forbid("hunt.living", name=fighter.name)
    if fighter.state != "up":
        table.forbid("declare.unable", name=fighter.name, state=fighter.state)
    fighter.last_hunt = LastHunt(chronicle.night, command.traits, command.difficulty)
    table.act("act.hunt", fighter)
    successes = system_of(chronicle).hunt(table, fighter, command)
    if successes is None:
        return _go_wrong(table, fighter)
    if not successes:
        return table.tell("hunt.nothing", fighter)
    table.tell("hunt.sip" if successes == 1 else "hunt.fed" if successes == 2 else "hunt.feast", fighter)
    return gain_blood(table, system_of(chronicle).arbiter, fighter, BLOOD_A_SUCCESS * successes)


def _go_wrong(table: Table, hunter: Combatant) -> None:
    chronicle, choices = table.chronicle, nights().complications
    face = table.gm_die(hunter, "complication", len(choices))
    chronicle.offers += (Offer(hunter.number, complication=choices[face - 1]),)
    table.tell("hunt.botched", hunter)
    what = message(f"complication.{choices[face - 1]}", name=hunter.name)
    table.tell_gm("offer.complication.logged", hunter, what=what)


def _healing(chronicle: Chronicle, fighter: Combatant, blood: int, type: str = "") -> tuple[Wounds, int]:
    if not blood:
        return fighter.wounds, 0
    return healed(fighter.wounds, Heal(type, blood), system_of(chronicle).bashing_per_blood)


def _to_spare(fighter: Combatant) -> int:
    """A vampire keeps a point to wake with, unless it is needed to stand."""
    kept = max(inert_blood(fighter), creature(fighter).undead and (fighter.state == "up" or fighter.left("blood") > 1))
    return max(0, fighter.left("blood") - kept)


def mend(table: Table, command: Mend) -> None:
    chronicle, fighter, system = table.chronicle, table.chronicle[command.who], system_of(table.chronicle)
    must_be_between_rounds(chronicle)
    if "blood" not in fighter.pools:
        raise Malformed("heal.no-pool", name=fighter.name)
    if command.type == "aggravated":
        raise Malformed("heal.aggravated", blood=system.aggravated_blood)
    if fighter.state not in ("up", "incapacitated", "fled"):
        table.forbid("declare.unable", name=fighter.name, state=fighter.state)
    wounds, blood = _healing(chronicle, fighter, command.blood or _to_spare(fighter), command.type)
    if blood < command.blood and not (blood and table.overruled):
        raise Malformed("heal.too-much", name=fighter.name, wounds=blood)
    if not blood:
        return table.tell("heal.no-use", fighter, to="owner", aside=True)
    charge(table, fighter, {"blood": blood})
    levels, was, fighter.wounds = fighter.wounds.total - wounds.total, fighter.state, wounds
    system.reassess(chronicle, fighter)
    table.tell("mended", fighter, aside=True, levels=levels, level=wounds.level(system.track(chronicle, fighter)).name)
    if fighter.state == "up" != was:
        table.tell_rising(fighter, aside=True)
    return table.tell_spending(fighter, {"blood": blood})


def fends(fighter: Combatant) -> bool:
    """Whether they have a usual night."""
    return hunts(fighter) and not fighter.npc and fighter.state in ("up", "incapacitated")


def usual_night(chronicle: Chronicle, fighter: Combatant) -> tuple[Chore, ...]:
    """To heal comes first, since wounds weigh on the hunt. The aggravated wait for blood that can be spared."""
    if not fends(fighter):
        return ()
    who, spare, night = fighter.number, _to_spare(fighter), chronicle.night
    wounds, blood = _healing(chronicle, fighter, spare)
    chores: list[Chore] = [Mend(who, blood)] if blood else []
    affordable = spare - blood >= system_of(chronicle).aggravated_blood and fighter.left("willpower")
    chores += [Rest(who, nightly=True)] if wounds.aggravated and affordable and fighter.rested_on != night else []
    stands, last = fighter.state == "up" or chores, fighter.last_hunt
    if stands and (chores or thirst(chronicle, fighter)) and last.night != night:
        chores += [
            Hunt(who, last.traits, last.difficulty),
            *([Mend(who, 0)] if wounds.lethal or wounds.bashing else []),
        ]
    return tuple(chores)


def intend(table: Table, command: Intend) -> None:
    table.chronicle[command.who].intention = command.intention


def do(table: Table, chore: Chore) -> None:
    """One of those of a usual night."""
    if isinstance(chore, Mend):
        return mend(table, chore)
    return hunt(table, chore) if isinstance(chore, Hunt) else system_of(table.chronicle).commands[Rest](table, chore)
