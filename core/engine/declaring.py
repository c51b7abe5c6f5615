"""The first half of a round: initiative, then orders from the slowest up."""

from ..model.commands import Auto, Declare, Round, Standing
from ..model.events import Began, Declared
from ..model.fight import Fight
from ..model.fighter import Fighter, Source
from ..model.message import message
from ..model.orders import WAIT, Orders
from ..refusal import Illegal, Malformed
from ..rules.shared.table import Table
from ..rules.shared.tactics import intend
from ..rules.systems import system_of


def start_round(table: Table, command: Round) -> None:
    fight = table.fight
    if fight.phase != "between":
        table.forbid("round.unresolved", round=fight.round)
    roster = fight.roster
    if not roster:
        raise Malformed("round.nobody")
    if fight.round == 0:
        fight.opening = tuple(fighter.copy() for fighter in roster)
    fight.round += 1
    fight.clock += 1
    fight.phase, fight.surprise = "declaring", command.surprise
    fight.beats, fight.question, fight.answers = (), None, ()
    for fighter in roster:
        fighter.previous = fighter.orders or fighter.previous
        clear_orders(fighter)
        fighter.rolls, fighter.tally = {}, {}
    table.log.append(Began(fight.round, bool(command.surprise)))
    acting = [f for f in roster if f.able and (not command.surprise or f.number in command.surprise)]
    fight.order = tuple([fighter.number for fighter in system_of(fight).rank(table, acting)])
    let_tactics_catch_up(table)


def clear_orders(fighter: Fighter) -> None:
    fighter.declared, fighter.ruled = "", ""
    fighter.upkeep = fighter.actions = fighter.done = ()


def vet(fight: Fight, fighter: Fighter, orders: Orders) -> None:
    """Refuses a declaration that the game, as it stands, forbids."""
    if fight.phase == "resolving" and fighter.declared:
        raise Illegal("declare.too-late", name=fighter.name)
    if fight.surprise and fighter.number not in fight.surprise and not fighter.counted("late"):
        raise Illegal("declare.surprised", name=fighter.name)
    if fight.strict and fighter.number in fight.order:
        _must_wait_for_the_slower(fight, fighter)
    system_of(fight).vet(fight, fighter, orders)


def vet_any_time(fight: Fight, fighter: Fighter, orders: Orders) -> None:
    """Whether the orders could be played, whatever the moment of the round."""
    system = system_of(fight)
    system.vet(fight, fight.trying(fighter, None, system.verbs), orders)


def _must_wait_for_the_slower(fight: Fight, fighter: Fighter) -> None:
    for slower in map(fight.__getitem__, fight.order[: fight.order.index(fighter.number) : -1]):
        if slower.able and not slower.declared and not slower.standing and not runs_itself(fight, slower):
            raise Illegal("declare.out-of-turn", name=fighter.name, first=slower.name)


def declare(table: Table, command: Declare) -> None:
    fight, fighter = table.fight, table.fight[command.who]
    must_be_in_a_round(fight)
    ruled = ""
    try:
        vet(fight, fighter, command.orders)
    except Illegal:
        if not table.overruled:
            raise
        ruled = fighter.status
    fighter.ruled = ruled
    enter(table, fighter, command.orders, "own")
    if fight.strict:
        _reconsider(table, fighter)
    let_tactics_catch_up(table)


def _reconsider(table: Table, fighter: Fighter) -> None:
    """Faster NPCs choose again, or a player could see their answer and then declare anew."""
    fight = table.fight
    if fight.phase == "declaring" and fighter.number in fight.order:
        for faster in map(fight.__getitem__, fight.order[: fight.order.index(fighter.number)]):
            if faster.declared == "tactics" and runs_itself(fight, faster):
                clear_orders(faster)


def must_be_in_a_round(fight: Fight) -> None:
    if fight.phase == "between":
        raise Malformed("round.none")


def enter(table: Table, fighter: Fighter, orders: Orders, source: Source) -> None:
    fight = table.fight
    taken: Orders = ()
    if fighter.done:
        # Declaring over actions already taken: keep their places, which address their dice.
        taken = tuple(o if i in fighter.done else WAIT for i, o in enumerate(fighter.actions))
        taken = taken[: max(fighter.done) + 1]
        fighter.done = tuple(range(len(taken)))
    fighter.give(taken + orders, system_of(fight).verbs)
    fighter.declared = source
    table.log.append(Declared(fighter.number, orders, source))
    if fighter.actions and fighter.number not in fight.order:
        fight.order += (fighter.number,)
    fighter.tally.pop("prepared", None)
    fight.question, fight.answers = None, ()


def set_standing(table: Table, command: Standing) -> None:
    fighter = table.fight[command.who]
    fighter.standing = command.orders
    table.tell("standing.set" if command.orders else "standing.cleared", fighter, to="gm", aside=True)


def follow_standing_orders(table: Table, fighter: Fighter) -> None:
    """Plays the standing orders that are possible today, and nothing in place of the others."""
    fight, system = table.fight, system_of(table.fight)
    kept: Orders = ()
    upkeep_first = sorted(fighter.standing, key=lambda order: system.verbs[order.verb].role != "upkeep")
    for order in upkeep_first:
        try:
            system.vet(fight, fighter, (*kept, order))
        except Illegal as refusal:
            table.tell("standing.dropped", fighter, to="owner", aside=True, why=refusal.message)
        else:
            kept += (order,)
    if kept or fighter.able:
        enter(table, fighter, kept or (WAIT,), "standing")
        table.tell("standing.used", fighter, aside=True)


def runs_itself(fight: Fight, fighter: Fighter) -> bool:
    return "auto" in fighter.sheet.marks or (fight.on("solo") and (fighter.npc or fighter.frenzied))


def follow_tactics(table: Table, fighter: Fighter) -> None:
    fight, system = table.fight, system_of(table.fight)
    intent = intend(fight, fighter)
    orders = system.improvise(fight, fighter, intent)
    try:
        system.vet(fight, fighter, orders)
    except Illegal:
        orders = (WAIT,)
    enter(table, fighter, orders, "tactics")
    why = message(f"why.{intent.why}", name=intent.target.name if intent.target else "")
    table.tell("why", fighter, to="gm", aside=True, why=why)


def let_tactics_catch_up(table: Table) -> None:
    """NPCs that run themselves declare as soon as a faster player is owed the sight of it."""
    fight = table.fight
    awaited = fight.awaited
    places = [index for index, fighter in enumerate(awaited) if not runs_itself(fight, fighter)]
    if places:
        for fighter in awaited[: places[0] if fight.strict else places[-1]]:
            if runs_itself(fight, fighter):
                follow_tactics(table, fighter)


def auto(table: Table, command: Auto) -> None:
    fight = table.fight
    must_be_in_a_round(fight)
    if command.who:
        fighter = fight[command.who]
        if not fighter.able:
            raise Illegal("declare.unable", name=fighter.name, state=fighter.status)
        vet(fight, fighter, (WAIT,))
        follow_tactics(table, fighter)
        return let_tactics_catch_up(table)
    for fighter in fight.awaited:
        if fighter.npc or fighter.frenzied:
            follow_tactics(table, fighter)
    return None


def thinking(fight: Fight) -> list[Fighter]:
    """Those who are awaited and do not run themselves."""
    return [fighter for fighter in fight.awaited if not runs_itself(fight, fighter)]


def missing(fight: Fight) -> list[Fighter]:
    """Those whom the round cannot be resolved without."""
    return [fighter for fighter in thinking(fight) if not fighter.standing]
