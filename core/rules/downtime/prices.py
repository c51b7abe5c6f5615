"""What experience can buy for a character, and at what price."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from ...data import Entry, load
from ...model.character import VIRTUES, Sheet
from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...text import squashed
from ...wording import GLOSSARY
from ..book.catalogue import PATHS
from ..book.creatures import creature, pool_size
from ..book.powers import Power
from ..systems import system_of
from .conscience import has_humanity

_HIGHEST = {"virtue": 5, "path": 5} | dict.fromkeys(("willpower", "humanity", "rage", "gnosis"), 10)
_DISCIPLINE_OF = {path: discipline for discipline, paths in PATHS.items() for path in paths}


class Tariff(Entry, frozen=True):
    times: int = 0
    first: int = 0
    dots: tuple[int, ...] = ()

    def after(self, rating: int) -> int:
        if self.dots:
            return self.dots[min(rating, len(self.dots) - 1)]
        return self.times * rating or self.first or self.times


class Experience(Entry, frozen=True):
    prices: Mapping[str, Mapping[str, Tariff]]
    disciplines: Mapping[str, tuple[str, ...]]
    gifts: Mapping[str, tuple[str, ...]]


class Quote(NamedTuple):
    what: str
    rating: int  # the one that it buys; 0 for a Gift
    cost: int | None  # None if it has no usual price
    tariff: str = ""
    most: int = 0  # the highest rating, or the highest rank of Gift, that is open to them; 0 for any


@cache
def experience() -> Experience:
    return load("experience", Experience)


def named_in(text: str, glossary: str) -> str:
    """The clan, tribe or auspice that a sheet's own words name, as `Brujah antitribu` does."""
    flat = squashed(text)
    return next((term for term, spelt in GLOSSARY[glossary].items() if any(squashed(s) in flat for s in spelt)), "")


def paths_of(sheet: Sheet, discipline: str) -> dict[str, int]:
    """The primary one first. It rises with its Discipline."""
    paths = PATHS.get(discipline, ())
    known = {path: sheet.rating(path) for path in sorted(paths, key=sheet.rating, reverse=True) if sheet.rating(path)}
    return known or dict.fromkeys(paths[:1] if sheet.rating(discipline) else (), sheet.rating(discipline))


def discipline_of(trait: str) -> str:
    return _DISCIPLINE_OF.get(trait, trait)


def quote_trait(chronicle: Chronicle, fighter: Combatant, trait: str) -> Quote:
    system, sheet, tariff = system_of(chronicle), fighter.sheet, _tariff_of(chronicle, fighter, trait)
    rating, most = pool_size(sheet, trait), _HIGHEST.get(tariff) or system.trait_maximum(sheet, trait)
    if trait in _DISCIPLINE_OF:
        rating = paths_of(sheet, discipline_of(trait)).get(trait, 0)
        most = min(most, sheet.rating(discipline_of(trait)) or -1)
    price = experience().prices[system.name].get(tariff)
    return Quote(trait, rating + 1, price.after(rating), tariff, most) if price else Quote(trait, rating + 1, None)


def _tariff_of(chronicle: Chronicle, fighter: Combatant, trait: str) -> str:
    if trait in GLOSSARY["attribute"]:
        return "" if trait in system_of(chronicle).idle_traits else "attribute"
    if trait in GLOSSARY["ability"]:
        return "ability"
    if trait in GLOSSARY["discipline"] and creature(fighter).undead:
        if trait in _DISCIPLINE_OF:
            return "path"
        own = experience().disciplines.get(named_in(fighter.sheet.clan, "clan"))
        return "clanless" if not own else "in-clan" if trait in own else "out-of-clan"
    if trait in (*VIRTUES, "humanity") and has_humanity(fighter):
        return "virtue" if trait in VIRTUES else trait
    return trait if trait in creature(fighter).pools else ""


def quote_gift(chronicle: Chronicle, fighter: Combatant, gift: Power) -> Quote:
    sheet, lists = fighter.sheet, experience().gifts
    lineage = (sheet.breed, named_in(sheet.auspice, "auspice"), named_in(sheet.tribe, "tribe"))
    tariff = "own-gift" if any(gift.name in lists.get(each, ()) for each in lineage) else "other-gift"
    price = experience().prices[system_of(chronicle).name].get(tariff)
    if price and gift.sort == "gift" and "gnosis" in creature(fighter).pools:
        return Quote(gift.name, 0, price.after(gift.rank), tariff, sheet.rating("rank"))
    return Quote(gift.name, 0, None)


def on_offer(chronicle: Chronicle, fighter: Combatant) -> Iterator[Quote]:
    """All that has a usual price, and is within their limits."""
    for trait in GLOSSARY["trait"]:
        if (quote := quote_trait(chronicle, fighter, trait)).cost and quote.rating <= quote.most:
            yield quote
    for gift in system_of(chronicle).powers(chronicle).values():
        quote = quote_gift(chronicle, fighter, gift)
        if quote.cost and gift.name not in fighter.sheet.powers and gift.rank <= (quote.most or gift.rank):
            yield quote
