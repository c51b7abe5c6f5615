"""Powers under the trait-bid rules: a roll is a challenge, which gives one success or none."""

from ...model.character import CATEGORIES, CATEGORY_OF
from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.ground import CONTACT
from ...model.orders import Attack, Contest
from ..book.creatures import passes_through
from ..book.figures import Figures, is_helpless
from ..book.formulas import Test, read_roll
from ..book.powers import Power
from ..book.steps import Damage
from ..book.working import Working
from ..shared.arbiter import Arbiter, Attempt
from ..shared.table import Table
from . import creatures
from .bids import bid_of
from .boxes import boxes_to_fall, mark, tell_healing
from .challenge import contest
from .options import powers
from .throwing import simple_test
from .verbs import STEPS
from .weapons import weapon_for
from .wounds import wound


def categories(power: Power) -> tuple[str, str]:
    """What its user bids, and what its target does. A d10 pool is read by its Attribute."""
    first, second = (read_roll(roll).pool[0][0] if roll else "" for roll in (power.roll, power.resist or power.roll))
    return _category(first or ("mental" if power.mental else "physical")), _category(second)


def _category(trait: str) -> str:
    return trait if trait in CATEGORIES else CATEGORY_OF.get(trait, "mental")


def is_challenged(working: Working, target: Combatant) -> bool:
    power, user = working.power, working.user
    unresisted = power.reach == "touch" and (is_helpless(target) or target.side == user.side)
    return target.number != user.number and not unresisted and working.figures(target).test(power.roll) is not None


class LiveActionArbiter(Arbiter):
    powers = staticmethod(powers)
    full_pools = staticmethod(creatures.full_pools)
    blood_a_round = staticmethod(creatures.blood_a_round)

    def is_past_reason(self, chronicle: Chronicle, fighter: Combatant) -> bool:
        return fighter.frenzied

    def run(self, chronicle: Chronicle, fighter: Combatant) -> int:
        return powers(chronicle).quickened(fighter, STEPS)

    def lunge(self, chronicle: Chronicle, fighter: Combatant, gap: int) -> int | None:
        """No more steps than it needs, since they cost traits."""
        return gap - CONTACT if gap - CONTACT <= self.run(chronicle, fighter) else None

    def is_close(self, chronicle: Chronicle, fighter: Combatant, order: Attack) -> bool:
        return not weapon_for(chronicle, fighter, order).ranged

    def attempt(
        self, table: Table, working: Working, targets: list[Combatant], order: Contest, index: int | None
    ) -> Attempt:
        return Attempt({target.number: int(self._wins(table, working, target, order)) for target in targets})

    def _wins(self, table: Table, working: Working, target: Combatant, order: Contest) -> bool:
        power, user, figures = working.power, working.user, working.figures(target)
        if is_challenged(working, target):
            category, against = categories(power)
            can_bid = user.left(category) >= bid_of(table.chronicle, user, order, None)
            return can_bid and contest(table, user, order, target, category, power.static, against)
        if power.target == "self" and figures.test(power.roll):
            return simple_test(table, user, None, "test") >= 0
        test = None if power.roll or target is user else figures.test(power.resist)
        return not (test and self.test(table, target, "resist", test, figures))

    def test(self, table: Table, who: Combatant, kind: str, test: Test, figures: Figures) -> int:
        return int(simple_test(table, who, None, "test") > 0)

    def injure(self, table: Table, user: Combatant, target: Combatant, step: Damage, figures: Figures) -> None:
        levels = max(0, figures.amount(step.levels) + figures.amount(step.dice))
        if step.spares:
            levels = min(levels, boxes_to_fall(table.chronicle, target))
        if step.soak == "none":
            mark(table, target, [step.type] * levels)
        elif passes_through(target, step.cause):
            table.tell("passes-through", target)
        else:
            wound(table, target, levels, step.type, None if user is target else user, bare=step.soak == "no-armor")

    def mend(self, table: Table, fighter: Combatant, levels: int, types: tuple[str, ...]) -> None:
        wounds, fighter.wounds = fighter.wounds.total, fighter.wounds.healed(levels, types)
        tell_healing(table, fighter, wounds)

    def stun(self, table: Table, target: Combatant) -> None:
        table.tell("power.no-rule", target, to="gm")

    def provoke(self, table: Table, fighter: Combatant, difficulty: int) -> None:
        table.tell("power.no-rule", fighter, to="gm")

    def tempt(self, table: Table, fighter: Combatant) -> None:
        table.tell("hunger", fighter, to="gm")


ARBITER = LiveActionArbiter()
