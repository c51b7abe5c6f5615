"""What screens and dialogs have in common."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import ClassVar, TypeVar

from textual import events, getters
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen, Screen

from ...core.refusal import Refusal
from ...core.wording import Voice
from ..keys import key
from ..shell import Shell
from ..widgets.key_bar import KeyBar
from ..widgets.notice import Notice

Result = TypeVar("Result")
Answer = TypeVar("Answer")


class Page(Screen[Result | None]):
    BINDINGS: ClassVar[list[BindingType]] = [key("shift+tab", "app.focus_previous")]

    app = getters.app(Shell)
    notice = getters.query_one("#notice", Notice)

    @property
    def say(self) -> Voice:
        return self.app.say

    def open(self, dialog: "Page[Answer]", then: Callable[[Answer], object] | None = None) -> None:
        """`then` is not called if the user backs out."""

        def answered(answer: Answer | None) -> None:
            if then and answer is not None:
                with self.refusing():
                    then(answer)

        self.app.push_screen(dialog, answered)

    @contextmanager
    def refusing(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            top = self.app.screen  # a paste may have come through a dialog
            (top if isinstance(top, Page) and top.is_mounted else self).notice.refuse(self.say.tell(refusal.message))


class Dialog(Page[Result], ModalScreen[Result | None]):
    BINDINGS: ClassVar[list[BindingType]] = [key("escape", "back", "back")]
    CSS_PATH = Path(__file__).with_name("dialog.tcss")

    def heading(self) -> str:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with Vertical(id="frame"):
            yield from self.body()
            yield Notice(id="notice")
            yield KeyBar()

    def on_mount(self) -> None:
        self.relabel()

    def relabel(self) -> None:
        self.query_one("#frame").border_title = Content(self.heading())
        self.query_one(KeyBar).refresh(layout=True)

    def close(self, result: Result | None = None) -> None:
        if self.is_active:  # a double click may ask twice
            self.dismiss(result)

    def action_back(self) -> None:
        self.close()


class Glance(Dialog[Result]):
    """Holds no work of the user's, so it makes way for a paste."""

    def pasted(self, text: str) -> None:
        self.close()
        self.app.post_message(events.Paste(text))
