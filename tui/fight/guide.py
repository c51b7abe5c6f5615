"""The next step, which the hint names and Enter takes."""

from typing import NamedTuple

from ...core.engine.declaring import missing
from ...core.engine.history import History
from ...core.model.events import Acted
from ...core.model.fighter import Fighter
from ...core.model.message import Message, message
from ...core.solo.fights import demo_thread

DEMO_SIZE = 10  # commands; a longer game cannot be the untouched demo


class Step(NamedTuple):
    hint: Message
    command: str  # for `Controller.start`
    fighter: Fighter | None = None


def sample_posts(history: History) -> str:
    return demo_thread([did.said for did in history.done[:DEMO_SIZE]])


def next_step(history: History) -> Step:
    fight, solo = history.fight, history.fight.on("solo")
    if len(fight.roster) < 2 and fight.phase == "between":
        return Step(message("hint.add"), "add")
    if fight.decided and not fight.round:
        return Step(message("hint.one-side"), "add")
    if fight.question:
        return Step(message("hint.answer", question=fight.question), "answer")
    if sample_posts(history):
        return Step(message("hint.demo"), "sample")
    if absent := missing(fight):
        players = [fighter for fighter in absent if not fighter.npc]
        if fight.strict:
            return Step(message("hint.order", name=absent[0].name), "orders", absent[0])
        if not players:
            return Step(message("hint.npcs"), "turn")
        if not fight.published and not any(fighter.declared == "own" and not fighter.npc for fighter in fight.queue):
            return Step(message("hint.announce"), "post")
        return Step(message("hint.paste", name=players[0].name), "orders", players[0])
    if fight.phase != "between":
        return Step(message("hint.resolve"), "resolve") if solo else Step(message("hint.turn"), "turn")
    if fight.decided:
        if not solo and any(isinstance(event, Acted) for event in history.unpublished):
            return Step(message("hint.last-post"), "post")
        return Step(message("hint.summary"), "summary")
    if fight.round and not solo:
        return Step(message("hint.next"), "turn")
    return Step(message("hint.round" if fight.round else "hint.first", round=fight.round + 1), "begin")
