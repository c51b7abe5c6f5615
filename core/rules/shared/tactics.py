"""How an NPC makes up its mind. Each system turns the resulting intent into orders."""

from typing import Literal

from msgspec import Struct

from ...model.fight import Fight
from ...model.fighter import Fighter


class Tactic(Struct, frozen=True):
    picks: Literal["weakest", "attacker", "armed"] = "weakest"
    prefers: Literal["close", "range", "best"] = "best"
    guards_at: int | None = None  # wounds from which it answers a declared attack with a defence
    heals_at: int | None = 3
    flees_at: int | None = None
    flees_outnumbered: bool = False  # once hurt, alone, and facing three
    keeps_blood: int = 2
    takes_cover: bool = False


TACTICS = {
    "brute": Tactic(prefers="close", heals_at=4, keeps_blood=0),
    "shooter": Tactic(prefers="range", takes_cover=True, flees_outnumbered=True),
    "cautious": Tactic(picks="attacker", guards_at=0, heals_at=2, flees_at=6, takes_cover=True),
    "coward": Tactic(guards_at=2, flees_at=3, flees_outnumbered=True),
    "hunter": Tactic(picks="armed", guards_at=4),
    "veteran": Tactic(),
}
DEFAULT = TACTICS["veteran"]
BEAST = Tactic(picks="attacker", prefers="close", heals_at=None, keeps_blood=0)


class Intent(Struct, frozen=True):
    tactic: Tactic
    why: str
    target: Fighter | None = None
    fallback: int = 0
    flee: bool = False
    guard: bool = False
    heal: bool = False


def _threats(fighter: Fighter, foes: list[Fighter]) -> list[Fighter]:
    """Those who have declared against this fighter: what high initiative buys."""
    number = fighter.number
    return [foe for foe in foes for order in foe.actions if number in order.targets]


def _reached(wounds: int, threshold: int | None) -> bool:
    return threshold is not None and wounds >= threshold


def intend(fight: Fight, fighter: Fighter) -> Intent:
    tactic = BEAST if fighter.frenzied else TACTICS.get(fighter.sheet.tactic, DEFAULT)
    wounds = fighter.wounds.total
    heal = _reached(wounds, tactic.heals_at)
    foes = fight.foes(fighter)
    foes = [foe for foe in foes if not foe.hidden] or foes
    if not foes:
        return Intent(tactic, "alone", heal=heal)
    # Turning the list by the fighter's number spreads first blows over equal targets.
    turn = fighter.number % len(foes)
    foes = sorted(foes[turn:] + foes[:turn], key=lambda foe: -foe.wounds.total)
    if "rotschreck" in fighter.conditions:
        return Intent(tactic, "terror", foes[0], flee=True)
    if _reached(wounds, tactic.flees_at):
        return Intent(tactic, "hurt", foes[0], flee=True, heal=heal)
    if tactic.flees_outnumbered and wounds and len(foes) >= 3 and _alone(fight, fighter):
        return Intent(tactic, "outnumbered", foes[0], flee=True)

    threats = _threats(fighter, foes) if tactic.picks == "attacker" or tactic.guards_at is not None else []
    target, why = foes[0], "weakest" if foes[0].wounds.total else "nearest"
    if tactic.picks == "attacker" and threats:
        target, why = threats[0], "attacker"
    elif tactic.picks == "armed" and (armed := [foe for foe in foes if foe.in_hand]):
        target, why = armed[0], "armed"
    fallback = next((foe.number for foe in foes if foe is not target), 0)
    guard = bool(threats) and _reached(wounds, tactic.guards_at)
    return Intent(tactic, "beast" if fighter.frenzied else why, target, fallback, guard=guard, heal=heal)


def _alone(fight: Fight, fighter: Fighter) -> bool:
    return sum(other.state == "up" and other.side == fighter.side for other in fight.fighters.values()) == 1
