"""A power, a merit or a creature of the GM's own, as the game keeps it."""

import re
from collections.abc import Collection, Iterable
from typing import Literal, TypeAlias

from msgspec import Struct

Sort: TypeAlias = Literal["power", "merit", "creature"]


class Definition(Struct, frozen=True, gc=False):
    """Under a bundled name it holds only the keys that it changes."""

    sort: Sort
    name: str
    keys: str  # as TOML on one line, so that a save and a GM's file share one format

    @property
    def slot(self) -> tuple[bool, str]:
        """A new definition replaces the one in its slot. A merit is a power."""
        return self.sort == "creature", self.name

    def is_the_kind(self, kind: str) -> bool:
        return self.slot == (True, kind)

    def names(self, other: "Definition") -> bool:
        """As whole words, and not as a key."""
        return re.search(rf"(?<!\w){re.escape(other.name)}(?!\w| =)", self.keys) is not None


def with_one_more(definitions: Iterable[Definition], new: Definition) -> tuple[Definition, ...]:
    return (*(each for each in definitions if each.slot != new.slot), new)


def with_those_named(chosen: Iterable[Definition], among: Collection[Definition]) -> list[Definition]:
    """With whatever they need: the creatures that they summon, the powers that they lead to."""
    needed = list(chosen)
    for definition in needed:  # which grows as it goes
        needed += [other for other in among if other not in needed and definition.names(other)]
    return needed
