"""The form of any plain command."""

from textual.app import ComposeResult

from ...saves.open_game import OpenGame
from ..widgets.layout import quiet
from .command_fields import line_of
from .fields import Field
from .form import GameForm


class CommandForm(GameForm):
    def __init__(self, game: OpenGame, command: str, fields: list[Field]) -> None:
        super().__init__(game, classes="small")
        self._command, self._fields = command, fields

    def heading(self) -> str:
        return self.say(f"does.{self._command}")

    def body(self) -> ComposeResult:
        yield self.column(self._fields)

    def line(self) -> str:
        return line_of(self._command, self._fields, self.values, self.say)

    def on_mount(self) -> None:
        self.changed()

    def changed(self) -> None:
        self.notice.tell(quiet(f"> {self.line()}"))
