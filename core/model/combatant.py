"""A character in a scene, with all that ends when they leave it."""

from collections import Counter
from typing import Literal, Self, TypeAlias

from msgspec import Struct, field, structs

from .character import Character
from .mutable import Mutable
from .orders import Action, Cover, Defence, Orders, Upkeep, Use, upkeep_and_actions
from .statuses import COMPULSIONS, Compulsion

Source: TypeAlias = Literal["", "own", "standing", "tactics"]
Beast: TypeAlias = Literal["frenzy", "rotschreck"]
ANY_OBJECTION = "*"


class Hold(Struct, frozen=True, omit_defaults=True, gc=False):
    by: int = 0  # nobody, if the GM has only said so
    clinch: bool = False  # as against a pin, it leaves room for blows


class Aiming(Struct, frozen=True, gc=False):
    target: int
    dice: int


class Struggle(Struct, frozen=True, gc=False):
    """Successes gathered against the Beast, over several rounds."""

    against: Beast
    difficulty: int
    gathered: int


class Preparing(Struct, frozen=True, gc=False):
    """A power that takes several turns, or more blood than a round allows."""

    order: Use
    turns: int  # still to come
    blood: int  # still to pay
    at: int  # the clock of its last step


class Gathering(Struct, frozen=True, gc=False):
    """The successes of an extended roll."""

    power: str
    target: int
    successes: int
    outlasts: bool = False  # the fight, since its target is already down


class Spent(Struct, frozen=True, gc=False):
    """A power, or one of its steps, that is of no more use on someone in this scene."""

    power: str
    target: int
    step: int | None = None


class Conditions(Mutable, gc=False):
    stunned_until: int | None = None  # the clock of its last round
    prone: bool = False
    held: Hold | None = None
    holding: int = 0
    aiming: Aiming | None = None
    beast: Beast | None = None
    struggle: Struggle | None = None
    dropped: frozenset[str] = frozenset()  # weapons
    thrown: tuple[str, ...] = ()  # each may be picked up
    lodged: tuple[str, ...] = ()  # each is in someone's heart
    remained_active: bool = False  # Rage cheats death once a scene
    preparing: Preparing | None = None
    gathering: Gathering | None = None
    spent: frozenset[Spent] = frozenset()
    zones: frozenset[tuple[int, str]] = frozenset()  # the maker and the power of each that they stand in
    tempted: bool = False  # the sight of blood stirs hunger once a scene
    # Live action.
    emptied: frozenset[str] = frozenset()  # guns
    retests: tuple[str, ...] = ()  # an Ability for each level that is used up
    out_until: int | None = None  # by the clock


class Tally(Mutable, gc=False):
    """What the rules count within a round."""

    late: bool = False  # joined once it had begun
    prepared: bool = False  # has spent what was declared
    reflexes: int = 0  # breaks ties of initiative
    attacked: bool = False
    acted: bool = False
    split_actions: int = 0  # taken so far
    dodges: int = 0  # of a full defence
    lost_action: bool = False
    paid: tuple[int, ...] = ()  # the actions whose cost is paid
    shots: tuple[str, ...] = ()  # a weapon for each
    aimed: bool = False
    blood: int = 0  # toward the generation's limit
    spent_willpower: bool = False
    will_shake: bool = False  # off the next stun
    resisted: bool = False  # the Beast
    feared: bool = False  # has rolled against fire or the sun
    obeys: bool = False  # has orders that were given since the Beast took over, and so stand
    drunk: int = 0
    metres: int = 0
    running: bool = False  # from the fight, which they leave as the round ends
    escaped: bool = False  # and nobody may follow, though they can still be shot at
    let_off: bool = False  # by a `!` on their flight, which cannot fail
    pursuers: tuple[int, ...] = ()  # those who have come at them in close combat
    quickened: int = 0  # initiative that was gained after the roll
    # Live action.
    steps: int = 0
    ambushed: bool = False  # by someone who was unseen until they struck
    used_aegis: bool = False


def _less_one(weapons: tuple[str, ...], weapon: str) -> tuple[str, ...]:
    return tuple((Counter(weapons) - Counter([weapon])).elements())


class Combatant(Character):
    conditions: Conditions = field(default_factory=Conditions)
    initiative: int = 0
    position: int = 0  # in metres, where ground is laid
    previous: Orders = ()
    # The rest is cleared when a round starts.
    declared: Source = ""
    upkeep: tuple[Upkeep, ...] = ()
    actions: tuple[Action, ...] = ()
    done: tuple[int, ...] = ()
    waived: tuple[str, ...] = ()  # the objections to these orders that the GM overruled
    tally: Tally = field(default_factory=Tally)

    @classmethod
    def of(cls, character: Character) -> Self:
        return cls(*structs.astuple(character.copy()))

    def character(self) -> Character:
        return Character(*(getattr(self, name) for name in Character.__struct_fields__)).copy()

    def give(self, orders: Orders) -> None:
        self.upkeep, self.actions = upkeep_and_actions(orders)

    def with_orders(self, orders: Orders) -> Self:
        """A copy to try orders on."""
        trial = self.copy()
        trial.give(orders)
        trial.done = ()
        return trial

    @property
    def stunned(self) -> bool:
        return self.conditions.stunned_until is not None

    @property
    def full_state(self) -> str:
        """The state, or `stunned`."""
        return "stunned" if self.state == "up" and self.stunned else self.state

    @property
    def able(self) -> bool:
        return self.state == "up" and self.conditions.stunned_until is None

    @property
    def compulsion(self) -> Compulsion | None:
        return next((each for each in COMPULSIONS if self.has(each)), None) if self.statuses else None

    @property
    def has_had_a_turn(self) -> bool:
        """A defence is no turn, unless nothing else is left."""
        return not self.pending() or any(not isinstance(self.actions[index], Defence) for index in self.done)

    @property
    def frenzied(self) -> bool:
        return self.conditions.beast is not None

    @property
    def orders(self) -> Orders:
        return (*self.upkeep, *self.actions)

    @property
    def cover(self) -> str:
        """Cover holds from its declaration to the round's end."""
        for order in reversed(self.upkeep):
            if isinstance(order, Cover):
                return order.grade
        return ""

    @property
    def weapons(self) -> tuple[str, ...]:
        """Those of the sheet that they still have."""
        conditions = self.conditions
        if not (conditions.thrown or conditions.lodged):
            return self.sheet.weapons
        return tuple((Counter(self.sheet.weapons) - Counter(conditions.thrown + conditions.lodged)).elements())

    def throw(self, weapon: str) -> None:
        self.conditions.thrown += (weapon,)
        self._miss(weapon)

    def lodge(self, weapon: str, *, thrown: bool) -> None:
        if thrown:
            self.conditions.thrown = _less_one(self.conditions.thrown, weapon)
        self.conditions.lodged += (weapon,)
        self._miss(weapon)

    def _miss(self, weapon: str) -> None:
        if self.in_hand == weapon and weapon not in self.weapons:
            self.in_hand = ""

    def pick_up(self, weapon: str) -> None:
        self.in_hand = weapon
        self.conditions.dropped -= {weapon}
        self.conditions.thrown = _less_one(self.conditions.thrown, weapon)

    def succumb(self, beast: Beast) -> None:
        self.conditions.beast, self.conditions.struggle, self.tally.obeys = beast, None, False

    def gap_to(self, other: "Combatant") -> int:
        return abs(self.position - other.position)

    def pending(self) -> list[tuple[int, Action]]:
        return [(index, order) for index, order in enumerate(self.actions) if index not in self.done]

    def give_up(self, power: str) -> bool:
        """Whether they were preparing it."""
        preparing = self.conditions.preparing
        if preparing is None or preparing.order.power != power:
            return False
        self.conditions.preparing = None
        return True

    def switch_off(self, power: str) -> None:
        """The part of `stop` that vetting needs to see: on its own user, and in silence."""
        self.give_up(power)
        if self.keeps(power):
            self.lose(power)

    def rewrite(self, index: int, order: Action) -> None:
        self.actions = (*self.actions[:index], order, *self.actions[index + 1 :])
