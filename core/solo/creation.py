"""A new character, dot by dot: what may be bought, and what is left to spend."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from msgspec import Struct, structs

from ..data import Entry, load
from ..model.character import VIRTUES, Sheet
from ..model.chronicle import Chronicle
from ..model.commands import Item
from ..refusal import Malformed
from ..rules.book.creatures import WEAKEST, Creature, all_kinds
from ..rules.downtime.prices import discipline_of, experience
from ..rules.systems import system_of
from ..wording import GLOSSARY

BACKGROUNDS = ("generation", "herd", "domain")  # those that Nightpost plays
POOLS = ("willpower", "humanity", "rage", "gnosis")


class Budget(Entry, frozen=True):
    attributes: tuple[int, ...] = ()  # by priority
    abilities: tuple[int, ...] = ()
    disciplines: int = 0
    gifts: bool = False  # one each from the breed, the auspice and the tribe
    virtues: int = 0
    backgrounds: int = 0
    freebies: int = 0
    starts: Mapping[str, int] = {}


class Rulebook(Entry, frozen=True):
    prices: Mapping[str, int]
    most: Mapping[str, int]
    first_dot: int  # of an Attribute
    abilities_before_freebies: int
    weapons: tuple[str, ...]
    attributes: Mapping[str, tuple[str, ...]]
    abilities: Mapping[str, tuple[str, ...]]
    kinds: Mapping[str, Budget]
    born: Mapping[str, Mapping[str, int]] = {}  # by auspice, breed or tribe


@cache
def rulebooks() -> dict[str, Rulebook]:
    return load("solo/creation", dict[str, Rulebook])


class Group(NamedTuple):
    """Traits that share their points."""

    name: str
    sort: str  # which sets the price of a freebie
    traits: tuple[str, ...]
    points: int
    most: int
    free_up_to: int = 10


class Concept(Struct, frozen=True):
    table: Chronicle  # for its rules
    kind: str
    clan: str = ""
    tribe: str = ""
    auspice: str = ""
    breed: str = ""
    attributes: tuple[str, ...] = ()  # by priority
    abilities: tuple[str, ...] = ()
    weapon: str = ""
    dots: Mapping[str, int] = {}  # beyond what each trait starts at

    @property
    def book(self) -> Rulebook:
        return rulebooks()[system_of(self.table).name]

    @property
    def creature(self) -> Creature:
        return all_kinds(self.table.definitions)[self.kind]

    @property
    def budget(self) -> Budget:
        kinds = self.book.kinds
        return kinds.get(self.kind) or kinds.get(self.creature.like) or kinds["mortal"]

    def groups(self) -> list[Group]:
        book, budget, groups = self.book, self.budget, list[Group]()
        for name, points in zip(self.attributes, budget.attributes, strict=False):
            groups.append(Group(name, "attributes", book.attributes[name], points, book.most["attributes"]))
        for name, points in zip(self.abilities, budget.abilities, strict=False):
            traits = tuple(t for t in book.abilities[name] if t != "primal-urge" or self.creature.forms)
            groups.append(
                Group(name, "abilities", traits, points, book.most["abilities"], book.abilities_before_freebies)
            )
        if budget.disciplines:
            groups.append(
                Group("disciplines", "disciplines", self._disciplines(), budget.disciplines, book.most["disciplines"])
            )
        groups += self._gifts() if budget.gifts else ()
        groups += [Group("virtues", "virtues", VIRTUES, budget.virtues, 5)] * bool(budget.virtues)
        groups += [Group("backgrounds", "backgrounds", BACKGROUNDS, budget.backgrounds, 5)] * bool(budget.backgrounds)
        pools = (pool for pool in POOLS if pool in book.prices and self._start(pool))
        return groups + [Group("pools", pool, (pool,), 0, 10) for pool in pools]

    def _disciplines(self) -> tuple[str, ...]:
        anyones = tuple(trait for trait in GLOSSARY["discipline"] if discipline_of(trait) == trait)
        return experience().disciplines.get(self.clan, anyones)

    def _gifts(self) -> Iterator[Group]:
        """Many a breed, auspice or tribe has none that a fight would use."""
        powers, taken = system_of(self.table).powers(self.table), set[str]()
        for source in ("breed", "auspice", "tribe"):
            listed = experience().gifts.get(getattr(self, source), ())
            if gifts := tuple(gift for gift in listed if powers[gift].rank == 1 and gift not in taken):
                taken.update(gifts)
                yield Group(source, "gifts", gifts, 1, 1)

    def _start(self, trait: str) -> int:
        book, budget = self.book, self.budget
        for source in (*(book.born.get(each, {}) for each in (self.tribe, self.auspice, self.breed)), budget.starts):
            if trait in source:
                return source[trait]
        if trait in ("willpower", "humanity") and budget.virtues:
            return sum(map(self.rating, ("courage",) if trait == "willpower" else ("conscience", "self-control")))
        return 1 if trait in VIRTUES else book.first_dot * (trait in GLOSSARY["attribute"])

    def rating(self, trait: str) -> int:
        return self._start(trait) + self.dots.get(trait, 0)

    def left(self, group: Group) -> int:
        """Of the group's own points."""
        return max(0, group.points - sum(min(group.free_up_to, self.dots.get(trait, 0)) for trait in group.traits))

    @property
    def freebies(self) -> int:
        """Those that are left."""

        def cost(group: Group) -> int:
            dots = sum(self.dots.get(trait, 0) for trait in group.traits)
            return (dots - group.points + self.left(group)) * self.book.prices[group.sort]

        return self.budget.freebies - sum(map(cost, self.groups()))

    def changed(self, group: Group, trait: str, by: int) -> "Concept":
        if self.dots.get(trait, 0) + by < 0:
            raise Malformed("creation.lowest", least=self.rating(trait))
        then = structs.replace(self, dots={**self.dots, trait: self.dots.get(trait, 0) + by})
        if then.rating(trait) > group.most or max(map(then.rating, POOLS)) > 10:
            raise Malformed("creation.highest", most=group.most)
        if then.freebies < 0:
            raise Malformed("creation.spent", cost=self.book.prices[group.sort], left=self.freebies)
        return then

    def items(self) -> tuple[Item, ...]:
        """As `add` takes them."""
        groups = self.groups()
        gifts = [gift for group in groups if group.sort == "gifts" for gift in group.traits if self.rating(gift)]
        traits = [trait for group in groups if group.sort != "gifts" for trait in group.traits]
        traits += [*self.budget.starts, *(["humanity"] if self.budget.virtues else [])]
        ratings = {trait: self.rating(trait) for trait in traits if self.rating(trait) or Sheet("").rating(trait)}
        if "generation" in ratings:
            ratings["generation"] = WEAKEST - ratings["generation"]
        words = {key: getattr(self, key) for key in ("kind", "clan", "tribe", "auspice", "breed", "weapon")}
        if "breed" not in system_of(self.table).items:
            del words["breed"]
        return (
            *(Item(key, word) for key, word in words.items() if word),
            *(Item("trait", trait, rating) for trait, rating in ratings.items()),
            *(Item("power", gift) for gift in gifts),
        )
