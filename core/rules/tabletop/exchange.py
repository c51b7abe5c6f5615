"""The pools of one exchange: attack, defence and damage. Play and odds both come here."""

from ...model.events import Part, total
from ...model.fight import Fight
from ...model.fighter import Fighter
from ...model.orders import Order
from .creatures import has_changed, rating
from .health import penalty
from .options import option
from .pools import dodge_traits, effects_on, has_blade, order_pool, potence, spend_action, traits_of
from .rolling import STANDARD, Pool
from .strike import POINT_BLANK, Strike, is_held
from .verbs import COVER, DEFENCES

MORE_DICE = {"flank": 1, "rear": 2, "burst": 2, "auto": 10}
HARDER = {"limb": 1, "head": 2, "heart": 3, "eye": 3, "burst": 1, "auto": 2, "offhand": 1}
MORE_DAMAGE = {"head": 1, "heart": 2, "eye": 2}


def _flagged(order: Order, values: dict[str, int]) -> list[Part]:
    return [(flag, values[flag]) for flag in order.flags if flag in values] if order.flags else []


def attack_pool(fight: Fight, attacker: Fighter, index: int, strike: Strike, target: Fighter) -> Pool:
    weapon, order = strike.weapon, strike.order
    dice, harder = _flagged(order, MORE_DICE), _flagged(order, HARDER)
    if weapon.bonus:
        dice.append((weapon.name, weapon.bonus))
    if target.conditions and is_held(fight, target):
        dice.append(("held", 2))
    if weapon.ranged:
        if attacker.conditions.get("aiming") == target.number:
            dice.append(("aim", attacker.conditions["aim"]))
        if order.distance is not None and order.distance <= POINT_BLANK:
            harder.append(("point-blank", -2))
        elif order.distance is not None and order.distance > weapon.range > 0:
            harder.append(("long-range", 2))
        if cover := target.cover:
            harder.append(("cover", COVER[cover]))
    difficulty = (("base", weapon.difficulty), *harder) if harder or weapon.difficulty != 6 else STANDARD
    return order_pool(fight, attacker, order, strike.traits, index, tuple(dice), difficulty)


def _answers(fight: Fight, defender: Fighter, order: Order, strike: Strike) -> bool:
    if order.verb in ("dodge", "defend"):
        return True
    if order.verb == "parry" and has_blade(fight, defender):
        return not strike.weapon.ranged
    return not strike.held


def defence_against(fight: Fight, defender: Fighter, attacker: Fighter, strike: Strike) -> int | None:
    """Which of the defender's actions answers this attack. One that names the attacker comes first."""
    ready = [
        (not order.targets, index)
        for index, order in enumerate(defender.actions)
        if order.verb in DEFENCES
        and index not in defender.done
        and order.target in (0, attacker.number)
        and _answers(fight, defender, order, strike)
    ]
    if not ready or (defender.ruled != defender.status and not defender.able) or is_held(fight, defender):
        return None
    return min(ready)[1]


def defence_pool(fight: Fight, defender: Fighter, index: int, strike: Strike) -> Pool:
    order = defender.actions[index]
    if order.verb not in ("dodge", "defend"):
        return order_pool(fight, defender, order, traits_of(fight, defender, order), index)
    traits = dodge_traits(fight, ranged=strike.weapon.ranged)
    tired = defender.counted("defended") if order.verb == "defend" else 0
    return order_pool(fight, defender, order, traits, index, (("repeated", -tired),) if tired else ())


def use_defence(defender: Fighter, index: int) -> None:
    """A defence answers one attack. Full defence stays, a die weaker."""
    spend_action(defender, index)
    if defender.actions[index].verb == "defend":
        defender.count("defended")
    else:
        defender.done += (index,)


def damage_pool(fight: Fight, attacker: Fighter, strike: Strike, successes: int) -> Pool:
    weapon = strike.weapon
    dice: list[Part] = [("strength", rating(attacker, "strength"))] if strike.adds_strength else []
    if weapon.damage:
        dice.append((weapon.name, weapon.damage))
    if successes > 1 and not fight.on("no-extra-damage"):
        dice.append(("extra", successes - 1))
    dice += _flagged(strike.order, MORE_DAMAGE)
    free: tuple[Part, ...] = ()
    if not weapon.ranged:
        might, free = potence(fight, attacker)
        dice += might
    if strike.adds_strength and option(fight, "spared") == "reflexes" and (lost := penalty(fight, attacker)):
        dice.append(("wounds", -lost))
    if attacker.effects:
        dice += effects_on(attacker, "damage")
    if (size := total(tuple(dice))) < 1:
        dice.append(("minimum", 1 - size))
    return Pool(tuple(dice), STANDARD, free, cannot_botch=True)


def wound_of(strike: Strike, target: Fighter) -> tuple[str, str]:
    """The type of damage that this strike does to this target, and its cause if that matters."""
    weapon = strike.weapon
    if "silver" in weapon.tags and has_changed(target):
        return "aggravated", "silver"
    if weapon.bullets and target.sheet.kind == "vampire" and not {"head", "eye"} & {*strike.order.flags}:
        return "bashing", ""
    return weapon.type, "fire" if "fire" in weapon.tags else ""
