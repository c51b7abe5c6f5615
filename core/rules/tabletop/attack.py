"""One attack: hit, defend, damage, soak, mark."""

from functools import partial

from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.orders import Attack
from ...refusal import Illegal
from ..book.creatures import creature, passes_through
from ..book.figures import is_motionless
from ..book.ratings import rating
from ..powers.triggers import Landed, confront, landed
from ..shared.claims import as_earned
from ..shared.flight import give_chase, target_of
from ..shared.guarding import step_in
from ..shared.holds import GRABS, are_locked, let_go, seize
from ..shared.staking import paralyse
from ..shared.table import Exchange, Table
from .arbiter import ARBITER
from .exchange import attack_pool, cannot_miss, damage_pool, defend, wound_of
from .handling import use_weapon
from .options import powers
from .pools import BALANCE, reflex_pool, spend_action
from .rolling import make_roll, roll
from .strike import Strike, strike_of
from .vetting import vet_strike
from .weapons import KNOCKDOWN
from .wounds import wound

STAKING_LEVELS = 3


def attack(table: Table, attacker: Combatant, index: int, order: Attack) -> None:
    chronicle, exchange = table.chronicle, (attacker, index)
    strike, target = _take_aim(table, attacker, order)
    table.act(f"act.{_verb(chronicle, attacker, strike, target)}", attacker, target, attack=True, weapon=strike.held)
    target = step_in(table, powers(chronicle), attacker, target)

    if sure := cannot_miss(chronicle, attacker, strike, target):
        hits, botch = 1, False
        if is_motionless(target):
            table.tell("motionless", target)
    else:
        made = make_roll(table, attacker, "attack", attack_pool(chronicle, attacker, index, strike, target), exchange)
        hits, botch = made.successes, made.botch
    spend_action(chronicle, attacker, index)
    use_weapon(attacker, strike)
    stopped, defence = (0, "") if sure else defend(table, target, strike, exchange)
    if hits <= stopped:
        return table.tell(f"miss.{defence}" if hits else "miss.botch" if botch else "miss", target)
    if target.statuses and passes_through(target, wound_of(strike, target).cause):
        return table.tell("passes-through", target)
    levels = _land(table, strike, target, hits - stopped, exchange)
    if attacker.statuses or target.statuses:
        blow = Landed(strike.aspects, hits - stopped, levels)
        table.afterwards.append(partial(landed, table, ARBITER, attacker, target, blow))
    return None


def _land(table: Table, strike: Strike, target: Combatant, net: int, exchange: Exchange) -> int:
    """The levels that it deals."""
    chronicle, attacker = table.chronicle, exchange[0]
    if strike.verb in GRABS and not are_locked(chronicle, attacker, target):
        table.afterwards.append(partial(seize, table, attacker, target, clinch=strike.verb == "clinch"))
    if strike.verb == "hold":
        return 0
    damage = roll(table, attacker, "damage", damage_pool(chronicle, attacker, strike, target, net), exchange)
    if strike.verb == "disarm":
        table.afterwards.append(partial(_disarm, table, target, damage))
        return 0
    levels = wound(table, target, damage, wound_of(strike, target), exchange)
    if strike.stakes and levels >= levels_to_stake(target) and creature(target).undead:
        table.afterwards.append(partial(paralyse, table, attacker, strike.weapon, target))
    if strike.verb in KNOCKDOWN:
        table.afterwards.append(partial(_topple, table, target, strike, exchange))
    return levels


def _verb(chronicle: Chronicle, attacker: Combatant, strike: Strike, target: Combatant) -> str:
    if strike.verb == "clinch" and are_locked(chronicle, attacker, target):
        return "squeeze"
    if strike.verb == "punch" and creature(attacker).bloodless:
        return "strike"  # a spirit has no fist
    if strike.weapon.thrown:
        return "throw"
    return "shoot" if strike.weapon.ranged else strike.verb


def _take_aim(table: Table, attacker: Combatant, order: Attack) -> tuple[Strike, Combatant]:
    """With the target, or the fallback if it has gone down. Raises Illegal if the attack is lost."""
    chronicle = table.chronicle
    target = target_of(chronicle, ARBITER, attacker, order)
    if order.flags and chronicle.scene.places:
        order = as_earned(table, attacker, order, target)
    strike = strike_of(chronicle, attacker, order)
    vet_strike(chronicle, attacker, strike, target)
    if not strike.weapon.ranged:
        give_chase(chronicle, ARBITER, attacker, target)
    if attacker.statuses or target.statuses:
        confront(table, ARBITER, attacker, order, [target])
    if target.number != order.target and chronicle.on("fallback-cost"):
        if not attacker.left("willpower"):
            raise Illegal("pool.short", name=attacker.name, pool="willpower", needed=1, left=0)
        attacker.spend("willpower", 1)
        table.tell("spends", attacker, to="owner", aside=True, pool="willpower", amount=1)
    if attacker.conditions.holding != target.number:
        let_go(table, attacker)
    target.tally.attacked = True
    return strike, target


def _disarm(table: Table, target: Combatant, damage: int) -> None:
    if target.in_hand and damage > rating(target, "strength"):
        table.tell("disarmed", target, weapon=target.in_hand)
        target.conditions.dropped |= {target.in_hand}
        target.in_hand = ""
    else:
        table.tell("keeps-grip", target)


def levels_to_stake(target: Combatant) -> int:
    """In a body that lies still, the heart cannot be missed."""
    return 0 if is_motionless(target) else STAKING_LEVELS


def _topple(table: Table, target: Combatant, strike: Strike, exchange: Exchange) -> None:
    if target.state != "up" or target.conditions.prone:
        return
    if roll(table, target, "test", reflex_pool(table.chronicle, target, BALANCE, KNOCKDOWN[strike.verb]), exchange):
        table.tell("keeps-footing", target)
    else:
        target.conditions.prone = True
        table.tell("knocked-down", target)
