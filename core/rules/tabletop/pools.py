"""How many dice a fighter rolls, each with its source. Play and odds both come here."""

from ...model.character import CATEGORY_OF, VIRTUES
from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.events import Part, total
from ...model.message import Message
from ...model.orders import Action, Attack, BreakFree, Contest, Defence, Do, Order, Transform, Use
from ...refusal import Illegal, refuse
from ..book.creatures import creature
from ..book.figures import best_traits
from ..book.formulas import read_roll
from ..book.ratings import rating
from ..shared.checks import must_afford
from ..shared.pool import STANDARD, Pool
from .health import UNWOUNDED, penalty
from .options import option, powers
from .rolling import WILLPOWER
from .strike import has_hands, strike_of
from .weapons import armor_of, weapon_named

BALANCE = ("dexterity", "athletics")
GRAPPLE = ("strength", "brawl")
INWARD = frozenset([*VIRTUES, "humanity", "willpower", "rage", "gnosis"])
SHIFTING = ("stamina", "primal-urge")


def dice_of(
    chronicle: Chronicle,
    fighter: Combatant,
    traits: tuple[str, ...],
    aspects: tuple[str, ...] = (),
    foe: Combatant | None = None,
    *,
    hurts: bool = True,
) -> list[Part]:
    if hurts and traits[0] in INWARD and INWARD.issuperset(traits):
        hurts = option(chronicle, "spared") != "reflexes"
    if rolls := creature(fighter).rolls:
        traits = next(((own,) for kind, own in rolls.items() if kind == CATEGORY_OF.get(traits[0])), traits)
    dice = []
    for trait in traits:
        dice.append((trait, rating(fighter, trait)))
    if "dexterity" in traits and (armor := armor_of(chronicle, fighter)) and armor.penalty:
        dice.append(("armor", -armor.penalty))
    wounds = hurting(chronicle, fighter) if hurts and fighter.wounds != UNWOUNDED else ()
    return dice + powers(chronicle).parts(fighter, "dice", traits + aspects, wounds, foe)


def hurting(chronicle: Chronicle, fighter: Combatant) -> tuple[Part, ...]:
    return (("wounds", -lost),) if (lost := penalty(chronicle, fighter)) else ()


def reflex_pool(
    chronicle: Chronicle,
    fighter: Combatant,
    traits: tuple[str, ...],
    difficulty: int = 6,
    aspects: tuple[str, ...] = (),
) -> Pool:
    """A roll that takes no action."""
    parts, roll = powers(chronicle).parts, traits + aspects
    return Pool(
        tuple(dice_of(chronicle, fighter, traits, aspects, hurts=option(chronicle, "spared") != "reflexes")),
        (("base", difficulty), *parts(fighter, "difficulty", roll)),
        tuple(parts(fighter, "successes", roll)),
    )


def order_pool(
    chronicle: Chronicle,
    fighter: Combatant,
    order: Contest,
    traits: tuple[str, ...],
    index: int | None = None,
    more_dice: tuple[Part, ...] = (),
    difficulty: tuple[Part, ...] = STANDARD,
    aspects: tuple[str, ...] = (),
    foe: Combatant | None = None,
) -> Pool:
    """The pool of an order. `index` is its place among the round's actions, if it is one."""
    dice, parts, roll = dice_of(chronicle, fighter, traits, aspects, foe), powers(chronicle).parts, traits + aspects
    if index is not None and len(fighter.actions) > 1 and (cut := split(chronicle, fighter, index, dice)):
        dice.append(("split", cut))
    dice += more_dice
    if order.bonus:
        dice.append(("bonus", order.bonus))
    if order.difficulty:
        difficulty = (("base", order.difficulty), *difficulty[1:])
    if order.harder:
        difficulty += (("ruling", order.harder),)
    if harder := parts(fighter, "difficulty", roll, (), foe):
        difficulty += tuple(harder)
    free = parts(fighter, "successes", roll, (), foe)
    unwilled = None
    if "willpower" in order.flags and not (unwilled := why_no_willpower(chronicle, fighter)):
        free.append(WILLPOWER)
    return Pool(tuple(dice), difficulty, tuple(free), "specialty" in order.flags, False, unwilled)


def must_have_willpower(chronicle: Chronicle, fighter: Combatant) -> None:
    must_afford(fighter, "willpower", 1)
    if chronicle.scene.phase != "between" and fighter.tally.spent_willpower:
        refuse(fighter, "willpower.once", name=fighter.name)


def why_no_willpower(chronicle: Chronicle, fighter: Combatant) -> Message | None:
    try:
        must_have_willpower(chronicle, fighter)
    except Illegal as refusal:
        return refusal.message
    return None


def divided(chronicle: Chronicle, fighter: Combatant) -> int:
    """How many actions share the fighter's attention. Extra actions pay for the last ones listed."""
    actions = len(fighter.actions)
    return max(1, actions - powers(chronicle).total(fighter, "actions")) if actions > 1 else 1


def spend_action(chronicle: Chronicle, fighter: Combatant, index: int) -> None:
    fighter.tally.acted = True
    if index == 0 or index < divided(chronicle, fighter):
        fighter.tally.split_actions += 1


def share_of(order: Order) -> int:
    return order.dice if isinstance(order, Contest) else 0


def split(chronicle: Chronicle, fighter: Combatant, index: int, dice: list[Part]) -> int:
    """The dice that an action loses because it is one of several."""
    actions = divided(chronicle, fighter)
    if actions == 1 or index >= actions:
        return 0
    if option(chronicle, "actions") == "penalty":
        return -(actions + fighter.tally.split_actions)
    size = total(dice)
    return min(size, shares(chronicle, fighter)[index]) - size


def smallest_pool(chronicle: Chronicle, fighter: Combatant) -> int:
    rolled = [traits_of(chronicle, fighter, order) for order in fighter.actions[: divided(chronicle, fighter)]]
    return max(0, min((total(dice_of(chronicle, fighter, t)) for t in rolled if t), default=0))


def shares(chronicle: Chronicle, fighter: Combatant) -> list[int]:
    """Shares out the smallest pool: first as asked, then evenly, the remainder to the earliest."""
    left, asked = smallest_pool(chronicle, fighter), []
    for order in fighter.actions[: divided(chronicle, fighter)]:
        asked.append(min(share, left) if (share := share_of(order)) else None)
        left -= asked[-1] or 0
    each, remainder = divmod(left, asked.count(None) or 1)
    even = (each + (place < remainder) for place in range(len(asked)))
    return [next(even) if share is None else share for share in asked]


def dodge_traits(chronicle: Chronicle, *, ranged: bool) -> tuple[str, str]:
    ability = option(chronicle, "dodge")
    return "dexterity", ("athletics" if ranged else "dodge") if ability == "both" else ability


def traits_of(chronicle: Chronicle, fighter: Combatant, order: Action) -> tuple[str, ...]:
    """What an action rolls, if anything."""
    match order:
        case Attack():
            return strike_of(chronicle, fighter, order).traits
        case Defence("dodge" | "defend"):
            return dodge_traits(chronicle, ranged=False)
        case Defence(verb) if verb != "guard":
            return "dexterity", "melee" if verb == "parry" and has_blade(chronicle, fighter) else "brawl"
        case BreakFree():
            return GRAPPLE
        case Transform():
            return SHIFTING
        case Do():
            return order.roll
        case Use() if roll := powers(chronicle)[order.power].roll:
            return best_traits(read_roll(roll), fighter)
    return ()


def has_blade(chronicle: Chronicle, fighter: Combatant) -> bool:
    weapon = weapon_named(chronicle, fighter.in_hand)
    return weapon is not None and weapon.skill == "melee" and has_hands(chronicle, fighter)
