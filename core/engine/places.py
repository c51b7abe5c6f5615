"""Laying the ground."""

from .. import limits
from ..model.commands import Clear, Lay
from ..refusal import Malformed
from ..rules.shared.table import Table
from ..syntax.names import all_names, check_name, key


def lay(table: Table, command: Lay) -> None:
    """A place that is laid again moves, and leaves those who stood there where they are."""
    scene, place = table.scene, command.place
    check_name(place.name)
    if number := all_names(table.chronicle).get(key(place.name)):
        raise Malformed("name.taken", name=place.name, owner=table.chronicle[number].name)
    others = [other for other in scene.places if key(other.name) != key(place.name)]
    limits.within(len(others) + 1, limits.PLACES, "places")
    scene.places = tuple(sorted([*others, place], key=lambda each: each.at))
    table.tell_gm("place.laid", place=place.name, metres=place.at)


def clear(table: Table, command: Clear) -> None:
    scene = table.scene
    if not scene.places:
        raise Malformed("place.none")
    scene.places = tuple(place for place in scene.places if command.place not in ("", place.name))
    table.tell_gm("place.gone" if scene.places else "place.cleared", place=command.place)
