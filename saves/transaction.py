"""Work on a game that is kept whole, or not at all."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ..core.engine import decide
from ..core.engine.history import Did, History, Record
from ..core.model.chronicle import Chronicle
from ..core.model.commands import Adopt, Command
from ..core.model.message import Message, message
from ..core.refusal import Refusal
from ..core.rules.shared.table import Sitting
from ..core.wording import Voice
from . import own_files
from .files import read_bytes, write
from .outcome import Outcome


class Transaction:
    def __init__(
        self, history: History, say: Voice, game: str = "", *, all_cores: bool = False, attended: bool = False
    ) -> None:
        self.history, self.say, self.all_cores, self.attended = history, say, all_cores, attended
        self.game = game  # its name
        self.records: list[Record] = []
        self.published: list[tuple[int, list[str]]] = []  # each post's number and parts
        self.outcome = Outcome(history)
        self._overwritten: dict[Path, bytes | None] = {}

    @property
    def chronicle(self) -> Chronicle:
        return self.history.chronicle

    @property
    def sitting(self) -> Sitting:
        return Sitting(self.history.last_number, self.say.language, self.attended)

    def take(self, record: Record) -> None:
        self.history.take(record)
        self.records.append(record)

    def do(self, said: str, commands: Iterable[Command], post: Iterable[str] = ()) -> None:
        """The commands are one step to undo."""
        commands = list(commands)
        if any(map(own_files.writes_a_sheet, commands)):
            commands = [*self._from_the_folder(commands), *commands]
        change, events = decide(self.chronicle, commands, self.sitting)
        self.take(Did(said, change, tuple(events), tuple(post)))
        self.outcome.shown += events

    def _from_the_folder(self, commands: list[Command]) -> list[Command]:
        definitions, faults = own_files.needed(self.chronicle, commands)
        for fault in faults:
            if fault not in self.outcome.notices:
                self.notify(fault)
        if definitions:
            self.notify(message("own.taken", names=tuple(each.name for each in definitions)))
        return list(map(Adopt, definitions))

    def write(self, path: Path, text: str) -> None:
        """At once, since a later line may read it."""
        was = read_bytes(path) if os.path.exists(path) else None
        write(path, text.encode())
        self._overwritten.setdefault(path, was)

    def take_back_the_files(self) -> None:
        for path, was in self._overwritten.items():
            with suppress(OSError, Refusal):
                if was is None:
                    path.unlink()
                else:
                    write(path, was)

    def notify(self, notice: Message) -> None:
        self.outcome.notices.append(notice)
        self.outcome.shown.append(self.say.tell(notice))
