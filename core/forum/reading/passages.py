"""Finds the passages of a post that give orders."""

import re
from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from . import markup
from .clauses import ORDERS
from .markup import Span
from .nicknames import Nicknames
from .rolled import Offer, dice_word, offers
from .thread import Post
from .tokens import Token, tokenise

JARGON = ("split", "dice", "diff", "same", "retest", "bid", "actions")
SHORTHAND = ("wp", "bp", "ps", "pds", "pv", "pdv", "volo", "dex", "str", "celerity", "celerite", "cele", "willpower")
_ASIDE = re.compile(r"[(\[][^()\[\]\n]{1,400}[)\]]")
_SET_APART = re.compile(r"\W{0,9}\w{1,20}(?: \w{1,20}){0,2}\W{0,4}:|\s{0,9}(?:[-=]{0,2}[>→»▶]|`)|[ *_]{0,40}[(\[]")
_LISTED = re.compile(r"\s{0,9}(?:[-*•]|\d)")


class Passages(Struct):
    post: Post
    tokens: list[Token]
    plain: bool  # found among mechanics, rather than guessed from prose
    private: str
    offers: list[Offer]
    word: str
    unsure: bool  # some of it may be a quote
    second_thoughts: bool  # the private lines seem to replace the public orders


def passages_of(post: Post, nicknames: Nicknames) -> Passages:
    hidden = list(markup.private(post.body))
    private = " ".join(filter(None, (_words(post.body[start:end]) for start, end in _merged(hidden))))
    body = markup.blanked(post.body, hidden)
    text = markup.without_tags(body)
    rolled, word, marked = list(offers(text)), dice_word(text), list(markup.mechanics(body))
    text = markup.blanked(text, [*(offer.span for offer in rolled), *([word[1]] if word else [])])

    blocks = [tokens for span in marked if _may_order(tokens := tokenise(text, span, nicknames))]
    statements = [place for place, block in enumerate(blocks) if not block[0].is_("edit")]
    if unsure := post.quoting and len(statements) > 1:
        blocks = blocks[statements[-1] :]
    rest = markup.blanked(text, marked)
    blocks += _unmarked(
        rest, nicknames, alone=not any(token.is_(*ORDERS, "weapon") for block in blocks for token in block)
    )
    if not (plain := bool(blocks)):
        prose = markup.last_quote(post.text) or markup.without_speech(rest)
        blocks = list(
            filter(_may_order, (tokenise(prose, line.span(), nicknames) for line in re.finditer(".+", prose)))
        )
    stop = Token("stop", "", 0, 0)
    tokens = [token for block in sorted(blocks, key=lambda block: block[0].start) for token in (*block, stop)]
    whispered = {token.kind for token in tokenise(private, (0, 2000), nicknames)}
    second_thoughts = "verb" in whispered and bool(whispered & {"instead", "reset"})
    return Passages(post, tokens, plain, private, rolled, word[0] if word else "", unsure, second_thoughts)


def _merged(spans: list[Span]) -> Iterator[Span]:
    reached = 0
    for start, end in sorted(spans):
        if end > reached:
            yield max(start, reached), end
            reached = end


def _words(text: str) -> str:
    return " ".join(re.sub(r"(?i)\[?/?\b(?:hide|private)\]|\[/?hide\b", " ", markup.without_tags(text)).split())


def _may_order(tokens: list[Token]) -> bool:
    kinds = {token.kind for token in tokens}
    return kinds >= {"edit", "instead"} or bool(
        kinds & {*ORDERS, "name", "weapon", "discipline", "sign", "attribute", "flag"}
    )


def _unmarked(text: str, nicknames: Nicknames, *, alone: bool) -> Iterator[list[Token]]:
    """Lines and asides that are too terse to be prose. `alone` says that nothing else gives orders."""
    following = -1  # where a list that continues the last line would start
    for line in re.finditer(r".+", text):
        if line[0].isspace():
            continue
        tokens = [] if line[0].lstrip()[0] in '«“"—–' else tokenise(text, line.span(), nicknames)
        listed = line.start() == following and _LISTED.match(line[0])
        if _is_terse(tokens, alone=alone, apart=bool(listed or _SET_APART.match(line[0]))):
            following = line.end() + 1
            yield tokens
            continue
        asides = (tokenise(text, aside.span(), nicknames) for aside in _ASIDE.finditer(text, *line.span()))
        yield from (aside for aside in asides if _is_terse(aside, alone=alone, apart=True))


def _is_terse(tokens: list[Token], *, alone: bool, apart: bool) -> bool:
    words = [token for token in tokens if token.text[:1].isalnum()]
    if not any(token.is_(*ORDERS, "split", "instead", "weapon") for token in words):
        return False
    unknown = sum(token.is_("unknown") for token in words) / len(words)
    spends = any(a.is_("number") and (b.is_("pool") or b.text.startswith("point")) for a, b in pairwise(words))
    if not alone:
        kinds = {token.kind for token in words} - ({"fraction"} if any(t.is_("plus") for t in tokens) else set())
        # `Blood: 1 (Celerity)` spends, where a signature's `Blood 9/14, Celerity 2` only describes.
        costs = apart and bool(kinds & {"pool", "power"}) and not kinds & {"unknown", "fraction", "name"}
        return costs or (spends and unknown <= 0.35)
    jargon = spends or any(token.is_(*JARGON) or token.text in SHORTHAND for token in words)
    orders = words[0].is_("verb", "weapon", "item", "instead", "reset") and not words[0].text.endswith(("ing", "ant"))
    return unknown <= (0.4 if jargon or apart else 0.25 if orders else -1)
