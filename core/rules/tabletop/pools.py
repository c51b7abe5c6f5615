"""How many dice a fighter rolls, each with its source. Play and odds both come here."""

from ...model.events import Part, total
from ...model.fight import Fight
from ...model.fighter import Fighter
from ...model.orders import Order
from .creatures import rating
from .health import penalty
from .options import option
from .rolling import STANDARD, WILLPOWER, Pool
from .strike import strike_of
from .verbs import VERBS
from .weapons import armor_of, weapon_named

BALANCE = ("dexterity", "athletics")
GRAPPLE = ("strength", "brawl")
SHIFTING = ("stamina", "primal-urge")


def effects_on(fighter: Fighter, what: str) -> list[Part]:
    return [(effect.label or "effect", effect.amount) for effect in fighter.effects if effect.on == what]


def potence(fight: Fight, fighter: Fighter) -> tuple[tuple[Part, ...], tuple[Part, ...]]:
    """What Potence adds to a feat of Strength: dice, and free successes."""
    dots = rating(fighter, "potence")
    if not dots:
        return (), ()
    if option(fight, "potence") == "successes" or fighter.counted("potence"):
        return (), (("potence", dots),)
    return (("potence", dots),), ()


def dice_of(fight: Fight, fighter: Fighter, traits: tuple[str, ...], *, hurts: bool = True) -> list[Part]:
    dice = [(trait, rating(fighter, trait)) for trait in traits]
    if "dexterity" in traits:
        if (armor := armor_of(fight, fighter)) and armor.penalty:
            dice.append(("armor", -armor.penalty))
        if "celerity" in fighter.sheet.traits and option(fight, "celerity") == "each":
            unspent = rating(fighter, "celerity") - fighter.counted("celerity")
            dice += [("celerity", unspent)] if unspent > 0 else []
    if "strength" in traits:
        dice += potence(fight, fighter)[0]
    if hurts and (lost := penalty(fight, fighter)):
        dice.append(("wounds", -lost))
    if fighter.effects:
        dice += effects_on(fighter, "dice")
    return dice


def reflex_pool(fight: Fight, fighter: Fighter, traits: tuple[str, ...], difficulty: int = 6) -> Pool:
    """A roll that takes no action."""
    dice = dice_of(fight, fighter, traits, hurts=option(fight, "spared") != "reflexes")
    free = potence(fight, fighter)[1] if "strength" in traits else ()
    return Pool(tuple(dice), (("base", difficulty), *effects_on(fighter, "difficulty")), free)


def order_pool(
    fight: Fight,
    fighter: Fighter,
    order: Order,
    traits: tuple[str, ...],
    index: int | None = None,
    more_dice: tuple[Part, ...] = (),
    difficulty: tuple[Part, ...] = STANDARD,
) -> Pool:
    """The pool of an order. `index` is its place among the round's actions, if it is one."""
    dice = dice_of(fight, fighter, traits)
    if index is not None and len(fighter.actions) > 1 and (cut := split(fight, fighter, index, dice)):
        dice.append(("split", cut))
    dice += more_dice
    if order.bonus:
        dice.append(("bonus", order.bonus))
    if order.difficulty:
        difficulty = (("base", order.difficulty), *difficulty[1:])
    if order.harder:
        difficulty += (("ruling", order.harder),)
    if fighter.effects:
        difficulty += tuple(effects_on(fighter, "difficulty"))
    free = potence(fight, fighter)[1] if "strength" in traits else ()
    if "willpower" in order.flags and (fighter.ruled or may_spend_willpower(fight, fighter)):
        free += (WILLPOWER,)
    return Pool(tuple(dice), difficulty, free, "specialty" in order.flags)


def may_spend_willpower(fight: Fight, fighter: Fighter) -> bool:
    return fighter.left("willpower") > 0 and (fight.phase == "between" or not fighter.counted("willpower"))


def divided(fighter: Fighter) -> int:
    """How many actions share the fighter's attention. Celerity and Rage pay for the last ones listed."""
    extra = fighter.counted("extra") + fighter.conditions.get("haste", 0)
    return max(1, len(fighter.actions) - extra)


def spend_action(fighter: Fighter, index: int) -> None:
    fighter.count("acted")
    if index < divided(fighter):
        fighter.count("taken")


def split(fight: Fight, fighter: Fighter, index: int, dice: list[Part]) -> int:
    """The dice that an action loses because it is one of several."""
    actions = divided(fighter)
    if actions == 1 or index >= actions:
        return 0
    if option(fight, "actions") == "penalty":
        return -(actions + fighter.counted("taken"))
    size = total(tuple(dice))
    return min(size, shares(fight, fighter)[index]) - size


def smallest_pool(fight: Fight, fighter: Fighter) -> int:
    rolled = [traits_of(fight, fighter, order) for order in fighter.actions[: divided(fighter)]]
    return max(0, min((total(tuple(dice_of(fight, fighter, t))) for t in rolled if t), default=0))


def shares(fight: Fight, fighter: Fighter) -> list[int]:
    """Shares out the smallest pool: first as asked, then evenly, the remainder to the earliest."""
    left, asked = smallest_pool(fight, fighter), []
    for order in fighter.actions[: divided(fighter)]:
        asked.append(min(order.dice, left) if order.dice else None)
        left -= asked[-1] or 0
    each, remainder = divmod(left, asked.count(None) or 1)
    even = (each + (place < remainder) for place in range(len(asked)))
    return [next(even) if share is None else share for share in asked]


def dodge_traits(fight: Fight, *, ranged: bool) -> tuple[str, str]:
    ability = option(fight, "dodge")
    return "dexterity", ("athletics" if ranged else "dodge") if ability == "both" else ability


def traits_of(fight: Fight, fighter: Fighter, order: Order) -> tuple[str, ...]:
    """What an action rolls, if anything."""
    match order.verb:
        case "dodge" | "defend":
            return dodge_traits(fight, ranged=False)
        case "parry" | "block":
            return "dexterity", "melee" if order.verb == "parry" and has_blade(fight, fighter) else "brawl"
        case "break":
            return GRAPPLE
        case "transform":
            return SHIFTING
        case "do":
            return order.roll
    return strike_of(fight, fighter, order).traits if VERBS[order.verb].role == "attack" else ()


def has_blade(fight: Fight, fighter: Fighter) -> bool:
    weapon = weapon_named(fight, fighter.in_hand)
    return weapon is not None and weapon.skill == "melee"
