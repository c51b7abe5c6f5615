"""One attack: hit, defend, damage, soak, mark."""

from functools import partial

from ...model.combatant import Combatant, Hold
from ...model.orders import Attack
from ...refusal import Illegal
from ..shared.checks import still_standing
from ..shared.creatures import creature
from ..shared.powers import rating
from ..shared.table import Exchange, Table
from .exchange import attack_pool, damage_pool, defence_against, defence_pool, use_defence, wound_of
from .handling import use_weapon
from .pools import BALANCE, has_blade, reflex_pool, spend_action
from .rolling import roll
from .strike import Strike, let_go, strike_of
from .vetting import ON_FALLEN, vet_strike
from .weapons import KNOCKDOWN
from .wounds import wound

STAKING_LEVELS = 3


def attack(table: Table, attacker: Combatant, index: int, order: Attack) -> None:
    chronicle, exchange = table.chronicle, (attacker, index)
    strike = strike_of(chronicle, attacker, order)
    target = _take_aim(table, attacker, strike)
    table.act(f"act.{_verb(strike)}", attacker, target, attack=True, weapon=strike.held)

    hits = roll(table, attacker, "attack", attack_pool(chronicle, attacker, index, strike, target), exchange)
    spend_action(chronicle, attacker, index)
    use_weapon(attacker, strike)
    stopped, defence = _defend(table, target, strike, exchange)
    if hits <= stopped:
        return table.tell(f"miss.{defence}" if hits else "miss", target)
    if strike.verb in ("hold", "clinch"):
        table.afterwards.append(partial(_seize, table, attacker, target, strike))
    if strike.verb == "hold":
        return None

    damage = roll(table, attacker, "damage", damage_pool(chronicle, attacker, strike, hits - stopped), exchange)
    if strike.verb == "disarm":
        return table.afterwards.append(partial(_disarm, table, target, damage))
    levels = wound(table, target, damage, *wound_of(strike, target), exchange)
    if strike.verb == "stake" and levels >= STAKING_LEVELS and creature(target).undead:
        table.afterwards.append(partial(_paralyse, table, target))
    if strike.verb in KNOCKDOWN:
        table.afterwards.append(partial(_topple, table, target, strike, exchange))
    return None


def _verb(strike: Strike) -> str:
    return "shoot" if strike.weapon.ranged else strike.verb


def _take_aim(table: Table, attacker: Combatant, strike: Strike) -> Combatant:
    """The target, or the fallback if it has gone down. Raises Illegal if the attack is lost."""
    chronicle, order = table.chronicle, strike.order
    standing = still_standing(chronicle, order, on_fallen=strike.verb in ON_FALLEN)
    if not standing:
        raise Illegal("lost.target", name=chronicle[order.target].name, state=chronicle[order.target].state)
    target = standing[0]
    if not attacker.ruled:
        vet_strike(chronicle, attacker, strike, target)
    if target.number != order.target and chronicle.on("fallback-cost"):
        if not attacker.left("willpower"):
            raise Illegal("pool.short", name=attacker.name, pool="willpower", needed=1, left=0)
        attacker.spend("willpower", 1)
        table.tell("spends", attacker, to="owner", aside=True, pool="willpower", amount=1)
    if attacker.conditions.holding != target.number:
        let_go(chronicle, attacker)
    target.tally.attacked = True
    return target


def _defend(table: Table, defender: Combatant, strike: Strike, exchange: Exchange) -> tuple[int, str]:
    """The successes that the defender cancels, and how."""
    chronicle = table.chronicle
    defence = defence_against(chronicle, defender, exchange[0], strike)
    if defence is None:
        return 0, ""
    successes = roll(table, defender, "defence", defence_pool(chronicle, defender, *defence, strike), exchange)
    use_defence(chronicle, defender, *defence)
    verb = defence[1].verb
    if verb == "defend":
        return successes, "dodge"
    return successes, "block" if verb == "parry" and not has_blade(table.chronicle, defender) else verb


def _seize(table: Table, attacker: Combatant, target: Combatant, strike: Strike) -> None:
    clinched_at = target.conditions.held.clinched_at if target.conditions.held else None
    attacker.conditions.holding = target.number
    target.conditions.held = Hold(attacker.number, table.chronicle.clock if strike.verb == "clinch" else clinched_at)
    table.tell("held", target)


def _disarm(table: Table, target: Combatant, damage: int) -> None:
    if target.in_hand and damage > rating(target, "strength"):
        table.tell("disarmed", target, weapon=target.in_hand)
        target.conditions.dropped |= {target.in_hand}
        target.in_hand = ""
    else:
        table.tell("keeps-grip", target)


def _paralyse(table: Table, target: Combatant) -> None:
    if target.state != "dead":
        target.state = "staked"
        table.tell("falls.staked", target)


def _topple(table: Table, target: Combatant, strike: Strike, exchange: Exchange) -> None:
    if target.state != "up" or target.conditions.prone:
        return
    if roll(table, target, "test", reflex_pool(table.chronicle, target, BALANCE, KNOCKDOWN[strike.verb]), exchange):
        table.tell("keeps-footing", target)
    else:
        target.conditions.prone = True
        table.tell("knocked-down", target)
