"""A sheet: each section's title, with its items beside it."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.content import Content

from ...core.views.sheet import Section
from .layout import column, flow, hang
from .rows import Rows

NARROW = 56  # cells; below this a title shares its line with the first items


class Sections(Rows[Section]):
    _size_of_titles = 0

    def show(self, entries: Sequence[Section]) -> None:
        self._size_of_titles = max((cell_len(section.title) for section in entries), default=0) + 1
        super().show(entries)

    def draw(self, entry: Section, width: int) -> list[Content]:
        title, items = Content.styled(entry.title, "bold $accent"), list(map(Content, entry.items))
        if entry.listed:
            return [title, *(line for item in items for line in hang("  ", item, width))]
        if width < NARROW:
            return flow([title + " " + items[0], *items[1:]], width, " · ")
        return column(title, self._size_of_titles, items, width, " · ")
