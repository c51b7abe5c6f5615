"""Both readers, set to one author's text and language."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.message import Message, message
from ...model.orders import Orders
from ..threads.markup import Span, blanked
from . import exact
from .evidence import Evidence
from .lexicon import lexicon_for
from .lists import Lists
from .mentions import Names
from .parts import Parts
from .statements import LONGEST, Passage, Statement
from .suggest import OFFERED, suggest
from .words import BREAK, LINE, Word, spelt, words_in


class Found(NamedTuple):
    """With no doubt, the first choice is sure."""

    choices: Sequence[Orders]  # best first; no order at all may be one of them
    doubts: Sequence[Message] = ()
    used: Sequence[Span] = ()
    signs: Sequence[str] = ()

    def doubting(self, *doubts: Message) -> "Found":
        return self._replace(doubts=[*doubts, *self.doubts])

    def offering(self, *choices: Orders) -> "Found":
        return self._replace(choices=list(dict.fromkeys(choices))[:OFFERED])


class Reader:
    def __init__(self, chronicle: Chronicle, author: Combatant, parts: Parts, text: str) -> None:
        """`text` is one of those of `parts`: it says what may be read."""
        self.chronicle, self.author, self.parts, self.text = chronicle, author, parts, text
        apart = [slip.orders for slip in parts.slips] or parts.marked or parts.hidden
        self._lexicon = lexicon_for(spelt(" ".join(text[slice(*span)] for span in apart)), spelt(parts.prose))
        self._names = Names(chronicle, self._lexicon)
        self._passages: dict[tuple[Span, ...], Passage] = {}

    def exact(self, spans: list[Span]) -> Found | None:
        typed = [text[slice(*spans[0])] for text in (self.parts.with_tags, self.text)] if len(spans) == 1 else []
        if orders := next(filter(None, (exact.as_typed(text, self.chronicle) for text in typed)), None):
            return Found([orders], used=spans)
        passage = self._passage_at(spans)
        if plan := exact.as_phrased(passage):
            return Found([plan.orders], used=spans, signs=plan.signs) if plan.orders else None
        # After a comma, `retest melee` is more often a detail than an order, so the phrasings have first say.
        if typed and not passage.whole and (orders := exact.as_typed(typed[-1], self.chronicle, ";,")):
            return Found([orders], used=spans)
        return None

    def guess(self, spans: list[Span], *, with_prose: bool = True) -> Found:
        """It always has a doubt."""
        apart = self._words(spans)
        prose = words_in(blanked(self.parts.prose, spans)) if with_prose else ()
        evidence = self._evidence(self.text, sorted([*prose, *apart], key=lambda word: word.start), spans)
        marked = not with_prose or evidence.gives_orders(spans)
        lists = Lists(self._passage(apart if marked else evidence.acting[-LONGEST // 2 :]), evidence, marked=marked)
        choices = suggest(evidence, lists)
        doubts = lists.doubts if marked else [message("doubt.prose")]
        doubts = doubts or [message("doubt.phrasing")]
        used = lists.used if marked and lists.plan.orders else evidence.telling
        return Found(
            choices, doubts if choices[0] or not with_prose else [message("doubt.nothing")], used, lists.plan.signs
        )

    def statements(self, spans: list[Span]) -> tuple[Statement, ...]:
        """Empty, unless the phrasings account for every word."""
        return next(iter(self._passage_at(spans).whole), ())

    def evidence(self, spans: Iterable[Span], text: str = "") -> Evidence:
        return self._evidence(text or self.text, self._words(spans, text))

    def prose(self, without: Iterable[Span] = ()) -> Evidence:
        return self.evidence([(0, len(self.text))], blanked(self.parts.prose, without))

    def _passage_at(self, spans: list[Span]) -> Passage:
        """Several checks ask about the same words, and to cut them into statements is most of the work."""
        if (place := tuple(spans)) not in self._passages:
            self._passages[place] = self._passage(self._words(spans))
        return self._passages[place]

    def _passage(self, words: Sequence[Word]) -> Passage:
        return Passage(self.text, words, self._lexicon, self._names, self.chronicle, self.author)

    def _evidence(self, text: str, words: list[Word], marked: Sequence[Span] = ()) -> Evidence:
        return Evidence(text, words, self._lexicon, self._names, self.chronicle, self.author, marked)

    def _words(self, spans: Iterable[Span], text: str = "") -> list[Word]:
        """Lines that follow each other are one passage. Anything else between two is a break."""
        words: list[Word] = []
        for span in spans:
            if words:
                end = words[-1].end
                gap = self.text[end : span[0]]
                apart = any(map(str.isalnum, gap)) or gap.count("\n") > 1 or span in self.parts.marked
                words.append(Word(BREAK if apart else LINE, end, end))
            words += words_in(text or self.text, span)
        return words
