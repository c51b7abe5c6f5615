"""Finds the passages of a post that give orders, and reads them."""

import itertools
import re
from collections.abc import Iterator

from msgspec import Struct

from . import markup
from .clauses import ORDERS
from .markup import Span
from .nicknames import Nicknames
from .rolled import Offer, dice_word, offers
from .thread import Post
from .tokens import Token, tokenise

JARGON = ("split", "dice", "diff", "same", "retest", "bid", "actions", "instead", "reset")
SHORTHAND = (
    "wp",
    "bp",
    "ps",
    "pds",
    "pv",
    "pdv",
    "volo",
    "dex",
    "str",
    "celerity",
    "celerite",
    "cele",
    "willpower",
)
_STRETCH = re.compile(r"[(\[][^()\[\]\n]{1,400}[)\]]|[^\n]+")
_ASIDE = re.compile(r"[(\[][^()\[\]\n]{1,400}[)\]]")


class Passages(Struct):
    post: Post
    tokens: list[Token]
    plain: bool  # found among mechanics, rather than guessed from prose
    private: str
    offers: list[Offer]
    word: str
    unsure: bool = False  # some of it may be a quote


def passages_of(post: Post, nicknames: Nicknames) -> Passages:
    hidden = list(markup.private(post.body))
    private = " ".join(dict.fromkeys(_words(post.body[start:end]) for start, end in _merged(hidden)))
    body = markup.blanked(post.body, hidden)
    rolled, word = list(offers(markup.without_tags(body))), dice_word(body)
    marked = list(markup.mechanics(body))
    text = markup.blanked(
        markup.without_tags(body), [offer.span for offer in rolled] + ([word[1]] if word else [])
    )

    blocks = [tokens for span in marked if _may_order(tokens := tokenise(text, span, nicknames))]
    unsure = post.quoting and len([block for block in blocks if not block[0].is_("edit")]) > 1
    if unsure:
        blocks = blocks[max(place for place, block in enumerate(blocks) if not block[0].is_("edit")) :]
    prose = markup.without_speech(markup.blanked(text, marked))
    blocks += _unmarked(markup.blanked(text, marked), nicknames, alone=not blocks)
    plain = bool(blocks)
    if not plain:
        blocks = [
            tokens
            for line in re.finditer(r".+", prose)
            if _may_order(tokens := tokenise(prose, line.span(), nicknames))
        ]
    stop = [Token("stop", "", 0, 0)]
    tokens = [token for block in sorted(blocks, key=lambda block: block[0].start) for token in block + stop]
    return Passages(post, tokens, plain, private, rolled, word[0] if word else "", unsure)


def _merged(spans: list[Span]) -> Iterator[Span]:
    reached = 0
    for start, end in sorted(spans):
        if end > reached:
            yield max(start, reached), end
            reached = end


def _words(text: str) -> str:
    return " ".join(
        re.sub(r"\[?/?\b(?:hide|private)\]|\[/?hide\b", " ", markup.without_tags(text), flags=re.I).split()
    )


def _may_order(tokens: list[Token]) -> bool:
    return any(
        token.is_(*ORDERS, "name", "weapon", "discipline", "sign", "attribute", "flag") for token in tokens
    )


def _unmarked(text: str, nicknames: Nicknames, *, alone: bool) -> Iterator[list[Token]]:
    """Lines and asides that are too terse to be prose. Beside marked mechanics, they need the game's jargon too."""
    following = -1  # where a list that continues the last line would start
    for line in re.finditer(r".+", text):
        if line[0].isspace():
            continue
        spoken = line[0].lstrip()[0] in '«“"—–'
        tokens = [] if spoken else tokenise(text, line.span(), nicknames)
        listed = line.start() == following and bool(re.match(r"\s{0,9}(?:[-*•]|\d)", line[0]))
        if _is_terse(tokens, alone=alone, marked=listed or bool(_ASIDE.fullmatch(line[0].strip(" *_")))):
            following = line.end() + 1
            yield tokens
            continue
        for aside in _ASIDE.finditer(text, *line.span()):
            if _is_terse(tokens := tokenise(text, aside.span(), nicknames), alone=alone, marked=True):
                yield tokens


def _is_terse(tokens: list[Token], *, alone: bool, marked: bool) -> bool:
    words = [token for token in tokens if token.text[:1].isalnum()]
    if not any(token.is_(*ORDERS, "split", "instead") for token in words):
        return False
    counted = any(
        (a.is_("number") and b.is_("pool")) or (a.is_("number") and b.text.startswith("point"))
        for a, b in itertools.pairwise(words)
    )
    jargon = counted or any(token.is_(*JARGON[:-2]) or token.text in SHORTHAND for token in words)
    imperative = words[0].is_("verb", "item", "instead", "reset") and not words[0].text.endswith(
        ("ing", "ant")
    )
    unknown = sum(token.is_("unknown") for token in words) / len(words)
    return (jargon and unknown <= 0.35) or (alone and (marked or imperative) and unknown <= 0.25)
