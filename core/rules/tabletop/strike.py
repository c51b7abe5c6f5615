"""What an attack order comes to: the weapon, and what is rolled with it."""

from functools import lru_cache

from msgspec import Struct, structs

from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.gear import Weapon
from ...model.orders import Attack, Blow
from ..book.catalogue import edged
from ..book.creatures import PLAIN, creature
from ..book.ratings import rating
from ..shared.gear import carried
from .options import option, powers
from .weapons import MANOEUVRES, STAKE_DIFFICULTY, WEAPONS, weapon_named

POINT_BLANK = 2  # metres
BURST_ROUNDS = 3
A_THROW = 3  # metres a dot of Strength


class Strike(Struct, frozen=True, gc=False):
    verb: Blow
    weapon: Weapon
    order: Attack
    held: str = ""  # the weapon that it takes in hand

    @property
    def traits(self) -> tuple[str, str]:
        return "strength" if "brute" in self.weapon.tags else "dexterity", self.weapon.skill

    @property
    def adds_strength(self) -> bool:
        return self.weapon.skill != "firearms" and "flat" not in self.weapon.tags

    @property
    def aspects(self) -> tuple[str, ...]:
        """What powers may ask of a blow, in each of its rolls."""
        return _aspects(self.verb, self.weapon, bool(self.held))

    @property
    def stakes(self) -> bool:
        """Whether it sends wood at the heart."""
        flags, tags = self.order.flags, self.weapon.tags
        return self.verb == "stake" or ("heart" in flags and ("staking" in tags or "wooden" in tags))

    def rounds_fired(self, loaded: int) -> int:
        flags = self.order.flags
        return loaded if "auto" in flags else BURST_ROUNDS if "burst" in flags else 1


@lru_cache(maxsize=512)
def _aspects(verb: str, weapon: Weapon, held: bool) -> tuple[str, ...]:
    kind = ("weapon", "blade") if held and weapon.skill == "melee" else ("weapon" if held else "natural",)
    return "blow" if verb == "attack" else verb, "ranged" if weapon.ranged else "close", *kind, *weapon.tags


def strike_of(chronicle: Chronicle, fighter: Combatant, order: Attack) -> Strike:
    strike = _plain_strike(chronicle, fighter, order)
    if fighter.statuses and (weapon := edged(fighter, strike.weapon, strike.aspects)) is not strike.weapon:
        return structs.replace(strike, weapon=weapon)
    return strike


def has_hands(chronicle: Chronicle, fighter: Combatant) -> bool:
    return (fighter.form == PLAIN and not fighter.statuses) or not powers(chronicle).grants(fighter, "no-weapons")


def natural(chronicle: Chronicle, fighter: Combatant, verb: str) -> Weapon:
    kind = creature(fighter)
    return kind.body(MANOEUVRES[verb], option(chronicle, "edition")) if kind.attacks else MANOEUVRES[verb]


def _plain_strike(chronicle: Chronicle, fighter: Combatant, order: Attack) -> Strike:
    verb = order.verb
    if verb not in ("attack", "stake", "disarm"):
        return Strike(verb, natural(chronicle, fighter, verb), order)
    if verb == "stake":
        name = carried(chronicle, fighter, order.weapon) if order.weapon else _stake_of(chronicle, fighter)
        weapon = weapon_named(chronicle, name) or WEAPONS["stake"]
        return Strike(verb, structs.replace(weapon, difficulty=STAKE_DIFFICULTY), order, weapon.name)
    if not order.weapon and fighter.form != PLAIN and not has_hands(chronicle, fighter):
        verb = "bite" if verb == "attack" and powers(chronicle).grants(fighter, "bite") else verb
        return Strike(verb, natural(chronicle, fighter, "punch" if verb == "attack" else verb), order)
    name = carried(chronicle, fighter, order.weapon) if order.weapon else fighter.in_hand
    armed = weapon_named(chronicle, name)
    if verb == "disarm":
        bare = MANOEUVRES["disarm"]
        if armed is None or armed.ranged:
            return Strike(verb, bare, order)
        return Strike(verb, structs.replace(armed, difficulty=bare.difficulty), order, name)
    if armed is None:
        return Strike("punch", natural(chronicle, fighter, "punch"), order, order.weapon)
    if armed.thrown or (armed.skill == "melee" and "thrown" in order.flags):
        armed = structs.replace(armed, skill="athletics")
        armed = structs.replace(armed, range=range_of(fighter, armed))
    return Strike(verb, armed, order, name)


def range_of(fighter: Combatant, weapon: Weapon) -> int:
    return weapon.range or (A_THROW * max(1, rating(fighter, "strength")) if weapon.thrown else 0)


def _stake_of(chronicle: Chronicle, fighter: Combatant) -> str:
    stakes = (
        n
        for n in (*fighter.weapons, *fighter.sheet.weapons)
        if (w := weapon_named(chronicle, n)) and "staking" in w.tags
    )
    return next(stakes, "stake")
