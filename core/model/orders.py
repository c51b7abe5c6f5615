"""What a fighter means to do in a round."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct


class Condition(Struct, frozen=True, omit_defaults=True, gc=False):
    """`ask` is put to the GM; the engine decides the others."""

    kind: Literal["attacked", "wounds", "blood", "ask"]
    amount: int = 0
    text: str = ""


class Order(Struct, frozen=True, omit_defaults=True, gc=False):
    """One verb with its details. Fighters go by number, and 0 is nobody."""

    verb: str
    targets: tuple[int, ...] = ()
    weapon: str = ""
    subject: str = ""  # a trait, a form, a grade of cover, a damage type, or the text of `do`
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

    @property
    def target(self) -> int:
        return self.targets[0] if self.targets else 0

    @property
    def branches(self) -> tuple[Order, ...]:
        """Everything that this order may turn out to be."""
        return (self, self.otherwise) if self.otherwise else (self,)


Orders: TypeAlias = tuple[Order, ...]


class Verb(Struct, frozen=True):
    """How a verb is worded and when it is played. The parser and the forms both read this."""

    role: Literal["attack", "action", "reaction", "upkeep"]
    target: Literal["none", "optional", "one", "many"] = "none"
    subject: str = ""  # the glossary that its subject comes from, or "text"
    subjects: tuple[str, ...] = ()
    counted: bool = False
    takes: tuple[str, ...] = ()


def upkeep_and_actions(
    orders: Sequence[Order], verbs: Mapping[str, Verb]
) -> tuple[tuple[Order, ...], tuple[Order, ...]]:
    upkeep = tuple([order for order in orders if verbs[order.verb].role == "upkeep"])
    return upkeep, tuple([order for order in orders if verbs[order.verb].role != "upkeep"])


WAIT = Order("wait")
