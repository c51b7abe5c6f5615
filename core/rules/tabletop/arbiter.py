"""Powers under the d10 rules: their pools, and the damage that they deal."""

from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.events import Part, total
from ...model.gear import Weapon
from ...model.orders import Attack, Contest
from ..book.creatures import creature
from ..book.figures import Figures, best_traits, is_helpless
from ..book.formulas import Test
from ..book.powers import Power
from ..book.steps import Damage
from ..book.working import Working
from ..shared.arbiter import Arbiter, Attempt
from ..shared.pool import Pool
from ..shared.table import Table
from . import creatures, frenzy, speed, wounds
from .exchange import cover, darkness, defend
from .health import levels_to_fall
from .options import option, powers
from .pools import order_pool, reflex_pool
from .rolling import make_roll, roll
from .strike import Strike, strike_of
from .wounds import Injury, injury_to

FRENZIED_MIND: Part = ("frenzy", 2)


def is_past_reason(chronicle: Chronicle, fighter: Combatant) -> bool:
    return fighter.frenzied and option(chronicle, "frenzy-mind") == "immune"


def power_pool(
    chronicle: Chronicle, working: Working, targets: list[Combatant], order: Contest, index: int | None
) -> Pool | None:
    """None if nothing is rolled. One roll serves all the targets, at the hardest one's difficulty."""
    power, user = working.power, working.user
    tests = [(working.figures(target), target) for target in targets]
    hard = [(f.amount(test.difficulty), test, target) for f, target in tests if (test := f.test(power.roll))]
    if not hard:
        return None
    base, test, target = max(hard, key=lambda each: each[0])
    difficulty: tuple[Part, ...] = (("base", base),)
    if power.mental and target.frenzied and not is_past_reason(chronicle, target):
        difficulty += (FRENZIED_MIND,)
    if power.reach == "missile":
        difficulty += tuple(cover(chronicle, user, target))
    if power.hostile and not power.zone:
        difficulty += tuple(darkness(chronicle, user, target))
    more = ((power.name, test.bonus),) if test.bonus else ()
    return order_pool(chronicle, user, order, best_traits(test, user), index, more, difficulty, ("power",), target)


def test_pool(chronicle: Chronicle, who: Combatant, test: Test, figures: Figures) -> Pool:
    pool = reflex_pool(chronicle, who, best_traits(test, who), figures.amount(test.difficulty))
    return Pool((*pool.dice, ("bonus", test.bonus)), pool.difficulty, pool.free) if test.bonus else pool


def as_a_strike(power: Power, user: Combatant, target: Combatant) -> Strike | None:
    """What a defence sees coming. Nothing, if the power needs no aim or the target does not shrink from it."""
    if power.reach == "sight" or not power.roll or target.side == user.side or is_helpless(target):
        return None
    missile = power.reach == "missile"
    weapon = Weapon(power.name, skill="archery" if missile else "brawl")
    return Strike("attack", weapon, Attack("attack"), power.name if missile else "")


def damage_of(chronicle: Chronicle, step: Damage, figures: Figures, target: Combatant) -> tuple[int, Pool, Injury]:
    """The levels that are sure, the dice that may add to them, and what is soaked."""
    aspects = ("power", "ignores-armor") if step.soak == "no-armor" else ("power",)
    injury = injury_to(target, step.type, step.cause, aspects, figures.amount(step.difficulty))
    levels, dice = figures.amount(step.levels), figures.amount(step.dice)
    taken = powers(chronicle).parts(target, "damage-taken", (injury.type, injury.cause), (), figures.user)
    if dice > 0:
        return max(0, levels), Pool(((figures.power, dice), *taken), cannot_botch=True), injury
    return max(0, levels + total(taken)), Pool(()), injury


class TabletopArbiter(Arbiter):
    powers = staticmethod(powers)
    full_pools = staticmethod(creatures.full_pools)
    blood_a_round = staticmethod(creatures.blood_a_round)
    is_past_reason = staticmethod(is_past_reason)
    run = staticmethod(speed.run)
    lunge = staticmethod(speed.lunge)
    mend = staticmethod(wounds.mend)
    stun = staticmethod(wounds.stun)
    tempt = staticmethod(frenzy.tempt)

    def is_close(self, chronicle: Chronicle, fighter: Combatant, order: Attack) -> bool:
        return not strike_of(chronicle, fighter, order).weapon.ranged

    def attempt(
        self, table: Table, working: Working, targets: list[Combatant], order: Contest, index: int | None
    ) -> Attempt:
        power, user = working.power, working.user
        exchange = None if index is None else (user, index)
        pool = power_pool(table.chronicle, working, targets, order, index)
        made = make_roll(table, user, "power", pool, exchange) if pool else None
        rolled, botch = (made.successes, made.botch) if made else (1, False)
        successes = {}
        for target in targets:
            net, figures = rolled, working.figures(target, rolled)
            if exchange and (strike := as_a_strike(power, user, target)):
                target.tally.attacked = True
                net -= defend(table, target, strike, exchange)[0]
            if net > 0 and target is not user and target.state == "up" and (test := figures.test(power.resist)):
                net -= self.test(table, target, "resist", test, figures)
            successes[target.number] = net
        return Attempt(successes, botch)

    def test(self, table: Table, who: Combatant, kind: str, test: Test, figures: Figures) -> int:
        return roll(table, who, kind, test_pool(table.chronicle, who, test, figures))

    def injure(self, table: Table, user: Combatant, target: Combatant, step: Damage, figures: Figures) -> None:
        levels, pool, injury = damage_of(table.chronicle, step, figures, target)
        if pool.dice:
            levels += roll(table, user, "damage", pool)
        if step.spares:
            levels = min(levels, levels_to_fall(table.chronicle, target))
        with table.apart():
            if step.soak == "none":
                wounds.mark(table, target, levels, step.type, False)
            else:
                wounds.wound(table, target, levels, injury)

    def provoke(self, table: Table, fighter: Combatant, difficulty: int) -> None:
        if creature(fighter).beast != "none" and not fighter.frenzied:
            frenzy.stir(table, fighter, difficulty)


ARBITER = TabletopArbiter()
