"""Wounds and the boxes that hold them."""

from __future__ import annotations

from typing import Literal, TypeAlias

from msgspec import Struct, structs

Wound: TypeAlias = Literal["bashing", "lethal", "aggravated"]
TYPES: tuple[Wound, ...] = ("bashing", "lethal", "aggravated")  # lightest first


class Level(Struct, frozen=True):
    name: str
    penalty: int = 0


UNHURT = Level("unhurt")


class Wounds(Struct, frozen=True, array_like=True, gc=False):
    bashing: int = 0
    lethal: int = 0
    aggravated: int = 0

    @property
    def total(self) -> int:
        return self.bashing + self.lethal + self.aggravated

    @property
    def boxes(self) -> list[str]:
        """The marked boxes from the top, worst first."""
        return [type for type in reversed(TYPES) for _ in range(self.of(type))]

    def of(self, type: str) -> int:
        levels: int = getattr(self, type)
        return levels

    def plus(self, type: str, levels: int) -> Wounds:
        bashing, lethal, aggravated = structs.astuple(self)
        return Wounds(
            bashing + levels * (type == "bashing"),
            lethal + levels * (type == "lethal"),
            aggravated + levels * (type == "aggravated"),
        )

    def worsened(self, type: str) -> Wounds:
        """On a full track, a level takes the place of the lightest box that is lighter."""
        for lighter in TYPES[: TYPES.index(type)]:
            if self.of(lighter):
                return self.plus(lighter, -1).plus(type, 1)
        return self

    def healed(self, levels: int, types: tuple[str, ...]) -> Wounds:
        wounds = self
        for type in types:
            mended = min(levels, wounds.of(type))
            wounds, levels = wounds.plus(type, -mended), levels - mended
        return wounds

    def level(self, track: tuple[Level, ...]) -> Level:
        total = self.total
        return track[min(total, len(track)) - 1] if total else UNHURT
