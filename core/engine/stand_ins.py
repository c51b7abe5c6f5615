"""Who declares for a fighter when no player does: standing orders, tactics and terror."""

from contextlib import suppress

from msgspec import structs

from ..model.chronicle import Chronicle
from ..model.combatant import Combatant, Source
from ..model.commands import Standing
from ..model.events import Declared
from ..model.message import message
from ..model.orders import WAIT, Orders, upkeep_and_actions
from ..model.scene import Scene
from ..refusal import Illegal
from ..rules.powers.choosing import with_powers
from ..rules.shared.table import Table
from ..rules.shared.tactics import Intent, Plan, because, intend
from ..rules.systems import system_of


def clear_orders(fighter: Combatant) -> None:
    fighter.declared = ""
    fighter.upkeep = fighter.actions = fighter.done = fighter.waived = ()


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
    table.tell_gm("standing.set" if command.orders else "standing.cleared", fighter)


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
    table.tell_gm("why", fighter, why=why)


def let_tactics_catch_up(table: Table) -> None:
    """NPCs that run themselves declare as soon as a faster player is owed the sight of it."""
    chronicle = table.chronicle
    awaited = chronicle.scene.awaited
    places = [index for index, fighter in enumerate(awaited) if not runs_itself(chronicle, fighter)]
    if places:
        for fighter in awaited[: places[0] if chronicle.strict else places[-1]]:
            if runs_itself(chronicle, fighter):
                follow_tactics(table, fighter)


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
