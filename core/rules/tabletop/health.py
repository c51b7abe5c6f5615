"""The health track and what wounds cost."""

from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.health import Level, Wounds
from ..book.creatures import creature
from ..shared.gear import own_track
from .options import option, powers

UNWOUNDED = Wounds()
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
PENALTIES = {"healthy": 0} | {level.name: level.penalty for level in LEVELS[:-1]}
_NAMES = ("bruised", "hurt", "wounded", "mauled", "mauled", "crippled")  # by penalty, for a GM's own track


def track(chronicle: Chronicle, fighter: Combatant) -> tuple[Level, ...]:
    if penalties := own_track(chronicle, fighter):
        return (*(Level(_NAMES[min(lost, 5)], lost) for lost in penalties), INCAPACITATED)
    return LEVELS


def levels_to_fall(chronicle: Chronicle, fighter: Combatant) -> int:
    pool = creature(fighter).health
    return fighter.left(pool) if pool else len(track(chronicle, fighter)) - fighter.wounds.total


def penalty(chronicle: Chronicle, fighter: Combatant) -> int:
    if fighter.wounds == UNWOUNDED:
        return 0
    return felt(chronicle, fighter, fighter.wounds.level(track(chronicle, fighter)))


def felt(chronicle: Chronicle, fighter: Combatant, level: Level) -> int:
    """The dice that this level costs them."""
    numb = not level.penalty or fighter.frenzied or powers(chronicle).grants(fighter, "painless")
    return 0 if numb else level.penalty


def reassess(chronicle: Chronicle, fighter: Combatant) -> None:
    if fighter.state not in ("staked", "fled"):
        fighter.state = "up" if levels_to_fall(chronicle, fighter) > 0 else "incapacitated"
    if runs_dry(chronicle, fighter):
        fighter.state = "torpor"


def runs_dry(chronicle: Chronicle, fighter: Combatant) -> bool:
    """Whether a vampire who is down sinks into torpor for want of blood."""
    dry = fighter.state == "incapacitated" and fighter.pools.get("blood") == 0 and creature(fighter).undead
    return dry and option(chronicle, "dry-torpor") == "on"
