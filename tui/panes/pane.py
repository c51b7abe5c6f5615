"""What the three panes of fighters have in common."""

from collections.abc import Sequence
from typing import ClassVar, TypeVar

from rich.cells import cell_len
from textual.content import Content

from ...core.model.chronicle import Chronicle
from ...core.model.combatant import Combatant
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

    def rows(self) -> Sequence[Row | str]:
        raise NotImplementedError

    def draw_row(self, row: Row, width: int) -> list[Content]:
        raise NotImplementedError

    def fighter_of(self, row: Row) -> Combatant:
        raise NotImplementedError

    def title(self) -> str:
        return self.say(f"pane.{self.NAME}")

    def follow(self, chronicle: Chronicle, say: Voice) -> None:
        self.chronicle, self.say = chronicle, say
        longest = max((cell_len(fighter.name) for fighter in chronicle.scene.roster), default=0)
        self.name_size = min(longest, max(self.LONG_NAME, self.app.size.width // 8))
        self.empty = say(f"pane.{self.NAME}.empty")
        if self.border_title != (title := self.title()):
            self.border_title = title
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

    @staticmethod
    def name_of(fighter: Combatant) -> Content:
        return Content.styled(fighter.name, "bold" if fighter.state == "up" else f"strike {QUIET}")
