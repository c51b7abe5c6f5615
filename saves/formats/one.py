"""Format 1, as it was released. Never change it: a save leaves out every field that is at its default."""

from __future__ import annotations

from typing import Any, Literal, TypeAlias

from msgspec import Struct

Json: TypeAlias = dict[str, Any]  # what has kept its shape: gear, messages, and events but for their fighters


class Condition(Struct, frozen=True):
    kind: Literal["attacked", "wounds", "blood", "ask"]
    amount: int = 0
    text: str = ""


class Order(Struct, frozen=True):
    verb: str
    targets: tuple[int, ...] = ()
    weapon: str = ""
    subject: str = ""
    amount: int = 0
    flags: tuple[str, ...] = ()
    fallback: int = 0
    after: int = 0
    distance: int | None = None
    dice: int = 0
    bonus: int = 0
    difficulty: int = 0
    harder: int = 0
    steps: int = 0
    bid: int = 0
    retests: tuple[str, ...] = ()
    naming: str = ""
    roll: tuple[str, ...] = ()
    against: tuple[str, ...] = ()
    cost: int = 0
    pool: str = ""
    condition: Condition | None = None
    otherwise: Order | None = None


class Sheet(Struct, frozen=True):
    name: str
    kind: Literal["mortal", "ghoul", "vampire", "werewolf"] = "mortal"
    traits: dict[str, int] = {}
    weapons: tuple[str, ...] = ()
    armor: int = 0
    armor_kind: str = ""
    track: str = ""
    breed: str = "homid"
    marks: tuple[str, ...] = ()
    flaws: tuple[str, ...] = ()
    side: str = ""
    tactic: str = ""
    aliases: tuple[str, ...] = ()


class Effect(Struct, frozen=True):
    on: str
    amount: int
    until: int = 0  # the clock of its last round; 0 lasts the scene
    label: str = ""
    boost: bool = False


class Fighter(Struct, frozen=True):
    number: int  # given again after an undo
    sheet: Sheet
    seat: int = 0
    state: Literal["up", "incapacitated", "torpor", "staked", "dead", "fled", "removed"] = "up"
    wounds: tuple[int, int, int] = (0, 0, 0)
    pools: dict[str, int] = {}
    conditions: dict[str, int] = {}
    effects: tuple[Effect, ...] = ()
    form: str = "homid"
    in_hand: str = ""
    typed: tuple[tuple[str, tuple[int, ...]], ...] = ()
    word: str = ""
    standing: tuple[Order, ...] = ()
    previous: tuple[Order, ...] = ()
    post: str = ""
    posted_at: int = 0
    initiative: int = 0
    declared: Literal["", "own", "standing", "tactics"] = ""
    upkeep: tuple[Order, ...] = ()
    actions: tuple[Order, ...] = ()
    done: tuple[int, ...] = ()
    ruled: str = ""
    rolls: dict[str, int] = {}
    tally: dict[str, int] = {}


class Fight(Struct, frozen=True):
    secret: str
    concealed_secret: str
    rules: Literal["forum", "revised", "v20", "larp"] = "forum"
    options: dict[str, str] = {}
    gear: dict[str, Json] = {}
    fighters: dict[int, Fighter] = {}
    opening: tuple[Fighter, ...] = ()
    round: int = 0
    clock: int = 0
    phase: Literal["between", "declaring", "resolving"] = "between"
    order: tuple[int, ...] = ()
    surprise: tuple[int, ...] = ()
    beats: tuple[tuple[tuple[int, int], ...], ...] = ()
    question: Json | None = None
    answers: tuple[bool, ...] = ()
    stepping: bool = False
    words: str | None = None
    sealed: bool = False
    published: int = 0
    oracle_rolls: int = 0


class Change(Struct, frozen=True):
    fight: Json = {}  # the fields that changed
    joined: tuple[Fighter, ...] = ()
    fighters: dict[int, Json] = {}


class Did(Struct, frozen=True, tag="did", tag_field="is"):
    said: str
    change: Change
    events: tuple[Json, ...] = ()
    post: tuple[str, ...] = ()


class Undo(Struct, frozen=True, tag="undo", tag_field="is"):
    pass


class Redo(Struct, frozen=True, tag="redo", tag_field="is"):
    pass


Record: TypeAlias = Did | Undo | Redo
