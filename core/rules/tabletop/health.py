"""The health track and what wounds cost."""

from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.gear import Track
from ...model.health import Level

INCAPACITATED = Level("incapacitated")
LEVELS = (
    Level("bruised", 0),
    Level("hurt", 1),
    Level("injured", 1),
    Level("wounded", 2),
    Level("mauled", 2),
    Level("crippled", 5),
    INCAPACITATED,
)
_NAMES = ("bruised", "hurt", "wounded", "mauled", "mauled", "crippled")  # by penalty, for a GM's own track


def track(chronicle: Chronicle, fighter: Combatant) -> tuple[Level, ...]:
    if fighter.sheet.track and isinstance(own := chronicle.gear.get(fighter.sheet.track), Track):
        return (*(Level(_NAMES[min(lost, 5)], lost) for lost in own.penalties), INCAPACITATED)
    return LEVELS


def penalty(chronicle: Chronicle, fighter: Combatant) -> int:
    if not fighter.wounds.total or fighter.frenzied:
        return 0
    return fighter.wounds.level(track(chronicle, fighter)).penalty


def reassess(chronicle: Chronicle, fighter: Combatant) -> None:
    if fighter.state not in ("staked", "fled"):
        fighter.state = "up" if fighter.wounds.total < len(track(chronicle, fighter)) else "incapacitated"
