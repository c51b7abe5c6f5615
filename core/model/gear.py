"""Weapons, armour and health tracks. Each system brings its own, and a GM may add more."""

from typing import TypeAlias

from msgspec import Struct


class Weapon(Struct, frozen=True, omit_defaults=True, tag="weapon", tag_field="is"):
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

    @property
    def ranged(self) -> bool:
        return self.skill in ("firearms", "archery")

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


class Track(Struct, frozen=True, tag="track", tag_field="is"):
    """The dice lost at each level above Incapacitated."""

    name: str
    penalties: tuple[int, ...]


Gear: TypeAlias = Weapon | Armor | Track
SILVER = "silver "


def ammo(weapon: str) -> str:
    """The pool of a gun's rounds. A GM's weapon may be called anything, even `blood`."""
    return f"ammo {weapon}"
