"""One attack: hit, defend, damage, soak, mark."""

from functools import partial

from ...model.fighter import Fighter
from ...refusal import Illegal
from ..shared.checks import still_standing
from ..shared.table import Exchange, Table
from .creatures import rating
from .exchange import attack_pool, damage_pool, defence_against, defence_pool, use_defence, wound_of
from .handling import use_weapon
from .pools import BALANCE, has_blade, reflex_pool, spend_action
from .rolling import roll
from .strike import Strike, let_go, strike_of
from .vetting import ON_FALLEN, vet_strike
from .weapons import KNOCKDOWN
from .wounds import wound

STAKING_LEVELS = 3


def attack(table: Table, attacker: Fighter, index: int) -> None:
    fight, exchange = table.fight, (attacker, index)
    strike = strike_of(fight, attacker, attacker.actions[index])
    target = _take_aim(table, attacker, strike)
    table.act(f"act.{_verb(strike)}", attacker, target, attack=True, weapon=strike.held)

    hits = roll(table, attacker, "attack", attack_pool(fight, attacker, index, strike, target), exchange)
    spend_action(attacker, index)
    use_weapon(attacker, strike)
    stopped, defence = _defend(table, target, strike, exchange)
    if hits <= stopped:
        return table.tell(f"miss.{defence}" if hits else "miss", target)
    if strike.verb in ("hold", "clinch"):
        table.afterwards.append(partial(_seize, table, attacker, target, strike))
    if strike.verb == "hold":
        return None

    damage = roll(table, attacker, "damage", damage_pool(fight, attacker, strike, hits - stopped), exchange)
    if strike.verb == "disarm":
        return table.afterwards.append(partial(_disarm, table, target, damage))
    levels = wound(table, target, damage, *wound_of(strike, target), exchange)
    if strike.verb == "stake" and levels >= STAKING_LEVELS and target.sheet.kind == "vampire":
        table.afterwards.append(partial(_paralyse, table, target))
    if strike.verb in KNOCKDOWN:
        table.afterwards.append(partial(_topple, table, target, strike, exchange))
    return None


def _verb(strike: Strike) -> str:
    return "shoot" if strike.weapon.ranged else strike.verb


def _take_aim(table: Table, attacker: Fighter, strike: Strike) -> Fighter:
    """The target, or the fallback if it has gone down. Raises Illegal if the attack is lost."""
    fight, order = table.fight, strike.order
    standing = still_standing(fight, order, on_fallen=strike.verb in ON_FALLEN)
    if not standing:
        raise Illegal("lost.target", name=fight[order.target].name, state=fight[order.target].state)
    target = standing[0]
    if not attacker.ruled:
        vet_strike(fight, attacker, strike, target)
    if target.number != order.target and fight.on("fallback-cost"):
        if not attacker.left("willpower"):
            raise Illegal("pool.short", name=attacker.name, pool="willpower", needed=1, left=0)
        attacker.spend("willpower", 1)
        table.tell("spends", attacker, to="owner", aside=True, pool="willpower", amount=1)
    if attacker.conditions and attacker.conditions.get("holding", target.number) != target.number:
        let_go(fight, attacker)
    target.count("attacked")
    return target


def _defend(table: Table, defender: Fighter, strike: Strike, exchange: Exchange) -> tuple[int, str]:
    """The successes that the defender cancels, and how."""
    index = defence_against(table.fight, defender, exchange[0], strike)
    if index is None:
        return 0, ""
    successes = roll(table, defender, "defence", defence_pool(table.fight, defender, index, strike), exchange)
    use_defence(defender, index)
    verb = defender.actions[index].verb
    if verb == "defend":
        return successes, "dodge"
    return successes, "block" if verb == "parry" and not has_blade(table.fight, defender) else verb


def _seize(table: Table, attacker: Fighter, target: Fighter, strike: Strike) -> None:
    attacker.conditions["holding"], target.conditions["held"] = target.number, attacker.number
    if strike.verb == "clinch":
        target.conditions["clinched"] = table.fight.clock
    table.tell("held", target)


def _disarm(table: Table, target: Fighter, damage: int) -> None:
    if target.in_hand and damage > rating(target, "strength"):
        table.tell("disarmed", target, weapon=target.in_hand)
        target.conditions[f"dropped {target.in_hand}"] = 1
        target.in_hand = ""
    else:
        table.tell("keeps-grip", target)


def _paralyse(table: Table, target: Fighter) -> None:
    if target.state != "dead":
        target.state = "staked"
        table.tell("falls.staked", target)


def _topple(table: Table, target: Fighter, strike: Strike, exchange: Exchange) -> None:
    if target.state != "up" or "prone" in target.conditions:
        return
    if roll(table, target, "test", reflex_pool(table.fight, target, BALANCE, KNOCKDOWN[strike.verb]), exchange):
        table.tell("keeps-footing", target)
    else:
        target.conditions["prone"] = 1
        table.tell("knocked-down", target)
