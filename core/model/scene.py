"""Who is in the fight, and how far its round has come."""

from typing import Literal, TypeAlias

from msgspec import Struct, field

from .combatant import Combatant
from .ground import CONTACT, Place
from .message import Message
from .mutable import Mutable
from .orders import Orders

Phase: TypeAlias = Literal["between", "declaring", "resolving"]
Turn: TypeAlias = tuple[int, int]  # a fighter's number, and which of their actions
Beat: TypeAlias = tuple[Turn, ...]  # turns that happen at once


class Ruling(Struct, frozen=True, omit_defaults=True, gc=False):
    """A success whose outcome is the GM's to choose."""

    who: int
    targets: tuple[int, ...]
    successes: int
    power: str = ""
    level: int = 0
    text: str = ""  # of a `do`


class Scene(Mutable):
    combatants: dict[int, Combatant] = field(default_factory=dict)
    opening: dict[int, Combatant] = field(default_factory=dict)  # everyone as it began, for a rematch
    round: int = 0
    phase: Phase = "between"
    order: tuple[int, ...] = ()  # fastest first
    surprise: tuple[int, ...] = ()
    beats: tuple[Beat, ...] = ()  # what is left of the pass under way
    question: Message | None = None
    answers: tuple[bool, ...] = ()  # to the questions that this beat has already asked
    rulings: tuple[Ruling, ...] = ()  # the round waits for them, in this order
    stepping: bool = False
    rewritten: tuple[tuple[int, str, int], ...] = ()  # what powers have added to whose sheet, for a rematch to undo
    after_surprise: bool = False  # whether the last round was one
    places: tuple[Place, ...] = ()  # along the line; with none, orders claim their range and cover
    number: int = 1
    title: str = ""
    premise: str = ""  # its opening words, which a solo player keeps in view

    @property
    def roster(self) -> list[Combatant]:
        return list(self.combatants.values())

    @property
    def queue(self) -> list[Combatant]:
        """Those in this round, fastest first."""
        return [fighter for number in self.order if (fighter := self.combatants.get(number))]

    @property
    def awaited(self) -> list[Combatant]:
        """Those who have yet to declare, the next one first."""
        if self.phase == "between":
            return []
        here = self.combatants.get
        silent = [f for number in reversed(self.order) if (f := here(number)) and not f.declared]
        return [fighter for fighter in silent if fighter.able and not fighter.compulsion]

    @property
    def awaits_a_sign(self) -> bool:
        """From a solo player, who throws their own."""
        return self.question is not None and self.question.key.startswith("question.sign")

    @property
    def sides_standing(self) -> set[str]:
        return {fighter.side for fighter in self.combatants.values() if fighter.state == "up"}

    @property
    def fighting(self) -> bool:
        """In a round, or between two with foes still standing."""
        return self.phase != "between" or (self.round > 0 and len(self.sides_standing) > 1)

    @property
    def decided(self) -> bool:
        """Whether there were several sides, and at most one is left."""
        fighters = self.combatants.values()
        efforts = (fighter.conditions.gathering for fighter in fighters if fighter.able)
        busy = any(effort and effort.outlasts for effort in efforts)
        return len(self.sides_standing) < 2 <= len({fighter.side for fighter in fighters}) and not busy

    def foes(self, fighter: Combatant) -> list[Combatant]:
        side = fighter.side
        return [other for other in self.combatants.values() if other.state == "up" and other.side != side]

    def place_at(self, position: int) -> Place | None:
        nearest, least = None, CONTACT + 1
        for place in self.places:
            if (gap := abs(place.at - position)) < least:
                nearest, least = place, gap
        return nearest

    def admit_late(self, fighter: Combatant) -> None:
        fighter.tally.late = True
        self.order += (fighter.number,)

    def have_surprise(self, one: Combatant, other: Combatant) -> bool:
        """Two who spring on each other are both too busy to defend."""
        return one.number in self.surprise and other.number in self.surprise

    def trying(self, fighter: Combatant, orders: Orders | None = None) -> Combatant:
        """A copy of a fighter under these orders, or their own. Between rounds, the last round is forgotten."""
        if self.phase != "between" and orders in (None, fighter.orders):
            return fighter.copy()
        return fighter.with_orders(orders or ())
