"""Answers the requests of solo play, some of which a GM uses too."""

from collections.abc import Callable
from random import Random
from typing import assert_never

from ..core import limits
from ..core.engine import Direction
from ..core.model import requests as r
from ..core.model.commands import Add, End, Item
from ..core.model.message import message
from ..core.refusal import Malformed
from ..core.rules.shared.checks import must_be_between_rounds
from ..core.rules.shared.table import Table
from ..core.solo import oracle
from ..core.solo.dealing import conceive
from ..core.solo.encounters import DANGERS, Builder, Wish
from ..core.solo.quest.director import Director
from ..core.solo.quest.telling import in_lines, quest_report
from ..core.solo.tales import Tales, bundled, read_tales
from ..core.syntax.write import write_items
from .files import read_text
from .shelf import Shelf
from .transaction import Transaction


def answer(play: Transaction, request: r.Alone, said: str) -> None:
    def direct(give: Callable[[Table], None]) -> None:
        play.do(said, [Direction(give)])

    match request:
        case r.AddRandom():
            _add_random(play, request, said)
        case r.Encounter():
            _encounter(play, request, said)
        case r.Oracle():
            direct(lambda table: oracle.ask(table, _tales(play), request))
        case r.Twist():
            direct(lambda table: oracle.twist(table, _tales(play)))
        case r.DrawName():
            direct(lambda table: oracle.name(table, _tales(play)))
        case r.Thread("", 0):
            threads = enumerate(oracle.open_threads(play.chronicle), 1)
            play.outcome.shown += [f"{at}. {thread}" for at, thread in threads] or [play.say("thread.none")]
        case r.Thread():
            direct(lambda table: oracle.keep_thread(table, request))
        case r.Adventure(anew):
            if anew or not play.chronicle.quest:
                direct(lambda table: Director(table, _tales(play)).begin())
            _show_the_choices(play)
        case r.Choose():
            direct(lambda table: Director(table, _tales(play)).choose(request))
            _show_the_choices(play)
        case _:
            assert_never(request)


def _tales(play: Transaction) -> Tales:
    """A faulty file of the player's is left out, and named."""
    tales = bundled(play.say.language)
    for path in Shelf("tales", ".toml").files().values():
        try:
            tales += read_tales(read_text(path, limits.FILE), play.say.language)
        except Malformed as fault:
            line = message("tales.line", line=fault.line) if fault.line > 1 else ""
            play.notify(message("tales.left-out", path=str(path), line=line, reason=fault.message))
    return tales


def _show_the_choices(play: Transaction) -> None:
    play.outcome.shown += in_lines(play.chronicle, play.say)
    play.outcome.extras["chronicle"] = quest_report(play.chronicle, play.say)


def _chance(play: Transaction) -> Random:
    """Like the dice, it follows from the game's secret. Asking again after an undo gives something else."""
    return Random(f"{play.chronicle.concealed_secret}|{play.history.last_number}")


def _add_random(play: Transaction, request: r.AddRandom, said: str) -> None:
    items = conceive(play.chronicle, request.kind, _chance(play), request.items).items()
    given = {_slot(item) for item in request.items if item.key != "power"}
    items = (*(item for item in items if _slot(item) not in given), *request.items)
    play.do(said, [Add(request.name, items)])
    play.notify(message("declared.own", who=request.name, orders=write_items(items, play.say)))


def _slot(item: Item) -> tuple[str, str]:
    return item.key, item.word if item.key == "trait" else ""


def _encounter(play: Transaction, request: r.Encounter, said: str) -> None:
    must_be_between_rounds(play.chronicle)
    if play.chronicle.quest and not play.chronicle.quest.ending:
        raise Malformed("quest.directed")
    if play.chronicle.scene.decided and play.chronicle.scene.round:
        play.do(play.say.term("command", "end"), [End()])
    danger, before = DANGERS[request.danger], play.chronicle
    built = Builder(before, play.sitting, Wish(danger), _chance(play)).build()
    play.do(said, built.commands)
    foes = tuple(fighter.name for fighter in play.chronicle.scene.roster if fighter.side != "players")
    play.outcome.extras["encounter"] = {"danger": request.danger, "foes": list(foes), "chance": built.chance}
    play.notify(message("encounter.built", names=foes, chance=play.say.percent(built.chance)))
    if not danger.least <= built.chance <= danger.most:
        play.notify(message("encounter.nearest", danger=request.danger))
