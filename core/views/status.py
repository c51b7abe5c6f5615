"""How a fighter stands, in a few words, for the panes and the posts."""

from collections.abc import Callable
from math import ceil

from msgspec import structs

from ..model.chronicle import Chronicle
from ..model.combatant import Combatant
from ..model.message import listed
from ..model.statuses import BOOST, COMPULSIONS, EFFECT, Status
from ..rules.book.creatures import creature
from ..rules.book.describing import changes_of, time_left
from ..rules.book.figures import is_hungry
from ..rules.shared.harming import by_type
from ..rules.systems import system_of
from ..wording import GLOSSARY, Voice

GLYPHS = {"bashing": "╱", "lethal": "✕", "aggravated": "✱", "": "□"}
USUAL_BOXES = 7


def boxes(chronicle: Chronicle, fighter: Combatant, *, exact: bool = True) -> list[str]:
    """The type of wound in each box. The track's true length would give away Fortitude."""
    marked = fighter.wounds.boxes
    if (pool := creature(fighter).health) in fighter.pools:  # as a share, since the pool's size may be secret
        size = system_of(chronicle).full_pools(chronicle, fighter.sheet)[pool]
        lost = USUAL_BOXES - ceil(USUAL_BOXES * min(size, fighter.left(pool)) / max(1, size))
        return ["aggravated"] * lost + [""] * (USUAL_BOXES - lost)
    size = len(system_of(chronicle).track(chronicle, fighter)) if exact else USUAL_BOXES
    return marked + [""] * (size - len(marked))


def health(chronicle: Chronicle, fighter: Combatant, say: Voice, *, exact: bool = True) -> str:
    """`Injured −1, stunned`"""
    if fighter.state != "up":
        return say.term("state", fighter.state)
    system = system_of(chronicle)
    if (pool := creature(fighter).health) in fighter.pools and any(boxes(chronicle, fighter)):
        return say("running.worn", pool=pool)
    level = say.term("felt", fighter.wounds.level(system.track(chronicle, fighter)).name)
    if exact and (lost := system.penalty(chronicle, fighter)):
        level += f" −{lost}"
    return level if fighter.able else f"{level}, {say.term('state', 'stunned')}"


def wounds(fighter: Combatant, say: Voice) -> str:
    """`1 lethal, 2 bashing`"""
    return ", ".join(map(say.tell, by_type(fighter.wounds)))


def conditions(fighter: Combatant) -> list[str]:
    state = fighter.conditions
    holding = {
        "stunned": fighter.stunned,
        state.beast or "": fighter.frenzied,
        "held": state.held,
        "prone": state.prone,
        **{status.source: True for status in fighter.statuses if status.source in GLOSSARY["condition"]},
        "aiming": state.aiming,
        fighter.compulsion or "": fighter.compulsion,
        "unseen": fighter.has("unseen"),
        "hungry": is_hungry(fighter),
    }
    return [name for name, holds in holding.items() if name and holds and fighter.state == "up"]


def signs(fighter: Combatant, say: Voice, *, inward: bool = False) -> list[str]:
    """What anyone can see: the form, frenzy, a hold. `inward` adds hunger."""
    told_elsewhere = ("stunned", *COMPULSIONS, "unseen", *(() if inward else ("hungry",)))
    seen = [say.term("form", fighter.form)] if fighter.form != "homid" else []
    return seen + [say.term("condition", name) for name in conditions(fighter) if name not in told_elsewhere]


def _running(fighter: Combatant) -> list[Status]:
    """Each effect once: those that differ only in size are added up."""
    merged: dict[Status, Status] = {}
    for status in fighter.statuses:
        sizeless = tuple(structs.replace(modifier, by=0) for modifier in status.modifiers)
        alike = structs.replace(status, modifiers=sizeless, maker=0, since=0, level=0, casting=None)
        earlier = merged.get(alike, alike)
        pairs = zip(earlier.modifiers, status.modifiers, strict=True)
        merged[alike] = structs.replace(status, modifiers=tuple(structs.replace(a, by=a.by + b.by) for a, b in pairs))
    return list(merged.values())


def effects(chronicle: Chronicle, fighter: Combatant, say: Voice, shown: Callable[[Status], bool] = bool) -> list[str]:
    """`Dread Gaze: dice −2 (1 round)`. A status that is a plain sign, such as claws, is left to `signs`."""
    by_name: dict[str, list[Status]] = {}
    for status in _running(fighter) if fighter.state not in ("dead", "fled") else ():
        if status.source not in GLOSSARY["condition"] and shown(status):
            name = status.label or ("" if status.source in (EFFECT, BOOST) else say.term("source", status.source))
            by_name.setdefault(name, []).append(status)
    lines = []
    for name, statuses in by_name.items():
        if (statuses[0].maker, statuses[0].source) in fighter.conditions.zones:  # all who are inside would repeat it
            lines.append(say("ground.inside", power=statuses[0].source))
            continue
        changes = ((changes_of(chronicle, status), time_left(status)) for status in statuses)
        told = [say("running", what=listed(what), lasts=lasts) for what, lasts in changes if what]
        if not name:
            lines += told
        elif told:
            lines.append(say("running.named", name=name, what=tuple(told)))
        else:
            lines.append(say("running", what=name, lasts=time_left(statuses[0])))
    return lines


def under_way(fighter: Combatant, say: Voice) -> list[str]:
    preparing, gathering = fighter.conditions.preparing, fighter.conditions.gathering
    begun = [say("running.begun", power=preparing.order.power)] if preparing else []
    return begun + (
        [say("running.gathered", power=gathering.power, successes=gathering.successes)] if gathering else []
    )


def meters(chronicle: Chronicle, fighter: Combatant) -> list[tuple[str, int, int]]:
    """The pools worth a glance: each with what is left, and its size."""
    system = system_of(chronicle)
    full = system.full_pools(chronicle, fighter.sheet)
    return [(pool, fighter.left(pool), full[pool]) for pool in system.meters if pool in full]


def meter(pool: str, left: int, size: int, say: Voice, glossary: str = "meter") -> str:
    """`blood 7/10`, or `phys 7/7 +4 extra` for what blood or a power has added."""
    name = say.term(glossary, pool)
    return f"{name} {left}/{size}" if left <= size else say("meter.over", name=name, size=size, extra=left - size)


def retests(chronicle: Chronicle, fighter: Combatant, say: Voice) -> str:
    left = tuple(f"{say.term('trait', name)} {n}" for name, n in system_of(chronicle).retests(fighter).items())
    return say("meter.retests", abilities=left) if left else ""


def weapon_name(fighter: Combatant, weapon: str, say: Voice) -> str:
    called = fighter.sheet.called.get(weapon)
    return say.term("called", called) if called else say.term("weapon", weapon)
