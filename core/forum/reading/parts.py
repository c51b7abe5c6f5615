"""Sorts an author's posts into slips, mechanics, prose and private lines."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate

from ..threads import markup
from ..threads.authors import Authors
from ..threads.markup import Span, blanked
from ..threads.post import Post
from ..threads.slips import slips_in
from .rolled import dice_word, offers
from .words import unwrapped

BETWEEN = "\n\n"
LONGEST, MOST_LINES = 20_000, 200  # that are read, from the end of what one author wrote
_PRIVATE_TAG = re.compile(r"(?i)\[?/?\b(?:hide|private)\]|\[/?hide\b")


class Parts:
    """Every text here is as long as the posts with `BETWEEN` between them, so that one span serves for all.

    Each is the one before it with more blanked out: `with_tags` lacks the private lines; `text` the tags, dice and
    blank slips; `unmarked` the mechanics and slips; `prose` the dialogue. `with_private` only lacks the tags.
    """

    def __init__(self, posts: Sequence[Post], authors: Authors) -> None:
        self.posts = posts
        self._starts = [0, *accumulate(len(post.body) + len(BETWEEN) for post in posts)]
        body = BETWEEN.join(post.body for post in posts)
        end = len(body.rstrip())
        lines = [line.start() for line in re.finditer(r"\S.*", body)][-MOST_LINES - 1 :]
        start = max(end - LONGEST, lines[1] if len(lines) > MOST_LINES else 0)
        self.cut_short, body = bool(body[:start].strip()), blanked(body, [(0, start)])

        self.hidden = list(_merged(self._in_each_post(markup.private, body)))
        self.private = " ".join(filter(None, (_private_words(body[slice(*span)]) for span in self.hidden)))
        self.with_private = _PRIVATE_TAG.sub(lambda tag: " " * len(tag[0]), markup.without_tags(body))
        self.private_slips = [slip for slip in slips_in(body, authors) if not slip.blank]
        self.with_tags = body = blanked(body, self.hidden)

        slips = list(slips_in(body, authors))
        self.slips = [slip for slip in slips if not slip.blank]
        self.private_slips = [slip for slip in self.private_slips if slip not in slips]
        self.blank_slip = len(slips) > len(self.slips)
        body = blanked(body, (slip.span for slip in slips))

        outside = markup.without_tags(body)
        self.offers, (self.word, word_span) = list(offers(outside)), dice_word(outside)
        taken = [word_span, *(offer.span for offer in self.offers), *(slip.span for slip in slips if slip.blank)]
        self.text = blanked(unwrapped(markup.without_tags(self.with_tags)), taken)
        blocks = _apart_from(self._in_each_post(markup.mechanics, body), [slip.span for slip in self.slips])
        self.marked = [span for span in blocks if self.text[slice(*span)].strip()]
        self.unmarked = markup.without_speech(blanked(self.text, [*self.marked, *(slip.span for slip in slips)]))
        self.prose = markup.without_dialogue(self.unmarked)

    def post_at(self, span: Span) -> Post:
        return self.posts[bisect_right(self._starts, span[0]) - 1]

    def start_of(self, span: Span) -> int:
        """Of the post that it is in."""
        return self._starts[bisect_right(self._starts, span[0]) - 1]

    def closing_quote(self) -> tuple[str, Span] | None:
        """The text with the last post's closing `>` line put back, and that line."""
        last, start = self.posts[-1].text, self._starts[-2]
        if not (span := markup.closing_quote(last)):
            return None
        line = last[slice(*span)]
        line = markup.without_tags(blanked(line, markup.quoted_or_struck(line)))
        return self.text[: start + span[0]] + line + self.text[start + span[1] :], (start + span[0], start + span[1])

    def _in_each_post(self, find: Callable[[str], Iterator[Span]], text: str) -> Iterator[Span]:
        """So that a tag left open ends with its post."""
        for start, post in zip(self._starts, self.posts, strict=False):
            yield from ((start + left, start + right) for left, right in find(text[start : start + len(post.body)]))


def _private_words(text: str) -> str:
    return " ".join(_PRIVATE_TAG.sub(" ", markup.without_tags(text)).split())


def _apart_from(blocks: Iterator[Span], slips: list[Span]) -> Iterator[Span]:
    """A slip may stand in a spoiler or a code block."""
    for start, end in blocks:
        at = start
        for left, right in slips[bisect_left(slips, (start, 0)) : bisect_left(slips, (end, 0))]:
            yield at, left
            at = min(right, end)
        yield at, end


def _merged(spans: Iterator[Span]) -> Iterator[Span]:
    reached = 0
    for start, end in sorted(spans):
        if end > reached:
            yield max(start, reached), end
            reached = end
