"""The second half of a round: actions from the fastest down, one beat at a time."""

from ..model.commands import Answer, Resolve
from ..model.fight import Beat, Fight, Turn
from ..model.fighter import Fighter
from ..model.orders import WAIT, Order
from ..refusal import Illegal, Malformed
from ..rules.shared.system import System
from ..rules.shared.table import Question, Table
from ..rules.systems import system_of
from .branches import chosen
from .declaring import enter, follow_standing_orders, follow_tactics, missing, runs_itself

LATE = 1000  # past any stage: reinforcements, and those who wait for them, act last


def resolve(table: Table, command: Resolve) -> None:
    fight = table.fight
    if fight.phase == "between":
        if not fight.round:
            raise Malformed("round.none")
        return table.tell("round.already-over", to="gm", aside=True, round=fight.round)
    if fight.question:
        raise Malformed("question.pending", question=fight.question)
    if absent := missing(fight):
        table.forbid("resolve.missing", names=tuple(fighter.name for fighter in absent))
    fight.stepping = command.stepping
    return _play(table)


def answer(table: Table, command: Answer) -> None:
    fight = table.fight
    if not fight.question:
        raise Malformed("question.none")
    table.tell("question.yes" if command.yes else "question.no", to="gm", aside=True, question=fight.question)
    fight.question, fight.answers = None, (*fight.answers, command.yes)
    _play(table)


def _play(table: Table) -> None:
    system = system_of(table.fight)
    try:
        _open(table, system)
        while _next_beat(table, system):
            _play_beat(table, system)
            if table.fight.stepping:
                break
    except Question as question:
        table.fight.question, table.asked = question.message, 0
        return
    if not table.fight.stepping or not to_come(table.fight, system):
        _close(table, system)


def _open(table: Table, system: System) -> None:
    """Fills in the absent, then spends what was declared. Latecomers pass here in their turn."""
    fight = table.fight
    for fighter in fight.fighters.values() if fight.phase == "declaring" else ():
        if fighter.standing and fighter.state == "incapacitated" and not fighter.declared:
            follow_standing_orders(table, fighter)  # nobody waits for them, but they may still heal
    for fighter in fight.awaited:
        if fighter.standing:
            follow_standing_orders(table, fighter)
        elif runs_itself(fight, fighter):
            follow_tactics(table, fighter)
        else:
            enter(table, fighter, (WAIT,), "own")
    if fight.words is None:
        fight.words = ",".join(sorted(fighter.word for fighter in fight.roster if fighter.word))
    fight.phase = "resolving"
    ready = [f for f in fight.fighters.values() if f.declared and not f.counted("prepared")]
    upkeeps = [[chosen(table, fighter, order) for order in fighter.upkeep] for fighter in ready]
    if table.asked:
        _forget_answers(table)
    for fighter, upkeep in zip(ready, upkeeps, strict=True):
        fighter.upkeep = tuple([order for order in upkeep if order])
        fighter.count("prepared")
        system.prepare(table, fighter)


def _forget_answers(table: Table) -> None:
    table.fight.answers, table.asked = (), 0


def takes_a_turn(system: System, order: Order) -> bool:
    return order.otherwise is not None or system.verbs[order.verb].role != "reaction"


def to_come(fight: Fight, system: System) -> list[tuple[Fighter, int]]:
    """The actions that still need a turn of their own, fastest fighter first."""
    return [
        (fighter, index)
        for fighter in fight.queue
        for index, order in enumerate(fighter.actions)
        if index not in fighter.done and takes_a_turn(system, order)
    ]


def _is_live(fight: Fight, system: System, turn: Turn) -> bool:
    fighter, index = fight[turn[0]], turn[1]
    return (
        fighter.state != "removed"
        and index < len(fighter.actions)
        and index not in fighter.done
        and takes_a_turn(system, fighter.actions[index])
    )


def _next_beat(table: Table, system: System) -> Beat:
    fight = table.fight
    while True:
        while fight.beats:
            if beat := tuple([turn for turn in fight.beats[0] if _is_live(fight, system, turn)]):
                fight.beats = (beat, *fight.beats[1:]) if beat != fight.beats[0] else fight.beats
                return beat
            fight.beats = fight.beats[1:]
        staged = [(stage_of(fight, system, *turn), turn) for turn in to_come(fight, system)]
        if not staged:
            return ()
        first = min(stage for stage, _ in staged)
        fight.beats = tuple(system.line_up(table, [turn for stage, turn in staged if stage == first]))


def stage_of(fight: Fight, system: System, fighter: Fighter, index: int) -> int:
    leader = fighter.actions[index].after
    late = "late" in fighter.tally or (leader and "late" in fight[leader].tally)
    return system.stage(fighter, index) + (LATE if late else 0)


def _play_beat(table: Table, system: System) -> None:
    fight = table.fight
    # A retest is asked about in mid-action, so a single step must be able to start over.
    before = (fight.copy(), len(table.log)) if fight.stepping else None
    try:
        _settle_conditions(table, system, fight.beats[0])
        for turn in fight.beats[0]:
            if _is_live(fight, system, turn):
                _take(table, system, fight[turn[0]], turn[1])
    except Question:
        if before:
            table.fight = before[0]
            del table.log[before[1] :]
            table.afterwards.clear()
        raise
    table.land_blows()
    fight.beats = fight.beats[1:]
    _forget_answers(table)


def _settle_conditions(table: Table, system: System, beat: Beat) -> None:
    """Settles the actors' conditions, and those on their targets' defences."""
    fight = table.fight
    due: list[Turn] = []
    for number, index in beat:
        actor = fight[number]
        if not actor.able:
            continue
        order = actor.actions[index]
        if order.condition:
            due.append((number, index))
        for target in (*order.targets, order.fallback):
            if target:
                due += [(target, i) for i, o in fight[target].pending() if _guards(system, o)]
    choices = {turn: chosen(table, fight[turn[0]], fight[turn[0]].actions[turn[1]]) for turn in dict.fromkeys(due)}
    for (number, index), branch in choices.items():
        if branch is None:
            table.tell("condition.unmet", fight[number], to="open", aside=True)
        fight[number].rewrite(index, branch or WAIT)


def _guards(system: System, order: Order) -> bool:
    """Whether this is a defence in waiting, whose condition must be known before the blow."""
    return (
        order.condition is not None
        and order.condition.kind != "attacked"
        and any(system.verbs[branch.verb].role == "reaction" for branch in order.branches)
    )


def _take(table: Table, system: System, fighter: Fighter, index: int) -> None:
    if not fighter.able and fighter.ruled != fighter.status:
        # A stun may yet be shaken off, so it costs one action at a time.
        lost = [index] if fighter.state == "up" else [i for i, _ in fighter.pending()]
        fighter.done += tuple(lost)
        # The post has already told of a fall, and tells of a stun once.
        news = fighter.state == "up" and fighter.count("lost") == 1
        table.tell("lost.unable", fighter, to="all" if news else "gm", aside=True, state=fighter.status)
        return
    fighter.done += (index,)
    try:
        system.act(table, fighter, index)
    except Illegal as refusal:
        table.act("lost", fighter)
        plain_to_see = refusal.message.key == "lost.target"
        table.tell("lost.because", fighter, to="all" if plain_to_see else "open", why=refusal.message)


def _close(table: Table, system: System) -> None:
    fight = table.fight
    system.close_round(table)
    table.land_blows()
    for fighter in fight.fighters.values():
        fighter.tally = {}
        if fighter.effects:
            fighter.effects = tuple(e for e in fighter.effects if not 0 < e.until <= fight.clock)
    fight.phase, fight.beats, fight.stepping = "between", (), False
