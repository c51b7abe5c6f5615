"""Finds where an author's orders are: in a slip, in mechanics or prose, in a closing quote or in private lines."""

from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.message import message
from .by_mechanics import read_mechanics
from .by_slip import read_slips
from .parts import Parts
from .reader import Found, Reader


def read_author(chronicle: Chronicle, author: Combatant, parts: Parts) -> Found:
    reader = Reader(chronicle, author, parts, parts.text)
    found = read_slips(reader) if parts.slips else read_mechanics(reader)
    if found.doubts and not parts.slips and not parts.marked and (quote := parts.closing_quote()):
        text, span = quote
        found = Reader(chronicle, author, parts, text).guess([span]).doubting(message("doubt.guess.quote"))
    if parts.hidden:
        found = _with_private_lines(found, Reader(chronicle, author, parts, parts.with_private))
    return found.doubting(message("doubt.long")) if parts.cut_short else found


def _with_private_lines(public: Found, reader: Reader) -> Found:
    parts = reader.parts
    spans = [slip.orders for slip in parts.private_slips[-1:]] or parts.hidden
    evidence = reader.evidence(spans)
    if not (
        parts.private_slips
        or evidence.of("hint", "rethink", "jargon")
        or evidence.struck()
        or (evidence.deeds() and not parts.marked and not parts.slips)
    ):
        return public
    private = reader.exact(spans) or reader.guess(spans, with_prose=False)
    # The words of a `do` would come out in the post.
    choices = [orders for orders in private.choices if parts.private_slips or all(o.verb != "do" for o in orders)]
    first, second = (public.choices, choices) if parts.marked or parts.slips else (choices, public.choices)
    return public.offering(*first[:1], *second[:1], *first, *second).doubting(message("doubt.private"))
