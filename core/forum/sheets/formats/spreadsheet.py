"""CSV, and cells pasted from a spreadsheet: a character a row, a character a column, or laid out like a sheet."""

import csv
import io
import re
from collections.abc import Sequence

from .... import limits
from ....wording import GLOSSARY
from ..facts import CORE, Fact
from ..vocabulary import is_word
from . import nested
from .boundaries import cut
from .posted import lines_of
from .records import heading, meaning
from .trees import Node, leaf
from .values import FILLED

Grid = Sequence[Sequence[str]]
_ERROR = re.compile(r"^(?:#DIV/0!|Err:\d+)$")  # a failed formula's, whose digits are no rating
ABOVE = 10  # rows that may stand above the labels


def read(text: str) -> list[list[Fact]]:
    """Nothing, if the text is no grid."""
    if not (grid := _grid(text)):
        return []
    columns = [each for each in _records(list(zip(*grid, strict=True))) if _is_a_character(each)]
    if records := _records(grid) or columns * (len(columns) > 1):
        limits.within(len(records), limits.SHEETS, "sheets")
        return [nested.character(record) for record in records]
    return cut(list(lines_of("\n".join("\t".join(" ".join(cell.split()) for cell in row) for row in grid))))


def _grid(text: str) -> Grid:
    """Nearly every row of a grid has as many cells, and one of them names an Attribute."""
    for delimiter in "\t;,":
        try:
            rows = [*filter(None, csv.reader(io.StringIO(text.removeprefix(f"sep={delimiter}")), delimiter=delimiter))]
        except csv.Error:
            continue
        width = max(map(len, rows), default=0)
        is_even = width > 1 and sum(len(row) == width for row in rows) >= max(2, 0.8 * len(rows) - ABOVE // 3)
        is_headed = any(sum(meaning(cell.strip()) in CORE for cell in row) > 1 for row in rows[:1])
        if (is_even or is_headed) and any(meaning(cell.strip()) in CORE for row in rows for cell in row):
            rows = [row for row in rows if any(row)] if len(rows) > limits.SHEETS else rows  # a sheet's unused end
            width = max(at for row in rows for at, cell in enumerate(row, 1) if cell)
            limits.within(len(rows) * width, limits.VALUES, "values")
            return [
                [_ERROR.sub("n/a", cell.strip()) for cell in row[:width]] + [""] * (width - len(row)) for row in rows
            ]
    return []


def _records(grid: Grid) -> list[Node]:
    """The rows under the first that names several Attributes."""
    labelled = (at for at, row in enumerate(grid[:ABOVE]) if sum(meaning(cell) in CORE for cell in row) > 1)
    if (top := next(labelled, None)) is None or any(cell.isdigit() for cell in grid[top]):
        return []
    heads, rows = (
        list(grid[top]),
        [row for row in grid[top + 1 :] if any(row) and row != grid[top] and not is_word("total", row[0])],
    )
    if any(meaning(cell) in GLOSSARY["attribute"] or heading(row[0]) == "forms" for row in rows for cell in row):
        return []  # the Attributes stand in three columns as on paper, or once for each form
    if "name" not in map(meaning, heads) and not meaning(heads[0]):
        heads[0] = "name"
    return [Node("", "", tuple(map(leaf, heads, row))) for row in rows]


def _is_a_character(column: Node) -> bool:
    """Another may hold notes, or costs."""
    filled = [(meaning(cell.key), cell.text[0]) for cell in column.children if cell.text]
    is_rated = any(means in CORE and (first.isdigit() or first in FILLED) for means, first in filled)
    return is_rated and any(means == "name" and first.isalpha() for means, first in filled)
