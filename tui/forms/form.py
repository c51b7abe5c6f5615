"""What all forms share: moving about, and staying open when the command is refused."""

from typing import ClassVar

from textual import on
from textual.binding import BindingType
from textual.containers import VerticalScroll
from textual.widgets import Input

from ...core.refusal import Illegal, Malformed
from ...saves.open_game import OpenGame
from ...saves.outcome import Outcome
from ..dialogs.page import Dialog, Result
from ..keys import key
from .fields import Choice, Field, Text, rows_for


class Column(VerticalScroll, can_focus=False, inherit_bindings=False):
    pass


class Form(Dialog[Result]):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter", "submit", "ok"),
        key("up", "row(-1)"),
        key("down", "row(1)"),
        key("tab", "app.focus_next"),
    ]
    AUTO_FOCUS = "Choice, Line"

    def __init__(self, *, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self.rows: dict[str, Choice | Text] = {}
        self._needed: list[Field] = []

    def column(self, fields: list[Field]) -> Column:
        rows = rows_for(fields)
        self._needed += [field for field in fields if field.needed]
        self.rows |= {row.key: row for row in rows}
        return Column(*rows)

    @property
    def values(self) -> dict[str, str]:
        return {name: row.value for name, row in self.rows.items() if row.display}

    @on(Choice.Changed)
    @on(Input.Changed)
    def _any_change(self) -> None:
        self.changed()

    def on_descendant_focus(self) -> None:
        self.relabel()

    def action_row(self, by: int) -> None:
        (self.focus_next if by > 0 else self.focus_previous)()

    def action_other_column(self) -> None:
        idle = (column for column in self.query(Column) if not column.has_focus_within)
        rows = (row for column in idle for row in column.children if row.display)
        if (row := next(rows, None)) is not None:
            self.set_focus(row.line if isinstance(row, Text) else row)

    def changed(self) -> None:
        pass

    def submit(self) -> None:
        raise NotImplementedError

    def action_submit(self) -> None:
        with self.refusing():
            if label := next((f.label for f in self._needed if not self.rows[f.key].value), ""):
                raise Malformed("form.empty", label=label)
            self.submit()


class GameForm(Form[Outcome]):
    BINDINGS: ClassVar[list[BindingType]] = [key("ctrl+r", "overrule", "overrule")]

    def __init__(self, game: OpenGame, *, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self.game, self.chronicle = game, game.chronicle
        self._against_the_rules = False

    def line(self) -> str:
        raise NotImplementedError

    def play(self, *, overruling: bool) -> Outcome:
        return self.game.play("!" * overruling + self.line())

    def submit(self, *, overruling: bool = False) -> None:
        outcome = self.play(overruling=overruling)
        self.object_to(outcome.refusal)
        self.close(outcome.or_raise())

    def object_to(self, refusal: Exception | None) -> None:
        if self._against_the_rules != isinstance(refusal, Illegal):
            self._against_the_rules ^= True
            self.relabel()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "overrule" or self._against_the_rules

    def action_overrule(self) -> None:
        with self.refusing():
            self.submit(overruling=True)
