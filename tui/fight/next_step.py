"""The next step, which the hint names and Enter takes."""

from typing import NamedTuple

from ...core.engine.history import History
from ...core.engine.stand_ins import missing
from ...core.model.combatant import Combatant
from ...core.model.events import Acted, Began
from ...core.model.message import Message, message
from ...core.rules.downtime import conscience
from ...core.rules.powers.rulings import question_of
from ...core.solo.fights import demo_thread

DEMO_SIZE = 12  # commands; a longer game cannot be the untouched demo


class Step(NamedTuple):
    hint: Message
    command: str  # for `Controller.start`
    fighter: Combatant | None = None


def sample_posts(history: History) -> str:
    return demo_thread([did.said for did in history.done]) if len(history.done) < DEMO_SIZE else ""


def next_step(history: History) -> Step:
    chronicle, solo = history.chronicle, history.chronicle.on("solo")
    scene = chronicle.scene
    if chronicle.quest and not chronicle.scene.fighting:
        return Step(message("hint.chronicle.won" if scene.round else "hint.chronicle"), "chronicle")
    if chronicle.offers and scene.phase == "between" and (scene.decided or not scene.round):
        return Step(message("hint.answer", question=conscience.question_of(chronicle, chronicle.offers[0])), "answer")
    if chronicle.between_fights:
        return Step(message("hint.night" if solo else "hint.night.slips"), "cast")
    if len(scene.roster) < 2 and scene.phase == "between":
        return Step(message("hint.add"), "add")
    if scene.decided and not scene.round:
        return Step(message("hint.one-side"), "add")
    if scene.question:
        return Step(message("hint.answer", question=scene.question), "answer")
    if scene.rulings:
        return Step(message("hint.outcome", question=question_of(chronicle, scene.rulings[0])), "outcome")
    if scene.decided and scene.phase == "declaring" and not solo and missing(chronicle):
        return Step(message("hint.no-foe"), "wind-up")
    if sample_posts(history):
        return Step(message("hint.demo"), "sample")
    if absent := missing(chronicle):
        players = [fighter for fighter in absent if not fighter.npc]
        if chronicle.strict:
            return Step(message("hint.order", name=absent[0].name), "orders", absent[0])
        if not players:
            return Step(message("hint.npcs"), "turn")
        unannounced = not chronicle.published or (scene.round == 1 and history.has_news(Began))
        if unannounced and not any(fighter.declared == "own" and not fighter.npc for fighter in scene.queue):
            return Step(message("hint.announce"), "post")
        return Step(message("hint.paste", name=players[0].name), "orders", players[0])
    if scene.phase != "between":
        return Step(message("hint.step"), "step") if solo else Step(message("hint.turn"), "turn")
    if scene.decided:
        if not solo and history.has_news(Acted):
            return Step(message("hint.last-post"), "post")
        return Step(message("hint.summary"), "summary")
    if scene.round and not solo:
        return Step(message("hint.next"), "turn")
    return Step(message("hint.round" if scene.round else "hint.first", round=scene.round + 1), "begin")
