"""Finding what a fighter carries, among the system's gear and the GM's own."""

from collections.abc import Mapping

from msgspec import structs

from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.gear import SILVER, Track, Weapon
from ..book.creatures import creature


def find_weapon(chronicle: Chronicle, stock: Mapping[str, Weapon], name: str) -> Weapon | None:
    """The GM's own definition comes before the system's. Any weapon may be silver."""
    if isinstance(own := chronicle.gear.get(name), Weapon):
        return own
    if name in stock or not name.startswith(SILVER):
        return stock.get(name)
    plain = find_weapon(chronicle, stock, name.removeprefix(SILVER))
    return structs.replace(plain, name=name, tags=(*plain.tags, "silver")) if plain else None


def own_track(chronicle: Chronicle, fighter: Combatant) -> tuple[int, ...]:
    """The penalties of boxes that the GM or the creature's kind gives, in place of the system's."""
    own = chronicle.gear.get(fighter.sheet.track) if fighter.sheet.track else None
    if isinstance(own, Track):
        return own.penalties
    track = creature(fighter).track
    return track and tuple(map(abs, track))  # sheets write a penalty with its minus sign


def carried(chronicle: Chronicle, fighter: Combatant, name: str) -> str:
    """`knife` also means a silver one or a Bowie, to a fighter who has no other."""
    weapons = fighter.sheet.weapons
    if name in weapons:
        return name
    alike = (
        each for each in (fighter.in_hand, *weapons) if name in (each.removeprefix(SILVER), _like(chronicle, each))
    )
    return next(alike, name)


def _like(chronicle: Chronicle, name: str) -> str:
    own = chronicle.gear.get(name)
    return own.like if isinstance(own, Weapon) else ""
