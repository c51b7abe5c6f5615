"""A few fields, handed to a function."""

from collections.abc import Callable

from textual.app import ComposeResult

from ..dialogs.page import Result
from ..widgets.layout import quiet
from .fields import Field
from .form import Form


class Ask(Form[Result]):
    """Stays open if `work` refuses."""

    def __init__(
        self, title: str, fields: list[Field], work: Callable[[dict[str, str]], Result], hint: str = ""
    ) -> None:
        super().__init__(classes="small")
        self._heading, self._fields, self._work, self._hint = title, fields, work, hint

    def heading(self) -> str:
        return self._heading

    def body(self) -> ComposeResult:
        yield self.column(self._fields)

    def on_mount(self) -> None:
        self.notice.tell(quiet(self._hint))

    def submit(self) -> None:
        self.close(self._work(self.values))
