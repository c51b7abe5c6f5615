"""What happened, as data. The log, the posts and the JSON report all read these."""

from collections.abc import Iterable, Mapping
from typing import Literal, TypeAlias

from msgspec import Struct

from .combatant import Source
from .message import Message
from .orders import Order

Part: TypeAlias = tuple[str, int]  # a source and what it adds
Origin: TypeAlias = Literal["drawn", "concealed", "typed"]
# Whom a note is meant for. `open` goes with a fighter's dice, `owner` with their blood and Willpower.
Audience: TypeAlias = Literal["all", "open", "owner", "gm"]
# With `outcome`, everyone saw a roll's result and only its player saw the dice. `involved` adds an action's targets.
Witnesses: TypeAlias = Literal["all", "outcome", "involved", "owner", "gm"]
GAP = "\ufffc"


def total(parts: Iterable[Part]) -> int:
    amount = 0
    for part in parts:  # three times as fast as sum() over a generator, and every roll comes here
        amount += part[1]
    return amount


class _Event(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False, tag=str.lower, tag_field="is"):
    """Who saw it is settled as it happens, so hiding or revealing someone later changes nothing."""

    seen_by: Witnesses = "all"
    unseen: tuple[int, ...] = ()  # those in it who were hidden
    veiled: Mapping[str, str] = {}  # each of its texts that names the hidden, with a GAP for each name


class Began(_Event, frozen=True):
    round: int
    surprise: bool = False


class Declared(_Event, frozen=True):
    who: int
    orders: tuple[Order, ...]
    source: Source


class Acted(_Event, frozen=True):
    """Opens an action: what follows belongs to it."""

    message: Message
    who: int = 0
    targets: tuple[int, ...] = ()
    attack: bool = False


class Noted(_Event, frozen=True):
    message: Message
    who: int = 0
    target: int = 0
    audience: Audience = "all"
    aside: bool = False  # stands alone, outside any action
    heading: bool = False


class Rolled(_Event, frozen=True):
    who: int
    kind: str
    faces: tuple[int, ...]
    pool: tuple[Part, ...]
    difficulty: tuple[Part, ...] = ()  # none for a die that is only added up
    free: tuple[Part, ...] = ()
    against: int = 0  # the difficulty once it is kept within bounds
    successes: int = 0
    botch: bool = False
    origin: Origin = "drawn"
    address: str = ""


class Thrown(_Event, frozen=True):
    who: int
    kind: str
    sign: str
    total: tuple[Part, ...] = ()  # given when the signs were equal
    origin: Origin = "drawn"
    address: str = ""


class Narrated(_Event, frozen=True):
    text: str
    before: int = 0  # the action of the post that it introduces, if it was written afterwards


class Published(_Event, frozen=True):
    revealed: str = ""
    words: str = ""
    seal: str = ""
    strict: bool = False  # which the seals of format 1 were not


Event: TypeAlias = Began | Declared | Acted | Noted | Rolled | Thrown | Narrated | Published
