"""The pools of one exchange: attack, defence and damage. Play and odds both come here."""

from ... import limits
from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.events import Part, total
from ...model.gear import Weapon
from ...model.health import TYPES
from ...model.message import Message, message
from ...model.orders import Attack, Defence, Flag
from ..book.creatures import creature, has_changed
from ..book.figures import is_motionless
from ..book.ratings import rating
from ..shared.bars import in_sight, is_free
from ..shared.checks import may_act
from ..shared.ground import DARKNESS, cover_from, is_lost_in_the_dark, range_to
from ..shared.holds import are_locked, is_held
from ..shared.pool import STANDARD, Pool
from ..shared.table import Exchange, Table
from .options import option, powers
from .pools import dodge_traits, has_blade, hurting, order_pool, spend_action, traits_of
from .rolling import roll
from .speed import reach
from .strike import POINT_BLANK, Strike, strike_of
from .verbs import COVER
from .weapons import armor_of
from .wounds import Injury, soak_pool

MORE_DICE: dict[Flag, int] = {"flank": 1, "rear": 2, "burst": 2, "auto": 10}
HARDER: dict[Flag, int] = {"limb": 1, "head": 2, "heart": 3, "eye": 3, "burst": 1, "auto": 2, "offhand": 1}
MOST_OUTNUMBERED = 4
_DEFENCE = ("defence",)
MORE_DAMAGE: dict[Flag, int] = {"head": 1, "heart": 2, "eye": 2}


def _flagged(order: Attack, values: dict[Flag, int]) -> list[Part]:
    return [(flag, values[flag]) for flag in order.flags if flag in values]


def cannot_miss(chronicle: Chronicle, attacker: Combatant, strike: Strike, target: Combatant) -> bool:
    """One who cannot move is hit without a roll, and so is one who is already in the clinch."""
    return is_motionless(target) or (strike.verb == "clinch" and are_locked(chronicle, attacker, target))


def cover(chronicle: Chronicle, attacker: Combatant, target: Combatant) -> list[Part]:
    return [("cover", COVER[grade])] if (grade := cover_from(chronicle, attacker, target)) else []


def darkness(chronicle: Chronicle, viewer: Combatant, other: Combatant) -> list[Part]:
    lost = chronicle.scene.places and is_lost_in_the_dark(chronicle, powers(chronicle), viewer, other)
    return [("darkness", DARKNESS)] if lost else []


def outnumbered(chronicle: Chronicle, fighter: Combatant) -> list[Part]:
    """Those count who are seen to come at close quarters this round."""
    if option(chronicle, "outnumbered") == "off" or chronicle.scene.phase == "between":
        return []
    close = {
        foe.number
        for foe in chronicle.scene.combatants.values()
        for order in foe.actions
        if isinstance(order, Attack) and order.target == fighter.number and foe.able
        if in_sight(fighter, foe)
        and (not chronicle.scene.places or fighter.gap_to(foe) <= reach(chronicle, foe))
        and not strike_of(chronicle, foe, order).weapon.ranged
    }
    return [("outnumbered", min(MOST_OUTNUMBERED, len(close) - 1))] if len(close) > 1 else []


def attack_pool(chronicle: Chronicle, attacker: Combatant, index: int, strike: Strike, target: Combatant) -> Pool:
    weapon, order = strike.weapon, strike.order
    dice, harder = (_flagged(order, MORE_DICE), _flagged(order, HARDER)) if order.flags else ([], [])
    if weapon.bonus:
        dice.append((weapon.name, weapon.bonus))
    if is_held(chronicle, target):
        dice.append(("held", 2))
    if weapon.ranged:
        if (aiming := attacker.conditions.aiming) and aiming.target == target.number:
            dice.append(("aim", aiming.dice))
        distance = range_to(chronicle, attacker, order, target)
        if distance is not None and distance <= POINT_BLANK:
            harder.append(("point-blank", -2))
        elif distance is not None and distance > weapon.range > 0:
            harder.append(("long-range", 2))
        harder += cover(chronicle, attacker, target)
    aspects = strike.aspects
    harder += darkness(chronicle, attacker, target)
    harder += outnumbered(chronicle, attacker)
    harder += powers(chronicle).parts(target, "exposure", aspects, (), attacker)
    difficulty = (("base", weapon.difficulty), *harder) if harder or weapon.difficulty != 6 else STANDARD
    return order_pool(
        chronicle, attacker, order, strike.traits, index, tuple(dice), difficulty, ("attack", *aspects), target
    )


def _answers(chronicle: Chronicle, defender: Combatant, order: Defence, strike: Strike) -> bool:
    if order.verb in ("dodge", "defend"):
        return True
    if order.verb == "parry" and has_blade(chronicle, defender):
        return not strike.weapon.ranged
    return not strike.weapon.ranged and _may_block(chronicle, defender, strike)


def _may_block(chronicle: Chronicle, defender: Combatant, strike: Strike) -> bool:
    """Bare hands stop a fist. Anything worse takes armour, or a power that soaks it."""
    type = strike.weapon.type
    if type == "bashing" and not strike.held:
        return True
    armor = armor_of(chronicle, defender)
    return (
        bool(armor and getattr(armor, type)) or powers(chronicle).total(defender, "soak", (type, *strike.aspects)) > 0
    )


def _held_ready(defender: Combatant, attacker: Combatant) -> list[tuple[int, Defence]]:
    return [
        (index, order)
        for index, order in enumerate(defender.actions)
        if isinstance(order, Defence) and order.verb != "guard"
        if index not in defender.done and order.target in (0, attacker.number)
    ]


def defence_against(
    chronicle: Chronicle, defender: Combatant, attacker: Combatant, strike: Strike
) -> tuple[int, Defence] | None:
    """Which of the defender's actions answers this attack. One that names the attacker comes first."""
    best = None
    for each in _held_ready(defender, attacker):
        if (best is None or (each[1].targets and not best[1].targets)) and _answers(
            chronicle, defender, each[1], strike
        ):
            best = each
    if best is None or chronicle.scene.have_surprise(attacker, defender):
        return None
    if not may_act(defender) or is_held(chronicle, defender):
        return None
    return None if defender.statuses and not is_free(powers(chronicle), defender, best[1]) else best


def defence_pool(
    chronicle: Chronicle, defender: Combatant, index: int, order: Defence, attacker: Combatant, strike: Strike
) -> Pool:
    dodges = order.verb in ("dodge", "defend")
    traits = dodge_traits(chronicle, ranged=strike.weapon.ranged) if dodges else traits_of(chronicle, defender, order)
    tired = (("repeated", -defender.tally.dodges),) if order.verb == "defend" and defender.tally.dodges else ()
    harder = darkness(chronicle, defender, attacker) + outnumbered(chronicle, defender)
    difficulty = (*STANDARD, *harder) if harder else STANDARD
    return order_pool(chronicle, defender, order, traits, index, tired, difficulty, _DEFENCE)


def use_defence(chronicle: Chronicle, defender: Combatant, index: int, order: Defence) -> None:
    """A defence answers one attack. Full defence stays, a die weaker."""
    spend_action(chronicle, defender, index)
    if order.verb == "defend":
        defender.tally.dodges += 1
    else:
        defender.done += (index,)


def defend(table: Table, defender: Combatant, strike: Strike, exchange: Exchange) -> tuple[int, str]:
    """The successes that the defender cancels, and how."""
    chronicle = table.chronicle
    defence = defence_against(chronicle, defender, exchange[0], strike)
    if defence is None:
        if defender.actions and defender.able:
            _tell_why_not(table, defender, exchange[0], strike)
        return 0, ""
    successes = roll(
        table, defender, "defence", defence_pool(chronicle, defender, *defence, exchange[0], strike), exchange
    )
    use_defence(chronicle, defender, *defence)
    verb = defence[1].verb
    if verb == "defend":
        return successes, "dodge"
    return successes, "block" if verb == "parry" and not has_blade(table.chronicle, defender) else verb


def _tell_why_not(table: Table, defender: Combatant, attacker: Combatant, strike: Strike) -> None:
    """A defence that was declared, and is of no use, keeps for another blow."""
    if not (kept := _held_ready(defender, attacker)):
        return
    if table.scene.have_surprise(attacker, defender):
        table.tell("defence.surprise", defender, to="open")
    elif not _answers(table.chronicle, defender, kept[0][1], strike):
        table.tell("defence.shot" if strike.weapon.ranged else "defence.bare", defender, to="open")


def damage_pool(chronicle: Chronicle, attacker: Combatant, strike: Strike, target: Combatant, successes: int) -> Pool:
    weapon, parts = strike.weapon, powers(chronicle).parts
    might = strike.adds_strength and creature(attacker).rolls.get("damage", "strength")
    dice: list[Part] = [(might, rating(attacker, might))] if might else []
    if weapon.damage:
        dice.append((weapon.name, weapon.damage))
    if successes > 1 and not chronicle.on("no-extra-damage"):
        dice.append(("extra", successes - 1))
    if strike.order.flags:
        dice += _flagged(strike.order, MORE_DAMAGE)
    hurts = might and option(chronicle, "spared") == "reflexes"
    aspects = ("damage", *strike.aspects)
    dice += parts(attacker, "damage", aspects, hurting(chronicle, attacker) if hurts else (), target)
    dice += parts(target, "damage-taken", (*aspects, _cause(weapon, target)), (), attacker)
    if (size := total(dice)) < 1:
        dice.append(("minimum", 1 - size))
    return Pool(tuple(dice), STANDARD, tuple(parts(attacker, "successes", aspects, (), target)), cannot_botch=True)


def _cause(weapon: Weapon, target: Combatant) -> str:
    if not weapon.tags:
        return ""
    bane = creature(target).bane
    return bane if bane in weapon.tags and has_changed(target) else weapon.cause


def wound_of(strike: Strike, target: Combatant) -> Injury:
    weapon, kind = strike.weapon, creature(target)
    type, cause = weapon.type, _cause(weapon, target)
    if cause and cause == kind.bane and has_changed(target):
        type = "aggravated"
    elif weapon.bullets and kind.undead and not {"head", "eye"} & {*strike.order.flags}:
        type = "bashing"
    piercing = weapon.piercing or (limits.RATING if "piercing" in weapon.tags else 0)
    return Injury(type, cause, strike.aspects, piercing=piercing, shot=weapon.skill == "firearms")


def defences(chronicle: Chronicle, fighter: Combatant) -> list[tuple[Message, tuple[Part, ...]]]:
    dodge = order_pool(chronicle, fighter, Defence("dodge"), dodge_traits(chronicle, ranged=False), aspects=_DEFENCE)
    soaks = ((message("card.soak", type=type), soak_pool(chronicle, fighter, Injury(type)).dice) for type in TYPES)
    return [(label, dice) for label, dice in ((message("card.defence", verb="dodge"), dodge.dice), *soaks) if dice]
