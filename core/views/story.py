"""Events into sentences, for the GM's log and for the posts."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from ..model.chronicle import Chronicle
from ..model.events import Acted, Began, Declared, Event, Narrated, Noted, Part, Published, Rolled, Thrown, total
from ..syntax.write import write_orders
from ..wording import GLOSSARY, Voice

Role = Literal["heading", "action", "result", "roll", "aside", "secret", "prose"]


class Line(Struct, frozen=True):
    role: Role
    text: str
    faces: tuple[str, ...] = ()  # a roll's faces stand between its text and its outcome
    outcome: str = ""

    def __str__(self) -> str:
        return " ".join(filter(None, (self.text, *self.faces, self.outcome)))


class Teller:
    """Tells everything, as the GM sees it."""

    def __init__(self, chronicle: Chronicle, voice: Voice) -> None:
        self.chronicle, self.say = chronicle, voice

    def name(self, number: int) -> str:
        return self.chronicle[number].name if number else ""

    def seen(self, events: Iterable[Event]) -> list[Event]:
        """The events that this reader witnessed, as they looked. Only these may be given to `line`."""
        return list(events)

    def line(self, event: Event) -> Line:
        say = self.say
        match event:
            case Began():
                return Line("heading", say("round.surprise" if event.surprise else "round", round=event.round))
            case Declared():
                orders = write_orders(self.chronicle, event.orders, say, self.name)
                return Line("secret", say(f"declared.{event.source}", who=self.name(event.who), orders=orders))
            case Acted():
                targets = tuple(map(self.name, event.targets))
                return Line("action", say.tell(event.message, who=self.name(event.who), target=targets))
            case Noted():
                text = say.tell(event.message, who=self.name(event.who), target=self.name(event.target))
                if event.heading:
                    return Line("heading", text)
                return Line("secret" if event.audience == "gm" else "aside" if event.aside else "result", text)
            case Rolled():
                return self.roll(event)
            case Thrown():
                return self.throw(event)
            case Narrated():
                return Line("prose", event.text)
            case Published():
                return Line("secret", say("published"))

    def source(self, name: str) -> str:
        return self.say.term("source" if name in GLOSSARY["source"] else "weapon", name)

    def sum(self, parts: Iterable[Part]) -> str:
        """`Dexterity 4 + Brawl 3 − 2 split`"""
        terms = []
        for name, amount in parts:
            named = name in GLOSSARY["trait"] and amount >= 0
            term = f"{self.source(name)} {amount}" if named else f"{abs(amount)} {self.source(name)}"
            terms.append(f"{'−' if amount < 0 else '+'} {abs(amount) if name == 'base' else term}")
        return " ".join(terms).removeprefix("+ ")

    def outcome(self, roll: Rolled) -> str:
        if not roll.difficulty:
            return f"→ {sum(roll.faces) + total(roll.pool)}"
        return "→ " + self.say("roll.botch" if roll.botch else "roll.successes", successes=roll.successes)

    def roll(self, roll: Rolled) -> Line:
        say, who, pool = self.say, self.name(roll.who), self.sum(roll.pool)
        faces, outcome = tuple(map(str, roll.faces)), self.outcome(roll)
        if roll.free:
            outcome += f" ({say('roll.free', free=self.sum(roll.free))})"
        if roll.origin == "typed":
            outcome += f" ({say('roll.typed')})"
        if not roll.difficulty:
            return Line("roll", say("roll.added", who=who, kind=roll.kind, pool=pool), faces, outcome)
        if not faces:
            return Line("roll", say("roll.no-dice", who=who, kind=roll.kind, pool=pool))
        difficulty = f"{roll.against} ({self.sum(roll.difficulty)})" if len(roll.difficulty) > 1 else str(roll.against)
        return Line("roll", say("roll", who=who, kind=roll.kind, pool=pool, difficulty=difficulty), faces, outcome)

    def throw(self, thrown: Thrown) -> Line:
        say, notes = self.say, []
        if thrown.total:
            notes.append(f"→ {self.sum(thrown.total)}" + f" = {total(thrown.total)}" * (len(thrown.total) > 1))
        if thrown.origin == "typed":
            notes.append(f"({say('roll.typed')})")
        text = say("throw", who=self.name(thrown.who), kind=thrown.kind)
        return Line("roll", text, (say.term("sign", thrown.sign),), " ".join(notes))


def transcript(chronicle: Chronicle, events: Iterable[Event], voice: Voice) -> list[str]:
    """The GM's log as plain lines."""
    lines = map(Teller(chronicle, voice).line, events)
    return [f"  {line}" if line.role in ("roll", "result") else str(line) for line in lines]
