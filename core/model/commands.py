"""Everything that changes a game. Typing, forms, pasted posts and tactics all end here."""

from typing import Literal, TypeAlias

from msgspec import Struct

from .character import Intention
from .combatant import Beast
from .definitions import Definition
from .gear import Gear
from .ground import Place
from .health import Wound
from .orders import Do, Order


class Command(Struct, frozen=True):
    """Changes the fight, through `decide`."""


class Item(Struct, frozen=True):
    """One entry of `add` or `edit`, such as `weapon knife` or `willpower 3/6`."""

    key: str
    word: str = ""
    number: int = 0
    out_of: int | None = None
    on: bool = True
    text: str = ""  # what a specialty is in, or what a weapon is called


class Overrule(Command, frozen=True):
    command: Command


class Rules(Command, frozen=True):
    preset: str


class Set(Command, frozen=True):
    option: str
    value: str


class Define(Command, frozen=True):
    gear: Gear


class Adopt(Command, frozen=True):
    definition: Definition


class Lay(Command, frozen=True):
    place: Place


class Clear(Command, frozen=True):
    place: str = ""  # or the whole ground


class Add(Command, frozen=True):
    name: str
    items: tuple[Item, ...]
    aliases: tuple[str, ...] = ()


class Edit(Command, frozen=True):
    who: int
    items: tuple[Item, ...]


class Remove(Command, frozen=True):
    who: int


class Reveal(Command, frozen=True):
    who: int


class Alias(Command, frozen=True):
    who: int
    aliases: tuple[str, ...]


class Feed(Command, frozen=True):
    who: int
    blood: int


class Repair(Command, frozen=True):
    who: int


class Affect(Command, frozen=True):
    who: int
    on: str
    amount: int
    rounds: int = 0
    label: str = ""


class Dispel(Command, frozen=True):
    who: int
    power: str = ""


class Harm(Command, frozen=True):
    who: int
    levels: int
    type: str
    cause: str = ""
    soaked: bool = True
    difficulty: int = 6  # of the soak


class Rest(Command, frozen=True):
    who: int
    nightly: bool = False  # as one of tonight's chores, where the GM's own `rest` is a day apart


class End(Command, frozen=True):
    pass


class Rematch(Command, frozen=True):
    pass


class Round(Command, frozen=True):
    surprise: tuple[int, ...] = ()


class Declare(Command, frozen=True):
    who: int
    orders: tuple[Order, ...]


class DeclareAll(Command, frozen=True):
    group: tuple[int, ...]
    orders: tuple[Order, ...]


class Skip(Command, frozen=True):
    who: int


class Standing(Command, frozen=True):
    who: int
    orders: tuple[Order, ...]


class Auto(Command, frozen=True):
    who: int = 0


class Resolve(Command, frozen=True):
    stepping: bool = False


class Answer(Command, frozen=True):
    yes: bool


Verdict: TypeAlias = Literal["default", "turn", "flee", "dice", "damage", "nothing"]


class Settle(Command, frozen=True):
    """The outcome of the ruling that the round waits for."""

    verdict: Verdict
    amount: int = 0  # the successes, if none is given
    type: Wound = "lethal"
    target: int = 0  # in place of the ruling's own
    text: str = ""  # narration


class Posted(Command, frozen=True):
    """Keeps a player's post as it was pasted: forums allow silent edits."""

    who: int
    text: str
    private: str = ""


class Narrate(Command, frozen=True):
    text: str
    before: int = 0


class Note(Command, frozen=True):
    text: str


class Word(Command, frozen=True):
    who: int
    word: str


class Publish(Command, frozen=True):
    next_secret: str


# Between fights.


class Title(Command, frozen=True):
    text: str


class Bench(Command, frozen=True):
    who: int


class Join(Command, frozen=True):
    who: int


class Night(Command, frozen=True):
    days: int = 1
    hunting: bool = False  # the players' vampires have their usual night when they are hurt or run low


class Mend(Command, frozen=True):
    who: int
    blood: int  # 0 for all that is of use and can be spared
    type: str = ""


class Hunt(Command, frozen=True):
    who: int
    traits: tuple[str, ...] = ()
    difficulty: int = 0


class Degenerate(Command, frozen=True):
    who: int
    difficulty: int = 0


class Award(Command, frozen=True):
    group: tuple[int, ...]
    amount: int
    reason: str = ""


class Raise(Command, frozen=True):
    who: int
    what: str
    gift: bool = False
    cost: int | None = None  # in place of the usual one


Chore: TypeAlias = Mend | Hunt | Rest | Raise


class Plan(Command, frozen=True):
    """What one character does with the night."""

    who: int
    chores: tuple[Chore, ...]


class Intend(Command, frozen=True):
    """Keeps a plan until the night is played: replies come over days."""

    who: int
    intention: Intention


# Tabletop only.


class ChangeAction(Command, frozen=True):
    who: int
    order: Order


class TypeDice(Command, frozen=True):
    who: int
    kind: str
    faces: tuple[int, ...]


class Roll(Command, frozen=True):
    who: int
    order: Do


class Frenzy(Command, frozen=True):
    who: int
    kind: Beast
    difficulty: int = 0


class Calm(Command, frozen=True):
    who: int


class ShakeOff(Command, frozen=True):
    who: int


# Live action only.


class Throw(Command, frozen=True):
    who: int
    signs: tuple[str, ...]


class Challenge(Command, frozen=True):
    who: int
    target: int
    category: str
    kind: Literal["challenge", "static", "simple"] = "challenge"
    retests: tuple[str, ...] = ()
