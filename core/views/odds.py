"""Odds, in words."""

from ..model.chronicle import Chronicle
from ..model.combatant import Combatant
from ..rules.shared.system import Forecast, Odds, verb_for
from ..rules.systems import system_of
from ..wording import Voice


def chances(odds: Odds, say: Voice) -> list[str]:
    """What cannot happen is left out, so live action says nothing of botches."""
    if not odds.levels:
        botch = [say("odds.botch", chance=say.percent(odds.botch))] if odds.botch else []
        return [say("odds.works", chance=say.percent(odds.hit)), *botch]
    names = (name for name in ("hit", "botch", "wound", "stun", "down") if getattr(odds, name) or name == "hit")
    return [say(f"odds.{name}", chance=say.percent(getattr(odds, name))) for name in names]


def odds_in_words(odds: Odds, say: Voice) -> str:
    mean = [say("odds.mean", mean=say.decimal(odds.mean))] if odds.levels else []
    return ", ".join([*chances(odds, say), *mean])


def specialties(chronicle: Chronicle, fighter: Combatant, cast: Forecast, say: Voice) -> tuple[str, ...]:
    """Those in a trait of this roll, unless one is claimed. Only the GM can say whether it applies."""
    own, order = fighter.sheet.specialties, cast.order
    if (
        not own
        or "specialty" in order.flags
        or "specialty" not in verb_for(system_of(chronicle), chronicle, order).takes
    ):
        return ()
    return tuple(f"{say.term('trait', trait)} ({own[trait]})" for trait, _ in cast.parts if trait in own)
