"""What a rule system gives the engine. The engine and the screen know a system by nothing else."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol, TypeAlias

from msgspec import Struct, structs

from ...model.character import Sheet
from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.commands import Command, Hunt
from ...model.events import Part
from ...model.gear import Weapon
from ...model.health import Level
from ...model.message import Message
from ...model.orders import Action, Order, Orders
from ...model.scene import Beat
from ...model.verbs import Aim, Verb
from ..book.catalogue import Powers
from ..book.creatures import Creature
from ..book.powers import Power, Target
from ..book.working import Price
from .arbiter import Arbiter
from .pool import Pool
from .table import Table
from .tactics import Intent, Plan

Commands: TypeAlias = Mapping[type[Command], Callable[[Table, Any], None]]


class Odds(Struct, frozen=True):
    hit: float
    botch: float
    stun: float
    down: float
    levels: tuple[float, ...]  # the chance of dealing 0, 1, 2... levels; none, for a power that is no blow

    @property
    def wound(self) -> float:
        return sum(self.levels[1:], 0.0)

    @property
    def mean(self) -> float:
        return sum(levels * chance for levels, chance in enumerate(self.levels))


class Forecast(Struct, frozen=True):
    """What an action would roll or bid if nothing changed before its turn."""

    order: Action
    size: Message | None = None
    parts: tuple[Part, ...] = ()
    odds: Odds | None = None
    pool: Pool | None = None  # under the rules that roll dice


class Trial(Struct, frozen=True):
    """A test with no opponent, outside a fight."""

    traits: tuple[str, ...]
    difficulty: int
    successes: int
    willed: bool = False


class System(Protocol):
    name: str
    presets: Mapping[str, Mapping[str, str]]
    options: Mapping[str, tuple[str, ...]]
    verbs: Mapping[str, Verb]
    weapons: Mapping[str, Weapon]
    weapon_tags: tuple[str, ...]  # those that its rules look for
    armors: Mapping[str, int]  # named kinds, with their usual rating
    arbiter: Arbiter
    commands: Commands  # those that the engine does not play itself
    items: tuple[str, ...]  # the items of `add` that only this system has
    meters: tuple[str, ...]  # the pools worth a glance, in order
    idle_traits: tuple[str, ...]  # those of the other system, which it never reads
    levels: Mapping[str, int]  # the names of its boxes, as the penalties of a GM's own track
    rolls_dice: bool  # against a difficulty, which a challenge has not
    lists_traits: bool  # a sheet may give a category as a list of adjectives
    bashing_per_blood: int  # the levels that one point heals
    aggravated_blood: int  # what a level takes, with a day's rest
    speed_only_buys_actions: bool  # so that to pay for it and act once is a slip

    def __hash__(self) -> int:
        return hash(self.name)

    def option(self, chronicle: Chronicle, name: str) -> str:
        return chronicle.options.get(name) or self.presets[chronicle.rules][name]

    def powers(self, chronicle: Chronicle) -> Powers:
        """Under this game's house rules."""

    # A fighter, at any time.

    def traits(self, kind: Creature) -> tuple[str, ...]:
        """What a form offers for this kind of creature."""

    def full_pools(self, chronicle: Chronicle, sheet: Sheet) -> dict[str, int]:
        """The size of each pool that this sheet has."""

    def track(self, chronicle: Chronicle, fighter: Combatant) -> tuple[Level, ...]:
        """The health boxes, from the top."""

    def penalty(self, chronicle: Chronicle, fighter: Combatant) -> int:
        """The dice or traits that wounds cost now."""

    def defences(self, chronicle: Chronicle, fighter: Combatant) -> list[tuple[Message, tuple[Part, ...]]]:
        """The pools that others make them roll."""
        return []

    def retests(self, fighter: Combatant) -> dict[str, int]:
        """What is left of each Ability that may call one."""
        return {}

    def reassess(self, chronicle: Chronicle, fighter: Combatant) -> None:
        """Sets the state from wounds that were corrected."""

    # Declaring.

    def rank(self, table: Table, fighters: list[Combatant]) -> list[Combatant]:
        """Sets their initiative, and gives them fastest first."""

    def vet(self, chronicle: Chronicle, fighter: Combatant, orders: Orders) -> None:
        """Raises `Illegal` if the orders cannot be played."""

    def price(self, chronicle: Chronicle, fighter: Combatant, order: Order) -> Price:
        """What the order takes from each pool."""

    def forecast(self, chronicle: Chronicle, fighter: Combatant, orders: Orders) -> list[Forecast]:
        """One for each action that is still to come."""

    def improvise(self, chronicle: Chronicle, fighter: Combatant, intent: Intent) -> Plan:
        """The orders of a fighter who runs themselves."""

    # Resolving.

    def prepare(self, table: Table, fighter: Combatant) -> None:
        """Spends what was declared, before anyone acts."""

    def stage(self, chronicle: Chronicle, fighter: Combatant, index: int) -> int:
        """The pass or count of an action. The lowest is played first."""

    def stage_name(self, stage: int) -> Message:
        """What the queue calls it."""

    def line_up(self, table: Table, turns: list[tuple[Combatant, int]]) -> list[Beat]:
        """Puts the actions of one stage in order."""

    def act(self, table: Table, fighter: Combatant, index: int) -> None:
        """Plays one action. Raises `Illegal` if it is lost."""

    def close_round(self, table: Table) -> None:
        """What happens once everyone has acted."""

    def close_scene(self, chronicle: Chronicle, fighter: Combatant) -> None:
        """What a scene's end does, beyond ending conditions and statuses."""

    # Between fights.

    def trait_maximum(self, sheet: Sheet, trait: str) -> int:
        """For an Attribute, an Ability or a Discipline."""

    def hunt(self, table: Table, fighter: Combatant, command: Hunt) -> int | None:
        """The successes, or None for a botch."""

    def repent(self, table: Table, fighter: Combatant, difficulty: int) -> int | None:
        """The same, for Conscience."""

    def tested(self, traits: tuple[str, ...]) -> tuple[str, ...]:
        """What stands for these traits of a trial."""
        return traits

    def attempt(self, table: Table, fighter: Combatant, trial: Trial) -> bool:
        """Whether they pass it."""

    def chance(self, chronicle: Chronicle, fighter: Combatant, trial: Trial) -> float:
        """That they would."""

    def overnight(self, chronicle: Chronicle, fighter: Combatant, days: int) -> None:
        """What the days give back, beyond what both systems share."""


_AIMS: Mapping[Target, Aim] = {
    "self": "none",
    "watchers": "none",
    "one": "one",
    "friend": "one",
    "optional": "optional",
    "foes": "any",
    "friends": "any",
    "others": "any",
}


def verb_of(system: System, power: Power) -> Verb:
    """How an order to use this power is worded."""
    counted = power.level in ("chosen", "needed")
    verb = system.verbs[power.verb]
    takes = (*verb.takes, "at") if power.zone and power.turns else verb.takes
    return structs.replace(verb, target=_AIMS[power.target], counted=counted, takes=takes)


def verb_for(system: System, chronicle: Chronicle, order: Order) -> Verb:
    if order.verb in ("use", "activate"):
        return verb_of(system, system.powers(chronicle)[order.power])
    return system.verbs[order.verb]
