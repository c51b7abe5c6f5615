"""A handful of d10, each with its source."""

from msgspec import Struct

from ...model.events import Part, total
from ...model.message import Message

STANDARD: tuple[Part, ...] = (("base", 6),)


class Pool(Struct, frozen=True, gc=False):
    dice: tuple[Part, ...]
    difficulty: tuple[Part, ...] = STANDARD
    free: tuple[Part, ...] = ()  # successes that need no die
    specialty: bool = False
    cannot_botch: bool = False  # damage and soak, which never botch
    unwilled: Message | None = None  # why the Willpower that was declared cannot be spent

    @property
    def size(self) -> int:
        size = 0
        for _, dice in self.dice:
            size += dice
        return size if size > 0 else 0

    @property
    def against(self) -> int:
        return 6 if self.difficulty is STANDARD else min(10, max(2, total(self.difficulty)))
