"""Every die, and each modifier with its source."""

from textual.content import Content

from ...core.events import Event, Rolled
from ...core.history import History
from ...core.language.story import Line, Teller
from ...core.wording import Voice
from ..widgets.layout import QUIET, flow, hang, quiet, wrap
from ..widgets.rows import END, Rows

INKS = {"action": "bold", "result": "$accent", "aside": "", "secret": QUIET, "prose": "italic"}


class DiceLog(Rows[Event]):
    _teller: Teller
    _read = 0  # events that were there before the last command

    def follow(self, history: History, say: Voice) -> None:
        """Shows what is new from its beginning, so that a long round is read in order."""
        self._teller, log = Teller(history.fight, say), history.log
        self.empty = say("pane.log.empty")
        if self.border_title != (title := say("pane.log")):
            self.border_title = title
        if len(log) != self._read:
            self.top = (self._read if 0 < self._read < len(log) else END, 0)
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


def _dice(event: Event, line: Line) -> Content:
    against = event.against if isinstance(event, Rolled) else 0

    def ink(face: str) -> str:
        if not against:
            return "bold"
        return "bold $success" if int(face) >= against else "underline $error" if face == "1" else QUIET

    return (
        Content(" ").join([*(Content.styled(face, ink(face)) for face in line.faces), Content(line.outcome)]).rstrip()
    )
