"""One open game: its history, kept in step with its file."""

import os
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from ..core import limits
from ..core.commands import Command, Request
from ..core.engine import decide
from ..core.fight import Fight
from ..core.history import Did, History, Record
from ..core.language.parse import parse
from ..core.message import Message, Refusal
from ..core.wording import Voice
from .outcome import Outcome

if TYPE_CHECKING:
    from .journal import Journal


def fresh_secret() -> str:
    return os.urandom(32).hex()


class Chronicle:
    def __init__(self, name: str | None = None, language: str = "en", *, all_cores: bool = False) -> None:
        """Opens or creates the saved game of that name. Without one, nothing is saved."""
        self.name, self.say = name, Voice(language)
        # More processes would run a caller's own script again, so only our program asks for them.
        self.all_cores = all_cores
        self.notices: list[Message] = []  # what opening the file found
        self._start = Fight(fresh_secret(), fresh_secret())
        self._records: list[Record] = []
        self._journal: Journal | None = None
        self.history = History(self._start)
        if name is not None:
            from . import journal  # its lock costs 17 ms to import

            self._journal = journal.Journal(name)
            contents, self.notices = self._journal.open(self._start)
            self._start, self._records, self.history = contents.start, contents.records, contents.history

    @property
    def fight(self) -> Fight:
        return self.history.fight

    def _replay(self) -> None:
        self.history = History(self._start)
        for record in self._records:
            self.history.take(record)

    def close(self) -> None:
        if self._journal:
            self._journal.close()

    def transact(self, work: Callable[["Transaction"], None]) -> Outcome:
        """All of the work is on disk when this returns, or none of it happened."""
        transaction = Transaction(self)
        kept = False
        try:
            work(transaction)
            if self._journal and transaction.records:
                self._journal.append(transaction.records)
            kept = True
        except Refusal as refusal:
            transaction.outcome.refusal = refusal
        finally:
            if kept:
                self._records += transaction.records
            elif transaction.records:
                self._replay()
        return transaction.outcome

    def play(self, script: str) -> Outcome:
        return self.transact(lambda transaction: transaction.play(script))

    def must(self, script: str) -> Outcome:
        return self.play(script).or_raise()


class Transaction:
    def __init__(self, chronicle: Chronicle) -> None:
        self.history, self.say, self.all_cores = chronicle.history, chronicle.say, chronicle.all_cores
        self.records: list[Record] = []
        self.outcome = Outcome(chronicle.history)

    @property
    def fight(self) -> Fight:
        return self.history.fight

    def take(self, record: Record) -> None:
        self.history.take(record)
        self.records.append(record)

    def do(self, said: str, commands: Iterable[Command], post: Iterable[str] = ()) -> None:
        """The commands are one step to undo."""
        change, events = decide(self.fight, commands)
        self.take(Did(said, change, tuple(events), tuple(post)))
        self.outcome.shown += events

    def notify(self, notice: Message) -> None:
        self.outcome.notices.append(notice)
        self.outcome.shown.append(self.say.tell(notice))

    def play(self, script: str) -> None:
        limits.within(len(script), limits.TEXT, "text")
        lines = script.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")
        for number, line in enumerate(lines, 1):
            try:
                self._line(line)
            except Refusal as refusal:
                refusal.line = number
                raise

    def _line(self, line: str) -> None:
        parsed = parse(line, self.fight)
        if isinstance(parsed, Request):
            from .requests import HANDLERS

            HANDLERS[parsed.name](self, parsed, line.strip())
        elif parsed:
            self.do(line.strip(), [parsed])
