"""Taking in what a paste proposed: all of it, or none."""

from ..core.forum.reading import Reading
from ..core.forum.sheets.proposal import Proposal
from ..core.model.character import Intention
from ..core.model.commands import Command, Declare, End, Intend, Note, Overrule, Plan, Posted
from ..core.model.orders import Orders
from ..core.syntax.write import write_chores, write_orders
from ..core.views.evenings import Evening, playable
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
            library.keep(play, fighter, replace=False)

    return game.transact(add)


def keep_evenings(game: OpenGame, evenings: list[Evening]) -> Outcome:
    def keep(play: Transaction) -> None:
        for evening in evenings:
            if not evening.plan.who:
                play.outcome.notices += evening.doubts
            elif (intend := evening.kept(play.chronicle)).intention != play.chronicle[intend.who].intention:
                play.do(play.say("plan.kept", plan=_written(play, evening.plan)), [intend])

    return game.transact(keep)


def _written(play: Transaction, plan: Plan) -> str:
    return play.say("declared.own", who=play.chronicle[plan.who].name, orders=write_chores(plan.chores, play.say))


def play_evenings(game: OpenGame, evenings: list[Evening]) -> Outcome:
    """All that the rules allow of them, as one step to undo. It ends the fight, if that is still to do."""

    def carry_out(play: Transaction) -> None:
        commands: list[Command] = [End()] if play.chronicle.scene.round else []
        said = [play.say.term("command", "end")] * len(commands)
        for evening in (each for each in evenings if each.plan.chores or not each.usual):
            plan, reasons = playable(play.chronicle, evening.plan)
            said.append(_written(play, plan))
            commands += [plan, *(Note(play.say("plan.left-out", why=why)) for why in reasons)]
            commands += [Posted(plan.who, evening.text)] if evening.text else []
            commands += [] if evening.usual else [Intend(plan.who, Intention(play.chronicle.night, write_chores(())))]
        if commands:
            play.do(" · ".join(said), commands)

    return game.transact(carry_out)
