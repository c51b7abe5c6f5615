"""Cuts tokens into sentences and clauses, and takes out what is never an order."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from .tokens import NOTHING, Token

BREAKS = ("comma", "then", "plus", "open", "or", "else", "item")
SLIGHT = ("filler", "the", "a", "to", "with", "colon", "i", "spend", "unit")
ORDERS = ("verb", "power", "pool", "again", "same", "form", "retest")
STOCK = ("number", "fraction", "pool", "filler", "the", "a", "to", "colon", "attribute", "unit", "traits", "more")
ASKING = ("can", "could", "may", "est", "puis-je", "on", "peut")  # these open a question even without its mark
LONGEST = 120  # tokens; a longer sentence is cut, so that no step costs more than a constant for each


class Clause(Struct):
    opener: Token
    tokens: list[Token]
    denied: list[Token] = []  # what it says that the player does not do
    condition: list[Token] = []

    def all(self, *kinds: str) -> list[Token]:
        return [token for token in self.tokens if token.kind in kinds]

    def first(self, *kinds: str) -> Token | None:
        return next((token for token in self.tokens if token.kind in kinds), None)

    def says(self, *values: str) -> Token | None:
        return next((token for token in self.tokens if token.value in values), None)

    def between(self, start: int, end: int) -> Clause:
        return Clause(self.opener, [token for token in self.tokens if start <= token.start < end], self.denied)

    def before(self, token: Token, *skipping: str) -> Token:
        return next((t for t in reversed(self.tokens) if t.start < token.start and t.kind not in skipping), NOTHING)

    def after(self, token: Token, *skipping: str) -> Token:
        return next((t for t in self.tokens if t.start > token.start and t.kind not in skipping), NOTHING)


class Sentence(Struct):
    clauses: list[Clause]
    asked: list[Token]  # the part that is a question


def sentences(tokens: list[Token]) -> Iterator[Sentence]:
    start = 0
    for at, token in enumerate([*tokens, Token("stop", "", 0, 0)]):
        if token.is_("stop", "question", "edit") or at - start >= LONGEST:
            words = tokens[start:at]
            asks = token.is_("question") or any(word.is_("ask") and word.text in ASKING for word in words)
            cut = _question_start(words) if asks else len(words)
            stated = [] if _is_status_line(words) else _without_sums(words[:cut])
            yield Sentence([_with_denials(clause) for clause in _clauses(stated)], words[cut:])
            start = at + token.is_("stop", "question")


def _question_start(tokens: list[Token]) -> int:
    """A question starts at its opening words, or else takes the last clause."""
    opening = next((at for at, token in enumerate(tokens) if token.is_("ask")), len(tokens))
    breaks = [
        at for at, token in enumerate(tokens[:opening]) if token.is_("comma", "open") or token.text in ("so", "donc")
    ]
    return max(breaks, default=0)


def _is_status_line(tokens: list[Token]) -> bool:
    """`Blood 9/14, Willpower 5/6, Celerity 2`"""
    kinds = {token.kind for token in tokens}
    spends = any((a.kind, b.kind) in (("number", "pool"), ("plus", "number")) for a, b in pairwise(tokens))
    return "fraction" in kinds and not spends and not kinds & {"verb", "spend", "same", "name", "boost"}


def _without_sums(tokens: list[Token]) -> list[Token]:
    """Drops dice pools such as `Dex 4 + Brawl 3`."""
    dropped: set[int] = set()
    for at, token in enumerate(tokens):
        if token.is_("attribute", "trait") and at not in dropped and not _is_bought(tokens[max(0, at - 6) : at]):
            dropped.update(range(at, at + _sum_length(tokens[at : at + 16])))
    return [token for at, token in enumerate(tokens) if at not in dropped]


def _is_bought(before: list[Token]) -> bool:
    lead = next((t for t in reversed(before) if not t.is_("to", "the", "number", "filler", "plus", "colon")), NOTHING)
    return lead.is_("boost") or lead.value == "blood"


def _sum_length(tokens: list[Token]) -> int:
    ahead, at, length = [*tokens, *[NOTHING] * 6], 0, 0
    while True:
        kinds = [token.kind for token in ahead[at + 1 : at + 4]]
        at += 4 if kinds == ["open", "number", "comma"] else 2 if kinds[0] == "number" else 1
        length = at if length else 0
        sign, term = ahead[at : at + 2]
        added = term.is_("trait", "unknown", "discipline") or term.value in ("dodge", "potence")
        if not (added and (sign.is_("plus") or sign.value == "/")):
            return length
        at = length = at + 1


def _clauses(tokens: list[Token]) -> Iterator[Clause]:
    clause, stocktaking = Clause(NOTHING, []), False
    for previous, token, following in zip([NOTHING, *tokens], tokens, [*tokens[1:], NOTHING], strict=False):
        rating = token.value == "dodge" and previous.text in ("en", "in")  # `j'ai 3 en Esquive`
        if _breaks(clause, token, following):
            yield clause
            clause, stocktaking = Clause(token, []), stocktaking and token.text in ("and", "et")
        elif token.is_("if") or (clause.condition and not _ends_condition(clause, token)):
            clause.condition.append(token)
        elif token.is_("left", "fraction"):
            # What is left of a pool is no order to spend it.
            stocktaking = token.value == "after" or following.is_("pool")
            if token.value != "after":
                _drop_stock(clause.tokens)
        elif not (stocktaking := stocktaking and (rating or token.is_(*STOCK))):
            clause.tokens.append(token)
    yield clause


def _breaks(clause: Clause, token: Token, following: Token) -> bool:
    if token.is_("plus") and following.is_("number"):  # `Dex +2`
        return bool(clause.tokens) and not clause.tokens[-1].is_("attribute", "to", "boost", "colon")
    if token.is_("or") and following.is_("pool", "power"):  # `no blood or Willpower`
        return not clause.first("no", "pas")
    return token.is_(*BREAKS)


def _drop_stock(tokens: list[Token]) -> None:
    while tokens and tokens[-1].is_("number", "colon", "filler", "to", "traits"):
        tokens.pop()
    if tokens and tokens[-1].is_("pool", "attribute"):
        tokens.pop()


def _ends_condition(clause: Clause, token: Token) -> bool:
    condition = clause.condition
    if clause.tokens and clause.tokens[-1].start > condition[-1].start:
        return True
    if condition[-1].is_("down", "up", "attacked"):
        return not token.is_("filler", "ordinal")
    return token.is_("i") and any(not word.is_("if", "they", "name", *SLIGHT) for word in condition)


def _with_denials(clause: Clause) -> Clause:
    only = any(token.text in ("que", "qu") for token in clause.tokens) and not clause.first("pas")
    for word in list(clause.tokens):
        denies = word.is_("no", "pas", "keep", "off") or (word.is_("ne") and not only)
        if (denies or (word.is_("number") and not word.number)) and word in clause.tokens:
            _deny(clause, word, _denied_by(clause, word))
    return clause


def _denied_by(clause: Clause, word: Token) -> Token:
    """A negation takes the next thing that could be an order, or else the one just before it."""
    later = clause.after(word, *SLIGHT, "number", "them", "pas", "no", "boost", "more", "add")
    earlier = clause.before(word, "colon", "filler")
    match word.kind:
        case "no" if later.is_("instead"):  # `no, actually`
            return NOTHING
        case "keep":
            return later if later.is_("pool") else NOTHING
        case "off":
            return earlier if earlier.is_("power") and earlier.value != "heal" else NOTHING
        case "number":
            return earlier if earlier.is_("pool") else later
        case "pas" if earlier.is_("verb") and not later.is_("pool", "power", "split"):
            return earlier
    return later if later.kind or word.is_("ne") else earlier


def _deny(clause: Clause, word: Token, thing: Token) -> None:
    """The denial runs on to the next order that is stated for itself."""
    if thing is NOTHING:
        return
    start, last = sorted((word.start, thing.start))
    resumes = ("verb", "i", "colon", "name" if thing.is_("pool", "power", "split") else "pool")
    end = next((token.start for token in clause.tokens if token.start > last and token.is_(*resumes)), float("inf"))
    clause.denied += [token for token in clause.tokens if start <= token.start < end]
    clause.tokens = [token for token in clause.tokens if not start <= token.start < end]
