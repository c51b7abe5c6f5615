"""The foes and the ground that an encounter may be made of."""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import cycle, islice
from typing import NamedTuple

from msgspec import structs

from ..data import Entry, load
from ..model.character import Sheet
from ..model.commands import Item
from ..model.ground import Place
from ..rules.book.creatures import CREATURES
from ..wording import Voice

SKILLS = ("brawl", "melee", "firearms")
A_QUARTER = 4


class Band(Entry, frozen=True):
    leaders: tuple[str, ...]
    followers: tuple[str, ...]


class Stock(Entry, frozen=True):
    bands: Mapping[str, Band]
    might: Mapping[str, Mapping[str, float]]
    dots: Mapping[str, tuple[tuple[str, int, int], ...]]
    grounds: Mapping[str, tuple[Place, ...]]


@cache
def stock() -> Stock:
    return load("solo/encounters", Stock)


class Lineup(NamedTuple):
    foes: tuple[str, ...]  # templates, the leader first
    might: float


def lineups(system: str, band: str, most: int) -> Iterator[Lineup]:
    might, members = stock().might[system], stock().bands[band]
    for leader in (name for name in members.leaders if name in might):
        yield Lineup((leader,), might[leader])
        for follower in (name for name in members.followers if might.get(name, 99) <= might[leader]):
            for count in range(1, most):
                yield Lineup((leader, *[follower] * count), might[leader] + count * might[follower])


def with_dots(system: str, items: tuple[Item, ...], dots: int, start: int) -> tuple[Item, ...]:
    """So many more, or fewer. Each foe takes them from another `start`, so that the steps of a band are even."""
    ratings = {item.word: item.number for item in items if item.key == "trait"}
    sheet, rolls = Sheet("", traits=ratings), CREATURES[next(item.word for item in items if item.key == "kind")].rolls
    skill = max(SKILLS, key=sheet.rating)
    for trait, least, most in islice(cycle(stock().dots[system]), start, start + abs(dots)):
        trait = skill if trait == "skill" else trait
        if rolls:  # a spirit
            trait, most = rolls["damage" if trait in (skill, "strength") else "physical"], 10
        now = sheet.rating(trait)
        ratings[trait] = min(max(most, now), now + 1) if dots > 0 else max(min(least, now), now - 1)
    return (*(item for item in items if item.key != "trait"), *(Item("trait", *each) for each in ratings.items()))


def places_of(system: str, ground: str, say: Voice) -> list[Place]:
    scale = A_QUARTER if system == "live-action" else 1
    return [structs.replace(p, name=say.term("spot", p.name), at=p.at // scale) for p in stock().grounds[ground]]
