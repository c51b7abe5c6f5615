"""Text into lines of a given width."""

import re
from collections.abc import Iterable, Sequence

from textual.content import Content

QUIET = "$quiet"
GAUGE = 20  # cells
# A line must not break at the space that French sets before its punctuation, nor inside `hit 80%`.
_BOUND_SPACE, _GLUE = re.compile(r" (?=[%;:?!»]|[<>]?\d+ ?%)|(?<=«) "), "\uf8f0"


def quiet(text: str) -> Content:
    return Content.styled(text, QUIET)


def padded(text: Content, width: int) -> Content:
    return text + " " * (width - text.cell_length)


def _under(lead: Content, lines: Iterable[Content]) -> list[Content]:
    indent = Content(" " * lead.cell_length)
    return [(indent if place else lead) + line for place, line in enumerate(lines)] or [lead]


def wrap(text: Content, width: int) -> list[Content]:
    if text.cell_length <= width and "\n" not in text.plain:
        return [text]
    glued = Content(_BOUND_SPACE.sub(_GLUE, text.plain), list(text.spans))
    lines = glued.wrap(max(width, 2))
    return [Content(line.plain.replace(_GLUE, " "), list(line.spans)).rstrip() for line in lines]


def hang(lead: Content | str, text: Content, width: int) -> list[Content]:
    """The lead, then the text, wrapped under itself."""
    lead = Content(lead) if isinstance(lead, str) else lead
    if lead.cell_length > width - 8:
        return wrap(lead + text, width)
    return _under(lead, wrap(text, width - lead.cell_length))


def flow(chips: Iterable[Content], width: int, gap: str = "  ") -> list[Content]:
    """As many chips on each line as fit. A chip is only broken if it is longer than a line."""
    lines: list[Content] = []
    for chip in chips:
        if lines and lines[-1].cell_length + len(gap) + chip.cell_length <= width:
            lines[-1] = Content.assemble(lines[-1], gap, chip)
        else:
            lines += wrap(chip, width)
    return lines


def clipped(lines: list[Content], most: int, width: int, gap: str = " ") -> list[Content]:
    """What does not fit runs on in the last line, up to an ellipsis."""
    if len(lines) <= most or not most:
        return lines[:most]
    return [*lines[: most - 1], Content(gap).join(lines[most - 1 :]).truncate(width, ellipsis=True)]


def one_line(chips: Iterable[Content], width: int) -> Content:
    """Whole chips only: `blood 1…` could be 1 or 12."""
    line, *rest = chips
    for place, chip in enumerate(rest, 1):
        if line.cell_length + 1 + chip.cell_length > width - (place < len(rest)):
            cut = not any(map(str.isdigit, chip.plain)) and width - line.cell_length > 5
            return Content.assemble(line, " ", chip).truncate(width - 1).rstrip() + "…" if cut else line + quiet("…")
        line = Content.assemble(line, " ", chip)
    return line


def column(
    name: Content, size: int, chips: Iterable[Content], width: int, gap: str = "  ", share: float = 0.5
) -> list[Content]:
    """A name in a column of that size, then the chips. A longer name gets a line of its own."""
    size = min(size, int(width * share))
    lines = flow(chips, width - size - 1, gap)
    if name.cell_length <= size:
        return _under(padded(name, size + 1), lines)
    return wrap(name, width) + (_under(Content(" " * (size + 1)), lines) if lines else [])


def gauge(share: float, label: str) -> Content:
    filled = int(GAUGE * share)
    return Content.assemble(("█" * filled, "$primary"), ("░" * (GAUGE - filled), QUIET), " ", label)


def worth_showing(chances: Sequence[float], most: int = 8) -> list[float]:
    """The unlikely tail is gathered into the last bar."""
    size = min(most, 1 + max((place for place, chance in enumerate(chances) if chance >= 0.01), default=0))
    return [*chances[: size - 1], sum(chances[size - 1 :])]
