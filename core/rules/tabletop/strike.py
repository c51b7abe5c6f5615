"""What an attack order comes to: the weapon, and what is rolled with it."""

from msgspec import Struct, structs

from ...model.fight import Fight
from ...model.fighter import Fighter
from ...model.gear import Weapon
from ...model.orders import Order
from ..shared.checks import carried
from .weapons import MANOEUVRES, STAKE_DIFFICULTY, WEAPONS, WOLF_BITE, weapon_named

POINT_BLANK = 2  # metres
BURST_ROUNDS = 3


class Strike(Struct, frozen=True, gc=False):
    verb: str
    weapon: Weapon
    order: Order
    held: str = ""  # the weapon that it takes in hand

    @property
    def traits(self) -> tuple[str, str]:
        return "strength" if "brute" in self.weapon.tags else "dexterity", self.weapon.skill

    @property
    def adds_strength(self) -> bool:
        return self.weapon.skill != "firearms" and "flat" not in self.weapon.tags

    def rounds_fired(self, loaded: int) -> int:
        flags = self.order.flags
        return loaded if "auto" in flags else BURST_ROUNDS if "burst" in flags else 1


def strike_of(fight: Fight, fighter: Fighter, order: Order) -> Strike:
    verb = order.verb
    if verb == "bite" and fighter.sheet.kind == "werewolf":
        return Strike(verb, WOLF_BITE, order)
    if verb not in ("attack", "stake", "disarm"):
        return Strike(verb, MANOEUVRES[verb], order)
    name = carried(fighter, order.weapon) if order.weapon else fighter.in_hand
    if verb == "stake":
        weapon = weapon_named(fight, name if order.weapon else _stake_of(fight, fighter)) or WEAPONS["stake"]
        return Strike(verb, structs.replace(weapon, difficulty=STAKE_DIFFICULTY), order, weapon.name)
    armed = weapon_named(fight, name)
    if verb == "disarm":
        bare = MANOEUVRES["disarm"]
        if armed is None or armed.ranged:
            return Strike(verb, bare, order)
        return Strike(verb, structs.replace(armed, difficulty=bare.difficulty), order, name)
    return Strike(verb, armed, order, name) if armed else Strike("punch", MANOEUVRES["punch"], order, order.weapon)


def _stake_of(fight: Fight, fighter: Fighter) -> str:
    stakes = (n for n in fighter.sheet.weapons if (w := weapon_named(fight, n)) and "staking" in w.tags)
    return next(stakes, "stake")


def is_held(fight: Fight, fighter: Fighter) -> bool:
    holder = fighter.conditions.get("held")
    return holder is not None and (holder == 0 or fight[holder].able)


def let_go(fight: Fight, holder: Fighter) -> None:
    if number := holder.conditions.pop("holding", 0):
        conditions = fight[number].conditions
        if conditions.get("held") == holder.number:
            del conditions["held"]
            conditions.pop("clinched", None)
