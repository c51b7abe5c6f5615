"""The two themes, and the filter for terminals that only draw ASCII."""

import unicodedata

from rich.cells import cell_len
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import Theme

THEMES = (
    Theme(
        "night",
        primary="#d9576b",
        secondary="#6b5f80",
        accent="#e8b765",
        success="#8fcf9b",
        warning="#e8b765",
        error="#ff7a7a",
        foreground="#e6e0d8",
        background="#14111a",
        surface="#1d1926",
        panel="#393049",
        variables={"quiet": "#a198b0"},
    ),
    Theme(
        "day",
        primary="#9c1c34",
        secondary="#a3937c",
        accent="#7d4e00",
        success="#1f6633",
        warning="#8a5200",
        error="#b3261e",
        foreground="#26201c",
        background="#f7f1e5",
        surface="#efe6d4",
        panel="#dccdb0",
        dark=False,
        variables={"quiet": "#665b4d"},
    ),
)

_LOOKALIKES = {
    "-": "─━−–—╴╶╸╺",
    "|": "│┃▎▊▕▏",
    "+": "┌┐└┘╭╮╰╯├┤┬┴┼✓",
    ">": "▸→›",
    "<": "◂←‹",
    "^": "↑",
    "v": "↓",
    "/": "╱",
    "X": "✕",
    "x": "×",
    "*": "✱●",
    ".": "□·…▁░○",
    ":": "▂▃",
    "=": "▄▅",
    "#": "▆▇█",
    '"': "“”«»⟨⟩",
    "'": "’‘",
    "~": "±",
    "o": "œ°",
}


class _Plain(dict[int, str]):
    def __missing__(self, code: int) -> str:
        bare = unicodedata.normalize("NFKD", chr(code))[0]
        width = cell_len(chr(code))
        self[code] = plain = (bare if bare.isascii() else "?").ljust(width, "?")[:width]
        return plain


class AsciiOnly(LineFilter):
    """Cell for cell, so that nothing moves."""

    _table = _Plain({ord(glyph): plain for plain, glyphs in _LOOKALIKES.items() for glyph in glyphs})

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text.translate(self._table), style, control) for text, style, control in segments]
