"""The difference between two states, as facts. Replaying them takes no rule.

So a rule that is mended later never alters a saved fight.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TypeAlias, TypedDict, get_type_hints

from msgspec import Struct, structs

from .annals import Annal
from .character import Character
from .chronicle import Chronicle, not_in
from .combatant import Combatant
from .scene import Scene

if TYPE_CHECKING:
    ChronicleFields: TypeAlias = dict[str, Any]
    SceneFields: TypeAlias = dict[str, Any]
    CombatantFields: TypeAlias = dict[str, Any]
else:
    # Made from the state's own types, so that a save is checked field by field as it is read.
    ChronicleFields = TypedDict("ChronicleFields", get_type_hints(Chronicle), total=False)
    SceneFields = TypedDict("SceneFields", get_type_hints(Scene), total=False)
    CombatantFields = TypedDict("CombatantFields", get_type_hints(Combatant), total=False)

_APART = ("scene", "offstage", "combatants", "annals")  # these have their own places in a change


class Change(Struct, frozen=True, omit_defaults=True, gc=False):
    chronicle: ChronicleFields = {}
    scene: SceneFields = {}
    joined: tuple[Combatant, ...] = ()
    combatants: dict[int, CombatantFields] = {}
    offstage: tuple[Character, ...] = ()  # those who left the scene, or changed outside it
    annals: tuple[Annal, ...] = ()  # the new ones


def _differing(old: Struct, new: Struct) -> dict[str, Any]:
    fields = zip(new.__struct_fields__, structs.astuple(old), structs.astuple(new), strict=True)
    return {name: now for name, was, now in fields if was is not now and name not in _APART and was != now}


def compare(old: Chronicle, new: Chronicle) -> Change:
    before, after = old.scene.combatants, new.scene.combatants
    away = () if old.offstage is new.offstage else not_in(old.offstage, new.offstage)
    return Change(
        _differing(old, new),
        _differing(old.scene, new.scene),
        tuple(fighter for number, fighter in after.items() if number not in before),
        {n: _differing(was, after[n]) for n, was in before.items() if n in after and was != after[n]},
        tuple([each for each in away if old.offstage.get(each.number) != each]),
        new.annals[len(old.annals) :],
    )


def evolve(chronicle: Chronicle, changes: Iterable[Change]) -> Chronicle:
    combatants, offstage, annals = dict(chronicle.scene.combatants), dict(chronicle.offstage), list[Annal]()
    moved = False  # else the bench stays the same object, and what was worked out from it still holds
    of_chronicle: dict[str, Any] = {}
    of_scene: dict[str, Any] = {}
    for change in changes:
        of_chronicle.update(change.chronicle)
        of_scene.update(change.scene)
        for fighter in change.joined:
            combatants[fighter.number] = fighter
            moved |= offstage.pop(fighter.number, None) is not None
        for number, changed in change.combatants.items():
            combatants[number] = structs.replace(combatants[number], **changed)
        for character in change.offstage:
            offstage[character.number] = character
            combatants.pop(character.number, None)
            moved = True
        annals += change.annals
    scene = structs.replace(chronicle.scene, **of_scene, combatants=combatants)
    of_chronicle |= {"offstage": offstage if moved else chronicle.offstage, "annals": chronicle.annals + tuple(annals)}
    return structs.replace(chronicle, **of_chronicle, scene=scene)
