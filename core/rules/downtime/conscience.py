"""Humanity, and the offers that are put to the GM."""

from ...model import keys
from ...model.annals import Degenerated
from ...model.chronicle import Chronicle, Offer
from ...model.combatant import Combatant
from ...model.commands import Answer, Degenerate
from ...model.events import Acted, Noted
from ...model.message import Message, message
from ..book.creatures import creature
from ..shared.table import Table
from ..systems import system_of

DIFFICULTY = 8
DEADLY = "death"  # the complication that is a killing


def has_humanity(fighter: Combatant) -> bool:
    return creature(fighter).beast != "rage" and not creature(fighter).bloodless


def morality(fighter: Combatant) -> Message:
    """Humanity, or the Path that stands for it."""
    path = fighter.sheet.morality
    return message("text", text=path) if path else message("trait", trait="humanity")


def degenerate(table: Table, command: Degenerate) -> None:
    chronicle, fighter = table.chronicle, table.chronicle[command.who]
    if not has_humanity(fighter):
        table.forbid("degenerate.no-humanity", name=fighter.name, kind=fighter.sheet.kind)
    if due := next((offer for offer in chronicle.offers if offer.who == fighter.number and offer.killing), None):
        _withdraw(chronicle, due)
    table.act("act.degenerate", fighter)
    successes = system_of(chronicle).repent(table, fighter, command.difficulty or DIFFICULTY)
    if successes:
        return table.tell("degenerate.held", fighter)
    left = max(0, fighter.sheet.rating("humanity") - 1)
    fighter.sheet = fighter.sheet.with_rating("humanity", left)
    chronicle.annals += (Degenerated(chronicle.night, fighter.number, left),)
    table.tell("degenerate.lost", fighter, what=morality(fighter))
    table.tell("degenerate.now", fighter, to="owner", what=morality(fighter), rating=left)
    if successes is None:
        table.tell_gm("degenerate.botched", fighter)
    return None if left else table.tell_gm("degenerate.wassail", fighter)


def weigh_the_deaths(table: Table, start: int, raging: list[int]) -> None:
    """In the log from `start` on. `raging` are those who were in frenzy as they acted."""
    action, drinking = None, False
    for at, event in enumerate(table.log[start:], start):
        if isinstance(event, Acted):
            action, drinking = event, event.message.key == keys.DRINKS
        elif action and isinstance(event, Noted) and event.message.key in keys.DEATHS:
            after = table.log[at + 1] if at + 1 < len(table.log) else None
            fed = drinking or (isinstance(after, Noted) and after.message.key == keys.FED)
            if event.who in action.targets and (fed or action.who in raging):
                killer, victim = table.chronicle[action.who], table.chronicle[event.who]
                _lay_on(table, killer, "feeding" if fed else "frenzy", victim.name)


def _lay_on(table: Table, killer: Combatant, killing: str, victim: str) -> None:
    if creature(killer).beast == "virtue" and not killer.npc:
        table.chronicle.offers += (offer := Offer(killer.number, killing, victim),)
        table.tell_gm("offer.logged", killer, question=question_of(table.chronicle, offer))


def question_of(chronicle: Chronicle, offer: Offer) -> Message:
    name = chronicle[offer.who].name
    if offer.complication:
        return message("offer.complication", what=message(f"complication.{offer.complication}", name=name))
    return message(f"offer.{offer.killing}", name=name, victim=offer.victim)


def take_up(table: Table, command: Answer) -> None:
    """The oldest offer."""
    chronicle, offer = table.chronicle, table.chronicle.offers[0]
    fighter, question = chronicle[offer.who], question_of(chronicle, offer)
    table.tell_gm("question.yes" if command.yes else "question.no", question=question)
    if command.yes and offer.killing:
        return degenerate(table, Degenerate(offer.who))
    _withdraw(chronicle, offer)
    if command.yes:
        table.tell(f"complication.{offer.complication}", fighter, aside=True, name=fighter.name)
    return _lay_on(table, fighter, "hunt", "") if command.yes and offer.complication == DEADLY else None


def _withdraw(chronicle: Chronicle, offer: Offer) -> None:
    place = chronicle.offers.index(offer)
    chronicle.offers = chronicle.offers[:place] + chronicle.offers[place + 1 :]
