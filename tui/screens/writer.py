"""Several lines of text: narration, or a paste that the terminal delivers key by key."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.widgets import TextArea

from ...core.text import clean
from ..dialogs.page import Dialog, Result
from ..keys import key
from ..widgets.layout import quiet


class Prose(TextArea):
    # Textual crashes if undoing takes away both the cursor's line and the scroll bar.
    def undo(self) -> None:
        self.move_cursor((0, 0))
        super().undo()

    def redo(self) -> None:
        self.move_cursor((0, 0))
        super().redo()


class Writer(Dialog[Result]):
    """Stays open, with its text, if `work` refuses."""

    BINDINGS: ClassVar[list[BindingType]] = [key("ctrl+s,f3", "done", "done")]

    def __init__(self, title: str, hint: str, work: Callable[[str], Result]) -> None:
        super().__init__(classes="small")
        self._heading, self._hint, self._work = title, hint, work
        self._text = Prose(compact=True, highlight_cursor_line=False)

    def heading(self) -> str:
        return self._heading

    def body(self) -> ComposeResult:
        yield self._text

    def on_mount(self) -> None:
        self.notice.tell(quiet(self._hint))

    def pasted(self, text: str) -> None:
        self._text.insert(text)

    def action_done(self) -> None:
        with self.refusing():
            text = clean(self._text.text).strip()
            self.close(self._work(text) if text else None)


class PasteBox(Writer[str]):
    def __init__(self, title: str, hint: str) -> None:
        super().__init__(title, hint, str)

    def pasted(self, text: str) -> None:
        self.close(f"{clean(self._text.text)}\n{text}".strip())
