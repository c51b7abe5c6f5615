"""One use of a power, from paying for it to its effects."""

from functools import partial

from msgspec import structs

from ...model.chronicle import Chronicle
from ...model.combatant import Combatant, Gathering, Preparing, Spent
from ...model.message import Message, message
from ...model.orders import Activate, Contest, Use
from ...model.scene import Ruling
from ...refusal import Illegal
from ..book.describing import condition_in_words
from ..book.working import Working, lay_on_user
from ..shared.arbiter import Arbiter, Attempt
from ..shared.bars import is_hostile
from ..shared.checks import inert_blood, must_be_there
from ..shared.claims import must_be_in_range
from ..shared.flight import give_chase
from ..shared.guarding import step_in
from ..shared.lifting import lift
from ..shared.table import Table
from .effects import Effects, Reached, drop_other_forms
from .paying import instalment, must_pay, pay
from .rulings import refer
from .triggers import confront
from .vetting import targets_of, vet_power
from .zones import open_zone


def use(table: Table, arbiter: Arbiter, user: Combatant, order: Use | Activate, index: int | None = None) -> None:
    """Raises Illegal, before anything is paid, if the use is lost."""
    chronicle = table.chronicle
    powers = arbiter.powers(chronicle)
    working = Working.of(powers, user, order)
    power, price = working.power, working.price
    targets = targets_of(chronicle, working, order.targets)
    must_be_there(chronicle, order)
    if not targets:
        raise Illegal("power.nobody", power=power.name)
    vet_power(chronicle, powers, user, structs.replace(order, targets=_still_there(order, targets)))
    must_pay(chronicle, arbiter, user, [(order, price)])
    must_be_in_range(chronicle, working, order)
    if is_hostile(powers, order):
        if power.reach == "touch":
            give_chase(chronicle, arbiter, user, targets[0])
        confront(table, arbiter, user, order, targets if order.targets else [])
    paid = pay(chronicle, arbiter, user, order, price)
    owed = price.get("blood", 0) - paid.get("blood", 0)
    if power.only_lasts and power.word and not owed:  # most uses, and those that a simulation makes by the thousand
        lay_on_user(powers, working, chronicle.clock)
        if power.seen != "nobody":
            table.tell(f"uses.{power.name}", user, to=power.seen, aside=True)
        return table.tell_spending(user, paid)
    table.tell_spending(user, paid)
    if owed or working.turns > 1:
        later = Use(order.power, working.level, order.targets, working.centre)
        user.conditions.preparing = Preparing(later, max(0, working.turns - 1), owed, chronicle.clock)
        _tell_progress(table, working, "act.prepare", user.conditions.preparing)
    else:
        _perform(table, arbiter, working, order, targets, index)
    return None


def _still_there(order: Use | Activate, targets: list[Combatant]) -> tuple[int, ...]:
    return tuple(target.number for target in targets) if order.targets else ()


def _tell_progress(table: Table, working: Working, key: str, preparing: Preparing) -> None:
    with table.hushed(working.is_secret):
        table.act(key, working.user, power=working.power.name)
        if preparing.turns:
            table.tell("power.turns-to-go", working.user, turns=preparing.turns)
        if preparing.blood:
            table.tell("power.blood-to-go", working.user, to="open", blood=preparing.blood)


def keep_preparing(table: Table, arbiter: Arbiter, user: Combatant) -> None:
    """Before anyone acts. To declare the power again is only to go on with it."""
    chronicle, preparing = table.chronicle, user.conditions.preparing
    if not preparing or preparing.at == chronicle.clock or not user.able:
        return
    order = preparing.order
    user.done += tuple(index for index, action in user.pending() if action.power == order.power)
    blood = min(instalment(arbiter, user), spare := max(0, user.left("blood") - inert_blood(user)))
    user.spend("blood", blood)
    user.tally.blood += blood
    table.tell_spending(user, {"blood": blood})
    preparing = Preparing(order, max(0, preparing.turns - 1), preparing.blood - blood, chronicle.clock)
    working = Working.of(arbiter.powers(chronicle), user, order)
    targets = targets_of(chronicle, working, order.targets)
    user.conditions.preparing = None
    if not targets or preparing.blood > spare - blood:
        table.tell("power.given-up", user, to="open", aside=True, power=order.power)
    elif preparing.turns or preparing.blood:
        user.conditions.preparing = preparing
        _tell_progress(table, working, "act.prepare.more", preparing)
    else:
        _perform(table, arbiter, working, order, targets, None)


def _announce(table: Table, working: Working, order: Use | Activate, targets: list[Combatant]) -> None:
    power, user = working.power, working.user
    named = [] if power.personal else [target for target in targets if target is not user]
    level = f" {working.level}" if power.level == "chosen" else ""
    if isinstance(order, Use) or power.roll or named:
        attack = bool(named) and power.physical and power.reach != "sight"
        table.act("act.use-on" if named else "act.use", user, *named, attack=attack, power=power.name, level=level)
    elif power.seen != "nobody":
        table.tell("act.use", user, to=power.seen, aside=True, power=power.name, level=level)


def _perform(
    table: Table, arbiter: Arbiter, working: Working, order: Use | Activate, targets: list[Combatant], index: int | None
) -> None:
    with table.hushed(working.is_secret):
        _announce(table, working, order, targets)
        if working.power.hostile and working.power.reach != "sight" and index is not None:
            powers = arbiter.powers(table.chronicle)
            targets = [step_in(table, powers, working.user, target) for target in targets]
        attempt = arbiter.attempt(table, working, targets, order if isinstance(order, Use) else Contest(), index)

    # One who acts at the same moment still gets to.
    beat = table.scene.beats[0] if index is not None and table.scene.beats else ()
    tied = [target for target in targets if any(who == target.number and at not in target.done for who, at in beat)]

    def conclude() -> None:
        with table.hushed(working.is_secret), table.apart():
            _conclude(table, arbiter, working, targets, attempt)

    return table.afterwards.append(conclude) if tied else conclude()


def hindrance(chronicle: Chronicle, arbiter: Arbiter, working: Working, target: Combatant) -> Message | None:
    """Why the power cannot touch this target, though its user could not know."""
    power, user = working.power, working.user
    if power.fails and working.figures(target).holds(power.fails):
        return condition_in_words(power.fails)
    if target.number == user.number:
        return None
    if power.mental and arbiter.is_past_reason(chronicle, target):
        return message("hindrance.frenzy")
    if power.mental and target.state != "up":
        return message("hindrance.senseless")
    if Spent(power.name, target.number) in user.conditions.spent:
        return message("hindrance.immune")
    ward = arbiter.powers(chronicle).ward_against(target, power)
    return message("hindrance.ward", power=ward) if ward else None


def _conclude(table: Table, arbiter: Arbiter, working: Working, targets: list[Combatant], attempt: Attempt) -> None:
    power, user, effects = working.power, working.user, Effects(table, arbiter, working)
    effects.play("use", [(target, 0) for target in targets])
    won = [(target, net) for target in targets if (net := attempt.successes[target.number]) > 0]
    lost = [(target, 0) for target in targets if attempt.successes[target.number] <= 0]
    if not won:
        if attempt.botch or power.builds:
            user.conditions.gathering = None
        if not (power.personal and effects.did_something):
            table.tell("fails" if power.roll else "power.nothing", user)
        return effects.play("botch" if attempt.botch else "failure", lost)
    zoned = power.zone and table.scene.places
    reached = _reached(table, arbiter, working, open_zone(table, working, *won[0]) if zoned else won)
    if reached and (power.gather or power.builds) and not (reached := _gathered(table, working, *reached[0])):
        return None
    if reached:
        _clear_the_way(table, arbiter, working, reached)
        effects.play("success", reached)
        effects.play("failure", lost)
        if power.judged:
            numbers = tuple(target.number for target, _ in reached if target is not user)
            refer(table, arbiter, Ruling(user.number, numbers, reached[0][1], power.name, working.level))
    if not reached or not (effects.did_something or power.judged or power.counters):
        table.tell("power.nothing", user)
    return None


def _reached(table: Table, arbiter: Arbiter, working: Working, won: Reached) -> Reached:
    if working.power.reaches:
        most = working.figures(*won[0]).amount(working.power.reaches)
        won = sorted(won, key=lambda each: each[0].left("willpower"))[: max(0, most)]
    reached = []
    for target, successes in won:
        if why := hindrance(table.chronicle, arbiter, working, target):
            table.tell("power.hindered", target, to="gm", why=why)
        else:
            reached.append((target, successes))
    return reached


def _gathered(table: Table, working: Working, target: Combatant, successes: int) -> Reached:
    """Nobody, until the successes of several turns are enough."""
    power, conditions = working.power, working.user.conditions
    earlier, conditions.gathering = conditions.gathering, None
    if earlier and (earlier.power, earlier.target) == (power.name, target.number):
        successes += earlier.successes
    enough = successes >= working.figures(target).amount(power.gather)
    if power.builds or not enough:
        conditions.gathering = Gathering(power.name, target.number, successes, target.state != "up")
    if enough:
        return [(target, successes)]
    table.tell("power.gathering", working.user, gathered=successes)
    return []


def _clear_the_way(table: Table, arbiter: Arbiter, working: Working, reached: Reached) -> None:
    power, user = working.power, working.user
    if power.once:
        user.conditions.spent |= {Spent(power.name, target.number) for target, _ in reached}
    if power.form:
        drop_other_forms(table, arbiter, working)
    if power.counters:
        countered = partial(arbiter.powers(table.chronicle).counters, power)
        if power.lasts == "round":
            user.statuses = tuple(structs.replace(s, waiting=1) if countered(s) else s for s in user.statuses)
        else:
            lift(table, user, countered)
