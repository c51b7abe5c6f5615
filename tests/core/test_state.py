"""The state cannot be changed behind the journal's back."""

from collections.abc import Mapping
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

import msgspec
from msgspec import Struct

from helpers import BRAWL, ORDERS, played
from nightpost.core.model.chronicle import Chronicle
from nightpost.core.model.mutable import Mutable


def read_only(hint, met):
    """Whether mypy refuses every change to a value of this type."""
    origin = get_origin(hint)
    if hint in (int, float, str, bool, NoneType, Ellipsis, *met) or origin is Literal:
        return True
    if origin in (tuple, frozenset, Mapping, Union, UnionType):
        return all(read_only(part, met) for part in get_args(hint))
    met.add(hint)
    frozen = isinstance(hint, type) and issubclass(hint, Struct) and hint.__struct_config__.frozen
    return frozen and all(read_only(field.type, met) for field in msgspec.structs.fields(hint))


def shared_and_changeable(value, twin):
    """The fields, at any depth, that a copy shares although a rule could change them in place."""
    for name, hint in get_type_hints(type(value)).items():
        mine, theirs = getattr(value, name), getattr(twin, name)
        if mine is theirs and not read_only(hint, set()):
            yield name
        elif isinstance(mine, Mutable):
            yield from shared_and_changeable(mine, theirs)
        elif isinstance(mine, dict):
            for key in (key for key, each in mine.items() if isinstance(each, Mutable)):
                yield from shared_and_changeable(mine[key], theirs[key])


def test_a_copy_shares_nothing_that_can_change_but_those_offstage():
    chronicle = played(f"{BRAWL}add thug\nremove Thug 2\nround\n{ORDERS}step").chronicle
    assert list(shared_and_changeable(chronicle, chronicle.copy())) == ["offstage"]


def test_those_offstage_are_only_handed_out_as_copies():
    chronicle = played("add thug\nremove Thug").chronicle
    before = msgspec.json.encode(chronicle)
    chronicle[1].spend("willpower", 1)
    assert msgspec.json.encode(chronicle) == before


def test_a_field_that_is_added_later_is_copied_too():
    class Later(Chronicle):
        rumours: dict[str, list[str]] = msgspec.field(default_factory=dict)

    state = Later("", "", rumours={"docks": ["a wolf"]})
    state.copy().rumours["docks"].append("two wolves")
    assert state.rumours == {"docks": ["a wolf"]}
