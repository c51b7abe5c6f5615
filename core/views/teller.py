"""Events into sentences, for the GM's log and for the posts."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Literal

from msgspec import Struct

from ..model.chronicle import Chronicle
from ..model.events import Acted, Began, Declared, Event, Narrated, Noted, Part, Published, Rolled, Thrown, total
from ..model.message import Message
from ..rules.shared.counting import Handful, Way
from ..syntax.write import write_orders
from ..wording import GLOSSARY, Voice

_ARITHMETIC = re.compile(r"[:=\\]|&(?=#|\w+;)|,(?= \S+ \d)|(?<!\S)[-+−–](?!\S)")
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
        self.short: dict[int, str] = {}  # the names of those whom the reader has met

    def name(self, number: int) -> str:
        return self.short.get(number) or self.full_name(number)

    def full_name(self, number: int) -> str:
        return self.chronicle[number].name if number else ""

    def _called(self, number: int) -> Mapping[str, str]:
        return self.chronicle[number].sheet.called if number > 0 else {}

    def _armed(self, event: Acted | Noted) -> Message:
        said, weapon = event.message, event.message.args.get("weapon")
        if isinstance(weapon, str) and (called := self._called(event.who).get(weapon)):
            return Message(said.key, {**said.args, "weapon": called})
        return said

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
                *others, last = [self.name(number) for number in event.targets] or [""]
                targets = say("and", first=tuple(others), last=last) if others else last
                return Line("action", say.tell(self._armed(event), who=self.name(event.who), target=targets))
            case Noted():
                text = say.tell(self._armed(event), who=self.name(event.who), target=self.name(event.target))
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
        """A GM's label loses the marks that a check would take for arithmetic."""
        words = self.say.term("source" if name in GLOSSARY["source"] else "weapon", name)
        return words if words.isalpha() else _ARITHMETIC.sub("·", unicodedata.normalize("NFKC", words))

    def sum(self, parts: Iterable[Part], who: int = 0) -> str:
        """`Dexterity 4 + Brawl 3 − 2 split`"""
        terms, called = [], self._called(who)
        for source, amount in parts:
            name = called.get(source, source)
            named = name in GLOSSARY["trait"] and amount >= 0
            term = f"{self.source(name)} {amount}" if named else f"{abs(amount)} {self.source(name)}"
            terms.append(f"{'−' if amount < 0 else '+'} {abs(amount) if name == 'base' else term}")
        return " ".join(terms).removeprefix("+ ")

    def outcome(self, roll: Rolled) -> str:
        if not roll.difficulty:
            return f"→ {sum(roll.faces) + total(roll.pool)}"
        return "→ " + self.say("roll.botch" if roll.botch else "roll.successes", successes=roll.successes)

    def roll(self, roll: Rolled, purpose: str = "") -> Line:
        """`purpose` stands for its kind."""
        kind = purpose or roll.kind
        say, who, pool = self.say, self.name(roll.who), self.sum(roll.pool, roll.who)
        faces, outcome = tuple(map(str, roll.faces)), self.outcome(roll)
        outcome += "".join(f", {say(f'counted.{way}')}" for way in _ways(roll))
        if roll.free:
            outcome += f" ({say('roll.free', free=self.sum(roll.free))})"
        if roll.origin == "typed":
            outcome += f" ({say('roll.typed')})"
        if not roll.difficulty:
            return Line("roll", say("roll.added", who=who, kind=kind, pool=pool), faces, outcome)
        if not faces:
            return Line("roll", say("roll.no-dice", who=who, kind=kind, pool=pool))
        difficulty = f"{roll.against} ({self.sum(roll.difficulty)})" if len(roll.difficulty) > 1 else str(roll.against)
        return Line("roll", say("roll", who=who, kind=kind, pool=pool, difficulty=difficulty), faces, outcome)

    def throw(self, thrown: Thrown, purpose: str = "") -> Line:
        say, notes = self.say, []
        if thrown.total:
            notes.append(
                f"→ {self.sum(thrown.total, thrown.who)}" + f" = {total(thrown.total)}" * (len(thrown.total) > 1)
            )
        if thrown.origin == "typed":
            notes.append(f"({say('roll.typed')})")
        text = say("throw", who=self.name(thrown.who), kind=purpose or thrown.kind)
        return Line("roll", text, (say.term("sign", thrown.sign),), " ".join(notes))


def _ways(roll: Rolled) -> tuple[Way, ...]:
    """Only those that made a difference."""
    handful = Handful(roll.kind, roll.faces, total(roll.pool), roll.against, total(roll.free))
    return next(handful.ways_to(None if roll.botch else roll.successes), ()) if roll.difficulty else ()


def transcript(chronicle: Chronicle, events: Iterable[Event], voice: Voice) -> list[str]:
    """The GM's log as plain lines."""
    lines = map(Teller(chronicle, voice).line, events)
    return [f"  {line}" if line.role in ("roll", "result") else str(line) for line in lines]
