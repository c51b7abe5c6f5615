"""A power in one line, made from its data."""

from collections.abc import Iterator
from itertools import groupby

from msgspec import structs

from ..model import statuses
from ..model.chronicle import Chronicle
from ..model.message import Message, listed, message
from ..model.scene import Ruling
from ..refusal import Malformed
from ..rules.book import steps as s
from ..rules.book.describing import (
    amount_in_words,
    change_in_words,
    condition_in_words,
    edge_in_words,
    kind_in_words,
    point_in_words,
    roll_in_words,
    scoped,
)
from ..rules.book.fields import LASTS
from ..rules.book.figures import Figures
from ..rules.book.formulas import SCENE
from ..rules.book.powers import Power
from ..rules.book.working import Price
from ..rules.shared.system import System
from ..rules.systems import system_of
from ..wording import Voice

_LASTS = {
    "round": "lasts.round",
    "next round": "lasts.next-round",
    "scene": "lasts.scene",
    "for good": "lasts.for-good",
}


def powers_to_list(chronicle: Chronicle, who: int = 0) -> list[Power]:
    """One fighter's, or all."""
    powers = system_of(chronicle).powers(chronicle)
    if not who:
        return list(powers.values())
    if known := powers.known(chronicle[who]):
        return known
    raise Malformed("powers.none", name=chronicle[who].name)


def title(power: Power, say: Voice) -> str:
    """`Dread Gaze (Presence 2)`"""
    origin = ", ".join(f"{say.term('trait', trait)} {dots}" for trait, dots in power.needs.items())
    origin = origin or say.term("sort", power.sort) + (f" {power.rank}" if power.rank else "")
    return f"{say.term('power', power.name)} ({origin})"


def price_in_words(price: Price, say: Voice) -> str:
    return " + ".join(f"{amount} {say.term('pool', pool)}" for pool, amount in price.items()) or say("line.free")


def describe(power: Power, say: Voice, system: System) -> str:
    return f"{what_it_does(power, say, system)} [{say.term('sure', power.sure)}]".lstrip()


def what_it_does(power: Power, say: Voice, system: System) -> str:
    dice = system.rolls_dice
    if power.level_of:
        return f"{say.term('power', power.level_of)} {power.most}."
    sentences = [listed(_frame(power, dice), "list.parts")] if power.usable else []
    sentences += [listed(steps, "list.parts")] if (steps := list(_effects(power, dice))) else []
    sentences += [message("line.judged", what=power.judged)] if power.judged else []
    said = [say.tell(sentence) for sentence in sentences]
    return " ".join(f"{text[:1].upper()}{text[1:]}." for text in said)


def _frame(power: Power, dice: bool) -> Iterator[Message]:
    if power.turns in (0, 1):
        yield message("line.action" if power.turns else "line.reflexive")
    else:
        yield _turns(power.turns)
    costs = [message("line.cost", amount=amount_in_words(amount), pool=pool) for pool, amount in power.cost.items()]
    yield listed(costs, "list.plus") if costs else message("line.free")
    if power.level in ("chosen", "needed"):
        yield message("line.level", most=amount_in_words(power.most))
    if power.target != "self":
        aimed = message("line.target", target=power.target, reach=power.reach)
        yield message("line.reaches", target=aimed, most=amount_in_words(power.reaches)) if power.reaches else aimed
    if power.range and power.reach != "touch":
        yield message("line.range", metres=amount_in_words(power.range))
    if power.zone:
        yield message("line.zone", metres=amount_in_words(power.zone))
    if power.requires:
        yield message("line.requires", condition=condition_in_words(power.requires))
    if power.roll:
        yield roll_in_words(power.roll, difficulty=dice)
    if power.resist:
        yield message("line.resisted", roll=roll_in_words(power.resist, difficulty=dice))
    if power.gather:
        yield message("line.gather", successes=amount_in_words(power.gather))
    if power.builds:
        yield message("line.builds")
    if power.fails:
        yield message("line.fails", condition=condition_in_words(power.fails))
    if power.once:
        yield message("line.once")


def _effects(power: Power, dice: bool) -> Iterator[Message]:
    if power.counters:
        yield message("line.counters", powers=power.counters)
    mixed = any(step.to != "target" for step in power.steps) and not power.personal
    for (lead, lasts), steps in groupby(power.steps, lambda step: (_lead(step, dice, mixed), _lasts(power, step))):
        if whats := [what for step in steps if (what := _what(step))]:
            what = message("running", what=listed(whats), lasts=lasts) if lasts else listed(whats)
            yield message("line.step", lead=listed(lead), what=what) if lead else what
    if power.until:
        yield message("line.until", events=listed((message("line.event", event=e) for e in power.until), "list.or"))
    if power.uses:
        yield scoped(message("line.uses", blows=amount_in_words(power.uses)), power.hits)
    if power.then:
        yield message("line.then", power=power.then)


def _lead(step: s.Step, dice: bool, mixed: bool) -> list[Message]:
    """With `mixed`, other steps fall on someone else, so even the target is named."""
    lead = [message("line.moment", moment=step.on)] if step.on != "success" else []
    if step.to != "target" or mixed:
        lead.append(message("line.whom", whom=step.to))
    if step.when:
        lead.append(message("line.if", condition=condition_in_words(step.when)))
    for key, roll in (("line.unless", step.resist), ("line.earn", step.earn), ("line.resisted", step.against)):
        if roll:
            lead.append(message(key, roll=roll_in_words(roll, difficulty=dice)))
    return lead


def _turns(turns: int | str) -> Message:
    if isinstance(turns, int):
        return message("lasts.turns", turns=turns) if turns < SCENE else message("lasts.scene")
    return message("line.turns", turns=amount_in_words(turns))


def _lasts(power: Power, step: s.Step) -> Message | None:
    if isinstance(step, s.Rewrite):
        return message("lasts.for-good")
    if not isinstance(step, s.Lasting) or step.on == "always":
        return None
    lasts = step.lasts or power.lasts
    if lasts in _LASTS:
        return message(_LASTS[str(lasts)])
    return message("line.delayed", turns=_turns(lasts), delay=step.delay) if step.delay else _turns(lasts)


def step_in_words(power: Power, step: s.Step, say: Voice, system: System) -> str:
    alone = Power(power.name, steps=(step,), lasts=power.lasts)
    return say.tell(listed(_effects(alone, system.rolls_dice)))


def _what(step: s.Step) -> Message | None:
    match step:
        case s.Change():
            return change_in_words(step.traits, step.by, None if step.becomes == "" else step.becomes, step.times)
        case s.Modify():
            return scoped(point_in_words(step.at, step.by), step.only, step.unless, kind_in_words(step.versus))
        case s.Give():
            return message("effect.grant", grants=step.what) if step.what else None
        case s.Edge():
            return edge_in_words(statuses.Edge(step.only, step.type, step.tag))
        case s.Damage():
            return _damage(step)
        case s.Heal():
            return message("line.heal.all" if step.aggravated else "line.heal", levels=amount_in_words(step.levels))
        case s.Gain():
            return message("line.gain", pool=step.pool, by=amount_in_words(step.by, signed=True))
        case s.Drain():
            return message("line.drain" if step.keeps else "line.spill", by=amount_in_words(step.by))
        case s.Inflict():
            return message("line.inflict", what=step.what)
        case s.Provoke():
            return message("line.provoke", difficulty=amount_in_words(step.difficulty))
        case s.Summon():
            traits = [
                message("term.being", kind=step.kind),
                *(change_in_words((t,), becomes=value) for t, value in step.traits.items()),
            ]
            return message("line.summon", count=amount_in_words(step.count), what=step.name, traits=listed(traits))
        case s.Rewrite():
            return change_in_words((step.trait,), step.by)
        case s.Learn():
            return message("line.learn")


def _damage(step: s.Damage) -> Message:
    amounts = [message("line.levels", type=step.type, levels=amount_in_words(step.levels))] if step.levels else []
    amounts += [message("line.dice", type=step.type, dice=amount_in_words(step.dice))] if step.dice else []
    notes = [message("scope.only", aspects=(step.cause,))] if step.cause else []
    if step.soak != "usual":
        notes.append(message("line.no-soak" if step.soak == "none" else "line.no-armor"))
    if step.difficulty != 6:
        notes.append(message("line.soak", difficulty=amount_in_words(step.difficulty)))
    if step.spares:
        notes.append(message("line.spares"))
    what = listed(amounts, "list.plus")
    return message("scope", what=what, scope=listed(notes)) if notes else what


def _worked_out(step: s.Step, figures: Figures) -> dict[str, int]:
    amounts = {name: getattr(step, name, "") for name in ("by", "levels", "dice", "difficulty", "lasts")}
    return {name: figures.amount(amount) for name, amount in amounts.items() if amount and amount not in LASTS}


def default_in_words(chronicle: Chronicle, ruling: Ruling, say: Voice) -> str:
    """What going on would do, if anything."""
    system = system_of(chronicle)
    if (power := system.powers(chronicle).get(ruling.power)) is None:
        return ""
    user = chronicle[ruling.who]
    figures = Figures(
        user, chronicle[ruling.targets[0]] if ruling.targets else user, power.name, 0, ruling.level, ruling.successes
    )
    steps = [step for step in power.steps if step.on == "default" and figures.holds(step.when)]
    plain = tuple(structs.replace(step, on="success", when="", **_worked_out(step, figures)) for step in steps)
    return say.tell(
        listed(_effects(Power(power.name, steps=plain, lasts=power.lasts), system.rolls_dice), "list.parts")
    )
