"""One open game: its history, kept in step with its file."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from ..core.engine.history import History, Record
from ..core.model.chronicle import Chronicle
from ..core.model.message import Message
from ..core.refusal import Refusal
from ..core.wording import Voice
from . import chance
from .outcome import Outcome
from .script import play_script
from .transaction import Transaction

if TYPE_CHECKING:
    from .journal import Journal


class OpenGame:
    def __init__(self, name: str | None = None, language: str = "en", *, all_cores: bool = False) -> None:
        """Opens or creates the saved game of that name. Without one, nothing is saved."""
        self.name, self.say = name, Voice(language)
        # More processes would run a caller's own script again, so only our program asks for them.
        self.all_cores = all_cores
        self.notices: list[Message] = []  # what opening or closing the file found
        start = Chronicle(chance.fresh_secret(), chance.fresh_secret())
        self._records: list[Record] = []
        self._before_them: Callable[[], History] = partial(History, start)
        self._journal: Journal | None = None
        self.history = History(start)
        if name is not None:
            from . import journal  # its lock costs 17 ms to import

            self._journal = journal.Journal(name, start)
            self.name, self.notices, contents = self._journal.name, self._journal.notices, self._journal.contents
            self.history, self._before_them = contents.history, contents.origin
            self._records = [record for transaction in contents.transactions for record in transaction]

    @property
    def chronicle(self) -> Chronicle:
        return self.history.chronicle

    def _replay(self) -> None:
        self.history = self._before_them()
        for record in self._records:
            self.history.take(record)

    def close(self) -> list[Message]:
        """Gives what closing the file found."""
        found = self._journal.close(self.history) if self._journal else []
        self.notices += found
        return found

    def transact(self, work: Callable[[Transaction], None], *, attended: bool = False) -> Outcome:
        """All of the work is on disk when this returns, or none of it happened. If `attended`, it stops for rulings."""
        transaction = Transaction(self.history, self.say, self.name or "", all_cores=self.all_cores, attended=attended)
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
            else:
                transaction.take_back_the_files()
                if transaction.records:
                    self._replay()
        if kept and self.name and transaction.published:
            _file_the_posts(self.name, transaction)
        return transaction.outcome

    def play(self, script: str, *, attended: bool = False) -> Outcome:
        return self.transact(lambda transaction: play_script(transaction, script), attended=attended)

    def must(self, script: str, *, attended: bool = False) -> Outcome:
        return self.play(script, attended=attended).or_raise()


def _file_the_posts(game: str, play: Transaction) -> None:
    from .filing import file_post

    try:
        for number, parts in play.published:
            file_post(game, "publish", number, parts)
    except Refusal as refusal:
        play.notify(refusal.message)
