"""Who has blood to spend. Each system brings its own table of generations."""

from collections.abc import Mapping
from typing import NamedTuple

from ...model.fighter import Sheet


class Blood(NamedTuple):
    pool: int
    a_round: int
    trait_maximum: int


def blood_from(generations: Mapping[int, Blood], sheet: Sheet) -> Blood:
    if sheet.kind == "vampire":
        return generations[min(13, max(4, sheet.rating("generation")))]
    human = generations[13].trait_maximum
    return Blood(2, 1, human) if sheet.kind == "ghoul" else Blood(0, 0, human)
