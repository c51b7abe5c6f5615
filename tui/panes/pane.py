"""What the three panes of fighters have in common."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, TypeVar

from rich.cells import cell_len, set_cell_size
from textual.content import Content

from ...core.model.chronicle import Chronicle
from ...core.model.combatant import Combatant
from ...core.syntax.short_names import short_names_in
from ...core.wording import Voice
from ..widgets.layout import QUIET
from ..widgets.rows import Picker

Row = TypeVar("Row")


class Pane(Picker[Row | str]):
    """A row that is plain text is a heading."""

    NAME: ClassVar[str]
    LONG_NAME = 10  # cells; a longer name does not widen the column of a narrow pane
    CLICKS = 2
    chronicle: Chronicle
    say: Voice
    name_size = 0
    _title = ""
    _short: Mapping[int, str] = {}

    def rows(self) -> Sequence[Row | str]:
        raise NotImplementedError

    def draw_row(self, row: Row, width: int) -> list[Content]:
        raise NotImplementedError

    def fighter_of(self, row: Row) -> Combatant:
        raise NotImplementedError

    def title(self) -> str:
        return self.say(f"pane.{self.NAME}")

    def follow(self, chronicle: Chronicle, say: Voice) -> None:
        self.take(chronicle, say)
        self.draw_all()

    def take(self, chronicle: Chronicle, say: Voice) -> None:
        self.chronicle, self.say = chronicle, say
        self._short = short_names_in(chronicle)
        longest = max((cell_len(self._short.get(each.number, each.name)) for each in chronicle.scene.roster), default=0)
        self.name_size = min(longest, max(self.LONG_NAME, self.app.size.width // 8))
        self.empty = say(f"pane.{self.NAME}.empty")

    def draw_all(self) -> None:
        if self._title != (title := self.title()):
            self._title, self.border_title = title, Content(title)
        self.show(self.rows())

    @property
    def fighter(self) -> Combatant | None:
        row = self.current
        return None if row is None or isinstance(row, str) else self.fighter_of(row)

    @property
    def shows_cursor(self) -> bool:
        return self.has_focus

    def can_pick(self, entry: Row | str) -> bool:
        return not isinstance(entry, str)

    def draw_entry(self, entry: Row | str, width: int) -> list[Content]:
        if isinstance(entry, str):
            return Content.styled(entry, "bold $accent").wrap(max(width, 2))
        return self.draw_row(entry, width)

    def short_name(self, number: int) -> str:
        return self._short.get(number) or self.chronicle[number].name

    def name_of(self, fighter: Combatant, size: int | None = None) -> Content:
        """Cut to that size in the middle, since its end may be all that tells it from another."""
        name = self.short_name(fighter.number)
        if size is not None and cell_len(name) > size:
            end = name.rpartition(" ")[2] if name[-1].isdigit() else name[-1:]
            name = set_cell_size(name, max(1, size - cell_len(end[-3:]) - 1)).rstrip() + "…" + end[-3:]
        return Content.styled(name, "bold" if fighter.state == "up" else f"strike {QUIET}")

    def is_pointed_at(self, row: Row) -> bool:
        return self.has_focus and row == self.current

    def point_at(self, index: int, way: int = 1) -> None:
        self.forget(self.cursor)  # the row under the cursor says more
        self.cursor = self.nearest(index, way)
        self.forget(self.cursor)
        super().point_at(index, way)

    def on_focus(self) -> None:
        self.point_at(self.cursor)

    def on_blur(self) -> None:
        self.point_at(self.cursor)

    def lines_at(self, width: int) -> int:
        return sum(len(self.draw_entry(row, width - 1)) for row in self.rows())
