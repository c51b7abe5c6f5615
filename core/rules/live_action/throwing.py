"""Rock, paper, scissors."""

from ...model.combatant import Combatant
from ...model.commands import Throw
from ...model.events import Acted, Thrown
from ...model.message import Arg, Message, message
from ..shared.dice import SIGNS
from ..shared.table import Exchange, Question, Table
from .options import powers

BEATS = {"rock": ("scissors",), "paper": ("rock",), "scissors": ("paper", "bomb"), "bomb": ("rock", "paper")}


def compare(first: str, second: str) -> int:
    """1 if the first sign wins, -1 if it loses, 0 if they are equal."""
    return (second in BEATS[first]) - (first in BEATS[second])


def hand(*, bomb: bool) -> tuple[str, str, str]:
    """The bomb beats all that paper beats and more, so it takes paper's place."""
    return "rock", "bomb" if bomb else "paper", "scissors"


def throw(table: Table, who: Combatant, kind: str, exchange: Exchange | None = None, *, bomb: bool = False) -> Thrown:
    """The caller logs it, once it knows whether the totals mattered."""
    if who.typed and (typed := table.typed(who, "sign")):
        sign = SIGNS[typed[0] - 1]
        return Thrown(who.number, kind, "paper" if sign == "bomb" and not bomb else sign, origin="typed")
    if throws_their_own(table, who) and kind in ("attack", "defence", "retest", "test"):
        raise Question(_asking(table, who, kind))
    secret, address, origin = table.address(who, kind, exchange)
    [face] = table.dice(secret, address, 1, 3)
    return Thrown(who.number, kind, hand(bomb=bomb)[face - 1], (), origin, address)


def throws_their_own(table: Table, who: Combatant) -> bool:
    alone = table.may_start_over and table.sitting.attended and table.chronicle.on("solo")
    return alone and not who.npc and who.declared != "tactics"


def _asking(table: Table, who: Combatant, kind: str) -> Message:
    """The beat is played anew once they have answered, so the question tells what has happened in it so far."""
    start, action = next((at, e) for at, e in reversed(list(enumerate(table.log))) if isinstance(e, Acted))
    names: dict[str, Arg] = {
        "who": table.chronicle[action.who].name,
        "target": tuple(table.chronicle[t].name for t in action.targets),
    }
    what = Message(action.message.key, {**action.message.args, **names})
    signs = {event.who == who.number: event.sign for event in table.log[start:] if isinstance(event, Thrown)}
    if kind == "retest" and len(signs) == 2:
        return message("question.sign.again", what=what, own=signs[True], other=signs[False])
    return message("question.sign", what=what)


def simple_test(table: Table, who: Combatant, against: Combatant | None, kind: str) -> int:
    """Both throw and nothing is bid. With no opponent, the GM's sign is drawn."""
    own = throw(table, who, kind)
    table.log.append(own)
    if against:
        other = throw(table, against, kind)
        table.log.append(other)
        return compare(own.sign, other.sign)
    face = table.gm_die(who, "gm", 3)
    table.tell("narrator-throws", who, sign=SIGNS[face - 1])
    return compare(own.sign, SIGNS[face - 1])


def queue_signs(table: Table, command: Throw) -> None:
    fighter = table.chronicle[command.who]
    quick = fighter.has("quick-bomb") or powers(table.chronicle).will_grant(fighter, "quick-bomb")
    if "bomb" in command.signs and not (table.overruled or quick):
        powers(table.chronicle).must_grant(fighter, "bomb")
    table.type_in(fighter, (("sign", (SIGNS.index(sign) + 1,)) for sign in command.signs))
    if command.signs and table.scene.awaits_a_sign:
        table.scene.question = None
    elif command.signs:
        table.tell_gm("signs.queued", fighter, signs=command.signs)
    else:
        fighter.typed = ()
        table.tell_gm("signs.cleared", fighter)
