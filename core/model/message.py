"""What the game has to say, as data. `wording` turns it into a sentence."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeAlias

from msgspec import Struct


class Message(Struct, frozen=True, omit_defaults=True, gc=False):
    key: str
    args: Mapping[str, Arg] = {}


Arg: TypeAlias = int | str | tuple[str, ...] | Message


def message(key: str, /, **args: Arg) -> Message:
    return Message(key, args)
