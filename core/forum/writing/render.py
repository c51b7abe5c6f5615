"""Blocks into a board's markup, cut to its limit."""

import html
import re
from collections.abc import Iterable, Iterator

from ...refusal import Malformed
from .dialects import GAP, SHORTEST, Dialect, escape
from .document import Block, Span

BETWEEN = "\n\n"
NUMBERING = "\n\n(999/999)"


def render(blocks: Iterable[Block], dialect: Dialect, fold_title: str) -> list[str]:
    """The parts of the post. Each has all its markup closed."""
    room = 1 - share(NUMBERING, dialect)
    parts: list[list[str]] = [[]]
    used = 0.0
    for block in blocks:
        for text in _fitted(block, dialect, fold_title, room):
            if parts[-1] and used + share(text, dialect) > room:
                parts.append([])
                used = 0
            parts[-1].append(text)
            used += share(text + BETWEEN, dialect)
    if len(parts) > 1:
        parts = [[*part, f"({number}/{len(parts)})"] for number, part in enumerate(parts, 1)]
    return [BETWEEN.join(part) for part in parts]


def length(text: str) -> int:
    """As the strictest boards count: an emoji is two characters."""
    return len(text.encode("utf-16-le")) // 2


def share(text: str, dialect: Dialect) -> float:
    """Of one part, by whichever of the board's limits it comes nearer to."""
    characters = length(html.escape(text) if dialect.entities else text)
    sent = len(text.encode()) + text.count("\n")  # a browser ends each line with two bytes
    counts = ((characters, dialect.limit), (sent, dialect.bytes))
    return max((count / max(limit, SHORTEST) for count, limit in counts if limit), default=0)


def _fitted(block: Block, dialect: Dialect, fold_title: str, room: float) -> Iterator[str]:
    text = _paragraph(block.prose, dialect) if block.prose else _marked_up(block, dialect, fold_title)
    if share(text, dialect) > room:
        if block in block.halves():
            raise Malformed("dialect.too-wide")
        for half in block.halves():
            yield from _fitted(half, dialect, fold_title, room)
    elif text:
        yield text


def _paragraph(prose: Iterable[Span], dialect: Dialect) -> str:
    """Markdown ignores marks that touch a space, or run into other marks."""
    text = ""
    for span in prose:
        if span.raw or not (words := span.text.strip()):
            text += span.text
            continue
        before, _, after = span.text.partition(words)
        marked = before + _span(span, words, dialect) + after
        text += GAP * (text.endswith("*") and marked.startswith("*")) + marked
    return text.strip()


def _span(span: Span, words: str, dialect: Dialect) -> str:
    url = re.sub("@(?=[^\\d-])", "%40", span.url)  # or an address could notify someone
    if span.url == words:
        text = dialect.link.replace("{text}", url)
    elif url:
        text = dialect.named_link.replace("{url}", url).replace("{text}", escape(dialect, words))
    else:
        text = escape(dialect, words)
    wrappers = [dialect.italic] * span.italic + [dialect.bold] * span.bold + [dialect.spoken] * span.spoken
    for wrapper in dict.fromkeys(wrappers + [dialect.colour.replace("{colour}", span.colour)] * bool(span.colour)):
        text = wrapper.replace("{text}", text)
    return text


def _marked_up(block: Block, dialect: Dialect, fold_title: str) -> str:
    def wrapped(wrapper: str, lines: Iterable[str]) -> list[str]:
        return [wrapper.replace("{text}", escape(dialect, line)) for line in lines if line.strip()]

    lines = wrapped(dialect.bold, [block.title]) + wrapped("{text}", block.lines)
    table = ""
    if dialect.table == "none":
        lines += wrapped("{text}", (" · ".join(filter(None, row)) for row in block.rows))
    elif block.rows:
        table = _table(block, dialect)
    text = BETWEEN.join(
        filter(None, (*wrapped(dialect.heading, [block.heading]), dialect.line_break.join(lines), table))
    )
    if folded := dialect.folded_break.join(wrapped(dialect.folded_line, _rolls(block, dialect))):
        fold = dialect.fold.replace("{title}", fold_title).replace("{text}", folded)
        return text + dialect.before_fold + fold if text else fold
    return text


def _rolls(block: Block, dialect: Dialect) -> Iterator[str]:
    """Where a spoiler cannot hold a line break, unbreakable spaces keep the dice together."""
    for roll in block.folded:
        first, *rest = roll.split("\n")
        if "\n" in dialect.folded_break:
            yield from (first, *rest)
        else:
            yield " ".join([first, *(re.sub(r"(?<=[\d⟩→▸]) (?![(⟨])", "\xa0", line) for line in rest)])


def _table(block: Block, dialect: Dialect) -> str:
    head, *rows = [[escape(dialect, cell) for cell in row] for row in (block.columns, *block.rows)]
    if dialect.table == "pipes":
        # Old Reddit splits a cell at a pipe, backslash or no.
        lines = ((cell.replace("\\|", "&#124;") for cell in row) for row in (head, ["---"] * len(head), *rows))
        return "\n".join(f"| {' | '.join(line)} |" for line in lines)
    # A line break between rows would show as a gap above the table.
    cells = ("".join(f"[td]{cell} [/td]" for cell in row) for row in ([f"[b]{title}[/b]" for title in head], *rows))
    return "[table]" + "".join(f"[tr]{row}[/tr]" for row in cells) + "[/table]"
