"""The line that a player copies and fills: `((Maëlle R2: kick Thug 1; dodge))`."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from msgspec import structs

from ...text import flatten, squashed
from .authors import Authors
from .markup import Span, blanked, mechanics, paragraph_end, without_tags
from .post import Post

BLANK = "…"
_NAME = r"\( ?\( {0,9}(?P<name>(?:(?!\(\(|\)\))[^:\n]){1,90}?)"
_OPENING = re.compile(_NAME + r"[ ,\-—]{1,9}(?:r|rd|round|tour|turn)\.? ?(?P<round>\d{1,5})[*_ ]{0,20}:")
_NIGHT = r"[ ,\-—]{1,9}(?:n|night|nuit)\.? ?(?P<round>\d{1,7})"
_NIGHTLY = re.compile(_NAME + rf"(?:{_NIGHT})?[*_ ]{{0,20}}:")
_ANY_NIGHTLY = re.compile(rf"\([^():\n]{{1,90}}?{_NIGHT}[*_ ]{{0,20}}:[^\n]{{0,200}}")
_CLOSING = re.compile(r'"[^"\n]*"|«[^«»\n]*»|“[^“”\n]*”|„[^„“\n]*“|(?P<end>\) ?\)(?! ?\)))')
_ASIDE = re.compile(r"\((?:[^()\n]|\([^()\n]{0,80}\)){0,200}\)")


class Slip(NamedTuple):
    who: int
    round: int
    span: Span
    orders: Span
    closed: bool
    blank: bool


def write_slip(name: str, number: int, orders: str = f"{BLANK} ", of: str = "R") -> str:
    """For a round, or with `N` for a night."""
    return f"(({name} {of}{number}: {orders}))"


def night_slips_in(body: str, authors: Authors) -> Iterator[Slip]:
    """Their `round` is the night, or 0 if they give none."""
    of_rounds = {slip.span[0] for slip in slips_in(body, authors)}
    return (slip for slip in slips_in(body, authors, _NIGHTLY) if slip.span[0] not in of_rounds)


def misfilled(body: str, authors: Authors) -> Iterator[str]:
    """What is meant for a night's slip and is none: it names nobody, or lacks a bracket."""
    spans, plain = [slip.span for slip in night_slips_in(body, authors)], without_tags(body)
    for found in _ANY_NIGHTLY.finditer(flatten(plain)):
        if not any(start <= found.start() < end for start, end in spans):
            yield plain[slice(*found.span())]


def slips_in(body: str, authors: Authors, pattern: re.Pattern[str] = _OPENING) -> Iterator[Slip]:
    flat = flatten(without_tags(body))
    for opening, following in pairwise([*pattern.finditer(flat), None]):
        if opening and (who := authors.named(without_tags(body[slice(*opening.span("name"))]).strip())):
            limit = following.start() if following else len(flat)
            closing = _closing(flat, opening.end(), limit)
            end, stop = closing or (paragraph_end(flat[:limit], opening.end()),) * 2
            blank = not squashed(flat[opening.end() : end])
            number = int(opening["round"] or 0)
            yield Slip(who, number, (opening.start(), stop), (opening.end(), end), bool(closing), blank)


def _closing(flat: str, start: int, limit: int) -> Span | None:
    """Brackets within it are passed over, unless they then leave it open."""
    text = flat[start:limit]
    for searched in (blanked(text, (aside.span() for aside in _ASIDE.finditer(text))), text):
        if found := next((found for found in _CLOSING.finditer(searched) if found["end"]), None):
            return start + found.start(), start + found.end()
    return None


def filled(post: Post, authors: Authors) -> list[Slip]:
    return [slip for slip in slips_in(post.body, authors) if not slip.blank]


def by_their_slips(posts: list[Post], authors: Authors) -> list[Post]:
    """Gives each slip to the fighter that it names, whatever stands above it."""
    found = [(post, filled(post, authors)) for post in posts]
    posting = {post.who for post in posts if post.signed}
    fighters: dict[str, set[int]] = {}
    for post, slips in found:
        fighters.setdefault(post.handle, set()).update(slip.who for slip in slips)
    everyone = set[int]().union(*fighters.values())
    sorted_out = []
    for post, slips in found:
        claimed = fighters[post.handle]
        if post.signed and not post.who and not post.by_gm and len(claimed) == 1 and not claimed & posting:
            theirs = structs.replace(post, who=min(claimed))
            sorted_out.append(theirs.guessing("handle") if authors.has_a_handle(theirs.who) else theirs)
        elif post.signed or (post.who and (not post.handle or post.who not in everyone)):
            sorted_out += _without_strays(post, slips)
        else:
            sorted_out += _cut_at(post, slips)
    return sorted_out


def _without_strays(post: Post, slips: list[Slip]) -> Iterator[Post]:
    strays = [slip for slip in slips if slip.who != post.who]
    yield structs.replace(post, body=blanked(post.body, (slip.span for slip in strays)))
    for slip in strays:
        yield structs.replace(post[slice(*slip.span)], who=slip.who, stray=True, by_gm=False)


def _cut_at(post: Post, slips: list[Slip]) -> Iterator[Post]:
    """Nothing says where these posts start, so each slip takes the text below it."""
    starts = [slip.span[0] for slip in slips]
    above = post[: starts[0]] if slips else post
    if not slips or post.by_gm or any(mechanics(above.body)):
        yield above
    else:
        starts[0] = 0
    for slip, (start, end) in zip(slips, pairwise([*starts, len(post.text)]), strict=True):
        yield structs.replace(post[start:end], who=slip.who, handle="", by_gm=False).guessing("limits")
