"""The first half of a round: initiative, then orders from the slowest up."""

from contextlib import suppress
from functools import partial

from msgspec import structs

from ..model.chronicle import Chronicle
from ..model.combatant import Combatant, Source, Tally
from ..model.commands import Auto, Declare, DeclareAll, Round, Skip, Standing
from ..model.events import Began, Declared
from ..model.message import message
from ..model.orders import WAIT, Escape, Flee, Orders, upkeep_and_actions
from ..model.scene import Scene
from ..model.statuses import RULING, Status
from ..refusal import Illegal, Malformed, refuse
from ..rules.powers.choosing import with_powers
from ..rules.shared.table import Table
from ..rules.shared.tactics import Intent, Plan, because, intend
from ..rules.systems import system_of
from .closing import close_round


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


def clear_orders(fighter: Combatant) -> None:
    fighter.declared = ""
    fighter.upkeep = fighter.actions = fighter.done = fighter.waived = ()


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
        table.tell("all.left-out", to="gm", aside=True, names=left_out)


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


def enter(table: Table, fighter: Combatant, orders: Orders, source: Source) -> None:
    scene = table.scene
    taken: Orders = ()
    if fighter.done:
        # Declaring over actions already taken: keep their places, which address their dice.
        taken = tuple(o if i in fighter.done else WAIT for i, o in enumerate(fighter.actions))
        taken = taken[: max(fighter.done) + 1]
        fighter.done = tuple(range(len(taken)))
    fighter.give(taken + orders)
    fighter.declared, fighter.tally.obeys = source, fighter.frenzied
    table.log.append(Declared(fighter.number, orders, source))
    if fighter.actions and fighter.number not in scene.order:
        scene.order += (fighter.number,)
    fighter.tally.prepared = False
    scene.question, scene.answers = None, ()


def set_standing(table: Table, command: Standing) -> None:
    fighter = table.chronicle[command.who]
    fighter.standing = command.orders
    table.tell("standing.set" if command.orders else "standing.cleared", fighter, to="gm", aside=True)


def follow_standing_orders(table: Table, fighter: Combatant) -> None:
    """Plays the standing orders that are possible today, and nothing in place of the others."""
    chronicle, system = table.chronicle, system_of(table.chronicle)
    kept: Orders = ()
    upkeep, actions = upkeep_and_actions(fighter.standing)
    for order in (*upkeep, *actions):
        try:
            system.vet(chronicle, fighter, (*kept, order))
        except Illegal as refusal:
            table.tell("standing.dropped", fighter, to="owner", aside=True, why=refusal.message)
        else:
            kept += (order,)
    if kept or fighter.able:
        enter(table, fighter, kept or (WAIT,), "standing")
        table.tell("standing.used", fighter, aside=True)


def runs_itself(chronicle: Chronicle, fighter: Combatant) -> bool:
    return "auto" in fighter.sheet.marks or (chronicle.on("solo") and (fighter.npc or fighter.frenzied))


def plan_for(chronicle: Chronicle, fighter: Combatant, intent: Intent, *, trusting: bool = False) -> Plan:
    """The best that the rules allow. A plain plan is made of blows that they have passed, so a simulation trusts it."""
    system = system_of(chronicle)
    plain = system.improvise(chronicle, fighter, intent)
    simplest = structs.replace(plain, orders=upkeep_and_actions(plain.orders)[1][:1] or (WAIT,))
    for plan in (*with_powers(chronicle, system, fighter, intent, plain), plain, simplest):
        with suppress(Illegal):
            if not (trusting and plan is plain):
                system.vet(chronicle, fighter, plan.orders)
            return plan
    return Plan((WAIT,), because("barred"))


def follow_tactics(table: Table, fighter: Combatant) -> None:
    plan = plan_for(table.chronicle, fighter, intend(table.chronicle, fighter), trusting=table.sitting.simulated)
    enter(table, fighter, plan.orders, "tactics")
    why = message("why.and", whom=plan.why, how=plan.how) if plan.how else plan.why
    table.tell("why", fighter, to="gm", aside=True, why=why)


def let_tactics_catch_up(table: Table) -> None:
    """NPCs that run themselves declare as soon as a faster player is owed the sight of it."""
    chronicle = table.chronicle
    awaited = chronicle.scene.awaited
    places = [index for index, fighter in enumerate(awaited) if not runs_itself(chronicle, fighter)]
    if places:
        for fighter in awaited[: places[0] if chronicle.strict else places[-1]]:
            if runs_itself(chronicle, fighter):
                follow_tactics(table, fighter)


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


def thinking(chronicle: Chronicle) -> list[Combatant]:
    """Those who are awaited and do not run themselves."""
    return [fighter for fighter in chronicle.scene.awaited if not runs_itself(chronicle, fighter)]


def missing(chronicle: Chronicle) -> list[Combatant]:
    """Those whom the round cannot be resolved without."""
    return [fighter for fighter in thinking(chronicle) if not fighter.standing and not is_terrified(fighter)]


def is_terrified(fighter: Combatant) -> bool:
    """Rötschreck flees, unless the GM gives other orders."""
    return fighter.conditions.beast == "rotschreck" and not fighter.tally.obeys


def drop_the_orders_of_the_terrified(scene: Scene) -> None:
    """Before the round is played, so that the queue shows what will happen."""
    for fighter in scene.combatants.values() if scene.phase == "declaring" else ():
        if fighter.declared and is_terrified(fighter):
            clear_orders(fighter)


def stand_in_for(table: Table, fighter: Combatant) -> None:
    """Declares for one who has not."""
    if fighter.standing and fighter.frenzied:
        table.tell("standing.suspended", fighter, aside=True)
        follow_tactics(table, fighter)
    elif fighter.standing:
        follow_standing_orders(table, fighter)
    elif runs_itself(table.chronicle, fighter) or is_terrified(fighter):
        follow_tactics(table, fighter)
    else:
        enter(table, fighter, (WAIT,), "own")
