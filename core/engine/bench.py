"""Those who are out of the scene, but not out of the story."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from msgspec import structs

from .. import limits
from ..model import commands as c
from ..model.chronicle import Chronicle
from ..model.combatant import Combatant, Conditions
from ..model.orders import branches
from ..refusal import Malformed
from ..rules.downtime.sleeping import sleep
from ..rules.shared.settings import NIGHTLY
from ..rules.shared.table import Table
from ..rules.systems import system_of

_FIGHTING = (c.Round, c.Declare, c.DeclareAll, c.Auto, c.Skip, c.ChangeAction, c.Settle)


def as_they_stand(chronicle: Chronicle, number: int) -> Combatant:
    """In the scene or not. Nights only reach the beaten here, so that thousands of them slow no command."""
    if (fighter := chronicle.scene.combatants.get(number)) is None:
        fighter = Combatant.of(chronicle.offstage[number])
        if fighter.beaten_on and fighter.state != "removed":
            sleep(chronicle, fighter, chronicle.night - fighter.beaten_on, benched=True)
            fighter.beaten_on = chronicle.night
    return fighter


def resting(chronicle: Chronicle) -> list[int]:
    """Those whom the GM has put on the bench."""
    return [each.number for each in chronicle.offstage.values() if not each.beaten_on and each.state != "removed"]


def cast(chronicle: Chronicle) -> list[Combatant]:
    """Everyone but the beaten, the players' characters first."""
    everyone = [*chronicle.scene.roster, *(as_they_stand(chronicle, number) for number in resting(chronicle))]
    return sorted(everyone, key=lambda fighter: fighter.npc)


def beaten(chronicle: Chronicle) -> list[Combatant]:
    return [as_they_stand(chronicle, each.number) for each in chronicle.bench if each.beaten_on]


def as_if_here(chronicle: Chronicle, numbers: Iterable[int]) -> Chronicle:
    """A copy to ask questions of, with these in its scene."""
    trial = chronicle.copy()
    _fetch(trial, list(filter(chronicle.is_benched, numbers)))
    return trial


def leave_the_scene(chronicle: Chronicle, fighter: Combatant) -> None:
    """Ends all that only lasts as long as it does."""
    system_of(chronicle).close_scene(chronicle, fighter)
    fighter.conditions, fighter.initiative, fighter.position = Conditions(), 0, 0
    fighter.in_hand = fighter.in_hand or next(iter(fighter.sheet.weapons), "")
    fighter.statuses = tuple(status for status in fighter.statuses if status.lasting)
    chronicle.give_a_seat(fighter)  # one who came unseen has none yet
    if fighter.state == "fled" and not fighter.npc:
        fighter.state = "up"


def bench(table: Table, command: c.Bench) -> None:
    """One who was beaten becomes one of the cast."""
    chronicle, scene = table.chronicle, table.scene
    if command.who in resting(chronicle):
        raise Malformed("bench.already", name=chronicle[command.who].name)
    seen = scene.round and command.who in scene.combatants
    fighter = scene.combatants[command.who] = as_they_stand(chronicle, command.who)
    if fighter.summoned:
        raise Malformed("bench.summoned", name=fighter.name)
    table.tell("leaves" if seen else "benched", fighter, to="all" if seen else "gm", aside=True)
    table.before_sight_changes()
    leave_the_scene(chronicle, fighter)
    fighter.beaten_on, fighter.word = 0, ""
    chronicle.set_aside([fighter])


def join(table: Table, command: c.Join) -> None:
    chronicle, scene = table.chronicle, table.scene
    if command.who in scene.combatants:
        raise Malformed("join.already", name=chronicle[command.who].name)
    limits.within(len(scene.combatants) + 1, limits.FIGHTERS, "fighters")
    [fighter] = _fetch(chronicle, [command.who])
    fighter.beaten_on = 0
    if fighter.state == "fled":
        fighter.state = "up"
    if scene.phase != "between" and fighter.number not in scene.order:
        scene.admit_late(fighter)
    elif scene.phase == "resolving":  # they have had their turn in this round
        fighter.declared, fighter.tally.prepared = "own", True
    table.tell("joins" if scene.round else "joined", fighter, to="all" if scene.round else "gm", aside=True)
    if fighter.state != "up":
        table.tell_gm("joined.down", fighter, state=fighter.state)
    if fighter.npc and fighter.state != "dead" and fighter.pools.get("blood") == 0:
        table.tell_gm("joined.starved", fighter)


def _fetch(chronicle: Chronicle, numbers: Iterable[int]) -> list[Combatant]:
    fighters = {number: as_they_stand(chronicle, number) for number in numbers}
    if fighters:
        chronicle.scene.combatants |= fighters
        chronicle.offstage = offstage = dict(chronicle.offstage)
        for number in fighters:
            del offstage[number]
    return list(fighters.values())


@contextmanager
def fetched(table: Table, numbers: list[int], stays: Callable[[Combatant], bool] = lambda _: False) -> Iterator[None]:
    """These stand in the scene for a moment, so that no rule need know of the bench."""
    start = len(table.log)
    _fetch(table.chronicle, numbers)
    yield
    going = []
    for fighter in filter(None, map(table.scene.combatants.get, numbers)):
        if stays(fighter):
            fighter.beaten_on = 0
            table.tell_gm("joined", fighter)
        else:
            going.append(fighter)
    table.chronicle.set_aside(going)
    out_of_sight = {fighter.number for fighter in going if fighter.npc}
    for at, event in enumerate(table.log[start:], start):
        if getattr(event, "who", 0) in out_of_sight:
            table.log[at] = structs.replace(event, seen_by="gm")


def within_reach(table: Table, command: c.Command) -> AbstractContextManager[None]:
    """Fetches the benched whom a command concerns.

    Until a night has passed, the beaten stay if they are brought to their feet, or given a part in a round.
    """
    chronicle = table.chronicle
    concerned = dict.fromkeys(_concerned(chronicle, command)) if chronicle.offstage else ()
    if not (numbers := [number for number in concerned if chronicle.is_benched(number)]):
        return nullcontext()
    fresh = {number for number in numbers if chronicle.offstage[number].beaten_on == chronicle.night}
    if isinstance(command, _FIGHTING) and (absent := [number for number in numbers if number not in fresh]):
        raise Malformed("bench.absent", name=chronicle[absent[0]].name)
    if isinstance(command, (*_FIGHTING, c.Rematch)):
        return fetched(table, numbers, lambda _: True)
    if isinstance(command, c.Standing):
        return fetched(table, numbers, lambda fighter: fighter.number in fresh)
    down = {number for number in fresh if chronicle.offstage[number].state != "up" and not isinstance(command, c.Plan)}
    return fetched(table, numbers, lambda fighter: fighter.number in down and fighter.state == "up")


def _concerned(chronicle: Chronicle, command: c.Command) -> Iterable[int]:
    match command:
        case c.Bench() | c.Join():
            return ()
        case c.Rematch():
            return chronicle.scene.opening
        case c.Round() if not chronicle.scene.combatants:
            return [each.number for each in chronicle.bench if each.beaten_on == chronicle.night]
        case c.Answer() if not chronicle.scene.question:
            return [offer.who for offer in chronicle.offers[:1]]
        case c.Rules():
            return chronicle.offstage
        case c.Set(option):  # the nights that have passed did so under the old rule
            return chronicle.offstage if option in (*NIGHTLY, "regeneration", "dry-torpor") else ()
        case c.Define(gear):
            return [each.number for each in chronicle.bench if gear.name in (*each.sheet.weapons, each.sheet.track)]
        case c.Adopt(definition):
            return [each.number for each in chronicle.bench if definition.is_the_kind(each.sheet.kind)]
    return _named(command)


def _named(command: c.Command) -> Iterator[int]:
    yield from (getattr(command, "who", 0), getattr(command, "target", 0))
    yield from (*getattr(command, "group", ()), *getattr(command, "surprise", ()))
    for order in (command.order,) if isinstance(command, c.ChangeAction) else getattr(command, "orders", ()):
        for branch in branches(order):
            yield from (*branch.targets, branch.fallback)
