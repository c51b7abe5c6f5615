"""The whole state of a game."""

from collections.abc import Iterator, Mapping
from itertools import chain, compress, repeat
from operator import attrgetter, is_not

from msgspec import Struct, field

from .annals import Annal
from .character import Character
from .combatant import Combatant
from .definitions import Definition
from .gear import Gear
from .mutable import Mutable
from .quest import Quest
from .scene import Scene


class Offer(Struct, frozen=True, omit_defaults=True, gc=False):
    """Something that the GM may take up, or not. Unlike a question, it holds nothing up."""

    who: int
    killing: str = ""  # how it came about, for a roll of Conscience
    victim: str = ""
    complication: str = ""  # of a hunt


class Chronicle(Mutable):
    secret: str
    concealed_secret: str  # for concealed rolls; never revealed
    rules: str = "forum"
    options: Mapping[str, str] = {}  # only what the GM has set
    gear: Mapping[str, Gear] = {}
    definitions: tuple[Definition, ...] = ()
    scene: Scene = field(default_factory=Scene)
    # Everyone else: on the bench, or removed. No command pays for copying them all.
    offstage: Mapping[int, Character] = {}
    clock: int = 0  # rounds since the game began: unlike a scene's, it never repeats a dice address
    words: str | None = None  # the players' dice words, once fixed
    sealed: bool = False  # whether the hash of `secret` has been published
    published: int = 0
    oracle_rolls: int = 0
    night: int = 1
    offers: tuple[Offer, ...] = ()
    annals: tuple[Annal, ...] = ()
    # The open rolls under a seal, by round, seat and kind. None without one, or under a seal of format 1.
    drawn: Mapping[str, int] | None = None
    quest: Quest | None = None
    threads: tuple[str, ...] = ()  # what a solo player has left open

    def __getitem__(self, number: int) -> Combatant:
        """Orders and the log may name someone who has left. They come as a copy, out of any rule's reach."""
        if (fighter := self.scene.combatants.get(number)) is None:
            fighter = Combatant.of(self.offstage[number])
            fighter.state = "removed"
        return fighter

    @property
    def bench(self) -> Iterator[Character]:
        return (character for character in self.offstage.values() if character.state != "removed")

    def is_benched(self, number: int) -> bool:
        return number in self.offstage and self.offstage[number].state != "removed"

    @property
    def between_fights(self) -> bool:
        """A game that has only been set up is not, nor is one whose next foes are on."""
        scene = self.scene
        return not scene.round and (scene.number > 1 or self.night > 1) and len(scene.sides_standing) < 2

    @property
    def characters(self) -> Mapping[int, Character]:
        return {**self.offstage, **self.scene.combatants}

    def give_a_seat(self, fighter: Combatant) -> None:
        """Under a seal the concealed take none, and one who is added again gets theirs back: a seat picks the dice."""
        if fighter.seat or (fighter.hidden if self.drawn is None else fighter.concealed):
            return
        everyone = [*self.offstage.values(), *self.scene.combatants.values()]
        if self.sealed and fighter.name in map(attrgetter("sheet.name"), everyone[: len(self.offstage)]):
            taken = {other.seat for other in everyone if other.state != "removed"}
            fighter.seat = next((o.seat for o in everyone if o.name == fighter.name and o.seat not in taken), 0)
        fighter.seat = fighter.seat or max(map(attrgetter("seat"), everyone)) + 1

    def sort_by_initiative(self) -> None:
        self.scene.order = tuple(sorted(self.scene.order, key=lambda number: -self[number].initiative))

    def send_off(self, fighter: Combatant) -> None:
        fighter.state = "removed"
        self.offers = tuple(offer for offer in self.offers if offer.who != fighter.number)
        self.set_aside([fighter])

    def set_aside(self, fighters: list[Combatant]) -> None:
        for fighter in fighters:
            del self.scene.combatants[fighter.number]
        if fighters:
            self.offstage = {**self.offstage, **{fighter.number: fighter.character() for fighter in fighters}}

    def on(self, setting: str) -> bool:
        return self.options.get(setting) == "on"

    @property
    def strict(self) -> bool:
        return self.on("strict") or self.on("solo")


def not_in(old: Mapping[int, Character], new: Mapping[int, Character]) -> Iterator[Character]:
    """Those of `new` that are not the very same in `old`. Most of some thousands are, and in the same place."""
    moved = compress(new.values(), map(is_not, new.values(), chain(old.values(), repeat(None))))
    return (each for each in moved if old.get(each.number) is not each)
