"""What each character will do with the night, as things stand."""

from msgspec import Struct

from ..engine import decide
from ..model.character import Intention
from ..model.chronicle import Chronicle
from ..model.combatant import Combatant
from ..model.commands import Chore, Intend, Plan
from ..model.message import Message
from ..refusal import Refusal
from ..rules.downtime.feeding import usual_night
from ..syntax.cursor import Words
from ..syntax.parse_downtime import read_plan
from ..syntax.write import write_chores


class Evening(Struct):
    plan: Plan
    text: str = ""  # the post that it was read from
    doubts: list[Message] = []
    usual: bool = False

    def kept(self, chronicle: Chronicle) -> Intend:
        chores = write_chores(self.plan.chores)
        return Intend(self.plan.who, Intention(chronicle.night, chores, self.text, tuple(self.doubts)))


def evening_of(chronicle: Chronicle, fighter: Combatant) -> Evening:
    intention, doubts = fighter.intention, []
    if intention.night == chronicle.night:
        try:
            plan = read_plan(Words(intention.chores, chronicle), fighter.number)
        except Refusal as refusal:  # the rules have changed since
            doubts = [refusal.message]
        else:
            return Evening(plan, intention.post, [*intention.doubts, *objections(chronicle, plan)])
    return Evening(Plan(fighter.number, usual_night(chronicle, fighter)), doubts=doubts, usual=True)


def objections(chronicle: Chronicle, plan: Plan) -> list[Message]:
    return playable(chronicle, plan)[1]


def playable(chronicle: Chronicle, plan: Plan) -> tuple[Plan, list[Message]]:
    """Without the chores that would be refused, and with the reasons."""
    kept: tuple[Chore, ...] = ()
    reasons = []
    for chore in plan.chores:
        try:
            decide(chronicle, [Plan(plan.who, (*kept, chore))])
            kept += (chore,)
        except Refusal as refusal:
            reasons.append(refusal.message)
    return Plan(plan.who, kept), reasons
