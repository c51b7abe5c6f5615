"""Who is in the fight, and the GM's corrections to them."""

from functools import partial

from msgspec import structs

from .. import limits
from ..model.annals import Earned
from ..model.character import Recovery, Sheet
from ..model.chronicle import Chronicle
from ..model.combatant import Combatant
from ..model.commands import Add, Affect, Alias, Dispel, Edit, Feed, Item, Remove, Repair, Reveal
from ..model.events import Audience
from ..model.message import Message, message
from ..model.scene import Scene
from ..model.statuses import BURNING, EFFECT, RULING, Status, effect
from ..refusal import Malformed
from ..rules.powers.blood import gain_blood
from ..rules.shared.ground import where
from ..rules.shared.lifting import lift
from ..rules.shared.table import Table
from ..rules.systems import system_of
from ..syntax.names import check_name, key, on_the_bench
from ..syntax.write import write_items
from ..wording.voice import Voice, in_each_language
from .corrections import tell_corrections
from .editing import apply_items


def _must_be_free(chronicle: Chronicle, name: str, owner: Combatant | None = None) -> None:
    check_name(name)
    wanted = key(name)
    for other in chronicle.scene.roster:
        if other is not owner and wanted in map(key, (other.name, *other.sheet.aliases)):
            raise Malformed("name.taken", name=name, owner=other.name)
    if number := on_the_bench(chronicle).get(wanted):
        raise Malformed("name.benched", name=name, owner=chronicle[number].name)
    if place := next((place for place in chronicle.scene.places if key(place.name) == wanted), None):
        raise Malformed("name.taken", name=name, owner=place.name)


def _told_of_comings(chronicle: Chronicle, fighter: Combatant) -> Audience:
    """Under a seal, a new seat means new dice."""
    return "all" if chronicle.scene.round or (chronicle.sealed and not fighter.concealed) else "gm"


def add(table: Table, command: Add) -> None:
    chronicle, scene = table.chronicle, table.scene
    limits.within(len(scene.roster) + 1, limits.FIGHTERS, "fighters")
    _must_be_free(chronicle, command.name)
    fighter = table.enlist(Sheet(command.name))
    apply_items(chronicle, fighter, tuple(item for item in command.items if item.key != "name"), new=True)
    chronicle.give_a_seat(fighter)
    if scene.phase != "between":
        scene.admit_late(fighter)
    table.tell("joins", fighter, to=_told_of_comings(chronicle, fighter), aside=True)
    if scene.places and fighter.npc and all(item.key != "at" for item in command.items):
        table.tell_gm("joins.at", fighter, name=fighter.name, where=where(scene, fighter.position))
    _say_what_is_not_played(table, fighter, command.items)
    if command.aliases:
        alias(table, Alias(fighter.number, command.aliases))


def edit(table: Table, command: Edit) -> None:
    chronicle, fighter = table.chronicle, table.chronicle[command.who]
    scene = chronicle.scene
    for item in command.items:
        if item.key == "name":
            _must_be_free(chronicle, item.word, fighter)
    before, order = fighter.copy(), scene.order
    apply_items(chronicle, fighter, command.items, new=False)
    chronicle.give_a_seat(fighter)
    fighter.follow_name(before)
    for each in scene.roster if fighter.name != before.name else ():  # an objection that was waived may name them
        each.waived += tuple(
            gist.replace(f" {before.name}", f" {fighter.name}") for gist in each.waived if before.name in gist
        )
    if fighter.state != before.state:
        fighter.recovery = Recovery()
    if gained := fighter.sheet.xp - before.sheet.xp:
        chronicle.annals += (Earned(chronicle.night, fighter.number, gained, fighter.sheet.xp, corrected=True),)
    if any(item.key != "at" for item in command.items):
        table.tell_gm("edited", fighter, items=in_each_language(partial(_listed, command.items)))
    if any(item.key == "at" for item in command.items):
        to: Audience = "all" if scene.round and fighter.position != before.position else "gm"
        table.tell("move.ends", fighter, to=to, aside=True, where=where(scene, fighter.position))
    _say_what_is_not_played(table, fighter, command.items)
    if chronicle.published or scene.round:
        tell_corrections(table, before, fighter)
    if scene.order != order and not fighter.hidden:
        table.tell("correction.order", aside=True)


def _say_what_is_not_played(table: Table, fighter: Combatant, items: tuple[Item, ...]) -> None:
    if named := [item.word for item in items if item.key == "power" and item.on]:
        powers = system_of(table.chronicle).powers(table.chronicle)
        if unplayed := tuple(name for name in named if name not in powers):
            table.tell_gm("powers.unplayed", fighter, powers=unplayed)


def _listed(items: tuple[Item, ...], say: Voice) -> Message:
    return message("text", text=write_items(items, say))


def remove(table: Table, command: Remove) -> None:
    fighter = table.chronicle[command.who]
    table.chronicle.send_off(fighter)
    table.tell("leaves", fighter, to=_told_of_comings(table.chronicle, fighter), aside=True)


def reveal(table: Table, command: Reveal) -> None:
    fighter = table.chronicle[command.who]
    if not fighter.hidden and not fighter.has("unseen"):
        raise Malformed("reveal.not-hidden", name=fighter.name)
    marks = tuple(mark for mark in fighter.sheet.marks if mark != "hidden")
    fighter.sheet, fighter.last_seen_as = structs.replace(fighter.sheet, marks=marks), ""
    if fighter.has("unseen"):
        return lift(table, fighter, lambda status: "unseen" in status.grants)
    table.chronicle.give_a_seat(fighter)
    return table.tell("revealed", fighter, aside=True)


def alias(table: Table, command: Alias) -> None:
    fighter = table.chronicle[command.who]
    for name in command.aliases:
        _must_be_free(table.chronicle, name, fighter)
    aliases = tuple({key(name): name for name in (*fighter.sheet.aliases, *command.aliases)}.values())
    limits.within(len(aliases), limits.ON_A_FIGHTER, "carried")
    fighter.sheet = structs.replace(fighter.sheet, aliases=aliases)
    if others := tuple(name for name in aliases if key(name) != key(fighter.name)):
        table.tell_gm("aliased", fighter, names=others)


def feed(table: Table, command: Feed) -> None:
    fighter, system = table.chronicle[command.who], system_of(table.chronicle)
    if "blood" not in system.full_pools(table.chronicle, fighter.sheet):
        raise Malformed("feed.no-pool", name=fighter.name)
    gain_blood(table, system.arbiter, fighter, command.blood, aside=True)


def repair(table: Table, command: Repair) -> None:
    fighter = table.chronicle[command.who]
    full = system_of(table.chronicle).full_pools(table.chronicle, fighter.sheet)
    if not fighter.sheet.armor and "shield" not in full:
        raise Malformed("repair.nothing", name=fighter.name)
    fighter.pools.update({pool: full[pool] for pool in ("armor", "shield") if pool in full})
    table.tell("repaired", fighter, to="open", aside=True)


def affect(table: Table, command: Affect) -> None:
    fighter = table.chronicle[command.who]
    rounds = command.rounds and command.rounds + _comes_too_late(table.scene, fighter, command.on)
    fighter.statuses += (effect(command.on, command.amount, rounds, command.label),)
    limits.within(len(fighter.statuses), limits.ON_A_FIGHTER, "effects")
    table.tell(
        "effect.timed" if command.rounds else "effect.scene",
        fighter,
        to="open",
        aside=True,
        on=command.on,
        amount=command.amount,
        rounds=command.rounds,
        label=f" ({command.label})" if command.label else "",
    )
    if command.on in system_of(table.chronicle).idle_traits:
        table.tell_gm("effect.idle", on=command.on)


def _comes_too_late(scene: Scene, fighter: Combatant, on: str) -> bool:
    """Whether what an effect bears on is over for this round, which then does not count."""
    if on == "initiative":
        return scene.phase != "between"
    return scene.phase == "resolving" and fighter.has_had_a_turn


def dispel(table: Table, command: Dispel) -> None:
    fighter = table.chronicle[command.who]
    if command.power:
        if all(status.source != command.power for status in fighter.statuses):
            raise Malformed("dispel.not-on", name=fighter.name, power=command.power)
        return lift(table, fighter, lambda status: status.source == command.power)
    lift(table, fighter, lambda status: is_dispelled(fighter, status), quietly=True)
    return table.tell("dispelled", fighter, to="open", aside=True)


def is_dispelled(fighter: Combatant, status: Status) -> bool:
    """By a `dispel` that names no power: whatever others have laid on them."""
    return status.source in (EFFECT, RULING, BURNING) or status.maker not in (0, fighter.number)
