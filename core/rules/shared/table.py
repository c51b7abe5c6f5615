"""The rules' workbench: a private copy of the fight, the dice, and the story so far."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TypeAlias

from msgspec import Struct, structs

from ... import limits
from ...model.character import Sheet
from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.events import Acted, Audience, Event, Noted, Origin
from ...model.message import Arg, Message
from ...model.scene import Scene
from ...refusal import Illegal
from ..book.creatures import creature
from .dice import Dice, draw

Exchange: TypeAlias = tuple[Combatant, int]  # an attacker, and which of their actions


class Question(Exception):
    """The beat cannot go on until the GM answers."""

    def __init__(self, message: Message) -> None:
        self.message = message


class Sitting(Struct, frozen=True):
    """What a command's outcome depends on, beside the game itself."""

    last_number: int = 0  # of those who came and were undone too, whom the chronicle no longer knows
    language: str = "en"  # for the names of the summoned
    attended: bool = False  # a GM is at the screen, and may be asked for rulings
    simulated: bool = False  # nobody will read of it, so only the outcome counts


UNATTENDED = Sitting()


class Table:
    def __init__(self, chronicle: Chronicle, dice: Dice = draw, sitting: Sitting = UNATTENDED) -> None:
        self.chronicle = chronicle.copy()
        self.dice = dice
        self.sitting = sitting
        self.log: list[Event] = []
        self.earlier: list[tuple[int, Chronicle]] = []  # how things stood up to each place in the log, for who saw it
        self.overruled = self.directed = False
        self.asked = 0
        self.may_start_over = False  # the beat under way, so that it can be stopped for a question
        self._hushed = False
        # Harm waits here until the beat's end, so that blows struck at once all land.
        self.afterwards: list[Callable[[], None]] = []

    @property
    def scene(self) -> Scene:
        return self.chronicle.scene

    def enlist(self, sheet: Sheet) -> Combatant:
        """A newcomer to the game, who has no seat yet."""
        scene, offstage = self.scene, self.chronicle.offstage
        count = len(scene.combatants) + len(offstage) + 1
        limits.within(count, limits.CHARACTERS, "characters")
        number = max(self.sitting.last_number, *scene.combatants, *offstage, 0) + 1
        fighter = scene.combatants[number] = Combatant(number, sheet, secret_seat=count)
        return fighter

    def rewrite(self, who: Combatant, trait: str, by: int) -> None:
        """Changes a rating for good, which only a rematch takes back."""
        value = max(0, min(limits.RATING, who.sheet.rating(trait) + by))
        self.scene.rewritten += ((who.number, trait, value - who.sheet.rating(trait)),)
        who.sheet = who.sheet.with_rating(trait, value)
        if trait in who.pools:
            who.pools[trait] = min(value, who.left(trait))

    def before_sight_changes(self) -> None:
        """What has happened so far was seen, or not, as things stand now."""
        self.earlier.append((len(self.log), self.chronicle.copy()))

    @contextmanager
    def hushed(self, secret: bool) -> Iterator[None]:
        """If it is a secret, what is logged meanwhile is for the GM alone."""
        start, before = len(self.log), self._hushed
        self._hushed |= secret
        try:
            yield
        finally:
            self._hushed = before
        if secret:
            self.log[start:] = [structs.replace(event, seen_by="gm") for event in self.log[start:]]

    def forget_the_story(self) -> None:
        self.log.clear()
        self.earlier.clear()

    def rewind(self, chronicle: Chronicle, events: int) -> None:
        self.chronicle = chronicle
        del self.log[events:]
        self.earlier = [each for each in self.earlier if each[0] < events]
        self.afterwards.clear()

    def act(self, key: str, who: Combatant, /, *targets: Combatant, attack: bool = False, **args: Arg) -> None:
        self.log.append(Acted(Message(key, args), who.number, tuple([t.number for t in targets]), attack))

    def tell(
        self,
        key: str,
        who: Combatant | None = None,
        target: Combatant | None = None,
        /,
        *,
        to: Audience = "all",
        aside: bool = False,
        **args: Arg,
    ) -> None:
        number, aimed = who.number if who else 0, target.number if target else 0
        self.log.append(Noted(Message(key, args), number, aimed, to, aside))

    def tell_gm(self, key: str, who: Combatant | None = None, /, **args: Arg) -> None:
        """Outside any action, and in no post."""
        self.tell(key, who, to="gm", aside=True, **args)

    def head(self, key: str, /, **args: Arg) -> None:
        self.log.append(Noted(Message(key, args), aside=True, heading=True))

    def tell_fall(self, fighter: Combatant) -> None:
        kind = creature(fighter)
        if fighter.state == "dead" and kind.undead:
            return self.tell("falls.final-death", fighter)
        return self.tell("falls.fades" if kind.bloodless else f"falls.{fighter.state}", fighter)

    def tell_rising(self, fighter: Combatant, *, aside: bool = False) -> None:
        self.tell("rises" if self.scene.round else "rises.later", fighter, aside=aside)

    def tell_spending(self, fighter: Combatant, price: Mapping[str, int]) -> None:
        for pool, amount in price.items():
            if amount:
                self.tell("spends", fighter, to="owner", aside=True, pool=pool, amount=amount)

    def forbid(self, key: str, /, **args: Arg) -> None:
        """Refuses the command, unless the GM is overruling."""
        if not self.overruled:
            raise Illegal(key, **args)

    def vet(self, fighter: Combatant, check: Callable[[], None]) -> None:
        """With `!`, it waives each objection that the check has now, and none that may come later."""
        while True:
            try:
                return check()
            except Illegal as objection:
                if not self.overruled or objection.gist in fighter.waived:
                    raise
                fighter.waived += (objection.gist,)
                self.tell("waived", to="gm", aside=True, why=objection.message)

    def ask(self, question: Message) -> bool:
        if self.asked == len(self.scene.answers):
            raise Question(question)
        self.asked += 1
        return self.scene.answers[self.asked - 1]

    def land_blows(self) -> None:
        """What one of them brings on lands before the next."""
        waiting, self.afterwards = self.afterwards, []
        for land in waiting:
            land()
            if self.afterwards:
                self.land_blows()

    def land_each(self, ends: Sequence[tuple[int, int]]) -> None:
        """For actions taken at once, so that each is told with its own results.

        `ends` has the length of the log, and of `afterwards`, as each of them ended.
        """
        if len(ends) == 1 and ends[0] == (len(self.log), len(self.afterwards)):
            return self.land_blows()
        waiting, landed, moved = self.afterwards, 0, 0
        for told, due in ends:
            start, place = len(self.log), told + moved
            self.afterwards, landed = waiting[landed:due], due
            self.land_blows()
            results = self.log[start:]
            self.log[place:] = [*results, *self.log[place:start]]
            self.earlier = [(at + len(results) * (place < at <= start), then) for at, then in self.earlier]
            moved += len(results)
        return None

    @contextmanager
    def apart(self) -> Iterator[None]:
        """For what lands now, while the beat's other blows still wait."""
        waiting, self.afterwards = self.afterwards, []
        yield
        self.land_blows()
        self.afterwards = waiting

    def type_in(self, who: Combatant, rolls: Iterable[tuple[str, tuple[int, ...]]]) -> None:
        who.typed += tuple(rolls)
        limits.within(len(who.typed), limits.ON_A_FIGHTER, "carried")

    def gm_die(self, about: Combatant, kind: str, sides: int) -> int:
        """One that is logged nowhere."""
        address = f"{self.chronicle.clock}|{about.secret_seat}|{kind}{about.next_roll(kind)}"
        return self.dice(self.chronicle.concealed_secret, address, 1, sides)[0]

    def typed(self, who: Combatant, kind: str) -> tuple[int, ...] | None:
        """Takes the next faces that were entered by hand for this kind of roll."""
        for index, (queued, faces) in enumerate(who.typed):
            if queued == kind:
                who.typed = who.typed[:index] + who.typed[index + 1 :]
                return faces
        return None

    def address(self, who: Combatant, kind: str, exchange: Exchange | None) -> tuple[str, str, Origin]:
        """The secret and the address of a roll. No two rolls get the same."""
        if self.sitting.simulated:
            return "", str(len(self.log)), "drawn"
        chronicle, drawn = self.chronicle, self.chronicle.drawn
        concealed = who.concealed or (self._hushed and drawn is not None)
        if not who.seat:
            chronicle.give_a_seat(who)
        if exchange and not exchange[0].seat:
            chronicle.give_a_seat(exchange[0])
        if drawn is not None and not concealed:
            # Counted for the roller alone, so that nothing that the GM does to an NPC gives them other dice.
            series = f"{chronicle.clock}|{who.seat}|{kind}"
            chronicle.drawn = {**drawn, series: (count := drawn.get(series, 0) + 1)}
            place = f"{who.seat}|n{count}|{kind}"
        elif exchange and (concealed or who is exchange[0] or not exchange[0].hidden):
            attacker, index = exchange
            place = f"{attacker.secret_seat if concealed else attacker.seat}|{index + 1}|{kind}"
            if who is not attacker and len(attacker.actions[index].targets) != 1:
                place += f"|{who.secret_seat if concealed else who.seat}"
        else:
            place = f"{who.secret_seat if concealed else who.seat}|n{who.next_roll(kind)}|{kind}"
        if concealed:
            return chronicle.concealed_secret, f"{chronicle.clock}||{place}", "concealed"
        return chronicle.secret, f"{chronicle.clock}|{chronicle.words or ''}|{place}", "drawn"
