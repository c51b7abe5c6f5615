"""The health track and what wounds cost."""

from ...model.fight import Fight
from ...model.fighter import Fighter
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


def track(fight: Fight, fighter: Fighter) -> tuple[Level, ...]:
    if fighter.sheet.track and isinstance(own := fight.gear.get(fighter.sheet.track), Track):
        return (*(Level(_NAMES[min(lost, 5)], lost) for lost in own.penalties), INCAPACITATED)
    return LEVELS


def penalty(fight: Fight, fighter: Fighter) -> int:
    if not fighter.wounds.total or (fighter.conditions and fighter.frenzied):
        return 0
    return fighter.wounds.level(track(fight, fighter)).penalty


def reassess(fight: Fight, fighter: Fighter) -> None:
    if fighter.state not in ("staked", "fled"):
        fighter.state = "up" if fighter.wounds.total < len(track(fight, fighter)) else "incapacitated"
