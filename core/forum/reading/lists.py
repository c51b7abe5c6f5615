"""What the phrasings can still make out of a passage that they do not wholly account for."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import TypeAlias

from msgspec import structs

from ...model.message import Message, message
from ...model.orders import Orders
from ...rules.systems import system_of
from ..threads.markup import Span
from .evidence import Evidence
from .plan import Plan
from .statements import JOINING, STATING, UNREAD, Passage, Statement

Scored: TypeAlias = tuple[Orders, float]  # 1 is about a plain verb and its target, in prose
MOSTLY = 0.5
NAMED = 3  # stretches that a doubt names, at most


class Lists:
    def __init__(self, passage: Passage, evidence: Evidence, *, marked: bool) -> None:
        """`marked` says that the player set the passage apart as mechanics."""
        self._passage, self._evidence, self._marked = passage, evidence, marked
        cut = min(passage.at_best(), key=lambda cut: len(Plan(passage, cut).doubts), default=())
        self._statements = list(self._believed(cut)) if marked else _mostly_read(list(self._believed(cut)))
        self._stunts = [s for s in self._statements if s.one("stunt") and s.one("vague") and not s.one("target")]
        self.plan = self._plan(without=self._stunts)

    @property
    def used(self) -> list[Span]:
        return [statement.span for statement in self._statements if statement.kind in STATING]

    @property
    def doubts(self) -> list[Message]:
        """They name what was not understood, so that no power's name is dropped in silence."""
        stretches: list[Span] = []
        running = False
        for statement in self._statements:
            if statement.kind == UNREAD or statement.one("stunt"):
                stretches.append((stretches.pop()[0], statement.span[1]) if running else statement.span)
            running = statement.kind == UNREAD or (running and statement.kind == "link" and not statement.facts)
        quotes = (self._passage.quote(span)[:80] for span in stretches[:NAMED])
        return [*(message("doubt.unread", words=words) for words in quotes), *self.plan.doubts]

    def scored(self) -> Iterator[Scored]:
        orders, share = self.plan.orders, _share_read(self._statements)
        score = share + 1.15 if self._marked else share * 1.3
        if not self._acts(orders):
            yield orders, score * 0.25 * bool(orders)
            yield self._with_an_attack(), score * 0.4
        else:
            yield orders, score
            if any(order.condition and order.condition.kind == "ask" for order in orders):
                yield tuple(structs.replace(order, condition=None, otherwise=None) for order in orders), score * 0.8
            yield from ((other, score * weight) for other, weight in self._second_thoughts())
        if self._stunts:
            yield self._plan().orders, score * (0.6 if self._acts(orders) else 0.3) / len(self._stunts) ** 3

    def _acts(self, orders: Orders) -> bool:
        verbs = system_of(self._passage.chronicle).verbs
        return any(verbs[order.verb].role != "upkeep" for order in orders)

    def _with_an_attack(self) -> Orders:
        """Details with no action are those of a blow whose verb was not known."""
        if not any(statement.kind == "detail" for statement in self._statements):
            return ()
        attack = Statement("action", (("verb", "attack"),), (0, 0))
        return Plan(self._passage, [attack, *self._statements]).orders

    def _second_thoughts(self) -> Iterator[Scored]:
        """Later orders may add to the first, or replace them. An edit mostly replaces, and so does a new message."""
        # A plain copy keeps struck words, with nothing between them and what replaces them.
        if struck := [one for one, other in pairwise(self._statements) if one.kind == other.kind == "action"]:
            yield self._plan(without=[*struck, *self._stunts]).orders, 0.9
        edits = [statement for statement in self._statements if statement.kind == "edit"]
        if edits:
            yield self._plan(without=[*edits, *self._stunts]).orders, 0.7
        elif message("doubt.passages") in self.plan.doubts:
            last = max(at for at, statement in enumerate(self._statements) if statement.kind == "action")
            start = max((at for at in range(last) if "passage" in self._statements[at].all("mark")), default=0)
            yield self._plan(without=[*self._statements[:start], *self._stunts]).orders, 1.1

    def _plan(self, without: Iterable[Statement] = ()) -> Plan:
        left_out = set(without)
        return Plan(self._passage, (statement for statement in self._statements if statement not in left_out))

    def _believed(self, cut: Iterable[Statement]) -> Iterator[Statement]:
        """A statement that stands in a question, a denial or another's action is as good as unread."""
        inside = False  # a clause that was not understood
        for statement in cut:
            whole = any(map(statement.one, ("target", "blood", "rage", "flag", "fallback")))
            stray = inside and statement.kind in STATING and (not whole or statement.one("mistyped"))
            kept = not stray and self._is_meant(statement)
            yield statement if kept else statement._replace(kind=UNREAD, facts=())
            inside = not kept or (statement.kind == UNREAD and self._passage.quote(statement.span) != "?")

    def _is_meant(self, statement: Statement) -> bool:
        if statement.kind not in ("action", "spending", "detail") or statement.one("fallback"):
            return True
        if not self._marked and (statement.one("mistyped") or (statement.one("stunt") and not statement.one("target"))):
            return False
        if statement.one("stunt") and statement.one("vague"):
            after = self._passage.text[statement.span[1] :][:80].partition("\n")[0].strip()
            alone = not re.match(r"[\w'’-]|[^.!]*\?", after)
            return self._marked and (alone or bool(statement.one("target")))
        cues = self._evidence.within(statement.span)
        cue = next(
            (cue for cue in cues if cue.kind in ("verb", "power", "weapon", "place") or cue.value == "jargon"), None
        )
        if cue is None:
            return self._marked or statement.kind != "action"
        conditional = any(map(statement.one, ("condition", "clause", "retest")))
        return conditional or self._evidence.belief(cue) > MOSTLY


def _share_read(statements: list[Statement]) -> float:
    sizes = [(each.kind != UNREAD, each.span[1] - each.span[0]) for each in statements if each.kind not in JOINING]
    return sum(size for read, size in sizes if read) / max(1, sum(size for _, size in sizes))


def _mostly_read(statements: list[Statement]) -> list[Statement]:
    """In prose, only a sentence or an aside that is mostly orders is a list of them."""
    ends = [at for at, statement in enumerate(statements, 1) if {"stop", "aside"}.intersection(statement.all("mark"))]
    sentences = (statements[start:end] for start, end in pairwise([0, *ends, len(statements)]))
    return [statement for sentence in sentences if _share_read(sentence) > MOSTLY for statement in sentence]
