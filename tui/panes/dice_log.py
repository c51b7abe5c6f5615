"""Every die, and each modifier with its source."""

from collections.abc import Sequence

from textual.content import Content

from ...core.engine.history import History
from ...core.model.events import Acted, Began, Event, Rolled
from ...core.views.story import Line, Teller
from ...core.wording import Voice
from ..widgets.layout import QUIET, flow, hang, quiet, wrap
from ..widgets.rows import END, Place, Rows

INKS = {"action": "bold", "result": "$accent", "aside": "", "secret": QUIET, "prose": "italic"}


class DiceLog(Rows[Event]):
    _teller: Teller
    _read = 0  # events that were there before the last command
    _wanted: Place | None = None  # until the user scrolls; the pane's height is only settled later

    def on_resize(self) -> None:
        self.top = self._wanted or self.top

    def slide(self, lines: int) -> None:
        self._wanted = None
        super().slide(lines)

    def action_jump(self, to: int) -> None:
        self._wanted = None
        super().action_jump(to)

    def follow(self, history: History, say: Voice) -> None:
        self._teller, log = Teller(history.chronicle, say), history.log
        self.empty = say("pane.log.empty")
        if self.border_title != (title := say("pane.log")):
            self.border_title = title
        if len(log) != self._read:
            self._wanted = (_opening(log, self._read) if self._read else END, 0)
        self.top = self._wanted or self.top
        self._read = len(log)
        self.show(log)

    def draw(self, entry: Event, width: int) -> list[Content]:
        line = self._teller.line(entry)
        if line.role == "heading":
            return [Content.styled(f"── {line.text} ".ljust(width, "─"), "bold $primary")]
        if line.role == "roll":
            chips = [*wrap(quiet(line.text), width - 2), _dice(entry, line)]
            return [Content("  ") + text for text in flow(filter(None, chips), width - 2, " ")]
        return hang("  " * (line.role == "result"), Content.styled(line.text, INKS[line.role]), width)


def _opening(log: Sequence[Event], read: int) -> int:
    """A whole round is read from its beginning. Of anything shorter, the end matters most."""
    actions = [at for at in range(read, len(log)) if isinstance(log[at], Acted)]
    if len(actions) > 1:
        return actions[0]
    return next((at for at in range(read, len(log)) if isinstance(log[at], Began)), END)


def _dice(event: Event, line: Line) -> Content:
    against = event.against if isinstance(event, Rolled) else 0

    def ink(face: str) -> str:
        if not against:
            return "bold"
        return "bold $success" if int(face) >= against else QUIET

    return (
        Content(" ").join([*(Content.styled(face, ink(face)) for face in line.faces), Content(line.outcome)]).rstrip()
    )
