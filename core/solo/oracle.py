"""What stands in for a Storyteller: answers, twists, names, and the threads that are open."""

from random import Random

from .. import limits
from ..model.chronicle import Chronicle
from ..model.requests import Oracle, Thread
from ..refusal import Malformed
from ..rules.shared.table import Table
from .tales import Tales

# The chance of a yes, in percent.
LIKELIHOODS = {"very-unlikely": 10, "unlikely": 30, "even": 50, "likely": 70, "very-likely": 90}
A_FIFTH = 5  # of each answer's rolls is strong, and another is qualified
DOUBLES = 11


def _chance(chronicle: Chronicle) -> Random:
    chronicle.oracle_rolls += 1
    return Random(f"{chronicle.concealed_secret}|{chronicle.oracle_rolls}|oracle")


def verdict(roll: int, chance: int) -> str:
    """The farther a roll is from the line between yes and no, the stronger the answer."""
    answer, depth, span = ("yes", chance - roll, chance) if roll <= chance else ("no", roll - chance - 1, 100 - chance)
    return answer + (".but" if depth < span // A_FIFTH else ".and" if depth >= span - span // A_FIFTH else "")


def ask(table: Table, tales: Tales, request: Oracle) -> None:
    chronicle, chance = table.chronicle, LIKELIHOODS[request.likelihood]
    chronicle.oracle_rolls += 1
    [roll] = table.dice(chronicle.concealed_secret, f"{chronicle.oracle_rolls}|oracle", 1, 100)
    table.tell_gm(f"oracle.{verdict(roll, chance)}", question=request.question, roll=roll, chance=chance)
    if not roll % DOUBLES:
        twist(table, tales)


def open_threads(chronicle: Chronicle) -> list[str]:
    """The player's own, then the goal and the grudges of their chronicle."""
    quest = chronicle.quest
    given = [quest.goal.title, *(chronicle[foe].name for foe in quest.grudges)] if quest and not quest.ending else []
    return [*chronicle.threads, *given]


def twist(table: Table, tales: Tales) -> None:
    chance, threads = _chance(table.chronicle), open_threads(table.chronicle)
    texts = tales.turns if threads and chance.random() < 0.5 else tales.twists
    text = tales.told(chance.choice(texts), chance, thread=chance.choice(threads or [""]))
    table.tell_gm("oracle.twist", text=text)


def name(table: Table, tales: Tales) -> None:
    chance = _chance(table.chronicle)
    table.tell_gm("oracle.name", name=tales.name(chance), where=chance.choice(tales.places))


def keep_thread(table: Table, request: Thread) -> None:
    chronicle, threads = table.chronicle, table.chronicle.threads
    if request.text:
        limits.within(len(threads) + 1, limits.LIST, "items")
        chronicle.threads += (request.text,)
        return table.tell_gm("oracle.opened", text=request.text)
    if request.closes > len(threads):
        raise Malformed("thread.unknown", count=len(threads))
    chronicle.threads = threads[: request.closes - 1] + threads[request.closes :]
    return table.tell_gm("oracle.closed", text=threads[request.closes - 1])
