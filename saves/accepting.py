"""Taking in what a paste proposed: all of it, or none."""

from ..core.forum.reading import Reading
from ..core.forum.reading.downtime import Evening
from ..core.forum.sheets.proposal import Proposal
from ..core.model.commands import Command, Declare, End, Overrule, Posted
from ..core.model.orders import Orders
from ..core.syntax.write import write_chores, write_orders
from . import library
from .open_game import OpenGame
from .outcome import Outcome
from .transaction import Transaction


def accept_readings(game: OpenGame, chosen: list[tuple[Reading, Orders]], *, overruling: bool = False) -> Outcome:
    places = {number: place for place, number in enumerate(game.chronicle.scene.order)}

    def declare(play: Transaction) -> None:
        slowest_first = sorted(chosen, key=lambda pair: -places.get(pair[0].who, 0))
        for reading, orders in slowest_first:
            commands = reading.commands(play.chronicle, orders)
            if overruling:
                commands = [Overrule(c) if isinstance(c, Declare) else c for c in commands]
            written = write_orders(play.chronicle, orders, play.say) or play.say("reading.no-order")
            play.do(play.say("declared.own", who=play.chronicle[reading.who].name, orders=written), commands)

    return game.transact(declare)


def accept_sheets(game: OpenGame, proposals: list[Proposal]) -> Outcome:
    """They also join the library, unless it has someone of that name."""

    def add(play: Transaction) -> None:
        for proposal in proposals:
            play.do(f"{play.say.term('command', 'add')} {proposal.name}", proposal.commands(play.chronicle))
        for fighter in play.chronicle.scene.roster[-len(proposals) :]:
            library.keep(play.chronicle, fighter, play.say, replace=False)

    return game.transact(add)


def accept_evenings(game: OpenGame, evenings: list[Evening]) -> Outcome:
    """One step to undo. It ends the fight, if that is still to do."""
    chronicle, say = game.chronicle, game.say
    commands: list[Command] = [End()] if chronicle.scene.round else []
    said = [say.term("command", "end")] * len(commands)
    for evening in evenings:
        if (plan := evening.plan).chores:
            commands.append(plan)
            said.append(say("declared.own", who=chronicle[plan.who].name, orders=write_chores(plan.chores, say)))
        commands += [Posted(plan.who, evening.text)] if evening.text else []
    return game.transact(lambda play: play.do(" · ".join(said), commands) if said else None)
