"""Cuts tokens into sentences and clauses, and takes out what is never an order."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from .tokens import NOTHING, Token

BREAKS = ("comma", "then", "plus", "open", "or", "else", "item")
SLIGHT = ("filler", "the", "a", "to", "with", "colon", "i", "spend", "unit")
ORDERS = ("verb", "power", "pool", "again", "same", "form", "retest")
_COUNTS = ("number", "fraction", "pool", "filler", "the", "a", "to", "colon", "attribute", "unit", "traits")


class Clause(Struct):
    opener: Token
    tokens: list[Token]
    denied: list[Token] = []  # what it says the player does not do
    condition: list[Token] = []

    def all(self, *kinds: str) -> list[Token]:
        return [token for token in self.tokens if token.kind in kinds]

    def first(self, *kinds: str) -> Token | None:
        return next((token for token in self.tokens if token.kind in kinds), None)

    def says(self, *values: str) -> Token | None:
        return next((token for token in self.tokens if token.value in values), None)

    def between(self, start: int, end: int) -> "Clause":
        return Clause(
            self.opener, [token for token in self.tokens if start <= token.start < end], self.denied
        )

    def before(self, token: Token, *skipping: str) -> Token:
        earlier = (other for other in reversed(self.tokens) if other.start < token.start)
        return next((other for other in earlier if other.kind not in skipping), NOTHING)

    def after(self, token: Token, *skipping: str) -> Token:
        return next(
            (other for other in self.tokens if other.start > token.start and other.kind not in skipping),
            NOTHING,
        )


class Sentence(Struct):
    clauses: list[Clause]
    asked: list[Token]  # the part that is a question


LONGEST = 120  # tokens; a longer sentence is cut, so that no step costs more than a constant for each


def sentences(tokens: list[Token]) -> Iterator[Sentence]:
    start = 0
    for at, token in enumerate([*tokens, Token("stop", "", 0, 0)]):
        if token.is_("stop", "question", "edit") or at - start >= LONGEST:
            stated, asked = (
                _without_question(tokens[start:at]) if token.is_("question") else (tokens[start:at], [])
            )
            yield Sentence([_with_denials(clause) for clause in _clauses(_without_sums(stated))], asked)
            start = at + token.is_("stop", "question")


def _without_question(tokens: list[Token]) -> tuple[list[Token], list[Token]]:
    """A question starts at its opening words, or else takes the last clause."""
    opening = next((at for at, token in enumerate(tokens) if token.is_("ask")), len(tokens))
    start = max(
        (
            at
            for at, token in enumerate(tokens[:opening])
            if token.is_("comma", "open") or token.text in ("so", "donc")
        ),
        default=0,
    )
    return tokens[:start], tokens[start:]


def _without_sums(tokens: list[Token]) -> list[Token]:
    """Drops dice pools such as `Dex 4 + Brawl 3`, and lines that only give a fighter's state."""
    if any(token.is_("fraction") for token in tokens) and not any(
        token.is_("verb", "spend", "same", "to") for token in tokens
    ):
        counted = any(a.is_("number") and b.is_("pool") for a, b in pairwise(tokens))
        if not counted:
            return []
    dropped: set[int] = set()
    for at, token in enumerate(tokens):
        if token.is_("attribute", "trait") and at not in dropped and not _is_bought(tokens, at):
            dropped.update(_sum_from(tokens, at))
    return [token for at, token in enumerate(tokens) if at not in dropped]


def _is_bought(tokens: list[Token], at: int) -> bool:
    for token in reversed(tokens[max(0, at - 6) : at]):
        if token.is_("boost") or token.value == "blood":
            return True
        if not token.is_("to", "the", "number", "filler", "plus", "colon"):
            break
    return False


def _sum_from(tokens: list[Token], start: int) -> range:
    ahead = [*tokens[start : start + 16], *[NOTHING] * 6]
    at, terms = 0, 0
    while True:
        rating = next(
            (
                size
                for size, shape in ((3, ("open", "number", "comma")), (1, ("number",)))
                if tuple(t.kind for t in ahead[at + 1 : at + 1 + size]) == shape
            ),
            0,
        )
        at += 1 + rating
        joined = ahead[at].is_("plus") or ahead[at].value == "/"
        term = ahead[at + 1]
        if (
            not joined
            or not (term.is_("trait", "unknown", "discipline") or term.value in ("dodge", "potence"))
            or at > 10
        ):
            return range(start, start + at) if terms else range(0)
        at, terms = at + 1, terms + 1


def _clauses(tokens: list[Token]) -> Iterator[Clause]:
    clause, stocktaking = Clause(NOTHING, []), False
    for token, following in pairwise([*tokens, NOTHING]):
        bonus = (
            token.is_("plus")
            and following.is_("number")
            and (not clause.tokens or clause.tokens[-1].is_("attribute", "to", "boost", "colon"))
        )
        denial = token.is_("or") and bool(clause.first("no", "pas")) and following.is_("pool", "power")
        if token.is_(*BREAKS) and not bonus and not denial:
            yield clause
            clause = Clause(token, [])
        elif token.is_("if") or (clause.condition and not _ends_condition(clause, token)):
            clause.condition.append(token)
        elif token.is_("left", "fraction"):
            # What is left of a pool is no order to spend it.
            stocktaking = token.value == "after"
            while (
                not stocktaking
                and clause.tokens
                and clause.tokens[-1].is_("number", "pool", "colon", "filler")
            ):
                if clause.tokens.pop().is_("pool") and token.is_("fraction"):
                    break
            stocktaking = stocktaking or (token.is_("fraction") and following.is_("pool"))
        elif not (stocktaking := stocktaking and token.is_(*_COUNTS)):
            clause.tokens.append(token)
    yield clause


def _ends_condition(clause: Clause, token: Token) -> bool:
    condition = clause.condition
    if clause.tokens and clause.tokens[-1].start > condition[-1].start:
        return True
    if condition[-1].is_("down", "up", "attacked"):
        return not token.is_("filler", "ordinal")
    return token.is_("i") and any(not word.is_("if", "they", "name", *SLIGHT) for word in condition)


def _with_denials(clause: Clause) -> Clause:
    """A negation takes the next thing that could be an order, or else the one just before it."""
    only = any(token.text in ("que", "qu") for token in clause.tokens) and not clause.first("pas")
    for word in clause.all("no", "ne", "pas", "keep", "number"):
        if word not in clause.tokens or (word.is_("number") and word.number) or (word.is_("ne") and only):
            continue
        thing = clause.after(word, *SLIGHT, "number", "them", "pas", "boost", "more", "add")
        earlier = clause.before(word, "colon", "filler")
        if word.is_("keep") and not thing.is_("pool"):
            continue
        spoken = word.is_("pas") and earlier.is_("verb") and not thing.is_("pool", "power", "split")
        if (
            spoken
            or (not thing.kind and not word.is_("ne", "number"))
            or (word.is_("number") and earlier.is_("pool"))
        ):
            thing = earlier
        if thing.kind:
            _deny(clause, word, thing)
    return clause


def _deny(clause: Clause, word: Token, thing: Token) -> None:
    """The denial runs on to the next order that is stated for itself."""
    start = min(word.start, thing.start)
    later = [token for token in clause.tokens if token.start > max(word.start, thing.start)]
    resumes = (
        ("verb", "i", "colon", "name")
        if thing.is_("pool", "power", "split")
        else ("verb", "i", "pool", "colon")
    )
    end = next((token.start for token in later if token.is_(*resumes)), float("inf"))
    clause.denied += [token for token in clause.tokens if start <= token.start < end]
    clause.tokens = [token for token in clause.tokens if not start <= token.start < end]
