"""The whole state of a game."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, TypeAlias

from msgspec import Struct, structs

from .fighter import Fighter
from .gear import Gear
from .message import Message
from .orders import Order, Verb

Phase: TypeAlias = Literal["between", "declaring", "resolving"]
Turn: TypeAlias = tuple[int, int]  # a fighter's number, and which of their actions
Beat: TypeAlias = tuple[Turn, ...]  # turns that happen at once


class Fight(Struct, omit_defaults=True):
    """Only `decide` changes a fight, and only its own copy."""

    secret: str
    concealed_secret: str  # for concealed rolls; never revealed
    rules: str = "forum"
    options: dict[str, str] = {}  # only what the GM has set
    gear: dict[str, Gear] = {}
    fighters: dict[int, Fighter] = {}
    opening: tuple[Fighter, ...] = ()  # everyone as the scene began, for a rematch
    round: int = 0
    clock: int = 0  # rounds since the game began: unlike `round`, it never repeats a dice address
    phase: Phase = "between"
    order: tuple[int, ...] = ()  # fastest first
    surprise: tuple[int, ...] = ()
    beats: tuple[Beat, ...] = ()  # what is left of the pass under way
    question: Message | None = None
    answers: tuple[bool, ...] = ()  # to the questions that this beat has already asked
    stepping: bool = False
    words: str | None = None  # the players' dice words, once fixed
    sealed: bool = False  # whether the hash of `secret` has been published
    published: int = 0
    oracle_rolls: int = 0

    def copy(self) -> Fight:
        return structs.replace(self, fighters={number: f.copy() for number, f in self.fighters.items()})

    def __getitem__(self, number: int) -> Fighter:
        return self.fighters[number]

    def on(self, setting: str) -> bool:
        return self.options.get(setting) == "on"

    @property
    def strict(self) -> bool:
        return self.on("strict") or self.on("solo")

    @property
    def roster(self) -> list[Fighter]:
        return [fighter for fighter in self.fighters.values() if fighter.state != "removed"]

    @property
    def queue(self) -> list[Fighter]:
        """Those in this round, fastest first."""
        return [f for number in self.order if (f := self.fighters[number]).state != "removed"]

    @property
    def awaited(self) -> list[Fighter]:
        """Those who have yet to declare, the next one first."""
        if self.phase == "between":
            return []
        fighters = self.fighters
        return [f for n in reversed(self.order) if not (f := fighters[n]).declared and f.able]

    @property
    def sides_standing(self) -> set[str]:
        return {fighter.side for fighter in self.fighters.values() if fighter.state == "up"}

    @property
    def decided(self) -> bool:
        """Whether there were several sides, and at most one is left."""
        return len(self.sides_standing) < 2 <= len({fighter.side for fighter in self.roster})

    def trying(self, fighter: Fighter, orders: tuple[Order, ...] | None, verbs: Mapping[str, Verb]) -> Fighter:
        """A copy of a fighter under these orders, or their own. Between rounds, the last round is forgotten."""
        if self.phase == "between":
            return fighter.with_orders(orders or (), verbs)
        return fighter.copy() if orders in (None, fighter.orders) else fighter.with_orders(orders or (), verbs)

    def foes(self, fighter: Fighter) -> list[Fighter]:
        side = fighter.side
        return [other for other in self.fighters.values() if other.state == "up" and other.side != side]
