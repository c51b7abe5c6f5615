"""Work on a game that is kept whole, or not at all."""

from collections.abc import Iterable

from ..core.engine import decide
from ..core.engine.history import Did, History, Record
from ..core.model.chronicle import Chronicle
from ..core.model.commands import Command
from ..core.model.message import Message
from ..core.wording import Voice
from .outcome import Outcome


class Transaction:
    def __init__(self, history: History, say: Voice, *, all_cores: bool = False) -> None:
        self.history, self.say, self.all_cores = history, say, all_cores
        self.records: list[Record] = []
        self.outcome = Outcome(history)

    @property
    def chronicle(self) -> Chronicle:
        return self.history.chronicle

    def take(self, record: Record) -> None:
        self.history.take(record)
        self.records.append(record)

    def do(self, said: str, commands: Iterable[Command], post: Iterable[str] = ()) -> None:
        """The commands are one step to undo."""
        change, events = decide(self.chronicle, commands, self.history.last_number)
        self.take(Did(said, change, tuple(events), tuple(post)))
        self.outcome.shown += events

    def notify(self, notice: Message) -> None:
        self.outcome.notices.append(notice)
        self.outcome.shown.append(self.say.tell(notice))
