"""From a paste to its posts, each with its author. Structure is trusted first, and layout last.

`pages` reads HTML and `plain` the rest, both by what `boards` says. `quotes` finds what a plain copy leaves unmarked,
`calls` tells the rounds apart, and `slips` gives each slip to its fighter.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from msgspec import structs

from ... import limits
from ...model.chronicle import Chronicle
from ...text import clean, flatten
from . import plain
from .authors import Authors
from .boards import boards, pattern
from .calls import Call, by_round, calls_in
from .pages import Document, is_html, page_behind
from .post import Post
from .quotes import Quotes, without_furniture
from .slips import by_their_slips

Tick: TypeAlias = Callable[[float], None]
"""Told what share of the work is done. It may raise, to stop the work."""


def unwatched(share: float) -> None:
    pass


class Paste(NamedTuple):
    text: str
    html: str = ""  # what the clipboard also held, which may be of something else
    author: int = 0  # who wrote whatever has no header


class Cut(NamedTuple):
    posts: list[Post]
    structured: bool  # read from a board's own HTML


def cut(paste: Paste, chronicle: Chronicle, published: Iterable[str] = (), tick: Tick = unwatched) -> Cut:
    """`published` are the GM's last posts, which a player may quote."""
    authors = Authors(chronicle)
    document = Document(paste.text) if is_html(paste.text) else page_behind(paste.text, paste.html)
    found = document.posts(authors, lambda share: tick(share / 2)) if document else []
    structured, quotes = bool(found), None
    if not structured:
        text = document.text() if document and (document.marked or is_html(paste.text)) else paste.text
        limits.within(len(text), limits.TEXT, "text")
        found = plain.posts_in(clean(text), authors, paste.author)
        earlier = [
            *((0, post) for post in published),
            *((fighter.number, fighter.post) for fighter in chronicle.scene.roster),
        ]
        quotes = Quotes(authors, ((who, clean(post)) for who, post in earlier))
    posts: list[Post] = []
    calls: list[Call] = []
    for place, post in enumerate(map(without_furniture, found)):
        tick((1 + place / len(found)) / 2)
        own, attributed = quotes.without_quotes(post) if quotes else (post, len(post.body))
        posts.append(own)
        calls += calls_in(post.body[:attributed], place)
    posts = by_their_slips(by_round(posts, calls, chronicle.scene.round, authors), authors)
    return Cut([post for post in _with_likely_authors(posts, authors, paste.author) if post.text.strip()], structured)


def _with_likely_authors(posts: list[Post], authors: Authors, author: int) -> Iterator[Post]:
    strangers = {post.handle for post in posts if not post.who and not post.by_gm and post.text.strip()} - {""}
    theirs = author if len(strangers) < 2 and not any(post.who == author and post.signed for post in posts) else 0
    for post in posts:
        if post.who or post.by_gm:
            yield post
        elif rolls := _rolled_for(post, authors):
            yield from rolls
        elif theirs or (author and not post.handle):
            yield structs.replace(post, who=author)
        elif likely := authors.likely(post.handle):
            yield structs.replace(post, who=likely).guessing("handle")
        else:
            yield post


def _rolled_for(post: Post, authors: Authors) -> list[Post]:
    """A dice bot's answers, each as a post of the player whom it opens by naming."""
    answers = list(pattern(boards().lines["dice-bot"]).finditer(flatten(post.body)))
    rollers = [authors.player(answer[answer.lastindex or 0]) for answer in answers]
    if not answers or answers[0].start() or not all(rollers) or "((" in post.body:
        return []
    cuts = pairwise([*(answer.start() for answer in answers), len(post.body)])
    return [structs.replace(post[slice(*cut)], who=who, handle="") for cut, who in zip(cuts, rollers, strict=True)]
