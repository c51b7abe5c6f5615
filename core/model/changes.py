"""The difference between two states, as facts. Replaying them takes no rule.

So a rule that is mended later never alters a saved fight.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TypeAlias, TypedDict, get_type_hints

from msgspec import Struct, structs

from .fight import Fight
from .fighter import Fighter

if TYPE_CHECKING:
    FighterFields: TypeAlias = dict[str, Any]
    FightFields: TypeAlias = dict[str, Any]
else:
    # Made from the state's own types, so that a save is checked field by field as it is read.
    FighterFields = TypedDict("FighterFields", get_type_hints(Fighter), total=False)
    FightFields = TypedDict("FightFields", get_type_hints(Fight), total=False)


class Change(Struct, frozen=True, omit_defaults=True, gc=False):
    fight: FightFields = {}
    joined: tuple[Fighter, ...] = ()
    fighters: dict[int, FighterFields] = {}


def _differing(old: Struct, new: Struct) -> dict[str, Any]:
    fields = zip(new.__struct_fields__, structs.astuple(old), structs.astuple(new), strict=True)
    return {name: now for name, was, now in fields if was is not now and name != "fighters" and was != now}


def compare(old: Fight, new: Fight) -> Change:
    known = old.fighters
    return Change(
        _differing(old, new),
        tuple(fighter for number, fighter in new.fighters.items() if number not in known),
        {n: _differing(was, new[n]) for n, was in known.items() if was != new[n]},
    )


def evolve(fight: Fight, changes: Iterable[Change]) -> Fight:
    fighters = dict(fight.fighters)
    fields: dict[str, Any] = {}
    for change in changes:
        fields.update(change.fight)
        for fighter in change.joined:
            fighters[fighter.number] = fighter
        for number, changed in change.fighters.items():
            fighters[number] = structs.replace(fighters[number], **changed)
    return structs.replace(fight, **fields, fighters=fighters)
