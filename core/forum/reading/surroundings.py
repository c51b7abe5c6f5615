"""Whether the words around a player's orders add to them, mend them, or make them something less than orders."""

import re
from collections.abc import Iterator

from ...model.orders import Action, Orders, branches
from ...rules.systems import system_of
from ..threads.markup import Span, blanked
from .arms import GENERIC
from .evidence import NEAR, Evidence, is_a_signature
from .reader import Reader

SHORT = 80  # characters; a longer line is prose
ORDERING = ("action", "spending", "detail", "denial", "edit")
_LINE = re.compile(r"\S(?:.*\S)?")
_RATING = re.compile(r"[A-ZÉ]\w+ \d(?=[,.·|]|$)", re.M)
_LEAD_IN = re.compile(r"(?:e\.g\.|[^.!?…»”\n])+(?::(?:\[/\w\]|[*_\s(])*)?\Z|(?<==)[^\]\n]+(?=\][\s(]*\Z)")
_STARRED = re.compile(r"\*\w[^*]{0,20}|[^*]{1,20}\w\*")  # how a chat mends a word


def named_in(orders: Orders) -> set[int]:
    actions = [each for order in orders for each in branches(order) if isinstance(each, Action)]
    return {who for action in actions for who in (*action.targets, action.fallback, action.after)}


def adds_to(reader: Reader, span: Span, orders: Orders) -> bool:
    """Whether these mechanics say anything that the orders do not."""
    if statements := reader.statements([span]):
        repeated = (found := reader.exact([span])) is not None and found.choices[0] == orders
        return not repeated and any(statement.kind in ORDERING for statement in statements)
    evidence = reader.evidence([span])
    ratings = len(_RATING.findall(reader.text, *span)) > 1 and not evidence.of("verb")
    return evidence.gives_orders([span]) and (not ratings or any(map(evidence.is_foe, evidence.cues)))


def spending_above(reader: Reader, orders: Orders, span: Span) -> Iterator[Span]:
    """Lines that bear no mark, but use the game's shorthand."""
    for line in _LINE.finditer(reader.parts.prose, *span):
        jargon = reader.evidence([line.span()], reader.parts.prose).of("hint", "jargon")
        if jargon and not is_a_signature(line[0]) and adds_to(reader, line.span(), orders):
            yield line.span()


def lead_in(reader: Reader, start: int) -> Evidence:
    """The words that introduce the orders: the rest of their sentence, a line that ends in a colon, or a title."""
    text = reader.parts.with_tags
    found = _LEAD_IN.search(text, max(0, start - 2 * SHORT), start)
    return reader.evidence([found.span()] if found else [], text)


def only_spoken_of(lead_in: Evidence) -> bool:
    denied = any(len(lead_in.words) - cue.at <= NEAR for cue in lead_in.of("hint", "deny"))
    return denied or bool(lead_in.of("hint", "if", "later", "example"))


def afterthoughts(reader: Reader, orders: Orders, start: int, read: list[Span]) -> Iterator[Span]:
    """The lines of prose after `start` that may change the orders, apart from what is already `read`."""
    text = blanked(reader.parts.prose, [(0, start), *read])
    for place, line in enumerate(_LINE.finditer(text)):
        evidence = reader.evidence([line.span()], text)
        # Where nothing shows the end of a post, what is further down is mostly the next player's.
        theirs = place == 0 or "limits" not in reader.parts.post_at(line.span()).guesses
        short = len(line[0]) <= SHORT and not is_a_signature(line[0])
        if _rethinks(evidence, line[0]) or (theirs and short and _mends(reader, evidence, line.span(), orders)):
            yield line.span()


def _rethinks(evidence: Evidence, line: str) -> bool:
    """`Actually, Varga` does, where the same word in the middle of a long sentence is only prose."""
    for cue in evidence.of("hint", "rethink"):
        opens = cue.at < 2 or not all(word.spoken for word in evidence.words[cue.at - 2 : cue.at])
        if opens or (len(line) <= SHORT and any(other.acts or evidence.is_foe(other) for other in evidence.cues)):
            return True
    return bool(evidence.of("hint", "jargon")) and not is_a_signature(line)


def _mends(reader: Reader, evidence: Evidence, span: Span, orders: Orders) -> bool:
    """A short line that brings in another foe, a condition, or an order in the player's own voice."""
    named = named_in(orders)
    # Another who opens a whole sentence is only doing something.
    opens = any(cue.at == 0 and evidence.is_another(cue) for cue in evidence.cues)
    if opens and len(evidence.words) > 4 and evidence.words[-1].text == "." and not evidence.of("hint", "me"):
        return False
    if any(evidence.is_foe(cue) and named.isdisjoint(cue.who) for cue in evidence.cues):
        return True
    if any(cue.at == 0 for cue in evidence.of("hint", "answer")):  # to a question of the GM's
        return True
    if any(cue.at < 3 for cue in evidence.of("hint", "if")) or _STARRED.fullmatch(evidence.text, *span):
        return True
    verbs = system_of(reader.chronicle).verbs
    done = {branch.verb for order in orders for branch in branches(order)}
    if any(verbs[verb].role == "attack" for verb in done):
        done.update(GENERIC)
    if evidence.of("hint", "me") and any(cue.value not in done for cue in evidence.deeds()):
        return True
    statements = reader.statements([span])
    narrated = any(statement.one("self") or statement.one("third") for statement in statements)
    return bool(statements) and not narrated and adds_to(reader, span, orders)
