"""The rules' workbench: a private copy of the fight, the dice, and the story so far."""

from collections.abc import Callable
from typing import TypeAlias

from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.events import Acted, Audience, Event, Noted, Origin
from ...model.message import Arg, Message
from ...model.scene import Scene
from ...refusal import Illegal
from .creatures import creature
from .dice import Dice, draw
from .powers import Power

Exchange: TypeAlias = tuple[Combatant, int]  # an attacker, and which of their actions


class Question(Exception):
    """The beat cannot go on until the GM answers."""

    def __init__(self, message: Message) -> None:
        self.message = message


class Table:
    def __init__(self, chronicle: Chronicle, dice: Dice = draw, last_number: int = 0) -> None:
        self.chronicle = chronicle.copy()
        self.dice = dice
        self._last_number = last_number
        self.log: list[Event] = []
        self.overruled = False
        self.asked = 0
        # Harm waits here until the beat's end, so that blows struck at once all land.
        self.afterwards: list[Callable[[], None]] = []

    @property
    def scene(self) -> Scene:
        return self.chronicle.scene

    def new_number(self) -> int:
        """`last_number` covers those who came and were undone, whom the chronicle no longer knows."""
        return max([self._last_number, *self.chronicle.characters]) + 1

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

    def tell_fall(self, fighter: Combatant) -> None:
        final = fighter.state == "dead" and creature(fighter).undead
        self.tell("falls.final-death" if final else f"falls.{fighter.state}", fighter)

    def tell_use(self, fighter: Combatant, power: Power) -> None:
        if power.use.seen != "nobody":
            self.tell(f"uses.{power.name}", fighter, to=power.use.seen, aside=True)

    def forbid(self, key: str, /, **args: Arg) -> None:
        """Refuses the command, unless the GM is overruling."""
        if not self.overruled:
            raise Illegal(key, **args)

    def ask(self, question: Message) -> bool:
        if self.asked == len(self.scene.answers):
            raise Question(question)
        self.asked += 1
        return self.scene.answers[self.asked - 1]

    def land_blows(self) -> None:
        while self.afterwards:
            self.afterwards.pop(0)()

    def typed(self, who: Combatant, kind: str) -> tuple[int, ...] | None:
        """Takes the next faces that were entered by hand for this kind of roll."""
        for index, (queued, faces) in enumerate(who.typed):
            if queued == kind:
                who.typed = who.typed[:index] + who.typed[index + 1 :]
                return faces
        return None

    def address(self, who: Combatant, kind: str, exchange: Exchange | None) -> tuple[str, str, Origin]:
        """The secret and the address of a roll. No two rolls get the same."""
        chronicle, concealed = self.chronicle, who.concealed
        if exchange and (concealed or not exchange[0].hidden):
            attacker, index = exchange
            place = f"{attacker.secret_seat if concealed else attacker.seat}|{index + 1}|{kind}"
            if who is not attacker and len(attacker.actions[index].targets) > 1:
                place += f"|{who.secret_seat if concealed else who.seat}"
        else:
            place = f"{who.secret_seat if concealed else who.seat}|n{who.next_roll(kind)}|{kind}"
        if concealed:
            return chronicle.concealed_secret, f"{chronicle.clock}||{place}", "concealed"
        return chronicle.secret, f"{chronicle.clock}|{chronicle.words or ''}|{place}", "drawn"
