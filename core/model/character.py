"""A character: the sheet, and all of their state that outlives a fight."""

from collections.abc import Mapping
from typing import Literal, TypeAlias, get_args

from msgspec import Struct, field, structs

from .definitions import Definition
from .health import Wounds
from .message import Message
from .mutable import Mutable
from .orders import Orders
from .statuses import Grant, Status

PHYSICAL = ("strength", "dexterity", "stamina")
SOCIAL = ("charisma", "manipulation", "appearance")
MENTAL = ("perception", "intelligence", "wits")
ATTRIBUTES = (*PHYSICAL, *SOCIAL, *MENTAL)
VIRTUES = ("conscience", "self-control", "courage")
CATEGORIES = ("physical", "mental", "social")
CATEGORY_OF = dict.fromkeys(PHYSICAL, "physical") | dict.fromkeys(SOCIAL, "social") | dict.fromkeys(MENTAL, "mental")
DEFAULTS = {
    **dict.fromkeys(ATTRIBUTES, 2),
    **dict.fromkeys(VIRTUES, 3),
    **dict.fromkeys((*CATEGORIES, "willpower", "rage"), 5),
    "generation": 13,
    "humanity": 7,
}

State: TypeAlias = Literal["up", "incapacitated", "torpor", "staked", "dead", "fled", "removed"]
GONE: tuple[State, ...] = ("dead", "fled", "removed")

# What the GM can set by name.
Mark: TypeAlias = Literal["npc", "hidden", "open", "auto", "ambidextrous", "shield"]
MARKS: tuple[Mark, ...] = get_args(Mark)
CONDITIONS = ("stunned", "prone", "held", "claws")
STATES: tuple[State, ...] = ("up", "incapacitated", "torpor", "staked", "dead", "fled")
DESCRIPTIONS = ("clan", "tribe", "auspice", "morality")  # free text


class Sheet(Struct, frozen=True, omit_defaults=True):
    name: str
    kind: str = "mortal"
    traits: Mapping[str, int] = {}
    weapons: tuple[str, ...] = ()
    armor: int = 0
    armor_kind: str = ""
    track: str = ""
    breed: str = "homid"
    marks: tuple[Mark, ...] = ()
    flaws: tuple[str, ...] = ()
    side: str = ""
    tactic: str = ""
    aliases: tuple[str, ...] = ()
    powers: tuple[str, ...] = ()  # by name; a Discipline's come with its dots
    blood: int = 0  # the size of the pool, where the GM has set it
    own_kind: Definition | None = None  # if the GM has defined or changed the kind
    clan: str = ""
    tribe: str = ""
    morality: str = ""  # a Path, whose rating stands as Humanity
    xp: int = 0  # unspent
    specialties: Mapping[str, str] = {}  # by trait
    auspice: str = ""
    called: Mapping[str, str] = {}  # the club that is a crowbar

    def rating(self, trait: str) -> int:
        rating = self.traits.get(trait)
        return DEFAULTS.get(trait, 0) if rating is None else rating

    def with_rating(self, trait: str, rating: int) -> "Sheet":
        return structs.replace(self, traits={**self.traits, trait: rating})


class Recovery(Struct, frozen=True, array_like=True, gc=False):
    """The days spent in torpor, or on the next level that is to heal."""

    days: int = 0
    levels: int = 0  # lethal and aggravated: a new wound starts the count again


class LastHunt(Struct, frozen=True, array_like=True, gc=False):
    night: int = 0
    traits: tuple[str, ...] = ()
    difficulty: int = 0


class Intention(Struct, frozen=True, omit_defaults=True, gc=False):
    night: int = 0
    chores: str = ""  # in the command language
    post: str = ""  # if it came from one
    doubts: tuple[Message, ...] = ()


class Character(Mutable):
    number: int  # who they are: no other character of the game has had it, or will
    sheet: Sheet
    seat: int = 0  # the number in public dice addresses; the hidden have none, so no gap betrays them
    secret_seat: int = 0  # the number in concealed ones; unlike `number`, an undo gives it back, and so the same dice
    last_seen_as: str = ""  # while hidden, so that a new name stays secret
    state: State = "up"
    wounds: Wounds = Wounds()
    pools: dict[str, int] = field(default_factory=dict)  # what is left of blood, Willpower, a gun's rounds...
    statuses: tuple[Status, ...] = ()
    form: str = "homid"
    in_hand: str = ""
    typed: tuple[tuple[str, tuple[int, ...]], ...] = ()  # dice and signs from elsewhere, by kind
    rolls: Mapping[str, int] = {}  # how many of each kind this round, outside exchanges: they number the addresses
    word: str = ""
    standing: Orders = ()
    post: str = ""  # the last post accepted, as it was pasted
    posted_at: int = 0  # by the clock
    summoned: tuple[int, str] | None = None  # by whom, and with which power
    recovery: Recovery = Recovery()
    intention: Intention = Intention()
    rested_on: int = 0  # the night of their last rest
    last_hunt: LastHunt = LastHunt()
    beaten_on: int = 0  # for one whom a scene's end left on the bench: the night that this state is of

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def npc(self) -> bool:
        return "npc" in self.sheet.marks

    @property
    def hidden(self) -> bool:
        """From the players. One of their own who goes unseen is only hidden from the other side."""
        marks = self.sheet.marks
        return "hidden" in marks or ("npc" in marks and self.has("unseen"))

    @property
    def concealed(self) -> bool:
        """Whether the players must not see this fighter's dice and numbers."""
        marks = self.sheet.marks
        return "hidden" in marks or ("npc" in marks and ("open" not in marks or self.has("unseen")))

    @property
    def side(self) -> str:
        return self.sheet.side or ("npcs" if "npc" in self.sheet.marks else "players")

    def follow_name(self, before: "Character") -> None:
        """Keeps `last_seen_as` right across a change of sheet."""
        if not self.hidden:
            self.last_seen_as = ""
        else:
            self.last_seen_as = before.last_seen_as if before.hidden else before.name

    def left(self, pool: str) -> int:
        left = self.pools.get(pool, 0)
        if self.statuses and pool in CATEGORIES:  # what a power lends may be bid, but is never lost
            lent = (m.by for s in self.statuses if s.maker and not s.waiting for m in s.modifiers if m.trait == pool)
            return max(0, left + sum(lent))
        return left

    def spend(self, pool: str, amount: int) -> None:
        # An overruled order may cost more than there is.
        if pool in self.pools:
            self.pools[pool] = max(0, self.pools[pool] - amount)

    def next_roll(self, kind: str) -> int:
        self.rolls = {**self.rolls, kind: self.rolls.get(kind, 0) + 1}
        return self.rolls[kind]

    def keeps(self, source: str) -> bool:
        """Whether a power is on for the whole scene."""
        own = (0, self.number)
        return any(status.source == source and not status.rounds and status.maker in own for status in self.statuses)

    def has(self, grant: Grant) -> bool:
        """From a status. `Powers.grants` also knows forms, and what is always on."""
        for status in self.statuses:  # noqa: SIM110 (asked many times a blow, and a loop is faster than any())
            if grant in status.grants and not status.waiting:
                return True
        return False

    def in_use(self, source: str) -> int:
        """The dots or points that were put into it this round."""
        return sum([status.level for status in self.statuses if status.source == source]) if self.statuses else 0

    def lose(self, source: str) -> None:
        self.statuses = tuple([status for status in self.statuses if status.source != source])
