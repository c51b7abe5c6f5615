"""The GM's narration, written once for every board: `**bold**`, `*italics*`, `{red|colour}`, speech and links."""

import re
from collections.abc import Iterator

from msgspec import structs

from ...syntax.cursor import phrases
from ...syntax.names import key
from .document import Span

COLOURS = {
    "red": "#c0392b",
    "orange": "#c96a10",
    "gold": "#b08a00",
    "green": "#2e8b57",
    "blue": "#3a7bd5",
    "purple": "#8e54c9",
    "grey": "#808080",
}
# It ends before any mark that a board reads, and takes a bracket only if it closes it too.
_BARE = r"""[^\s<>\[\]{}()"«»“”‹›|*`\\^]"""
_URL = rf"https?://(?:{_BARE}|\({_BARE}{{0,200}}\)){{1,900}}(?<![.,;:!?…'])"
_LINKS = rf"\[(?P<label>[^\[\]]{{1,200}})\]\((?P<address>{_URL})\)|(?P<url>\b{_URL})"
_WORDS = r"[^\s*](?:.{0,2000}?[^\s*\\])??"
_MARKS = (
    r"\\(?P<literal>[*{\[])",
    _LINKS,
    r"\{(?P<colour>#[0-9a-fA-F]{6}|[^\W\d]{3,12}) ?\|(?P<coloured>[^{}]+)\}",
    rf"\*\*\*(?P<both>{_WORDS})\*\*\*",
    r"\*\*(?P<bold>\S(?:.{0,2000}?\S)??)\*\*(?!\*)",
    rf"(?<![\w*])\*(?P<italic>{_WORDS})\*(?![\w*])",
    # A nickname in quotes is no speech, so it takes the stop or the comma of a sentence.
    r"""(?P<spoken>(?:«[^«»]*|“[^“”]*|(?<!\S)"[^"]*)(?:(?<=[.,!?…]) ?[»”"]|[»”](?=, )))""",
)
_DIALOGUE = re.compile(r"> ?|(?=[—–] )")


def spans(text: str, style: str) -> tuple[Span, ...]:
    """`style` is the game's `narration` setting."""
    if style == "raw":
        return (Span(text, raw=True),)
    if style == "plain":
        return tuple(_read(Span(text), re.compile(rf"(?P<url>\b{_URL})")))
    dialogue = _DIALOGUE.match(text)
    whole = Span(text[dialogue.end() :], spoken=True) if dialogue else Span(text)
    return tuple(_read(whole, re.compile("|".join(_MARKS))))


def readable(prose: tuple[Span, ...]) -> tuple[Span, ...]:
    """For a reader that is no board: raw markup is taken as nearly as it can be, and never passed on."""
    if not any(span.raw for span in prose):
        return prose
    text = re.sub(r"\[color=(#?\w+)\](.{0,2000}?)\[/color\]", r"{\1|\2}", "".join(s.text for s in prose), flags=re.I)
    text = re.sub(r"\[url=([^\]]{1,900})\](.{0,200}?)\[/url\]", r"[\2](\1)", text, flags=re.I)
    text = re.sub(r"\[/?([bi])\]", lambda tag: "**" if tag[1] in "bB" else "*", text, flags=re.I)
    return spans(re.sub(r"\[/?[a-z]{1,12}(?:=[^\]]{0,200})?\](?!\()", "", text, flags=re.I), "styled")


def _read(outer: Span, marks: re.Pattern[str], start: int = 0) -> Iterator[Span]:
    text, at = outer.text, 0
    for found in marks.finditer(text, start):
        if inner := list(_marked(outer, found, marks)):
            yield from [structs.replace(outer, text=text[at : found.start()])] * (found.start() > at)
            yield from inner
            at = found.end()
    yield from [structs.replace(outer, text=text[at:])] * (at < len(text))


def _marked(outer: Span, found: re.Match[str], marks: re.Pattern[str]) -> Iterator[Span]:
    """Nothing, for what only looks like a mark."""
    name = found.lastgroup or ""
    inner = structs.replace(outer, text=found[name])
    match name:
        case "literal":
            yield inner
        case "url":
            yield structs.replace(inner, url=found[name])
        case "address":
            yield structs.replace(inner, text=found["label"], url=found[name])
        case "coloured":
            word = found["colour"]
            if colour := word if word.startswith("#") else COLOURS.get(phrases("colour").get(key(word), "")):
                yield from _read(structs.replace(inner, colour=colour), marks)
        case "spoken":
            yield from _read(structs.replace(inner, spoken=True), marks, 1)
        case _:
            bold, italic = outer.bold or name != "italic", outer.italic or name != "bold"
            yield from _read(structs.replace(inner, bold=bold, italic=italic), marks)
