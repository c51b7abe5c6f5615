"""A character: the sheet, and how they stand in the fight."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, TypeAlias

from msgspec import Struct, structs

from .health import Wounds
from .orders import Order, Verb, upkeep_and_actions

PHYSICAL = ("strength", "dexterity", "stamina")
ATTRIBUTES = (*PHYSICAL, "charisma", "manipulation", "appearance", "perception", "intelligence", "wits")
VIRTUES = ("conscience", "self-control", "courage")
CATEGORIES = ("physical", "mental", "social")
DEFAULTS = {
    **dict.fromkeys(ATTRIBUTES, 2),
    **dict.fromkeys(VIRTUES, 3),
    **dict.fromkeys((*CATEGORIES, "willpower", "rage"), 5),
    "generation": 13,
}

State: TypeAlias = Literal["up", "incapacitated", "torpor", "staked", "dead", "fled", "removed"]
Source: TypeAlias = Literal["", "own", "standing", "tactics"]

# What the GM can set by name.
MARKS = ("npc", "hidden", "open", "auto", "ambidextrous", "shield")
CONDITIONS = ("stunned", "prone", "held", "claws")
STATES: tuple[State, ...] = ("up", "incapacitated", "torpor", "staked", "dead", "fled")


class Sheet(Struct, frozen=True, omit_defaults=True):
    name: str
    kind: str = "mortal"
    traits: dict[str, int] = {}
    weapons: tuple[str, ...] = ()
    armor: int = 0
    armor_kind: str = ""
    track: str = ""
    breed: str = "homid"
    marks: tuple[str, ...] = ()  # from MARKS
    flaws: tuple[str, ...] = ()
    side: str = ""
    tactic: str = ""
    aliases: tuple[str, ...] = ()

    def rating(self, trait: str) -> int:
        rating = self.traits.get(trait)
        return DEFAULTS.get(trait, 0) if rating is None else rating


class Effect(Struct, frozen=True, omit_defaults=True, gc=False):
    """A change to a trait, to `dice` or to `difficulty`."""

    on: str
    amount: int
    until: int = 0  # the clock of its last round; 0 lasts the scene
    label: str = ""
    boost: bool = False


class Fighter(Struct, omit_defaults=True):
    """Only `decide` changes a fighter, and only its own copy."""

    number: int
    sheet: Sheet
    seat: int = 0  # the number in public dice addresses; the hidden have none, so no gap betrays them
    state: State = "up"
    wounds: Wounds = Wounds()
    pools: dict[str, int] = {}  # what is left: blood, willpower, traits, rounds in each gun
    conditions: dict[str, int] = {}  # stunned, frenzy, held...: they end with the scene at the latest
    effects: tuple[Effect, ...] = ()
    form: str = "homid"
    in_hand: str = ""
    typed: tuple[tuple[str, tuple[int, ...]], ...] = ()  # dice and signs from elsewhere, by kind
    word: str = ""
    standing: tuple[Order, ...] = ()
    previous: tuple[Order, ...] = ()
    post: str = ""  # the last post accepted, as it was pasted
    posted_at: int = 0  # by the clock
    initiative: int = 0
    # The rest is cleared when a round starts.
    declared: Source = ""
    upkeep: tuple[Order, ...] = ()
    actions: tuple[Order, ...] = ()
    done: tuple[int, ...] = ()
    ruled: str = ""  # the status in which the GM let these orders through
    rolls: dict[str, int] = {}  # how many of each kind, outside exchanges: they number the dice's addresses
    tally: dict[str, int] = {}  # what the rules count within a round; cleared as it ends

    def copy(self) -> Fighter:
        return structs.replace(
            self, pools=self.pools.copy(), conditions=self.conditions.copy(), tally=self.tally.copy()
        )

    def give(self, orders: tuple[Order, ...], verbs: Mapping[str, Verb]) -> None:
        self.upkeep, self.actions = upkeep_and_actions(orders, verbs)

    def with_orders(self, orders: tuple[Order, ...], verbs: Mapping[str, Verb]) -> Fighter:
        """A copy to try orders on."""
        trial = self.copy()
        trial.give(orders, verbs)
        trial.done = ()
        return trial

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def npc(self) -> bool:
        return "npc" in self.sheet.marks

    @property
    def hidden(self) -> bool:
        return "hidden" in self.sheet.marks

    @property
    def concealed(self) -> bool:
        """Whether the players must not see this fighter's dice and numbers."""
        marks = self.sheet.marks
        return "hidden" in marks or ("npc" in marks and "open" not in marks)

    @property
    def side(self) -> str:
        return self.sheet.side or ("npcs" if "npc" in self.sheet.marks else "players")

    @property
    def status(self) -> str:
        return "stunned" if self.state == "up" and "stunned" in self.conditions else self.state

    @property
    def able(self) -> bool:
        return self.state == "up" and "stunned" not in self.conditions

    @property
    def frenzied(self) -> bool:
        return "frenzy" in self.conditions or "rotschreck" in self.conditions

    @property
    def orders(self) -> tuple[Order, ...]:
        return self.upkeep + self.actions

    @property
    def cover(self) -> str:
        """Cover holds from its declaration to the round's end."""
        for order in reversed(self.upkeep):
            if order.verb == "cover":
                return order.subject
        return ""

    def pending(self) -> list[tuple[int, Order]]:
        return [(index, order) for index, order in enumerate(self.actions) if index not in self.done]

    def rewrite(self, index: int, order: Order) -> None:
        self.actions = (*self.actions[:index], order, *self.actions[index + 1 :])

    def effect(self, on: str) -> int:
        return sum(effect.amount for effect in self.effects if effect.on == on) if self.effects else 0

    def left(self, pool: str) -> int:
        return self.pools.get(pool, 0)

    def spend(self, pool: str, amount: int) -> None:
        # An overruled order may cost more than there is.
        if pool in self.pools:
            self.pools[pool] = max(0, self.pools[pool] - amount)

    def next_roll(self, kind: str) -> int:
        self.rolls = {**self.rolls, kind: self.rolls.get(kind, 0) + 1}
        return self.rolls[kind]

    def counted(self, what: str) -> int:
        return self.tally.get(what, 0)

    def count(self, what: str, amount: int = 1) -> int:
        self.tally[what] = total = self.tally.get(what, 0) + amount
        return total
