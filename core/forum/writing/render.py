"""Blocks into a board's markup, cut to its limit."""

from collections.abc import Iterable, Iterator

from .dialects import SHORTEST, Dialect, escape
from .document import Block

BETWEEN = "\n\n"
NUMBERING = len("\n\n(999/999)")


def render(blocks: Iterable[Block], dialect: Dialect, fold_title: str) -> list[str]:
    """The parts of the post. Each has all its markup closed."""
    room = max(dialect.limit, SHORTEST) - NUMBERING if dialect.limit else float("inf")
    parts: list[list[str]] = [[]]
    used = 0
    for block in blocks:
        for text in _fitted(block, dialect, fold_title, room):
            if parts[-1] and used + length(text) > room:
                parts.append([])
                used = 0
            parts[-1].append(text)
            used += length(text) + len(BETWEEN)
    if len(parts) > 1:
        parts = [[*part, f"({number}/{len(parts)})"] for number, part in enumerate(parts, 1)]
    return [BETWEEN.join(part) for part in parts]


def length(text: str) -> int:
    """As the strictest boards count: an emoji is two characters."""
    return len(text.encode("utf-16-le")) // 2


def _fitted(block: Block, dialect: Dialect, fold_title: str, room: float) -> Iterator[str]:
    text = _marked_up(block, dialect, fold_title)
    if length(text) > room:
        for half in block.halves():
            yield from _fitted(half, dialect, fold_title, room)
    elif text:
        yield text


def _marked_up(block: Block, dialect: Dialect, fold_title: str) -> str:
    def wrapped(wrapper: str, lines: Iterable[str]) -> list[str]:
        return [wrapper.replace("{text}", escape(dialect, line)) for line in lines if line.strip()]

    lines = wrapped(dialect.bold, [block.title]) + wrapped(dialect.italic if block.italic else "{text}", block.lines)
    table = ""
    if dialect.table == "none":
        lines += wrapped("{text}", (" · ".join(filter(None, row)) for row in block.rows))
    elif block.rows:
        table = _table(block, dialect)
    text = BETWEEN.join(
        filter(None, (*wrapped(dialect.heading, [block.heading]), dialect.line_break.join(lines), table))
    )
    if folded := dialect.folded_break.join(wrapped(dialect.folded_line, block.folded)):
        fold = dialect.fold.replace("{title}", fold_title).replace("{text}", folded)
        return text + dialect.before_fold + fold if text else fold
    return text


def _table(block: Block, dialect: Dialect) -> str:
    head, *rows = [[escape(dialect, cell) for cell in row] for row in (block.columns, *block.rows)]
    if dialect.table == "pipes":
        return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *rows))
    # A line break between rows would show as a gap above the table.
    cells = ("".join(f"[td]{cell} [/td]" for cell in row) for row in ([f"[b]{title}[/b]" for title in head], *rows))
    return "[table]" + "".join(f"[tr]{row}[/tr]" for row in cells) + "[/table]"
