"""A solo chronicle under way. It holds the goal and the scenes that were drawn, so it never needs their files again."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from msgspec import Struct

from .character import Sheet

When: TypeAlias = Literal[
    "lead", "hunt", "low", "trouble", "hunger", "heat", "grudge", "guilt", "won", "fallen", "torpor", "lair", "verdict"
]  # fmt: skip
Stage: TypeAlias = Literal["deeds", "scene", "training", "trained", "fight", "over"]
Ending: TypeAlias = Literal["", "won", "late", "dead", "exposed", "beast", "broken"]


class _Entry(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Effects(_Entry, frozen=True):
    text: str = ""
    clues: int = 0
    heat: int = 0
    xp: int = 0
    gain: Mapping[str, int] = {}  # by pool
    wounds: int = 0
    nights: int = 0  # that are lost
    sin: bool = False
    atones: bool = False
    hunts: bool = False  # by the usual roll
    rises: bool = False
    slays: bool = False  # the fallen foes
    settles: bool = False  # the grudge
    weapon: str = ""
    armor: int = 0
    ally: str = ""  # a template, for the next fight
    fight: Literal["", "even", "ambush", "ambushed", "frenzy"] = ""


class Choice(_Entry, frozen=True):
    text: str
    roll: tuple[str, ...] = ()
    difficulty: int = 5
    successes: int = 2
    cost: Mapping[str, int] = {}
    # Who is offered it.
    kinds: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()  # a dot in any of these
    clues: int = 0
    foes: Literal["", "fallen", "alive"] = ""
    win: Effects = Effects()
    lose: Effects = Effects()


class Situation(_Entry, frozen=True):
    when: When
    title: str
    text: str
    kinds: tuple[str, ...] = ()
    choices: tuple[Choice, ...] = ()
    band: str = ""
    danger: str = "fair"
    ground: str = ""
    spoils: Effects = Effects()  # of its fight


class Goal(_Entry, frozen=True):
    title: str
    opening: str
    lair: str
    won: str
    lost: str
    band: str
    ground: str = ""
    kinds: tuple[str, ...] = ()
    revelations: tuple[str, ...] = ()


class Quest(Struct, frozen=True, omit_defaults=True):
    hero: int
    par: Sheet  # the hero as they began, then as they were halfway. Foes are tuned to it, so experience tells
    goal: Goal
    rival: str
    first_night: int
    stage: Stage = "deeds"
    deeds: int = 0  # left tonight. On the last, the rival may be faced once more than they allow
    clues: int = 0
    revealed: int = 0
    heat: int = 0  # how near the Masquerade or the Veil is to breaking
    sins: int = 0  # that are not atoned for
    fights: int = 0
    defeats: int = 0
    grudges: tuple[int, ...] = ()  # foes who got away
    ally: str = ""
    leads: tuple[Situation, ...] = ()  # tonight's
    seen: tuple[str, ...] = ()  # marks of the scenes that were drawn, the latest last
    scene: Situation | None = None
    cast: tuple[int, ...] = ()  # those who were brought on for it
    odds: tuple[float, float] = (0.0, 0.0)  # to win its fight, and to die in it
    steps: int = 0  # each draws from its own seed, so an undo gives the same again
    ending: Ending = ""
