"""The game as the players see it. It judges the present state, and takes events as they were witnessed."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from msgspec import structs

from ..engine.witnesses import Secrets, pools_are_public, reworded
from ..model.chronicle import Chronicle
from ..model.combatant import Combatant
from ..model.events import GAP, Acted, Event, Narrated, Noted, Part, Rolled, Thrown
from ..model.ground import Place
from ..model.orders import Move, Order
from ..model.scene import Scene
from ..model.statuses import Status
from ..syntax.write import write_orders
from ..wording import Voice
from . import status
from .ground import BETWEEN, stops
from .teller import Line, Teller

SOMEONE = -1  # in place of the number of a fighter who was hidden


class Onlooker(Teller):
    """Tells what the public sees, or what the players of `own` fighters see."""

    def __init__(self, chronicle: Chronicle, voice: Voice, own: frozenset[int] = frozenset()) -> None:
        super().__init__(chronicle, voice)
        self.own = own

    def sees(self, fighter: Combatant) -> bool:
        return not fighter.hidden or fighter.number in self.own

    def sees_dice(self, fighter: Combatant) -> bool:
        return not fighter.concealed or fighter.number in self.own

    def sees_pools(self, fighter: Combatant) -> bool:
        return fighter.number in self.own or pools_are_public(self.chronicle, fighter)

    def seen(self, events: Iterable[Event]) -> list[Event]:
        return [self._as_it_looked(event) for event in events if self._witnessed(event)]

    def _witnessed(self, event: Event) -> bool:
        if event.seen_by in ("all", "outcome"):
            return True
        if event.seen_by == "involved" and isinstance(event, Acted) and not self.own.isdisjoint(event.targets):
            return True
        return event.seen_by != "gm" and isinstance(event, Acted | Noted | Rolled | Thrown) and event.who in self.own

    def _as_it_looked(self, event: Event) -> Event:
        if not event.unseen and not event.veiled:
            return event

        def who(number: int) -> int:
            return SOMEONE if number in event.unseen and number not in self.own else number

        def text(words: str) -> str:
            return self._filled(event.veiled[words]) if words in event.veiled else words

        def parts(named: tuple[Part, ...]) -> tuple[Part, ...]:
            return tuple((text(source), amount) for source, amount in named)

        match event:
            case Narrated():
                return structs.replace(event, text=text(event.text))
            case Acted():
                said, targets = reworded(event.message, text), tuple(map(who, event.targets))
                return structs.replace(event, message=said, who=who(event.who), targets=targets)
            case Noted():
                said = reworded(event.message, text)
                return structs.replace(event, message=said, who=who(event.who), target=who(event.target))
            case Rolled():
                sums = {name: parts(getattr(event, name)) for name in ("pool", "difficulty", "free")}
                return structs.replace(event, **sums)
            case Thrown():
                return structs.replace(event, total=parts(event.total))
        return event

    def _filled(self, veiled: str) -> str:
        someone = self.say("someone")
        return re.sub(rf"(?:^|(?<=[.!?] )){GAP}(?=.*[.!?])", someone.capitalize(), veiled).replace(GAP, someone)

    def veiled(self, text: str) -> str:
        """As the secrets stand now."""
        return self._filled(self._secrets.veiled(text))

    def full_name(self, number: int) -> str:
        if number == SOMEONE:
            return self.say("someone")
        secret = number and number not in self.own and self.chronicle[number].hidden
        return (self.chronicle[number].last_seen_as if secret else "") or super().full_name(number)

    def line(self, event: Event) -> Line:
        line = super().line(event)
        if line.text.startswith(self.say("someone")):
            return structs.replace(line, text=line.text[0].upper() + line.text[1:])
        return line

    def roll(self, roll: Rolled, purpose: str = "") -> Line:
        if roll.seen_by == "all" or roll.who in self.own:
            return super().roll(roll, purpose)
        text = self.say("throw", who=self.name(roll.who), kind=purpose or self.say.term("roll", roll.kind))
        return Line("roll", text, (), self.outcome(roll).removeprefix("→ "))

    def throw(self, thrown: Thrown, purpose: str = "") -> Line:
        shown = thrown.seen_by == "all" or thrown.who in self.own
        return super().throw(thrown if shown else structs.replace(thrown, total=(), origin="concealed"), purpose)

    def effects_on(self, fighter: Combatant) -> list[str]:
        """What is running. What an NPC has on itself stays its secret."""

        def shown(running: Status) -> bool:
            if running.secret or ("sees-maker" in running.grants and fighter.number not in self.own):
                return False
            return self.sees_dice(fighter) or self.chronicle[running.maker or fighter.number].side != fighter.side

        begun = status.under_way(fighter, self.say) if fighter.number in self.own else []
        return [self.veiled(line) for line in (*begun, *status.effects(self.chronicle, fighter, self.say, shown))]

    def ground(self) -> str:
        return self.veiled(BETWEEN.join(stops(self.chronicle.scene, self.say, self.sees)))

    def example_move(self, place: Place) -> str:
        return self.veiled(write_orders(self.chronicle, [Move(place.name)], self.say))

    def looks_over(self, this_round: Iterable[Event]) -> bool:
        """A hidden fighter only counts if the players have just met with someone unseen."""
        scene = self.chronicle.scene
        met = any(event.unseen for event in this_round if self._witnessed(event))
        return scene.phase == "between" and bool(scene.round) and self._in_sight.decided and not met

    @property
    def between_fights(self) -> bool:
        return structs.replace(self.chronicle, scene=self._in_sight).between_fights

    @cached_property
    def _in_sight(self) -> Scene:
        scene = self.chronicle.scene
        return structs.replace(scene, combatants={f.number: f for f in scene.roster if self.sees(f)})

    def orders_of(self, fighter: Combatant) -> str:
        """What high initiative buys: the verbs and targets of an NPC who is slower than a player."""
        if fighter.number in self.own or (fighter.npc and not fighter.concealed):
            return self.veiled(write_orders(self.chronicle, fighter.orders, self.say, self._now))
        if not fighter.npc or fighter.number not in self._outpaced:
            return ""
        gists = Counter(map(self._gist, fighter.actions))
        return self.say("orders.between").join(gist + f" ×{times}" * (times > 1) for gist, times in gists.items())

    @cached_property
    def _secrets(self) -> Secrets:
        return Secrets(self.chronicle)

    @cached_property
    def _outpaced(self) -> set[int]:
        queue = self.chronicle.scene.queue
        first = next((place for place, f in enumerate(queue) if not f.npc and self.sees(f)), len(queue))
        return {fighter.number for fighter in queue[first:]}

    def _gist(self, order: Order) -> str:
        if not all(self.sees(self.chronicle[target]) for target in order.targets):
            return self.say("post.something")
        if isinstance(order, Move):
            plain = structs.replace(order, condition=None, otherwise=None, after=0)
            return self.veiled(write_orders(self.chronicle, [plain], self.say, self.name))
        verb = self.say("post.something") if order.verb in ("do", "use") else self.say.term("verb", order.verb)
        return f"{verb} → {', '.join(map(self.name, order.targets))}" if order.targets else verb

    def _now(self, number: int) -> str:
        return self.name(number if self.sees(self.chronicle[number]) else SOMEONE)
