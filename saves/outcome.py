"""What a script or a command came to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.engine.history import History
from ..core.model.events import Event
from ..core.model.message import Message
from ..core.refusal import Refusal
from ..core.syntax.write import write_orders
from ..core.views.report import Report, report
from ..core.views.teller import transcript
from ..core.wording import Voice

if TYPE_CHECKING:
    from ..core.forum.reading import Reading


class Outcome:
    def __init__(self, history: History) -> None:
        self.history = history  # after a refusal, the game as it stood before that line
        self.refusal: Refusal | None = None
        self.shown: list[Event | str] = []  # events and answers, in the order in which they came
        self.notices: list[Message] = []
        self.post: list[str] = []
        self.post_kind = ""  # the command that wrote it
        self.story_file = ""  # its name, for a story
        self.readers: list[str] = []  # whom each part is for, if not everyone
        self.readings: list[Reading] = []
        self.extras: Report = {}

    @property
    def events(self) -> list[Event]:
        return [entry for entry in self.shown if not isinstance(entry, str)]

    def or_raise(self) -> Outcome:
        if self.refusal:
            raise self.refusal
        return self

    def withdraw(self, events: tuple[Event, ...]) -> None:
        """Takes the events of an undone command out, if this script made them."""
        gone = set(map(id, events))
        place = len(self.shown)
        while gone and place:
            place -= 1
            if id(self.shown[place]) in gone:
                gone.remove(id(self.shown.pop(place)))

    def text(self, say: Voice) -> str:
        chronicle = self.history.chronicle
        return "\n".join(
            entry if isinstance(entry, str) else transcript(chronicle, [entry], say)[0] for entry in self.shown
        )

    def report(self) -> Report:
        found = report(self.history, self.events) | self.extras
        if self.post:
            found["post"] = self.post
        if self.readings:
            found["readings"] = dict(map(self._reading, self.readings))
        if self.refusal:
            found["refused"] = {"line": self.refusal.line, "reason": self.refusal.reason()}
        return found

    def _reading(self, reading: Reading) -> tuple[str, Report]:
        chronicle, say = self.history.chronicle, Voice()
        return chronicle[reading.who].name if reading.who in chronicle.characters else reading.handle or "?", {
            "orders": write_orders(chronicle, reading.orders) if reading.who in chronicle.characters else "",
            "alternatives": [write_orders(chronicle, orders) for orders in reading.choices[1:] if orders],
            "doubts": list(map(say.tell, reading.doubts)),
            "private": reading.private,
            "notes": list(map(say.tell, reading.notes)),
        }
