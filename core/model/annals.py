"""What a chronicle remembers of its past, for the sheets. An entry is only ever added."""

from collections.abc import Mapping
from typing import TypeAlias

from msgspec import Struct

from .character import State


class _Annal(Struct, frozen=True, omit_defaults=True, gc=False, tag=str.lower, tag_field="is"):
    night: int


class Fought(_Annal, frozen=True):
    scene: int
    title: str
    rounds: int
    endings: Mapping[int, tuple[State, int]]  # for each fighter, with the levels that they bore


class Earned(_Annal, frozen=True):
    who: int
    amount: int
    left: int
    reason: str = ""
    corrected: bool = False  # by `edit`


class Bought(_Annal, frozen=True):
    who: int
    cost: int
    left: int
    what: str
    rating: int = 0  # none for a Gift


class Degenerated(_Annal, frozen=True):
    who: int
    rating: int


Annal: TypeAlias = Fought | Earned | Bought | Degenerated
