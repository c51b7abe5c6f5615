"""How a fighter stands, in a few words, for the panes and the posts."""

from ..model.fight import Fight
from ..model.fighter import Fighter
from ..model.health import TYPES
from ..rules.shared.system import Odds
from ..rules.systems import system_of
from ..wording import GLOSSARY, Voice

GLYPHS = {"bashing": "╱", "lethal": "✕", "aggravated": "✱", "": "□"}
USUAL_BOXES = 7


def boxes(fight: Fight, fighter: Fighter, *, exact: bool = True) -> list[str]:
    """The type of wound in each box. The track's true length would give away Fortitude."""
    marked = fighter.wounds.boxes
    size = len(system_of(fight).track(fight, fighter)) if exact else USUAL_BOXES
    return marked + [""] * (size - len(marked))


def health(fight: Fight, fighter: Fighter, say: Voice, *, exact: bool = True) -> str:
    """`Injured −1, stunned`"""
    if fighter.state != "up":
        return say.term("state", fighter.state)
    system = system_of(fight)
    level = say.term("level", fighter.wounds.level(system.track(fight, fighter)).name)
    if exact and (lost := system.penalty(fight, fighter)):
        level += f" −{lost}"
    return level if fighter.able else f"{level}, {say.term('state', 'stunned')}"


def wounds(fighter: Fighter, say: Voice) -> str:
    """`1 lethal, 2 bashing`"""
    marked = [type for type in reversed(TYPES) if fighter.wounds.of(type)]
    return ", ".join(say(f"wounds.{type}", levels=fighter.wounds.of(type)) for type in marked)


def signs(fighter: Fighter, say: Voice) -> list[str]:
    """What anyone can see: the form, frenzy, a hold."""
    seen = [say.term("form", fighter.form)] if fighter.form != "homid" else []
    if fighter.state == "up":
        seen += [say.term("condition", name) for name in GLOSSARY["condition"] if name in fighter.conditions]
    return seen


def effects(fighter: Fighter, say: Voice) -> list[str]:
    """`Strength +2`"""
    return [f"{effect.label or say.term('affected', effect.on)} {effect.amount:+}" for effect in fighter.effects]


def chances(odds: Odds, say: Voice) -> list[str]:
    """What cannot happen is left out, so live action says nothing of botches."""
    names = (name for name in ("hit", "botch", "wound", "stun", "down") if getattr(odds, name) or name == "hit")
    return [say(f"odds.{name}", chance=say.percent(getattr(odds, name))) for name in names]


def odds_in_words(odds: Odds, say: Voice) -> str:
    return ", ".join([*chances(odds, say), say("odds.mean", mean=say.decimal(odds.mean))])


def meters(fight: Fight, fighter: Fighter) -> list[tuple[str, int, int]]:
    """The pools worth a glance: each with what is left, and its size."""
    system = system_of(fight)
    full = system.full_pools(fight, fighter.sheet)
    return [(pool, fighter.left(pool), full[pool]) for pool in system.meters if pool in full]
