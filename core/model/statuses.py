"""What bends the rules for a fighter: a power, a form, a boost, or an effect that the GM typed.

A roll need not know them: it asks what is added at a point, or whether something is granted.
"""

from typing import Literal, TypeAlias

from msgspec import Struct, structs

Point: TypeAlias = Literal["trait", "dice", "successes", "difficulty", "damage", "soak", "initiative", "actions"]

Grant: TypeAlias = Literal[
    "claw",  # may attack with claws
    "bite",  # may bite someone who is not held
    # Live action.
    "acts-first",  # the first action is on count 1
    "outruns",  # escapes from those with no more dots than were used
    "lethal-blows",  # bare hands may deal lethal damage
    "last-retest",
    "bomb",
    "keeps-bid",  # a lost challenge costs no trait
    "wins-ties",
    "numb",  # feels nothing worse than Bruised, and stands on the Incapacitated box
    "extra-box",
    "softens",  # a test turns one aggravated level lethal
    "shrugs",  # a test drops one lethal or bashing level
    "aegis",  # a permanent Willpower point cancels the round's damage
]

_NAMED: tuple[Point, ...] = ("dice", "difficulty", "damage", "soak", "initiative")
EFFECT = "effect"  # the source of what the GM types
BOOST = "boost"


class Modifier(Struct, frozen=True, omit_defaults=True, gc=False):
    at: Point
    by: int
    trait: str = ""  # the one that it changes, at that point
    on: frozenset[str] = frozenset()  # only for a roll that involves all of these: traits, `damage`, `close`


class Status(Struct, frozen=True, omit_defaults=True, gc=False):
    source: str
    modifiers: tuple[Modifier, ...] = ()
    grants: tuple[Grant, ...] = ()
    rounds: int = 0  # that are left, the one under way included; 0 lasts the scene
    label: str = ""  # the GM's own name for it
    level: int = 0  # the dots or points that it takes up this round
    waiting: bool = False  # it only counts from the next round


def effect(on: str, by: int, rounds: int = 0, label: str = "", source: str = EFFECT) -> Status:
    """`on` is a trait, or one of the points that the GM may name."""
    modifier = next((Modifier(point, by) for point in _NAMED if point == on), Modifier("trait", by, on))
    return Status(source, (modifier,), rounds=rounds, label=label)


def a_round_later(statuses: tuple[Status, ...]) -> tuple[Status, ...]:
    return tuple(
        [_aged(status) if status.rounds or status.level else status for status in statuses if status.rounds != 1]
    )


def _aged(status: Status) -> Status:
    return structs.replace(status, rounds=max(0, status.rounds - 1), level=0, waiting=False)
