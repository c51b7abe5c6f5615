"""Lines of text on Textual's Line API. Only those that change are drawn again."""

from itertools import zip_longest

from textual.cache import LRUCache
from textual.content import Content, Span
from textual.geometry import Region
from textual.strip import Strip
from textual.visual import Visual
from textual.widget import Widget

BLANK = Content()


class Canvas(Widget):
    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self._painted: list[Content] = []
        self._strips: LRUCache[tuple[str, tuple[Span, ...], int], Strip] = LRUCache(500)

    def paint(self, lines: list[Content]) -> None:
        pairs = enumerate(zip_longest(self._painted, lines, fillvalue=BLANK))
        changed = [Region(0, y, self.size.width, 1) for y, (old, new) in pairs if not old.is_same(new)]
        self._painted = lines
        if changed:
            self.refresh(*changed)

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._strips.clear()

    def render_line(self, y: int) -> Strip:
        line, width = self._painted[y] if y < len(self._painted) else BLANK, self.size.width
        if (strip := self._strips.get(key := (line.plain, tuple(line.spans), width))) is None:
            strips = Visual.to_strips(self, line or Content(" "), width, 1, self.visual_style, pad=True)
            strip = self._strips[key] = strips[0] if strips else Strip.blank(width)
        return strip
