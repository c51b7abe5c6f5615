"""How d10 faces are counted. Play, the posts and the check of a post all come here."""

from collections.abc import Collection, Iterator
from itertools import combinations
from typing import Literal, NamedTuple, TypeAlias, get_args

# What a specialty or a house rule changes: 10s count twice, 10s roll again, 1s cancel where they would not.
Way: TypeAlias = Literal["twice", "again", "ones"]
WAYS: tuple[Way, ...] = get_args(Way)
NEVER_BOTCH = ("damage", "soak")


def hits_and_ones(faces: tuple[int, ...], size: int, against: int, twice: bool, cancels: bool) -> tuple[int, int]:
    """Only the pool's own dice cancel: the 1s of re-rolled 10s, which come last, do not."""
    hits = 0
    for face in faces:  # twice as fast as sum(), and every roll comes here
        if face >= against:
            hits += 1
    return hits + faces.count(10) if twice else hits, faces[:size].count(1) if cancels else 0


class Handful(NamedTuple):
    """A roll, by what can be seen of it."""

    kind: str
    faces: tuple[int, ...]
    size: int
    against: int
    free: int

    def dice_due(self, ways: Collection[Way]) -> int:
        return self.size + self.faces.count(10) * ("again" in ways)

    def outcomes(self, ways: Collection[Way]) -> list[int | None]:
        """The successes, or None for a botch. Editions differ on a roll whose successes are all cancelled."""
        botches = self.kind not in NEVER_BOTCH
        hits, ones = hits_and_ones(self.faces, self.size, self.against, "twice" in ways, botches or "ones" in ways)
        if botches and not self.free and ones > hits:
            return [0, None] if hits else [None]
        return [max(0, hits - ones) + self.free]

    def ways_to(self, outcome: int | None) -> Iterator[tuple[Way, ...]]:
        """The fewest first."""
        for ways in (ways for count in range(3) for ways in combinations(WAYS, count)):
            if len(self.faces) == self.dice_due(ways) and outcome in self.outcomes(ways):
                yield ways
