"""Taking blood, by the mouth or by a power."""

from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.orders import Drink
from ...refusal import refuse
from ..book.creatures import creature
from ..book.figures import Figures, is_helpless, is_hungry
from ..book.steps import Damage
from ..shared.arbiter import Arbiter
from ..shared.table import Table
from .vetting import must_be_a_target

A_ROUND = 3
_A_POINT = Damage(levels=1, soak="none")


def drain(
    table: Table, arbiter: Arbiter, taker: Combatant, victim: Combatant, wanted: int, *, keeps: bool, by_mouth: bool
) -> None:
    """The living lose their vitae first, if they have any, and then levels."""
    kind, hungry = creature(victim), is_hungry(taker)
    taken = 0 if kind.bloodless else max(0, min(wanted, victim.left("blood")))
    victim.spend("blood", taken)
    if taken:
        table.tell("bleeds", victim, to="open", amount=taken)
    if not kind.undead and not kind.bloodless and wanted > taken:
        levels = _levels_to_give(table, arbiter, victim, wanted - taken)
        arbiter.injure(table, taker, victim, Damage(levels=levels, soak="none"), Figures(taker, victim))
        taken += levels
    if not taken:
        table.tell("power.nothing", taker)
        table.tell("drain.dry", victim, to="gm")
    elif keeps and arbiter.full_pools(table.chronicle, taker.sheet).get("blood"):
        gain_blood(table, arbiter, taker, taken)
    if taken and by_mouth:
        taker.tally.drunk += wanted
        _taste(table, arbiter, taker, hungry)


def gain_blood(table: Table, arbiter: Arbiter, fighter: Combatant, blood: int, *, aside: bool = False) -> None:
    """Up to the brim."""
    room = arbiter.full_pools(table.chronicle, fighter.sheet).get("blood", 0) - fighter.left("blood")
    gained = max(0, min(blood, room))
    fighter.pools["blood"] += gained
    table.tell("fed", fighter, to="owner", aside=aside, gained=gained, left=fighter.left("blood"))


def _taste(table: Table, arbiter: Arbiter, drinker: Combatant, was_hungry: bool) -> None:
    sated = drinker.left("blood") >= arbiter.full_pools(table.chronicle, drinker.sheet).get("blood", 0)
    if drinker.conditions.beast == "frenzy" and sated:
        drinker.conditions.beast = None
        table.tell("frenzy.sated", drinker)
    elif was_hungry and not drinker.frenzied:
        arbiter.tempt(table, drinker)


def _levels_to_give(table: Table, arbiter: Arbiter, victim: Combatant, wanted: int) -> int:
    """The dead give no more, so it is tried on a copy, a level at a time."""
    trial = Table(table.chronicle, table.dice)
    double = trial.chronicle[victim.number]
    for levels in range(1, wanted):
        arbiter.injure(trial, double, double, _A_POINT, Figures(double, double))
        if double.state == "dead":
            return levels
    return wanted


def vet_drink(chronicle: Chronicle, drinker: Combatant, order: Drink, *, grabbed: bool = False) -> None:
    victim = chronicle[order.target]
    if "blood" not in drinker.pools:
        refuse(drinker, "feed.no-pool", name=drinker.name)
    must_be_a_target(chronicle, drinker, order, hostile=True)
    yields = any("yields" in status.grants and status.maker == drinker.number for status in victim.statuses)
    if not (grabbed or yields or is_helpless(victim) or victim.side == drinker.side):
        refuse(drinker, "drink.free", name=victim.name)
    if (asked := drinker.tally.drunk + (order.amount or 1)) > A_ROUND:
        refuse(drinker, "drink.too-much", name=drinker.name, asked=asked, most=A_ROUND)


def drink(table: Table, arbiter: Arbiter, drinker: Combatant, order: Drink) -> None:
    """With no amount, as much as the round allows and the pool holds, but short of a death unless in frenzy."""
    victim = table.chronicle[order.target]
    size = arbiter.full_pools(table.chronicle, drinker.sheet).get("blood", 0)
    wanted = order.amount or max(1, min(A_ROUND - drinker.tally.drunk, size - drinker.left("blood")))
    table.act("act.drink", drinker, victim)
    if not (order.amount or drinker.frenzied or creature(victim).undead or creature(victim).bloodless):
        wanted = min(wanted, victim.left("blood") + _levels_to_give(table, arbiter, victim, wanted + 1) - 1)
    if wanted:
        drain(table, arbiter, drinker, victim, wanted, keeps=True, by_mouth=True)
    else:
        table.tell("drink.spares", drinker, victim)
