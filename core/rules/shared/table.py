"""The rules' workbench: a private copy of the fight, the dice, and the story so far."""

from collections.abc import Callable
from typing import TypeAlias

from ...model.events import Acted, Audience, Event, Noted, Origin
from ...model.fight import Fight
from ...model.fighter import Fighter
from ...model.message import Arg, Message
from ...refusal import Illegal
from .dice import Dice, draw

Exchange: TypeAlias = tuple[Fighter, int]  # an attacker, and which of their actions


class Question(Exception):
    """The beat cannot go on until the GM answers."""

    def __init__(self, message: Message) -> None:
        self.message = message


class Table:
    def __init__(self, fight: Fight, dice: Dice = draw) -> None:
        self.fight = fight.copy()
        self.dice = dice
        self.log: list[Event] = []
        self.overruled = False
        self.asked = 0
        # Harm waits here until the beat's end, so that blows struck at once all land.
        self.afterwards: list[Callable[[], None]] = []

    def act(self, key: str, who: Fighter, /, *targets: Fighter, attack: bool = False, **args: Arg) -> None:
        self.log.append(Acted(Message(key, args), who.number, tuple([t.number for t in targets]), attack))

    def tell(
        self,
        key: str,
        who: Fighter | None = None,
        target: Fighter | None = None,
        /,
        *,
        to: Audience = "all",
        aside: bool = False,
        **args: Arg,
    ) -> None:
        number, aimed = who.number if who else 0, target.number if target else 0
        self.log.append(Noted(Message(key, args), number, aimed, to, aside))

    def tell_fall(self, fighter: Fighter) -> None:
        final = fighter.state == "dead" and fighter.sheet.kind == "vampire"
        self.tell("falls.final-death" if final else f"falls.{fighter.state}", fighter)

    def forbid(self, key: str, /, **args: Arg) -> None:
        """Refuses the command, unless the GM is overruling."""
        if not self.overruled:
            raise Illegal(key, **args)

    def ask(self, question: Message) -> bool:
        if self.asked == len(self.fight.answers):
            raise Question(question)
        self.asked += 1
        return self.fight.answers[self.asked - 1]

    def land_blows(self) -> None:
        while self.afterwards:
            self.afterwards.pop(0)()

    def typed(self, who: Fighter, kind: str) -> tuple[int, ...] | None:
        """Takes the next faces that were entered by hand for this kind of roll."""
        for index, (queued, faces) in enumerate(who.typed):
            if queued == kind:
                who.typed = who.typed[:index] + who.typed[index + 1 :]
                return faces
        return None

    def address(self, who: Fighter, kind: str, exchange: Exchange | None) -> tuple[str, str, Origin]:
        """The secret and the address of a roll. No two rolls get the same."""
        fight, concealed = self.fight, who.concealed
        if exchange and (concealed or not exchange[0].hidden):
            attacker, index = exchange
            place = f"{attacker.number if concealed else attacker.seat}|{index + 1}|{kind}"
            if who is not attacker and len(attacker.actions[index].targets) > 1:
                place += f"|{who.number if concealed else who.seat}"
        else:
            place = f"{who.number if concealed else who.seat}|n{who.next_roll(kind)}|{kind}"
        if concealed:
            return fight.concealed_secret, f"{fight.clock}||{place}", "concealed"
        return fight.secret, f"{fight.clock}|{fight.words or ''}|{place}", "drawn"
