"""A post before any markup. All its text is plain, so a dialect escapes every word of it but the GM's raw narration."""

from __future__ import annotations

from msgspec import Struct, structs


class Span(Struct, frozen=True):
    """A stretch of narration that looks the same throughout."""

    text: str
    bold: bool = False
    italic: bool = False
    spoken: bool = False
    colour: str = ""
    url: str = ""
    raw: bool = False


class Block(Struct, frozen=True):
    """A post is only cut between blocks, unless one block is too long by itself."""

    heading: str = ""
    title: str = ""
    lines: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()
    columns: tuple[str, ...] = ()
    folded: tuple[str, ...] = ()  # the arithmetic; a roll has its dice on a line of their own
    prose: tuple[Span, ...] = ()  # one paragraph, and nothing else in the block
    chapter: bool = False  # whether the heading is a scene's or a night's, as against a round's

    def halves(self) -> tuple[Block, Block]:
        if self.prose:
            first = self.prose[0]
            spans = (
                self.prose
                if self.prose[1:]
                else tuple(structs.replace(first, text=t, url="") for t in _cut(first.text))
            )
            return Block(prose=spans[: len(spans) // 2]), Block(prose=spans[len(spans) // 2 :])
        if self.title or self.heading:
            text = self.heading or self.title
            rest = structs.replace(self, **{"heading" if self.heading else "title": ""})
            if rest.lines or rest.rows or rest.folded or rest.title:
                return Block(self.heading) if self.heading else Block(title=text), rest
            start, end = _cut(text)
            return Block(title=start), Block(title=end)
        if self.folded and (self.lines or self.rows):
            return structs.replace(self, folded=()), Block(folded=self.folded)
        if len(self.rows) == 1:
            return Block(lines=self.rows[0]).halves()
        field = "rows" if self.rows else "lines" if self.lines else "folded"
        entries = getattr(self, field)
        entries = entries if len(entries) > 1 else _cut(entries[0])
        middle = len(entries) // 2
        return (structs.replace(self, **{field: entries[:middle]}), structs.replace(self, **{field: entries[middle:]}))


def _cut(text: str) -> tuple[str, str]:
    """Near the middle: after a sentence if there is one, else between words."""
    middle = len(text) // 2
    ends = (text.find(mark, middle // 2, middle + middle // 2) for mark in (". ", " "))
    place = next((end + 1 for end in ends if end > 0), middle)
    return text[:place], text[place:]
