"""Cuts plain text into posts: by a board's own headers if it has any, and else by guessing."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ...text import flatten
from .authors import Authors
from .boards import Copy, boards, is_a, pattern
from .markup import blanked, mechanics, quoted_or_struck, without_tags
from .post import Post

PROFILE = 16  # lines, at most, between one post and the next one's header
SHORT = 60  # characters in a line of a profile or a header

_COMPACT = re.compile(r"(?i)\[\d\d?:\d\d(?: ?[ap]m)?\] ?([^:(\n][^:\n]{0,60}): ")  # Discord's, on the message's line


def posts_in(text: str, authors: Authors, author: int = 0) -> list[Post]:
    """`author` wrote whatever has no header."""
    text = re.sub(r"(?m)^ | $", "", re.sub(r"[ \t]+", " ", text))
    flat = flatten(without_tags(blanked(text, quoted_or_struck(text))))
    copies = (copy for board in boards().boards for copy in board.copies)
    copy, headers = max(((c, list(pattern(c.header).finditer(flat))) for c in copies), key=lambda each: len(each[1]))
    if headers:
        return [part for post in _by_headers(text, flat, copy, headers, authors) for part in _by_guess(post, authors)]
    return [Post.of(text, "", author)] if author else list(_by_guess(Post.of(text), authors, headless=True))


def _by_headers(text: str, flat: str, copy: Copy, headers: list[re.Match[str]], authors: Authors) -> Iterator[Post]:
    starts = [0, *(header.end() for header in headers)]
    stops = [*(header.start() for header in headers), len(text)]
    handle, signed = "", True
    for start, stop, header in zip(starts, stops, [*headers, None], strict=True):
        ends = list(pattern(copy.end).finditer(flat, start, stop)) if copy.end else []
        end = ends[-1].start() if ends else stop
        # Orders under a line that looks like the end show that it was none.
        end = stop if any(mechanics(text[end:stop])) else end
        # Or they show a header that was missed, as the same end twice does.
        overrun = bool(ends) and (end == stop or len({found[0] for found in ends}) < len(ends))
        following, sure = "", True
        if header and "handle" in header.groupdict():
            following = text[header.start("handle") : header.end("handle")].strip("*_ ")
        elif header:
            profile = end + len(flat[end:stop].partition("\n")[0]) if end < stop else _profile_start(flat, start, stop)
            following, sure = _in_profile(text[profile:stop], authors), end < stop or profile == 0
            end = min(end, profile)
        post = Post.of(text[start:end], handle, authors.known(handle))
        post = post.guessing("limits") if overrun else post
        yield post if signed else post.guessing("author")
        handle, signed = following, sure


def _profile_start(flat: str, start: int, stop: int) -> int:
    for _ in range(PROFILE):
        line = max(start, flat.rfind("\n", start, stop - 1) + 1)
        if stop <= start or not _is_a_label(flat[line:stop].strip()):
            break
        stop = line
    return stop


def _is_a_label(line: str) -> bool:
    short = len(line) <= SHORT and not re.search(r"[.!?…»”\")|\]]$", line) and not any(mechanics(line))
    return short or _is_the_pages(line)


def _is_the_pages(line: str) -> bool:
    return is_a("furniture", line) or is_a("profile", line)


def _in_profile(profile: str, authors: Authors) -> str:
    lines = [line for line in profile.split("\n") if line and not _is_the_pages(flatten(line))]
    # An avatar's caption repeats the handle.
    return max(lines, key=lambda line: (bool(authors.known(line)), lines.count(line) > 1), default="")


def _by_guess(post: Post, authors: Authors, *, headless: bool = False) -> Iterator[Post]:
    """Cuts again wherever a line may be a header: orders given to the wrong fighter are the worst fault."""
    cuts = [(0, 0, post.handle, post.who)]
    for line in re.finditer(r"(?m)^.+$", without_tags(post.body)):
        _, since, _, who = cuts[-1]
        empty = line.start() - since < 600 and all(
            map(_is_a_label, flatten(post.body[since : line.start()]).split("\n"))
        )
        if found := _header(line[0], authors, headless):
            handle, size = found
            writer = authors.known(handle) or authors.likely(handle)
            same = (writer and writer == who) or (empty and (who or cuts[-1][2]) and not writer)
            if not same:
                cuts.append((line.start(), line.start() + size, handle, writer))
    parts = [
        Post(post.text[start:end], post.body[start:end], handle, who, post.guesses)
        for (_, start, handle, who), (end, *_) in pairwise([*cuts, (len(post.text), 0, "", 0)])
    ]
    first, *others = parts
    yield first.guessing("limits") if any(any(mechanics(part.body)) for part in others) else first
    for part in others:
        listed = headless and "\n" not in part.text.strip() and bool(part.text.partition("\n")[0].strip())
        yield part if listed else part.guessing("author")  # `Rosa: dodge`, a line for each


def _header(line: str, authors: Authors, headless: bool) -> tuple[str, int] | None:
    """The handle in a line that may start a post, and how much of the line is no part of it."""
    bare = line.strip("*_# ")
    if compact := _COMPACT.match(line):
        return compact[1].strip(), compact.end()
    name, colon, _ = line.partition(":")
    if len(bare) <= SHORT and not colon and not bare.startswith("@") and authors.player(bare):
        return bare, len(line)
    if headless and colon and len(name) <= SHORT and authors.player(name.strip("*_# ")):
        return name.strip("*_# "), len(name) + 1
    flat = flatten(bare)
    if len(flat) > 2 * SHORT or not pattern("{stamp}").search(flat) or any(mechanics(bare)):
        return None
    date = pattern(r"(?:^|(?<=\W)|(?<=[a-z\d])(?={month} \d)){date}$").search(flat)
    if not date or _is_the_pages(flat) or is_a("attribution", flat):
        return None
    handle = re.sub(r"(?i)^(?:(?:posted |post |message )?(?:by|par|de) |#?\d+\W+|/?u/)", "", bare[: date.start()])
    handle = handle.strip(" ,-–—·•»|[(")
    return (handle, len(line)) if len(handle.split()) < 6 else None
