"""The command line, with its history and completion."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import ClassVar

from textual.binding import BindingType

from ...core.refusal import Refusal
from ...core.syntax.complete import Completion
from ..keys import key
from .line import Line


class CommandLine(Line):
    BINDINGS: ClassVar[list[BindingType]] = [key("up", "recall(-1)"), key("down", "recall(1)"), key("tab", "complete")]

    def __init__(self, complete: Callable[[str], Completion], earlier: list[str]) -> None:
        super().__init__()
        self._complete, self._earlier = complete, earlier
        self._place, self._unsent = len(earlier), ""
        self._offered: list[str] = []  # the lines that Tab goes round
        self._completion = Completion()

    @property
    def completion(self) -> Completion:
        return self._completion if self.value in self._offered else self._complete(self.value)

    @contextmanager
    def sending(self) -> Iterator[str]:
        """A line that is refused comes back, to be mended."""
        line = self.value
        self.clear()
        try:
            yield line
        except Refusal:
            self.write(line)
            raise
        if self._earlier[-1:] != [line]:
            self._earlier.append(line)
        self._place, self._unsent, self._offered = len(self._earlier), "", []

    def check_consume_key(self, key: str, character: str | None) -> bool:
        """On an empty line, `?` is one of the screen's keys."""
        return (character != "?" or bool(self.value)) and super().check_consume_key(key, character)

    def action_recall(self, by: int) -> None:
        if self._place == len(self._earlier):
            self._unsent = self.value
        self._place = max(0, min(self._place + by, len(self._earlier)))
        self.write([*self._earlier, self._unsent][self._place])

    def action_complete(self) -> None:
        if not self.value:
            self.screen.focus_next()
        elif self.value in self._offered:
            self.write(self._offered[(self._offered.index(self.value) + 1) % len(self._offered)])
        elif (found := self._complete(self.value)).words:
            self.write(found.lines[0])
            self._completion, self._offered = found, found.lines if len(found.words) > 1 else []
