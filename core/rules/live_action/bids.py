"""The two sides of a challenge, and who wins. Play and odds both come here."""

from msgspec import Struct, structs

from ...model.events import Part, total
from ...model.fight import Fight
from ...model.fighter import Fighter
from ...model.gear import Weapon
from ...model.orders import WAIT, Order
from .boxes import BRUISED, WOUNDED, felt
from .creatures import level, levels_left
from .throwing import BOMB_POTENCE, compare
from .verbs import COVER
from .weapons import in_hand, weapon_for

# Main hand and off hand, by two-hand specialisations; then the same for the ambidextrous.
TWO_WEAPON_BIDS = {False: ((2, 4), (1, 3), (1, 2), (1, 1)), True: ((1, 3), (1, 2), (1, 1), (1, 1))}
DEFENSIVE = ("dodge", "athletics")
SPECIAL_RETESTS = ("overbid", "potence")


class Side(Struct, frozen=True):
    fighter: Fighter
    category: str
    traits: int
    bid: int
    bonuses: tuple[Part, ...] = ()
    wounded: bool = False
    potence: int = 0  # only in close combat
    retests: tuple[str, ...] = ()
    paid: bool = False  # the bid is already lost: a retest risks no more

    @property
    def parts(self) -> tuple[Part, ...]:
        return ((self.category, self.traits), *self.bonuses)

    @property
    def bomb(self) -> bool:
        return self.potence >= BOMB_POTENCE

    @property
    def stake(self) -> int:
        """What losing now would cost."""
        return 0 if self.paid or self.potence >= 4 else min(self.bid, self.traits)

    def after(self, retest: str) -> "Side":
        """Once it has lost, and called this retest. Only one Ability may be used in a challenge."""
        left = tuple(
            other
            for other in self.retests
            if other != retest and (retest in SPECIAL_RETESTS or other in SPECIAL_RETESTS)
        )
        return structs.replace(self, traits=self.traits - self.stake, paid=True, retests=left)


def tie_break(first: Side, second: Side) -> tuple[int, str]:
    """Who wins on equal signs (1, -1, or 0 for a blank), and why."""
    if (mighty := (first.potence >= 5) - (second.potence >= 5)) != 0:
        return mighty, "potence"
    if first.wounded != second.wounded:
        return (-1 if first.wounded else 1), "wounded"
    lead = total(first.parts) - total(second.parts)
    return (lead > 0) - (lead < 0), "totals"


def verdict(first: Side, second: Side, first_sign: str, second_sign: str) -> int:
    return compare(first_sign, second_sign) or tie_break(first, second)[0]


def open_retests(loser: Side, winner: Side) -> list[str]:
    """What the loser may still call, in order. Potence is the last word."""
    overbids = total(loser.parts) >= 2 * total(winner.parts)
    usable = [
        retest
        for retest in loser.retests
        if (overbids if retest == "overbid" else loser.potence >= 2 if retest == "potence" else True)
    ]
    return sorted(usable, key=lambda retest: retest == "potence")


def retested(sides: tuple[Side, Side], loser: int, retest: str) -> tuple[Side, Side]:
    after = [side.after(retest) if place == loser else side for place, side in enumerate(sides)]
    if retest == "potence":
        after = [structs.replace(side, retests=()) for side in after]
    return after[0], after[1]


def two_weapon_bids(fight: Fight, fighter: Fighter) -> tuple[int, int]:
    ability = level(fighter, weapon_for(fight, fighter, fighter.actions[0]).skill)
    specialisations = max(0, min(3, level(fighter, "two-hand"), ability - 2))
    return TWO_WEAPON_BIDS["ambidextrous" in fighter.sheet.marks][specialisations]


def bid_of(fight: Fight, fighter: Fighter, order: Order, index: int | None) -> int:
    bid = 2 if felt(fighter) is WOUNDED else 1
    if index is not None and len(fighter.actions) > 1 and fighter.actions[1].verb == "offhand" and index < 2:
        bid = max(bid, two_weapon_bids(fight, fighter)[index])
    return max(bid, order.bid)


def _side(
    fighter: Fighter, category: str, bid: int, bonuses: list[Part], close: bool, retests: tuple[str, ...]
) -> Side:
    line = felt(fighter)
    if line is BRUISED:
        bonuses.append(("bruised", -1))
    if (steps := fighter.counted("steps")) > 1:
        bonuses.append(("movement", 1 - steps))
    bonuses += [(e.label or "effect", e.amount) for e in fighter.effects if e.on in (category, "dice")]
    retests = tuple(r for r in retests if r in SPECIAL_RETESTS or levels_left(fighter, r) > 0)
    potence = level(fighter, "potence") if close else 0
    return Side(fighter, category, fighter.left(category), bid, tuple(bonuses), line is WOUNDED, potence, retests)


def _stance(defender: Fighter) -> Order:
    """The order under which a fighter who is not acting defends."""
    return next((order for order in defender.actions if order.verb in ("wait", "counter")), WAIT)


def sides(
    fight: Fight,
    attacker: Fighter,
    order: Order,
    index: int | None,
    defender: Fighter,
    weapon: Weapon | None,
    category: str = "physical",
) -> tuple[Side, Side]:
    """`weapon` is None for a challenge that is not a blow."""
    close, stance = weapon is not None and not weapon.ranged, _stance(defender)
    edge: list[Part] = [(weapon.name, weapon.bonus)] if weapon and weapon.bonus else []
    edge += [("bonus", order.bonus)] if order.bonus else []
    retests = (*stance.retests, *(o.subject for o in defender.upkeep if o.verb == "retest"))
    if weapon:
        fitting = (*DEFENSIVE, *SPECIAL_RETESTS, *(("melee", "brawl") if close else ()))
        retests = tuple(retest for retest in retests if retest in fitting)
    bids = {
        attacker.number: bid_of(fight, attacker, order, index),
        defender.number: bid_of(fight, defender, WAIT, None),
    }
    for namer, flaw, other, arm in (
        (attacker, order.naming, defender, in_hand(fight, defender)),
        (defender, stance.naming, attacker, weapon),
    ):
        if flaw:
            right = flaw in (*other.sheet.flaws, *(arm.tags if arm else ()))
            bids[(other if right else namer).number] += 1
    guard = _guard(fight, defender, weapon) if weapon else []
    return (
        _side(attacker, category, bids[attacker.number], edge, close, order.retests),
        _side(defender, category, bids[defender.number], guard, close, retests),
    )


def _guard(fight: Fight, defender: Fighter, weapon: Weapon) -> list[Part]:
    guard: list[Part] = []
    held = in_hand(fight, defender)
    if not weapon.ranged and not held.ranged and held.bonus:
        guard.append((held.name, held.bonus))
    if defender.left("shield") and weapon.skill != "firearms":
        guard.append(("shield", 1))
    if cover := COVER.get(defender.cover):
        guard.append(("cover", cover))
    return guard


def static(first: Side, second: Side, *, retests: bool = False) -> tuple[Side, Side]:
    """In a static test the defender is only a number to beat, and risks nothing."""
    attacker = first if retests else structs.replace(first, retests=())
    return attacker, Side(second.fighter, second.category, second.traits, 0)


def relents(side: Side) -> bool:
    """One who is down, or cannot pay the bid, takes the blow with no throw."""
    return not side.fighter.able or side.traits < side.bid
