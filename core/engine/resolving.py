"""The second half of a round: actions from the fastest down, one beat at a time."""

from ..model.chronicle import Chronicle
from ..model.combatant import Combatant
from ..model.commands import Answer, Narrate, Resolve, Settle
from ..model.events import Audience
from ..model.message import Message, message
from ..model.orders import WAIT, Action, Order, Upkeep, branches, upkeep_and_actions
from ..model.scene import Beat, Turn
from ..model.statuses import COMPULSIONS
from ..refusal import Illegal, Malformed
from ..rules.downtime.conscience import take_up, weigh_the_deaths
from ..rules.powers import rulings, triggers
from ..rules.powers.using import keep_preparing
from ..rules.shared.bars import must_be_free
from ..rules.shared.checks import may_act
from ..rules.shared.holds import loosen_holds
from ..rules.shared.system import System
from ..rules.shared.table import Question, Table
from ..rules.shared.tactics import intend
from ..rules.systems import system_of
from .closing import close_round
from .ifs import chosen
from .narration import narrate
from .stand_ins import follow_standing_orders, is_terrified, missing, stand_in_for

PLAIN_TO_SEE = ("lost.target", "barred", "barred.maker", "barred.secret", "target.unseen", "flight.outrun")
LATE = 1000  # past any stage: reinforcements, and those who wait for them, act last


def resolve(table: Table, command: Resolve) -> None:
    chronicle, scene = table.chronicle, table.scene
    if scene.phase == "between":
        if not scene.round:
            raise Malformed("round.none")
        return table.tell_gm("round.already-over", round=scene.round)
    if scene.question and (command.stepping or not scene.awaits_a_sign):
        raise Malformed("question.pending", question=scene.question)
    scene.question = None  # the signs that are left are drawn
    if absent := missing(chronicle):
        table.forbid("resolve.missing", names=tuple(fighter.name for fighter in absent))
    scene.stepping = command.stepping
    while scene.rulings:
        _settle_the_first(table, rulings.DEFAULT)
    return _play(table)


def answer(table: Table, command: Answer) -> None:
    scene = table.scene
    if not scene.question:
        if not table.chronicle.offers:
            raise Malformed("question.none")
        return take_up(table, command)
    if scene.awaits_a_sign:
        raise Malformed("question.pending", question=scene.question)
    table.tell_gm("question.yes" if command.yes else "question.no", question=scene.question)
    scene.question, scene.answers = None, (*scene.answers, command.yes)
    return _play(table)


def settle(table: Table, command: Settle) -> None:
    scene, system = table.scene, system_of(table.chronicle)
    if not scene.rulings:
        raise Malformed("outcome.none")
    _settle_the_first(table, command)
    if command.text:
        narrate(table, Narrate(command.text))
    if not scene.rulings and not (scene.stepping and to_come(table.chronicle, system)):
        _play(table)


def _settle_the_first(table: Table, verdict: Settle) -> None:
    scene = table.scene
    ruling, scene.rulings = scene.rulings[0], scene.rulings[1:]
    rulings.settle(table, system_of(table.chronicle).arbiter, ruling, verdict)
    table.land_blows()


def _play(table: Table) -> None:
    system = system_of(table.chronicle)
    try:
        _open(table, system)
        while not table.scene.rulings and _next_beat(table, system):
            _play_beat(table, system)
            if table.scene.stepping or (table.sitting.simulated and _is_over(table)):
                break
    except Question as question:
        table.scene.question, table.asked = question.message, 0
        return
    if not table.scene.rulings and not (table.scene.stepping and to_come(table.chronicle, system)):
        close_round(table, system)


def _is_over(table: Table) -> bool:
    return len(table.scene.sides_standing) < 2


def _open(table: Table, system: System) -> None:
    """Fills in the absent, then spends what was declared. Latecomers pass here in their turn."""
    chronicle, scene = table.chronicle, table.scene
    for fighter in scene.combatants.values() if scene.phase == "declaring" else ():
        if fighter.standing and fighter.state == "incapacitated" and not fighter.declared:
            follow_standing_orders(table, fighter)  # nobody waits for them, but they may still heal
    for fighter in scene.awaited:
        stand_in_for(table, fighter)
    if chronicle.words is None:
        chronicle.words = ",".join(sorted(fighter.word for fighter in scene.roster if fighter.word))
    scene.phase = "resolving"
    ready = [f for f in scene.combatants.values() if f.declared and not f.tally.prepared]
    upkeeps = [[chosen(table, fighter, order) for order in fighter.upkeep] for fighter in ready]
    if table.asked:
        _forget_answers(table)
    for fighter, upkeep in zip(ready, upkeeps, strict=True):
        fighter.upkeep = tuple([order for order in upkeep if isinstance(order, Upkeep)])
        fighter.tally.prepared = True
        system.prepare(table, fighter)
    for fighter in scene.roster:
        if fighter.conditions.preparing:
            keep_preparing(table, system.arbiter, fighter)
        if fighter.statuses and fighter.able and not fighter.actions:
            _tell_compulsion(table, fighter)


def _tell_compulsion(table: Table, fighter: Combatant) -> None:
    if (compulsion := fighter.compulsion) and not fighter.tally.lost_action:
        fighter.tally.lost_action = True
        table.tell(f"compelled.{compulsion}", fighter, aside=True)


def _forget_answers(table: Table) -> None:
    table.scene.answers, table.asked = (), 0


def takes_a_turn(system: System, order: Order) -> bool:
    return order.otherwise is not None or system.verbs[order.verb].role != "reaction"


def to_come(chronicle: Chronicle, system: System) -> list[tuple[Combatant, int]]:
    """The actions that still need a turn of their own, fastest fighter first."""
    return [
        (fighter, index)
        for fighter in chronicle.scene.queue
        for index, order in enumerate(fighter.actions)
        if index not in fighter.done and takes_a_turn(system, order)
    ]


def _is_live(chronicle: Chronicle, system: System, turn: Turn) -> bool:
    fighter, index = chronicle[turn[0]], turn[1]
    return (
        fighter.state != "removed"
        and index < len(fighter.actions)
        and index not in fighter.done
        and takes_a_turn(system, fighter.actions[index])
    )


def _next_beat(table: Table, system: System) -> Beat:
    chronicle, scene = table.chronicle, table.scene
    while True:
        while scene.beats:
            if beat := tuple([turn for turn in scene.beats[0] if _is_live(chronicle, system, turn)]):
                scene.beats = (beat, *scene.beats[1:]) if beat != scene.beats[0] else scene.beats
                return beat
            scene.beats = scene.beats[1:]
        for fighter in scene.queue:  # with only defences, they would have no turn to flee in
            if is_terrified(fighter) and fighter.able and not fighter.has_had_a_turn:
                _take_fright(table, system, fighter, fighter.pending()[0][0])
        staged = [(stage_of(chronicle, system, *turn), turn) for turn in to_come(chronicle, system)]
        if not staged:
            return ()
        first = min(stage for stage, _ in staged)
        scene.beats = tuple(system.line_up(table, [turn for stage, turn in staged if stage == first]))


def stage_of(chronicle: Chronicle, system: System, fighter: Combatant, index: int) -> int:
    leader = fighter.actions[index].after
    late = fighter.tally.late or (leader and chronicle[leader].tally.late)
    return system.stage(chronicle, fighter, index) + (LATE if late else 0)


def _play_beat(table: Table, system: System) -> None:
    chronicle = table.chronicle
    # A retest is asked about in mid-action, so a single step must be able to start over.
    before = (chronicle.copy(), len(table.log)) if chronicle.scene.stepping else None
    ends: list[tuple[int, int]] = []
    start, raging = len(table.log), [number for number, _ in chronicle.scene.beats[0] if chronicle[number].frenzied]
    table.may_start_over = before is not None
    try:
        if not table.sitting.simulated:  # tactics set none
            _settle_conditions(table, system, chronicle.scene.beats[0])
        for turn in chronicle.scene.beats[0]:
            if _is_live(chronicle, system, turn):
                if table.afterwards and chronicle[turn[0]].able:
                    table.tell("at-once", aside=True)
                _take(table, system, chronicle[turn[0]], turn[1])
                ends.append((len(table.log), len(table.afterwards)))
    except Question:
        if before:
            table.rewind(*before)
        raise
    finally:
        table.may_start_over = False
    table.land_each(ends)
    if any(fighter.state == "dead" for fighter in chronicle.scene.combatants.values()):
        weigh_the_deaths(table, start, raging)
    loosen_holds(table)
    chronicle.scene.beats = chronicle.scene.beats[1:]
    _forget_answers(table)


def _settle_conditions(table: Table, system: System, beat: Beat) -> None:
    """Settles the actors' conditions, and those on whatever stands ready for their targets."""
    chronicle = table.chronicle
    fighters = chronicle.scene.combatants.values()
    unsettled = [(f, place, order) for f in fighters for place, order in enumerate(f.actions) if order.condition]
    due: list[Turn] = []
    for number, index in beat if unsettled else ():
        if (actor := chronicle[number]).able:
            order = actor.actions[index]
            due += [(number, index)] if order.condition else []
            due += [
                (other.number, place)
                for other, place, ready in unsettled
                if place not in other.done and _guards(system, ready)
                if (ready.target if ready.verb == "guard" else other.number) in (*order.targets, order.fallback)
            ]
    choices = {
        turn: chosen(table, chronicle[turn[0]], chronicle[turn[0]].actions[turn[1]]) for turn in dict.fromkeys(due)
    }
    for (number, index), branch in choices.items():
        if branch is None:
            table.tell("condition.unmet", chronicle[number], to="open", aside=True)
        chronicle[number].rewrite(index, branch if isinstance(branch, Action) else WAIT)


def _guards(system: System, order: Order) -> bool:
    """Whether this is a defence in waiting, whose condition must be known before the blow."""
    return (
        order.condition is not None
        and order.condition.kind != "attacked"
        and any(system.verbs[branch.verb].role == "reaction" for branch in branches(order))
    )


def _take(table: Table, system: System, fighter: Combatant, index: int) -> None:
    if not may_act(fighter):
        # A stun may yet be shaken off, so it costs one action at a time.
        lost = [index] if fighter.state == "up" else [i for i, _ in fighter.pending()]
        fighter.done += tuple(lost)
        # The post has already told of a fall, and tells of a stun once.
        news = fighter.state == "up" and not fighter.tally.lost_action
        fighter.tally.lost_action |= news
        return table.tell("lost.unable", fighter, to="all" if news else "gm", aside=True, state=fighter.full_state)
    if fighter.tally.running:
        fighter.done += (index,)
        return table.tell_gm("lost.running", fighter)
    if is_terrified(fighter):
        _take_fright(table, system, fighter, index)
    fighter.done += (index,)
    order = fighter.actions[index]
    try:
        must_be_free(system.powers(table.chronicle), fighter, order)
        triggers.before_acting(table, fighter, order)
        if order.verb == "wait" and fighter.compulsion:
            return _tell_compulsion(table, fighter)
        return system.act(table, fighter, index)
    except Illegal as refusal:
        if refusal.message.args.get("grant") in COMPULSIONS:
            return _tell_compulsion(table, fighter)
        return _tell_lost(table, fighter, order, refusal.message)


def _tell_lost(table: Table, fighter: Combatant, order: Action, why: Message) -> None:
    to: Audience = "all" if why.key in PLAIN_TO_SEE else "open"
    if why.args.keys() & {"metres", "distance"} and any(table.chronicle[each].hidden for each in order.targets):
        to = "gm"
    table.act("lost", fighter)
    table.tell(
        "lost.because", fighter, to=to, why=message("lost.held", name=fighter.name) if why.key == "held.stuck" else why
    )


def _take_fright(table: Table, system: System, fighter: Combatant, index: int) -> None:
    """Rötschreck has come since the orders were given, and flight takes their place."""
    chronicle = table.chronicle
    flight = upkeep_and_actions(system.improvise(chronicle, fighter, intend(chronicle, fighter)).orders)[1]
    fighter.done += tuple(other for other, _ in fighter.pending() if other != index)
    fighter.rewrite(index, flight[0])
    fighter.tally.obeys = True
