"""What a player may know. Every secret of a post, and of the solo screen, is kept here."""

import re
from collections import Counter
from functools import cached_property

from msgspec import structs

from ..model.chronicle import Chronicle
from ..model.combatant import Combatant
from ..model.events import Acted, Declared, Event, Narrated, Noted, Published, Rolled, Thrown
from ..model.message import Arg, Message
from ..model.orders import Order
from ..syntax.write import write_orders
from ..text import flatten
from ..wording import Voice
from .story import Line, Teller

USERS_WORDS = ("name", "names", "text", "label", "weapon", "on")
PRIVATE_NUMBERS = ("pool.short", "blood.limit", "blood.ghoul-limit")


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
        shared = fighter.npc or self.chronicle.on("share")
        return fighter.number in self.own or (shared and not fighter.concealed)

    def sees_event(self, event: Event) -> bool:
        if isinstance(event, Declared | Published):
            return False
        if not isinstance(event, Acted | Noted | Rolled | Thrown):
            return True
        if isinstance(event, Noted) and not event.who:
            return event.audience != "gm"
        fighter = self.chronicle[event.who]
        if isinstance(event, Noted):
            return self._sees_note(event, fighter)
        if isinstance(event, Rolled) and not self.sees_dice(fighter):
            # A soak that fails must look the same as having nothing to soak with.
            return self.sees(fighter) and bool(event.difficulty) and (event.kind != "soak" or event.successes > 0)
        return self.sees(fighter) or (isinstance(event, Acted) and self._strikes_in_sight(event))

    def _strikes_in_sight(self, acted: Acted) -> bool:
        felt = acted.message.key != "act.aim"
        return felt and any(self.sees(self.chronicle[target]) for target in acted.targets)

    def _sees_note(self, note: Noted, fighter: Combatant) -> bool:
        why = note.message.args.get("why")
        if note.audience == "owner" or (isinstance(why, Message) and why.key in PRIVATE_NUMBERS):
            return self.sees_pools(fighter)
        if note.audience == "open":
            return self.sees_dice(fighter)
        return note.audience == "all" and self.sees(fighter)

    def name(self, number: int) -> str:
        return super().name(number) if not number or self.sees(self.chronicle[number]) else self.say("someone")

    def line(self, event: Event) -> Line:
        if isinstance(event, Narrated):
            event = Narrated(self.veiled(event.text))
        elif isinstance(event, Acted | Noted):
            event = structs.replace(event, message=self._veiled_message(event.message))
        line = super().line(event)
        if line.text.startswith(self.say("someone")):
            return structs.replace(line, text=line.text[0].upper() + line.text[1:])
        return line

    def source(self, name: str) -> str:
        return self.veiled(super().source(name))

    def roll(self, roll: Rolled) -> Line:
        if self._may_show(roll):
            return super().roll(roll)
        text = self.say("throw", who=self.name(roll.who), kind=self.say.term("roll", roll.kind))
        return Line("roll", text, (), self.outcome(roll).removeprefix("→ ") if roll.difficulty else "?")

    def throw(self, thrown: Thrown) -> Line:
        return super().throw(
            thrown if self._may_show(thrown) else structs.replace(thrown, total=(), origin="concealed")
        )

    def _may_show(self, roll: Rolled | Thrown) -> bool:
        return roll.who in self.own or (roll.origin != "concealed" and self.sees_dice(self.chronicle[roll.who]))

    def orders_of(self, fighter: Combatant) -> str:
        """What high initiative buys: the verbs and targets of an NPC who is slower than a player."""
        if fighter.number in self.own or (fighter.npc and not fighter.concealed):
            return self.veiled(write_orders(self.chronicle, fighter.orders, self.say, self.name))
        if not fighter.npc or fighter.number not in self._outpaced:
            return ""
        gists = Counter(map(self._gist, fighter.actions))
        return self.say("orders.between").join(gist + f" ×{times}" * (times > 1) for gist, times in gists.items())

    @cached_property
    def _outpaced(self) -> set[int]:
        queue = self.chronicle.scene.queue
        first = next((place for place, f in enumerate(queue) if not f.npc and self.sees(f)), len(queue))
        return {fighter.number for fighter in queue[first:]}

    def _gist(self, order: Order) -> str:
        if not all(self.sees(self.chronicle[target]) for target in order.targets):
            return self.say("post.something")
        verb = self.say("post.something") if order.verb == "do" else self.say.term("verb", order.verb)
        return f"{verb} → {', '.join(map(self.name, order.targets))}" if order.targets else verb

    @cached_property
    def _names(self) -> dict[str, bool]:
        """Each name and alias, with whether it may be said. Those in sight shield their own longer names."""
        fighters = sorted(map(self.chronicle.__getitem__, self.chronicle.characters), key=self.sees)
        return {flatten(name): self.sees(f) for f in fighters for name in (f.name, *f.sheet.aliases)}

    @cached_property
    def _any_name(self) -> re.Pattern[str] | None:
        if all(self._names.values()):
            return None
        names = "|".join(map(re.escape, sorted(self._names, key=len, reverse=True)))
        edge = r"(?:(?<![a-z0-9])|(?![a-z0-9]))"
        return re.compile(rf"{edge}({names})s?{edge}")

    def veiled(self, text: str) -> str:
        """Without the names of the hidden, in case the GM let one slip."""
        if self._any_name is None:
            return text
        pieces, start = [], 0
        for found in self._any_name.finditer(flatten(text)):
            if not self._names[found[1]]:
                pieces += [text[start : found.start()], self.say("someone")]
                start = found.end()
        return "".join([*pieces, text[start:]])

    def _veiled_message(self, message: Message) -> Message:
        return Message(message.key, {name: self._veiled_arg(name, arg) for name, arg in message.args.items()})

    def _veiled_arg(self, name: str, arg: Arg) -> Arg:
        if isinstance(arg, Message):
            return self._veiled_message(arg)
        if name not in USERS_WORDS or isinstance(arg, int):
            return arg
        return self.veiled(arg) if isinstance(arg, str) else tuple(map(self.veiled, arg))
