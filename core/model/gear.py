"""Weapons, armour and health tracks. Each system brings its own, and a GM may add more."""

from collections.abc import Mapping
from typing import TypeAlias

from msgspec import Struct, structs


class Weapon(Struct, frozen=True, cache_hash=True, omit_defaults=True, tag="weapon", tag_field="is"):
    name: str
    damage: int = 0
    type: str = "lethal"
    skill: str = "melee"
    difficulty: int = 6
    bonus: int = 0
    range: int = 0
    rate: int = 0
    rounds: int = 0
    tags: tuple[str, ...] = ()
    piercing: int = 0  # the dice of armour that it ignores; the tag alone ignores them all
    like: str = ""  # the stock weapon whose name it also answers to

    def called(self, name: str) -> "Weapon":
        """A stock weapon, under a name of its own."""
        return structs.replace(self, name=name, like=self.name)

    @property
    def family(self) -> str:
        return self.like or self.name.removeprefix(SILVER)

    @property
    def ranged(self) -> bool:
        return self.skill in ("firearms", "archery", "athletics")

    @property
    def cause(self) -> str:
        return "fire" if "fire" in self.tags else ""

    @property
    def thrown(self) -> bool:
        return self.skill == "athletics"

    @property
    def leaves_the_hand(self) -> bool:
        """One that has `rounds` is a supply of them."""
        return self.thrown and not self.rounds

    @property
    def bullets(self) -> bool:
        """Ordinary rounds, which only bruise a vampire."""
        return self.skill == "firearms" and self.type == "lethal" and "special" not in self.tags


class Armor(Struct, frozen=True, omit_defaults=True, tag="armor", tag_field="is"):
    name: str
    bashing: int = 0
    lethal: int = 0
    aggravated: int = 0
    penalty: int = 0
    bullets: int | None = None  # in place of the others, against a firearm


class Track(Struct, frozen=True, tag="track", tag_field="is"):
    """The dice lost at each level above Incapacitated."""

    name: str
    penalties: tuple[int, ...]


Gear: TypeAlias = Weapon | Armor | Track
SILVER = "silver "


def ammo(weapon: str) -> str:
    """The pool of a gun's rounds. A GM's weapon may be called anything, even `blood`."""
    return f"ammo {weapon}"


# What is played in place of a weapon that one system lacks.
NEXT_BEST = {
    "rapier": "sword",
    "staff": "club",
    "sap": "club",
    "grand klaive": "klaive",
    "throwing knife": "knife",
    "short bow": "long bow",
    "crossbow": "long bow",
    "light revolver": "light pistol",
    "heavy revolver": "heavy pistol",
    "assault rifle": "smg",
}


def stand_in(stock: Mapping[str, Weapon], name: str) -> Weapon:
    """For a weapon of the other system, under its own name."""
    return stock[NEXT_BEST[name]].called(name)
