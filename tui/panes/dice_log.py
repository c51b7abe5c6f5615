"""The fight, a line an action. Opened, it has every die, and each modifier with its source."""

from collections.abc import Sequence
from itertools import takewhile
from typing import ClassVar

from textual.binding import BindingType
from textual.content import Content

from ...core.engine.history import History
from ...core.model import keys
from ...core.model.events import Acted, Began, Event, Rolled
from ...core.syntax.short_names import short_names_in
from ...core.views.brief import brief
from ...core.views.episodes import follows, is_bookkeeping, is_initiative, key_of
from ...core.views.teller import Line, Teller
from ...core.wording import Voice
from ..keys import key
from ..widgets.layout import QUIET, flow, hang, quiet, wrap
from ..widgets.rows import END, Place, Rows

INKS = {"action": "bold", "result": "$accent", "aside": "", "secret": QUIET, "prose": "italic"}


class DiceLog(Rows[int]):
    """Its entries are places in the log. Folded, an action draws all that follows from it, and those draw nothing."""

    BINDINGS: ClassVar[list[BindingType]] = [key("enter,space", "screen.dice")]

    TITLES = ("pane.log.open", "pane.log.folded")

    _teller: Teller
    _log_events: Sequence[Event] = ()
    _folded = True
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
        self._teller, self._log_events = Teller(history.chronicle, say), (log := history.log)
        self._teller.short = short_names_in(history.chronicle)
        self.empty = say("pane.log.empty")
        if len(log) != self._read:
            self._wanted = (_opening(log, self._read) if self._read else END, 0)
        self.top = self._wanted or self.top
        self._read = len(log)
        self._draw_all()

    def toggle_dice(self) -> None:
        self._folded ^= True
        self._wanted, self.top = None, (self.top[0], 0)
        self._draw_all()

    def _draw_all(self) -> None:
        if self.border_title != (title := self._teller.say(self.TITLES[self._folded])):
            self.border_title = title
        self.show(range(len(self._log_events)))

    def draw(self, entry: int, width: int) -> list[Content]:
        """The event may have been undone from another screen, since this one was last shown."""
        return self.draw_event(entry, width) if entry < len(self._log_events) else []

    def draw_event(self, entry: int, width: int) -> list[Content]:
        log, event = self._log_events, self._log_events[entry]
        if self._folded and key_of(event) == keys.LOST and entry > 1 and _twice(log, entry):
            return []
        if self._folded and isinstance(event, Acted):
            rest = takewhile(follows, (log[place] for place in range(entry + 1, len(log))))
            tried, outcome = brief([event, *rest], self._teller)
            return _hanging(Content.assemble((tried, "bold"), " ", (outcome, "$accent")).rstrip(), width)
        if self._folded and (_is_quiet(event) or self._is_in_an_action(entry)):
            return []
        line = self._teller.line(event)
        if line.role == "heading":
            return [Content.styled(f"── {line.text} ".ljust(width, "─"), "bold $primary")]
        if line.role == "roll":
            chips = [*wrap(quiet(line.text), width - 2), _dice(event, line)]
            return [Content("  ") + text for text in flow(filter(None, chips), width - 2, " ")]
        return hang("  " * (line.role == "result"), Content.styled(line.text, INKS[line.role]), width)

    def _is_in_an_action(self, place: int) -> bool:
        earlier = (self._log_events[at] for at in range(place, -1, -1))
        return isinstance(next((event for event in earlier if not follows(event)), None), Acted)


def _is_quiet(event: Event) -> bool:
    """What a pane or another line shows, or nobody reads."""
    return (
        is_bookkeeping(event)
        or is_initiative(event)
        or key_of(event) in (keys.AT_ONCE, keys.UNABLE, keys.CORRECTED, keys.SPENDS)
    )


def _twice(log: Sequence[Event], at: int) -> bool:
    """Whether an action and its one result are just like those before them."""
    return at + 1 < len(log) and (log[at - 2], log[at - 1]) == (log[at], log[at + 1])


def _hanging(text: Content, width: int) -> list[Content]:
    first = wrap(text, width)[0]
    rest = text[len(text.plain) - len(text.plain[len(first) :].lstrip()) :]
    return [first, *(hang("  ", rest, width) if rest.plain else ())]


def _opening(log: Sequence[Event], read: int) -> int:
    """A whole round is read from its beginning. Of anything shorter, the end matters most."""
    actions = [at for at in range(read, len(log)) if isinstance(log[at], Acted)]
    if actions and any(isinstance(event, Began) and event.round == 1 for event in log[actions[-1] :]):
        return END  # they only led up to this fight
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
