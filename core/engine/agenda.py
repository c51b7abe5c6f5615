"""The round's actions in the order in which they are expected, for the queue to show."""

from ..model.chronicle import Chronicle
from ..model.combatant import Combatant
from ..model.message import Message, message
from ..rules.systems import system_of
from .resolving import LATE, stage_of, takes_a_turn


def agenda(chronicle: Chronicle) -> list[tuple[Message, list[tuple[Combatant, int]]]]:
    """Each pass or count with its turns, then the defences that are held for when they are needed."""
    system = system_of(chronicle)
    lined_up = {turn: place for place, beat in enumerate(chronicle.scene.beats) for turn in beat}
    stages: dict[int, list[tuple[Combatant, int]]] = {}
    for fighter in chronicle.scene.queue:
        for index, order in enumerate(fighter.actions):
            stage = min(stage_of(chronicle, system, fighter, index), LATE) if takes_a_turn(system, order) else LATE + 1
            stages.setdefault(stage, []).append((fighter, index))
    names = {LATE: message("stage.late"), LATE + 1: message("stage.held")}
    for turns in stages.values():
        turns.sort(key=lambda turn: (turn[1] not in turn[0].done, lined_up.get((turn[0].number, turn[1]), 0)))
    return [(names.get(stage) or system.stage_name(stage), turns) for stage, turns in sorted(stages.items())]
