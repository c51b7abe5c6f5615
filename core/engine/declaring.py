"""The first half of a round: initiative, then orders from the slowest up."""

from functools import partial

from msgspec import structs

from ..model.chronicle import Chronicle
from ..model.combatant import Combatant, Tally
from ..model.commands import Auto, Declare, DeclareAll, Round, Skip
from ..model.events import Began
from ..model.orders import WAIT, Escape, Flee, Orders
from ..model.statuses import RULING, Status
from ..refusal import Illegal, Malformed, refuse
from ..rules.shared.table import Table
from ..rules.systems import system_of
from .closing import close_round
from .stand_ins import clear_orders, enter, follow_tactics, is_terrified, let_tactics_catch_up, runs_itself


def start_round(table: Table, command: Round) -> None:
    chronicle, scene = table.chronicle, table.scene
    if scene.phase != "between":
        table.forbid("round.unresolved", round=scene.round)
        close_round(table, system_of(chronicle))
    roster = scene.roster
    if not roster:
        raise Malformed("round.nobody")
    if scene.round == 0:
        scene.opening, scene.rewritten = {fighter.number: fighter.copy() for fighter in roster}, ()
    scene.round += 1
    chronicle.clock += 1
    scene.phase, scene.surprise, scene.after_surprise = "declaring", command.surprise, bool(scene.surprise)
    scene.beats, scene.question, scene.answers, scene.rulings = (), None, (), ()
    for fighter in roster:
        fighter.previous = fighter.orders or fighter.previous
        clear_orders(fighter)
        fighter.rolls, fighter.tally = {}, Tally()
    table.log.append(Began(scene.round, bool(command.surprise)))
    acting = [f for f in roster if f.able and (not command.surprise or f.number in command.surprise)]
    scene.order = tuple([fighter.number for fighter in system_of(chronicle).rank(table, acting)])
    let_tactics_catch_up(table)


def vet(chronicle: Chronicle, fighter: Combatant, orders: Orders) -> None:
    """Refuses a new declaration that the game, as it stands, forbids."""
    _vet(chronicle, structs.replace(fighter, waived=()), orders)


def _vet(chronicle: Chronicle, fighter: Combatant, orders: Orders) -> None:
    scene = chronicle.scene
    if scene.phase == "resolving" and fighter.declared:
        refuse(fighter, "declare.too-late", name=fighter.name)
    if scene.surprise and fighter.number not in scene.surprise and not fighter.tally.late:
        refuse(fighter, "declare.surprised", name=fighter.name)
    if chronicle.strict and fighter.number in scene.order:
        _must_wait_for_the_slower(chronicle, fighter)
    system_of(chronicle).vet(chronicle, fighter, orders)


def vet_any_time(chronicle: Chronicle, fighter: Combatant, orders: Orders) -> None:
    """Whether the orders could be played, whatever the moment of the round."""
    system_of(chronicle).vet(chronicle, structs.replace(chronicle.scene.trying(fighter), waived=()), orders)


def is_playable(chronicle: Chronicle, fighter: Combatant, orders: Orders) -> bool:
    try:
        vet_any_time(chronicle, fighter, orders)
    except Illegal:
        return False
    return True


def _must_wait_for_the_slower(chronicle: Chronicle, fighter: Combatant) -> None:
    for slower in map(chronicle.__getitem__, chronicle.scene.order[: chronicle.scene.order.index(fighter.number) : -1]):
        if (
            slower.able
            and not (slower.declared or slower.standing or is_terrified(slower))
            and not runs_itself(chronicle, slower)
        ):
            refuse(fighter, "declare.out-of-turn", name=fighter.name, first=slower.name)


def declare(table: Table, command: Declare) -> None:
    chronicle, fighter = table.chronicle, table.chronicle[command.who]
    must_be_in_a_round(chronicle)
    flees = any(isinstance(order, Flee | Escape) for order in command.orders)
    fighter.waived, fighter.tally.let_off = (), flees and table.overruled
    table.vet(fighter, partial(_vet, chronicle, fighter, command.orders))
    enter(table, fighter, command.orders, "own")
    if chronicle.strict:
        _reconsider(table, fighter)
    let_tactics_catch_up(table)


def declare_all(table: Table, command: DeclareAll) -> None:
    chronicle = table.chronicle
    must_be_in_a_round(chronicle)
    places = {number: place for place, number in enumerate(chronicle.scene.order)}
    group = sorted(map(chronicle.__getitem__, command.group), key=lambda fighter: -places.get(fighter.number, 0))
    able = [fighter for fighter in group if fighter.able and not fighter.compulsion]
    for fighter in able or group:
        declare(table, Declare(fighter.number, command.orders))
    if able and (left_out := tuple(fighter.name for fighter in group if fighter not in able)):
        table.tell_gm("all.left-out", names=left_out)


def skip(table: Table, command: Skip) -> None:
    chronicle, fighter = table.chronicle, table.chronicle[command.who]
    must_be_in_a_round(chronicle)
    if fighter.declared and fighter.tally.prepared and not fighter.pending():
        raise Malformed("skip.nothing", name=fighter.name)
    if not fighter.tally.prepared:
        fighter.upkeep = ()
    fighter.statuses += (Status(RULING, grants=("dazed",), rounds=1),)
    fighter.done, fighter.tally.lost_action = tuple(range(len(fighter.actions))), True
    table.tell("skipped", fighter, aside=True)
    let_tactics_catch_up(table)


def _reconsider(table: Table, fighter: Combatant) -> None:
    """Faster NPCs choose again, or a player could see their answer and then declare anew."""
    chronicle, scene = table.chronicle, table.scene
    if scene.phase == "declaring" and fighter.number in scene.order:
        for faster in map(chronicle.__getitem__, scene.order[: scene.order.index(fighter.number)]):
            if faster.declared == "tactics" and runs_itself(chronicle, faster):
                clear_orders(faster)


def must_be_in_a_round(chronicle: Chronicle) -> None:
    if chronicle.scene.phase == "between":
        raise Malformed("round.none")


def auto(table: Table, command: Auto) -> None:
    chronicle = table.chronicle
    must_be_in_a_round(chronicle)
    if command.who:
        fighter = chronicle[command.who]
        if not fighter.able:
            raise Illegal("declare.unable", name=fighter.name, state=fighter.full_state)
        vet(chronicle, fighter, (WAIT,))
        fighter.waived = ()
        follow_tactics(table, fighter)
        return let_tactics_catch_up(table)
    for fighter in chronicle.scene.awaited:
        if fighter.npc or fighter.frenzied:
            follow_tactics(table, fighter)
    return None
