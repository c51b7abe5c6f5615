"""Taking in what a paste proposed: all of it, or none."""

from ..core.forum.reading import Reading
from ..core.forum.sheets.proposal import Proposal
from ..core.model.commands import Declare, Overrule
from ..core.model.orders import Orders
from ..core.syntax.write import write_orders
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
