"""A post before any markup. All its text is plain, so a dialect escapes every word of it."""

from __future__ import annotations

from msgspec import Struct, structs


class Block(Struct, frozen=True):
    """A post is only cut between blocks, unless one block is too long by itself."""

    heading: str = ""
    title: str = ""
    lines: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()
    columns: tuple[str, ...] = ()
    folded: tuple[str, ...] = ()  # the arithmetic
    italic: bool = False

    def halves(self) -> tuple[Block, Block]:
        if self.title or self.heading:
            text = self.heading or self.title
            rest = structs.replace(self, **{"heading" if self.heading else "title": ""})
            if rest.lines or rest.rows or rest.folded or rest.title:
                return Block(self.heading) if self.heading else Block(title=text), rest
            first, second = _cut(text)
            return Block(title=first), Block(title=second)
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
