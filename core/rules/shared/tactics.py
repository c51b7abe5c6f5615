"""A temperament, and what it makes of the fight: whether to run, and whom to go for. Each system weighs the orders."""

from math import prod
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

from ...data import Entry, load
from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.message import Message, message
from ...model.orders import Activate, Move, Orders
from ...model.statuses import Status
from ..book.creatures import creature
from .bars import sees
from .checks import inert_blood

Reason: TypeAlias = Literal[
    "alone", "unseen", "terror", "hurt", "outnumbered", "routed", "hopeless", "only", "nearest", "odds", "weakest",
    "dangerous", "attacker", "armed", "together", "beast", "held", "holder", "barred",
]  # fmt: skip
Means: TypeAlias = Literal[
    "blow", "bane", "guard", "grapple", "fight-back", "break-free", "stand", "reload", "close-in", "cover", "range",
    "power", "feed", "spent",
]  # fmt: skip


class Tactic(Entry, frozen=True, cache_hash=True):
    picks: Literal["weakest", "attacker", "armed"] = "weakest"
    prefers: Literal["close", "range", "best"] = "best"
    caution: float = 0.6  # what a level that it is spared is worth, beside one that it deals
    grapples: float = 1.0  # its liking for a hold, beside a blow
    heals_at: int | None = 3
    flees_at: int | None = None
    flees_outnumbered: bool = False  # once hurt, alone, and facing three
    routed_at: int | None = None  # an NPC runs once this per cent of its side is out, or when it can do no harm
    keeps_blood: int = 2
    takes_cover: bool = False  # where no ground is laid

    def liking(self, *, ranged: bool) -> float:
        return PREFERRED if self.prefers == ("range" if ranged else "close") else 1.0


TACTICS = load("tactics", dict[str, Tactic])
DEFAULT = TACTICS["veteran"]
BEAST = Tactic(picks="attacker", prefers="close", caution=0, heals_at=None, keeps_blood=0)

# Worth is counted in levels of damage. What the odds cannot say was set by playing tactics against fixed strategies.
LATER = 1.2  # what all the rounds to come are worth, beside this one
PREFERRED, PICKED, TOGETHER = 1.5, 3.0, 1.3
HOPELESS = 0.15
BOXES = 7
CLAWS = Activate("claws", verb="claws")
CLAWED = Status("claws", grants=("claw",))  # to weigh them before they are out
MOST_WEIGHED = 8  # foes, in a crowd


class Intent(Struct, frozen=True):
    tactic: Tactic
    foes: list[Combatant]  # that it may go for
    attackers: list[Combatant]  # who are known to be coming for it
    flees: Reason | None = None
    heals: bool = False
    wills: bool = True  # may spend Willpower

    def spare_blood(self, fighter: Combatant) -> int:
        kept = max(self.tactic.keeps_blood, inert_blood(fighter)) if creature(fighter).undead else 0
        return fighter.left("blood") - kept - owed(fighter)

    def blood_this_round(self, fighter: Combatant, limit: int) -> int:
        return min(self.spare_blood(fighter), limit - owed(fighter))

    def gives_up(self, fighter: Combatant, worth: float) -> bool:
        beaten = worth < HOPELESS and fighter.wounds.total > 0
        return beaten and fighter.npc and self.tactic.routed_at is not None and not _was_caught(fighter)


class Plan(Struct, frozen=True):
    orders: Orders
    why: Message  # this target, or none
    how: Message | None = None
    target: Combatant | None = None
    worth: float = 0.0


class Prospect(NamedTuple):
    foe: Combatant
    worth: float  # of a round spent on them
    danger: float  # of one blow of theirs


def owed(fighter: Combatant) -> int:
    """The blood that a power under way is still to take."""
    return fighter.conditions.preparing.blood if fighter.conditions.preparing else 0


def because(reason: Reason, foe: Combatant | None = None) -> Message:
    return message(f"why.{reason}", name=foe.name if foe else "")


def by_means(means: Means, what: str = "", levels: float = 0.0) -> Message:
    whole, tenth = divmod(round(10 * levels), 10)
    return message(f"how.{means}", what=what, levels=message("tenths", whole=whole, tenth=tenth))


def _reached(amount: int, threshold: int | None) -> bool:
    return threshold is not None and amount >= threshold


def _was_caught(fighter: Combatant) -> bool:
    """One whose flight has just failed turns and fights."""
    return any(order.verb in ("flee", "escape") for order in fighter.previous)


def intend(chronicle: Chronicle, fighter: Combatant) -> Intent:
    scene, tactic = chronicle.scene, BEAST if fighter.frenzied else TACTICS.get(fighter.sheet.tactic, DEFAULT)
    spared = [status.maker for status in fighter.statuses if "spares-maker" in status.grants]
    foes = [foe for foe in scene.foes(fighter) if foe.number not in spared and sees(fighter, foe)]
    foes = [foe for foe in foes if not foe.hidden or fighter.side != "players"]
    # Turning the list by the fighter's seat spreads first blows over equal targets.
    turn = fighter.secret_seat % len(foes) if foes else 0
    foes = foes[turn:] + foes[:turn]
    # What high initiative buys. A forum's players may post in any order, but the faster ones' orders are not known.
    slower = scene.order[scene.order.index(fighter.number) :] if fighter.number in scene.order else ()
    attackers = [foe for foe in foes if foe.number in slower and _goes_for(foe, fighter)]
    flees = _reason_to_flee(chronicle, fighter, tactic, len(foes))
    if len(foes) > MOST_WEIGHED:
        known = {*(foe.number for foe in attackers), fighter.conditions.held.by if fighter.conditions.held else 0}
        foes = sorted(foes, key=lambda foe: (foe.number not in known, fighter.gap_to(foe), -foe.wounds.total))
        del foes[MOST_WEIGHED:]
        attackers = [foe for foe in foes if foe.number in known]
    return Intent(tactic, foes, attackers, flees, _reached(fighter.wounds.total, tactic.heals_at))


def _goes_for(one: Combatant, other: Combatant) -> bool:
    for order in one.actions:  # noqa: SIM110 (asked of every pair of fighters, and a loop is faster than any())
        if other.number in order.targets and order.verb != "move":
            return True
    return False


def _reason_to_flee(chronicle: Chronicle, fighter: Combatant, tactic: Tactic, foes: int) -> Reason | None:
    if fighter.conditions.beast == "rotschreck":
        return "terror"
    if not foes or not (tactic.flees_at or tactic.flees_outnumbered or (tactic.routed_at and fighter.npc)):
        return None
    side, wounds = fighter.side, fighter.wounds.total
    standing = [f.state == "up" for f in chronicle.scene.combatants.values() if f.side == side and not f.summoned]
    reason: Reason | None = None
    if _reached(wounds, tactic.flees_at):
        reason = "hurt"
    elif tactic.flees_outnumbered and wounds and foes >= 3 and sum(standing) == 1:
        reason = "outnumbered"
    elif fighter.npc and _reached(100 * standing.count(False) // max(1, len(standing)), tactic.routed_at):
        reason = "routed"
    return None if reason and _was_caught(fighter) else reason


def nobody_to_fight(chronicle: Chronicle, fighter: Combatant) -> Message:
    return because("unseen" if chronicle.scene.foes(fighter) else "alone")


def choose(
    chronicle: Chronicle, fighter: Combatant, intent: Intent, prospects: list[Prospect]
) -> tuple[Combatant, int, Message]:
    """The target, a fallback, and the reason that weighed most between those two."""
    if len(prospects) == 1:
        foe = prospects[0].foe
        return foe, 0, because("beast" if fighter.frenzied else "only", foe)
    side, picks = fighter.side, intent.tactic.picks
    taken = {f.actions[0].target for f in chronicle.scene.combatants.values() if f.actions and f.side == side}
    coming = [foe.number for foe in intent.attackers] if picks == "attacker" else ()
    weights = [
        (
            worth + 0.05,
            1 / max(2, BOXES + 1 - foe.wounds.total),
            1 + danger,
            PICKED if foe.number in coming else 1.0,
            PICKED if picks == "armed" and foe.in_hand else 1.0,
            TOGETHER if foe.number in taken else 1.0,
        )
        for foe, worth, danger in prospects
    ]
    first, second, *_ = sorted(range(len(weights)), key=lambda at: -prod(weights[at]))
    leads = [own / other for own, other in zip(weights[first], weights[second], strict=True)]
    reason = _WEIGHED[leads.index(max(leads))] if max(leads) > 1 else "nearest"
    foe = prospects[first].foe
    if foe.number == fighter.conditions.holding and reason == "odds":
        reason = "held"
    return foe, prospects[second].foe.number, because("beast" if fighter.frenzied else reason, foe)


_WEIGHED: tuple[Reason, ...] = ("odds", "weakest", "dangerous", "attacker", "armed", "together")


def into_range(fighter: Combatant, target: Combatant, metres: int) -> Move:
    return Move(distance=target.position + (metres if fighter.position > target.position else -metres))
