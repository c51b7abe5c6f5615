"""A list that only ever draws what is in sight, so that 50,000 entries cost no more than 20."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from textual import events
from textual.binding import BindingType
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.widget import Widget

from ..keys import key
from .canvas import Canvas
from .layout import padded, quiet, wrap

Entry = TypeVar("Entry")
Place: TypeAlias = tuple[int, int]  # an entry, and one of its lines
END = 10**9
NARROWEST = 8  # cells to draw in, even where a tiny terminal leaves a pane none
REMEMBERED = 500  # entries whose lines are kept


class Rows(Canvas, Generic[Entry], can_focus=True):
    """Scrolls by lines. `Picker` adds a cursor."""

    BINDINGS: ClassVar[list[BindingType]] = [
        key("up", "move(-1)"),
        key("down", "move(1)"),
        key("pageup", "page(-1)"),
        key("pagedown", "page(1)"),
        key("home", f"jump(-{END})"),
        key("end", f"jump({END})"),
    ]

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.entries: Sequence[Entry] = ()
        self.empty = ""  # what to do about having no entries
        self.top: Place = (0, 0)
        self.sight: list[tuple[int, Content]] = []
        self._drawn: dict[int, list[Content]] = {}
        self._width = self._height = 0

    def draw(self, entry: Entry, width: int) -> list[Content]:
        """No line at all hides the entry."""
        raise NotImplementedError

    def show(self, entries: Sequence[Entry]) -> None:
        self.entries = entries
        self._drawn.clear()
        self.look()
        if self.styles.height and self.styles.height.is_auto and self._height != self._wanted_height():
            self.refresh(layout=True)

    def lines(self, index: int) -> list[Content]:
        if index not in self._drawn:
            if len(self._drawn) > REMEMBERED:
                self._drawn.clear()
            self._drawn[index] = self.draw(self.entries[index], max(self._width, NARROWEST))
        return self._drawn[index]

    def forget(self, index: int) -> None:
        self._drawn.pop(index, None)

    def moved(self, place: Place, by: int) -> Place:
        index, line = min(place, (len(self.entries), 0))
        line += by
        while line < 0 < index:
            index -= 1
            line += len(self.lines(index))
        while index < len(self.entries) and line >= len(self.lines(index)):
            line -= len(self.lines(index))
            index += 1
        return index, max(line, 0) if index < len(self.entries) else 0

    def look(self) -> None:
        """Works out what is in sight."""
        if self._width:
            self.top, self.sight = self.moved(self.top, 0), []
            self._fill()
            if len(self.sight) < self.size.height and self.top != (0, 0):
                self.top = self.moved((len(self.entries), 0), -self.size.height)
                self._fill()
            more = "↑" * (self.top != (0, 0)) + "↓" * self.more_below
            frame = self if self.styles.border_bottom[0] else self.parent
            if isinstance(frame, Widget) and more != (frame.border_subtitle or ""):
                frame.border_subtitle = more
        self.paint(self.visible_lines() or self._nothing())

    def visible_lines(self) -> list[Content]:
        return [text for _, text in self.sight]

    def _fill(self) -> None:
        (index, line), self.sight = self.top, []
        while index < len(self.entries) and len(self.sight) < self.size.height:
            self.sight += [(index, text) for text in self.lines(index)[line : line + self.size.height]]
            index, line = index + 1, 0
        del self.sight[self.size.height :]

    @property
    def more_below(self) -> bool:
        return self.moved(self.top, self.size.height)[0] < len(self.entries)

    def _fit(self, width: int) -> None:
        if width != self._width:
            self._width = width
            self._drawn.clear()

    def _wanted_height(self) -> int:
        if len(self.entries) >= self.app.size.height:
            return self.app.size.height
        height, index = 0 if self.entries else len(self._nothing()), 0
        while self._width and index < len(self.entries) and height < self.app.size.height:
            height, index = height + len(self.lines(index)), index + 1
        return min(height, self.app.size.height)

    def _nothing(self) -> list[Content]:
        return wrap(quiet(self.empty), self._width) if self.empty and self._width and not self.entries else []

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        self._fit(width)
        self._height = self._wanted_height()
        return self._height

    def on_resize(self) -> None:
        self._fit(self.size.width)
        self.look()

    def slide(self, lines: int) -> None:
        self.top = self.moved(self.top, lines)
        self.look()

    def action_move(self, by: int) -> None:
        self.slide(by)

    def action_page(self, by: int) -> None:
        self.slide(by * max(1, self.size.height - 1))

    def action_jump(self, to: int) -> None:
        self.top = (max(to, 0), 0)
        self.look()

    def on_mouse_scroll_up(self) -> None:
        self.slide(-2)

    def on_mouse_scroll_down(self) -> None:
        self.slide(2)


class Paragraphs(Rows[Content]):
    def draw(self, entry: Content, width: int) -> list[Content]:
        indent = len(entry.plain) - len(entry.plain.lstrip(" "))
        indent *= indent < width // 2
        return [Content(" " * indent) + line for line in wrap(entry[indent:] if indent else entry, width - indent)]


class Picker(Rows[Entry]):
    BINDINGS: ClassVar[list[BindingType]] = [key("enter", "pick")]
    CLICKS = 1  # that it takes to pick

    @dataclass
    class Picked(Message):
        entry: Any

    class Moved(Message):
        pass

    cursor = 0

    def draw_entry(self, entry: Entry, width: int) -> list[Content]:
        raise NotImplementedError

    def draw(self, entry: Entry, width: int) -> list[Content]:
        return self.draw_entry(entry, width - 1) or [Content()]

    def can_pick(self, entry: Entry) -> bool:
        return True

    @property
    def shows_cursor(self) -> bool:
        return True

    @property
    def current(self) -> Entry | None:
        in_range = self.cursor < len(self.entries) and self.can_pick(self.entries[self.cursor])
        return self.entries[self.cursor] if in_range else None

    def show(self, entries: Sequence[Entry]) -> None:
        self.entries = entries
        self.cursor = self.nearest(self.cursor, 1)
        super().show(entries)

    def nearest(self, index: int, way: int) -> int:
        size = len(self.entries)
        index = max(0, min(index, size - 1))
        ahead, behind = range(index, size), range(min(index, size - 1), -1, -1)
        places = (place for side in ((ahead, behind) if way > 0 else (behind, ahead)) for place in side)
        return next((place for place in places if self.can_pick(self.entries[place])), 0)

    def point_at(self, index: int, way: int = 1) -> None:
        self.cursor = self.nearest(index, way)
        self.reveal()
        self.post_message(self.Moved())

    def reveal(self) -> None:
        if self._width and self.entries:
            heading = self.cursor > 0 and not self.can_pick(self.entries[self.cursor - 1])
            lowest = self.moved((self.cursor + 1, 0), -self.size.height)
            self.top = min(max(self.top, min(lowest, (self.cursor, 0))), max((self.cursor - heading, 0), lowest))
            self.top = min(self.top, (self.cursor, 0))
        self.look()

    def on_resize(self) -> None:
        self._fit(self.size.width)
        self.reveal()

    def action_move(self, by: int) -> None:
        self.point_at(self.cursor + by, by)

    def action_page(self, by: int) -> None:
        self.point_at(self.moved((self.cursor, 0), by * self.size.height)[0], by)

    def action_jump(self, to: int) -> None:
        self.point_at(to, -to)

    def action_pick(self) -> None:
        if (entry := self.current) is not None:
            self.post_message(self.Picked(entry))

    def on_click(self, event: events.Click) -> None:
        spot = event.get_content_offset(self)
        if spot and spot.y < len(self.sight) and self.can_pick(self.entries[index := self.sight[spot.y][0]]):
            self.point_at(index)
            if event.chain >= self.CLICKS:
                self.action_pick()

    def on_focus(self) -> None:
        self.look()

    def on_blur(self) -> None:
        self.look()

    def visible_lines(self) -> list[Content]:
        lines, marked = [], False
        for index, text in self.sight:
            if index == self.cursor and self.shows_cursor and self.current is not None:
                mark = Content.styled(" " if marked else "▸", "bold $primary")
                lines.append(padded(mark + text, self._width).stylize_before("on $panel"))
                marked = True
            else:
                lines.append(Content(" ") + text)
        return lines
