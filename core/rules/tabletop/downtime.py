"""The rolls between fights, and what a night gives back."""

from ...model.character import Sheet
from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.commands import Hunt
from ...model.gear import ammo
from ...model.orders import Contest
from ..book.creatures import PLAIN, breed_of, creature
from ..book.ratings import rating
from ..shared.pool import Pool
from ..shared.system import Trial
from ..shared.table import Table
from .chances import Handful, successes
from .creatures import blood_of, full_pools
from .health import reassess
from .options import option
from .pools import dice_of, order_pool
from .rolling import make_roll, roll

HUNTING, EASIEST = 6, 3
RENEWED = ("rage", "gnosis", "essence")


def trait_maximum(sheet: Sheet, trait: str) -> int:
    return blood_of(sheet).trait_maximum


def hunt(table: Table, fighter: Combatant, command: Hunt) -> int | None:
    dice = dice_of(table.chronicle, fighter, command.traits or ("perception",))
    dice += [("herd", herd)] if (herd := rating(fighter, "herd")) else []
    difficulty = [("base", left := command.difficulty or HUNTING)]
    for background in ("fame", "domain"):
        if (easier := min(rating(fighter, background), left - EASIEST)) > 0:
            difficulty.append((background, -easier))
            left -= easier
    return _successes(table, fighter, "hunt", Pool(tuple(dice), tuple(difficulty)))


def repent(table: Table, fighter: Combatant, difficulty: int) -> int | None:
    """Neither wounds nor Willpower have a say in it."""
    pool = Pool((("conscience", rating(fighter, "conscience")),), (("base", difficulty),))
    return _successes(table, fighter, "test", pool)


def _pool_of(chronicle: Chronicle, fighter: Combatant, trial: Trial) -> Pool:
    order = Contest(difficulty=trial.difficulty, flags=("willpower",) if trial.willed else ())
    return order_pool(chronicle, fighter, order, trial.traits)


def attempt(table: Table, fighter: Combatant, trial: Trial) -> bool:
    return roll(table, fighter, "test", _pool_of(table.chronicle, fighter, trial)) >= trial.successes


def chance(chronicle: Chronicle, fighter: Combatant, trial: Trial) -> float:
    return sum(successes(Handful.of(chronicle, _pool_of(chronicle, fighter, trial)))[trial.successes :], 0.0)


def _successes(table: Table, fighter: Combatant, kind: str, pool: Pool) -> int | None:
    rolled = make_roll(table, fighter, kind, pool)
    return None if rolled.botch else rolled.successes


def overnight(chronicle: Chronicle, fighter: Combatant, days: int) -> None:
    if fighter.form != PLAIN:
        fighter.form = breed_of(fighter).form
    for pool, size in full_pools(chronicle, fighter.sheet).items():
        if pool in RENEWED and option(chronicle, "renewal") == "on":
            fighter.pools[pool] = min(size, fighter.left(pool) + days)
        elif pool.startswith(ammo("")):
            fighter.pools[pool] = size
    if fighter.state == "incapacitated" and creature(fighter).health:
        reassess(chronicle, fighter)
