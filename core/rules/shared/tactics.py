"""How an NPC makes up its mind. Each system turns the resulting intent into orders."""

from typing import Literal, TypeAlias

from msgspec import Struct

from ...data import Entry, load
from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.ground import CONTACT
from ...model.orders import Move
from ..book.creatures import creature
from .bars import sees
from .checks import inert_blood

Reason: TypeAlias = Literal[
    "alone",
    "terror",
    "hurt",
    "outnumbered",
    "weakest",
    "nearest",
    "attacker",
    "armed",
    "beast",
    "unseen",
    "held",
    "closest",
]


class Tactic(Entry, frozen=True):
    picks: Literal["weakest", "attacker", "armed"] = "weakest"
    prefers: Literal["close", "range", "best"] = "best"
    guards_at: int | None = None  # wounds from which it answers a declared attack with a defence
    heals_at: int | None = 3
    flees_at: int | None = None
    flees_outnumbered: bool = False  # once hurt, alone, and facing three
    keeps_blood: int = 2
    takes_cover: bool = False


TACTICS = load("tactics", dict[str, Tactic])
ABOUT_AS_FAR = 10  # metres, within which wounds decide between two targets
DEFAULT = TACTICS["veteran"]
BEAST = Tactic(picks="attacker", prefers="close", heals_at=None, keeps_blood=0)


class Intent(Struct, frozen=True):
    tactic: Tactic
    why: Reason
    target: Combatant | None = None
    fallback: int = 0
    flee: bool = False
    guard: bool = False
    heal: bool = False

    def spare_blood(self, fighter: Combatant) -> int:
        kept = max(self.tactic.keeps_blood, inert_blood(fighter)) if creature(fighter).undead else 0
        return fighter.left("blood") - kept


def _threats(fighter: Combatant, foes: list[Combatant]) -> list[Combatant]:
    """Those who have declared against this fighter: what high initiative buys."""
    number = fighter.number
    return [foe for foe in foes for order in foe.actions if number in order.targets and order.verb != "move"]


def _reached(wounds: int, threshold: int | None) -> bool:
    return threshold is not None and wounds >= threshold


def intend(chronicle: Chronicle, fighter: Combatant) -> Intent:
    tactic = BEAST if fighter.frenzied else TACTICS.get(fighter.sheet.tactic, DEFAULT)
    wounds = fighter.wounds.total
    heal = _reached(wounds, tactic.heals_at)
    spared = [status.maker for status in fighter.statuses if "spares-maker" in status.grants]
    foes = [foe for foe in chronicle.scene.foes(fighter) if foe.number not in spared and sees(fighter, foe)]
    foes = [foe for foe in foes if not foe.hidden] or foes
    if not foes and fighter.conditions.beast == "rotschreck":  # it is the fire that they run from
        return Intent(tactic, "terror", flee=True)
    if not foes:
        return Intent(tactic, "unseen" if chronicle.scene.foes(fighter) else "alone", heal=heal)
    # Turning the list by the fighter's seat spreads first blows over equal targets.
    turn = fighter.secret_seat % len(foes)
    foes = sorted(foes[turn:] + foes[:turn], key=lambda foe: -foe.wounds.total)
    if chronicle.scene.places:
        foes.sort(key=lambda foe: -(-max(0, fighter.gap_to(foe) - CONTACT) // ABOUT_AS_FAR))
    if fighter.conditions.beast == "rotschreck":
        return Intent(tactic, "terror", foes[0], flee=True)
    if _reached(wounds, tactic.flees_at):
        return Intent(tactic, "hurt", foes[0], flee=True, heal=heal)
    if tactic.flees_outnumbered and wounds and len(foes) >= 3 and _alone(chronicle, fighter):
        return Intent(tactic, "outnumbered", foes[0], flee=True)

    threats = _threats(fighter, foes) if tactic.picks == "attacker" or tactic.guards_at is not None else []
    target = foes[0]
    why: Reason = "weakest" if target.wounds.total else "nearest"
    if chronicle.scene.places and fighter.gap_to(target) < fighter.gap_to(foes[-1]):
        why = "closest"
    if fighter.conditions.holding and (held := [foe for foe in foes if foe.number == fighter.conditions.holding]):
        target, why = held[0], "held"
    elif tactic.picks == "attacker" and threats:
        target, why = threats[0], "attacker"
    elif tactic.picks == "armed" and (armed := [foe for foe in foes if foe.in_hand]):
        target, why = armed[0], "armed"
    fallback = next((foe.number for foe in foes if foe is not target), 0)
    guard = bool(threats) and _reached(wounds, tactic.guards_at)
    return Intent(tactic, "beast" if fighter.frenzied else why, target, fallback, guard=guard, heal=heal)


def _alone(chronicle: Chronicle, fighter: Combatant) -> bool:
    return sum(other.state == "up" and other.side == fighter.side for other in chronicle.scene.combatants.values()) == 1


def into_range(fighter: Combatant, target: Combatant, metres: int) -> Move:
    return Move(distance=target.position + (metres if fighter.position > target.position else -metres))
