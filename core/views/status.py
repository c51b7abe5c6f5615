"""How a fighter stands, in a few words, for the panes and the posts."""

from ..model.chronicle import Chronicle
from ..model.combatant import Combatant
from ..model.health import TYPES
from ..model.statuses import BOOST, EFFECT
from ..rules.shared.system import Odds
from ..rules.systems import system_of
from ..wording import GLOSSARY, Voice

GLYPHS = {"bashing": "╱", "lethal": "✕", "aggravated": "✱", "": "□"}
USUAL_BOXES = 7


def boxes(chronicle: Chronicle, fighter: Combatant, *, exact: bool = True) -> list[str]:
    """The type of wound in each box. The track's true length would give away Fortitude."""
    marked = fighter.wounds.boxes
    size = len(system_of(chronicle).track(chronicle, fighter)) if exact else USUAL_BOXES
    return marked + [""] * (size - len(marked))


def health(chronicle: Chronicle, fighter: Combatant, say: Voice, *, exact: bool = True) -> str:
    """`Injured −1, stunned`"""
    if fighter.state != "up":
        return say.term("state", fighter.state)
    system = system_of(chronicle)
    level = say.term("level", fighter.wounds.level(system.track(chronicle, fighter)).name)
    if exact and (lost := system.penalty(chronicle, fighter)):
        level += f" −{lost}"
    return level if fighter.able else f"{level}, {say.term('state', 'stunned')}"


def wounds(fighter: Combatant, say: Voice) -> str:
    """`1 lethal, 2 bashing`"""
    marked = [type for type in reversed(TYPES) if fighter.wounds.of(type)]
    return ", ".join(say(f"wounds.{type}", levels=fighter.wounds.of(type)) for type in marked)


def signs(fighter: Combatant, say: Voice) -> list[str]:
    """What anyone can see: the form, frenzy, a hold."""
    seen = [say.term("form", fighter.form)] if fighter.form != "homid" else []
    conditions = fighter.conditions
    shown = {
        conditions.beast or "": fighter.frenzied,
        "held": conditions.held,
        "prone": conditions.prone,
        **{status.source: True for status in fighter.statuses if status.source in GLOSSARY["condition"]},
        "aiming": conditions.aiming,
    }
    return seen + [say.term("condition", name) for name, holds in shown.items() if holds and fighter.state == "up"]


def effects(fighter: Combatant, say: Voice) -> list[str]:
    """`Strength +2`"""
    return [
        f"{status.label or say.term('affected', modifier.trait or modifier.at)} {modifier.by:+}"
        for status in fighter.statuses
        if status.source in (EFFECT, BOOST)
        for modifier in status.modifiers
    ]


def chances(odds: Odds, say: Voice) -> list[str]:
    """What cannot happen is left out, so live action says nothing of botches."""
    names = (name for name in ("hit", "botch", "wound", "stun", "down") if getattr(odds, name) or name == "hit")
    return [say(f"odds.{name}", chance=say.percent(getattr(odds, name))) for name in names]


def odds_in_words(odds: Odds, say: Voice) -> str:
    return ", ".join([*chances(odds, say), say("odds.mean", mean=say.decimal(odds.mean))])


def meters(chronicle: Chronicle, fighter: Combatant) -> list[tuple[str, int, int]]:
    """The pools worth a glance: each with what is left, and its size."""
    system = system_of(chronicle)
    full = system.full_pools(chronicle, fighter.sheet)
    return [(pool, fighter.left(pool), full[pool]) for pool in system.meters if pool in full]
