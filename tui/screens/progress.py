"""A long paste being read, off the screen's thread."""

from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from threading import Thread
from typing import ClassVar, NoReturn, TypeVar

from textual.app import ComposeResult
from textual.binding import BindingType

from ...core.forum.threads import Tick
from ...core.refusal import Malformed
from ..dialogs.page import Dialog
from ..keys import key
from ..widgets.layout import gauge

Found = TypeVar("Found")


class ProgressScreen(Dialog[Callable[[], Found]]):
    """Closes with a function that gives what the work found, or raises what it raised."""

    BINDINGS: ClassVar[list[BindingType]] = [key("escape", "back", "cancel")]

    def __init__(self, size: int, work: Callable[[Tick], Found]) -> None:
        super().__init__(classes="small")
        self._characters, self._work, self._share = size, work, 0.0
        self._result, self._cancelled = Future[Found](), False

    def heading(self) -> str:
        return self.say("progress.title")

    def body(self) -> ComposeResult:
        yield from ()

    def on_mount(self) -> None:
        # Not one of Textual's workers: quitting would wait for it.
        Thread(target=self._run, daemon=True).start()
        self.set_interval(0.05, self._look)
        self._look()

    def on_unmount(self) -> None:
        self._cancelled = True

    def _run(self) -> None:
        try:
            self._result.set_result(self._work(self._tick))
        except Exception as error:
            self._result.set_exception(error)

    def _tick(self, share: float) -> None:
        if self._cancelled:
            raise CancelledError
        self._share = share

    def _look(self) -> None:
        label = self.say("progress.size", size=self._characters, done=self.say.percent(self._share))
        self.notice.tell(gauge(self._share, label))
        if self._result.done():
            self.close(self._result.result)

    def action_back(self) -> None:
        self.close(_cancelled)


def _cancelled() -> NoReturn:
    raise Malformed("progress.cancelled")
