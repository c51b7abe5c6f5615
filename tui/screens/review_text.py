"""What the review shows of a reading."""

import re
from collections.abc import Iterator
from itertools import groupby

from textual.content import Content

from ...core.forum.reading import Reading
from ...core.model.chronicle import Chronicle
from ...core.model.combatant import Combatant
from ...core.model.orders import Orders
from ...core.rules.systems import system_of
from ...core.syntax.write import write_orders
from ...core.views.odds import specialties
from ...core.views.teller import Teller
from ...core.wording import Voice
from ..dialogs.menu import Option
from ..widgets.layout import QUIET, hang, quiet
from ..widgets.rows import Rows

SHOWN = 20_000  # characters at the end of a post
LONG_QUOTE = 3  # lines; a longer one is folded
USED = "bold underline $accent"


def entry(reading: Reading, chronicle: Chronicle, say: Voice) -> Option[Reading]:
    mark = "=" if reading.seen else "✓" if reading.sure else "?"
    return Option(
        f"{mark} {reading.author(chronicle, say)}", reading, write_orders(chronicle, reading.orders, say) or "—"
    )


def source(reading: Reading) -> tuple[list[Content], int]:
    """The text, struck where it is not the author's own, and the first line that holds words that were used."""
    cut = max(0, len(reading.text) - SHOWN)
    text, body = reading.text[cut:], reading.body[cut:]
    shown = Content(text.replace("\t", " "))
    for gap in re.finditer(r" {3,}", body):
        if text[slice(*gap.span())].strip():
            shown = shown.stylize(f"strike {QUIET}", *gap.span())
    used = [(start - cut, end - cut) for start, end in reading.used if start >= cut]
    for span in used:
        shown = shown.stylize(USED, *span)
    lines: list[Content] = []
    for own, pairs in groupby(zip(shown.split("\n", allow_blank=True), body.split("\n"), strict=False), _is_own):
        run = [line for line, _ in pairs]
        lines += run if own or len(run) <= LONG_QUOTE else [*[line for line in run if line][:1], quiet("…")]
    return lines, next((at for at, line in enumerate(lines) if any(span.style == USED for span in line.spans)), 0)


def _is_own(line_and_body: tuple[Content, str]) -> bool:
    line, body = line_and_body
    return bool(body.strip()) or any(span.style == USED for span in line.spans)


class Account(Rows[tuple[Content, Content]]):
    """The choices by their keys, then the doubts and the notes, then the pools."""

    def draw(self, entry: tuple[Content, Content], width: int) -> list[Content]:
        return hang(*entry, width)

    def tell(self, reading: Reading, at: int, authors: list[Combatant], chronicle: Chronicle, say: Voice) -> None:
        choices = [write_orders(chronicle, orders, say) or say("reading.no-order") for orders in reading.choices]
        entries = [
            _choice(place, text, pointed=place == at and not authors)
            for place, text in enumerate(choices or [author.name for author in authors])
        ]
        entries += [
            (Content.styled("? ", "bold $warning"), Content.styled(say.tell(d), "$warning")) for d in reading.doubts
        ]
        entries += [(Content("  "), Content.styled(say.tell(note), "italic")) for note in reading.all_notes]
        if choices:
            entries += [
                (Content("  "), quiet(pool))
                for pool in _pools(chronicle, chronicle[reading.who], reading.choices[at], say)
            ]
        self.show(entries)
        self.action_jump(0)


def _choice(place: int, text: str, *, pointed: bool) -> tuple[Content, Content]:
    lead = Content.assemble(("▸" if pointed else " ", "bold $primary"), (f"{place + 1} ", "bold $accent"))
    return lead, Content.styled(text, "bold") if pointed else Content(text)


def _pools(chronicle: Chronicle, fighter: Combatant, orders: Orders, say: Voice) -> Iterator[str]:
    for cast in system_of(chronicle).forecast(chronicle, fighter, orders) if orders else ():
        if cast.size:
            yield f"{Teller(chronicle, say).sum(cast.parts)} → {say.tell(cast.size)}"
        if fitting := specialties(chronicle, fighter, cast, say):
            yield say("specialty.review", names=fitting)
