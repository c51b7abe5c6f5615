"""What a thread looks like on each board, from `data/boards.toml`."""

import re
from functools import cache

from ...data import Entry, load


class Page(Entry, frozen=True):
    """CSS selectors for a board's HTML."""

    post: str
    author: str  # within the post; `@name` is an attribute of the post itself
    body: str
    skip: str = ""
    grouped: bool = False  # a post with no author follows on from the one before


class Copy(Entry, frozen=True):
    """Regular expressions for a board's page, copied as plain text."""

    header: str  # without a `handle` group, the author is in the profile above it
    end: str = ""


class Board(Entry, frozen=True):
    name: str
    pages: tuple[Page, ...] = ()
    copies: tuple[Copy, ...] = ()


class Boards(Entry, frozen=True):
    marks: dict[str, str]
    lines: dict[str, str]
    dates: dict[str, str]
    boards: tuple[Board, ...]


@cache
def boards() -> Boards:
    return load("boards", Boards)


@cache
def pattern(expression: str) -> re.Pattern[str]:
    """An expression of the file, with the dates that it names filled in."""
    for name, meaning in reversed(boards().dates.items()):
        expression = expression.replace(f"{{{name}}}", meaning)
    return re.compile(re.sub(r"\n +", "", expression), re.MULTILINE)


def is_a(kind: str, line: str) -> bool:
    """Whether a flattened line is `furniture`, a `signature`'s start, and so on."""
    return bool(pattern(boards().lines[kind]).match(line[:200]))
