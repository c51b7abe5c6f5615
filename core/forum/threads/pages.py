"""Reads the posts out of a web page, or out of the HTML that a browser puts on the clipboard."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from ... import limits
from ...refusal import Refusal
from ...text import clean, squashed
from .authors import Authors
from .boards import Page, boards
from .markup import mechanics
from .post import Post

if TYPE_CHECKING:
    from selectolax.lexbor import LexborNode

    _Found = tuple[LexborNode, str, LexborNode | None]

_HTML = re.compile(r"</(?:div|p|span|b|i|em|strong|blockquote|details|li|td|s|del|article)>|<br\s?/?>", re.I)
_TAG = re.compile(r"<(/?)([a-z][\w-]*)[^<>]*?(/?)>", re.I)
# These hold nothing, or are closed by what follows them.
_SHALLOW = re.compile("br|img|hr|p|li|d[dt]|t[dhr]|input|meta|link|option|source|wbr|font")
_DRAWINGS = frozenset(["svg", "math"])  # in which `<path/>` closes itself
_PARAGRAPHS = frozenset(["p", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6", "hr", "table", "article"])
_LINES = frozenset(["div", "li", "tr", "dl", "dt", "dd", "ul", "ol", "pre", "details", "summary"])
_LINES |= {"section", "aside", "header", "footer"}
_TAGS = {"quote": "quote", "struck": "s", "private": "hide", "spoiler": "spoiler"}
COMPARED = 20_000  # characters at the end of a plain copy, to be found in its page
_BREAK = "\x00"  # a new line, unless there is one already


def is_html(paste: str) -> bool:
    return bool(_HTML.search(paste)) or _is_archive(paste)


def as_text(paste: str) -> str:
    return Document(paste).text() if is_html(paste) else paste


def _is_archive(paste: str) -> bool:
    """A page saved as a single file."""
    return bool(re.search(r"(?im)^content-type: multipart/related", paste[:2000]))


class Document:
    def __init__(self, html: str) -> None:
        from selectolax.lexbor import LexborHTMLParser

        limits.within(len(html), limits.PAGE, "text")
        html = _unpacked(html) if _is_archive(html) else html
        _must_be_shallow(html)
        self._tree = LexborHTMLParser(html.encode("utf-8", "replace").decode())
        self._marked: dict[int, str] = {}
        for mark, selector in reversed(boards().marks.items()):
            if mark != "lines":
                self._marked |= dict.fromkeys(self._ids(selector), mark)
        self._keeping_lines = self._ids(boards().marks["lines"])

    @property
    def marked(self) -> bool:
        """Whether it knows of a quote, a spoiler or struck words, which its plain copy would not."""
        return not _TAGS.keys().isdisjoint(self._marked.values())

    def shows(self, copy: str) -> bool:
        """Whether this is the page that the plain text was copied from."""
        page = squashed(self._tree.body.text() if self._tree.body else "")
        end = copy if len(copy) <= COMPARED else copy[-COMPARED:].partition("\n")[2]
        lines = [line for line in end.split("\n") if len(line) > 7]
        missing = [line for line in lines if squashed(line) not in page[-4 * COMPARED :]]
        alike = len(missing) <= len(lines) / 2 and len(page) <= 2 * len(copy) + 500
        return alike and not any("((" in line for line in missing)

    def _ids(self, selector: str) -> set[int]:
        return {node.mem_id for node in self._tree.css(selector)} if selector else set()

    def text(self) -> str:
        """The whole page, with quotes, spoilers and struck words marked as BBCode."""
        return self._text(self._tree.root)[0] if self._tree.root else ""

    def posts(self, authors: Authors, tick: Callable[[float], None]) -> list[Post]:
        """Empty, if the page is of no known board."""
        layouts = (page for board in boards().boards for page in board.pages)
        page, found = max(((page, self._found(page)) for page in layouts), key=lambda each: _signed(each[1]))
        self._marked |= dict.fromkeys(self._ids(page.skip), "skip")
        posts, handle = [], ""
        for place, (node, author, body) in enumerate(found):
            tick(place / len(found))
            handle = author or (handle if page.grouped else "")
            text, closed = self._text(body) if body else ("", False)
            post = Post.of(text, handle, authors.known(handle))
            posts.append(post.guessing("spoiler") if closed else post)
            self._marked[node.mem_id] = "skip"
        # A selection may start inside a post, and then lacks its frame.
        rest = Post.of(self.text()) if posts else None
        return [rest, *posts] if rest and any(mechanics(rest.body)) else posts

    def _found(self, page: Page) -> list[_Found]:
        """Each post with its author and its body. A picture has no body, but says who wrote what follows."""
        posts = {node.mem_id: node for node in self._tree.css(page.post)}
        skipped = self._ids(page.skip)
        bodies = self._first_in_each(page.body, posts, skipped) if posts else {}
        if page.author.startswith("@"):
            names = {key: post.attributes.get(page.author[1:]) or "" for key, post in posts.items()}
        else:
            named = self._first_in_each(page.author, posts, skipped) if bodies else {}
            names = {key: node.text() for key, node in named.items()}
        kept = [key for key in posts if key in bodies or (page.grouped and key in names)]
        return [(posts[key], " ".join(clean(names.get(key, "")).split()), bodies.get(key)) for key in kept]

    def _first_in_each(self, selector: str, posts: dict[int, LexborNode], skipped: set[int]) -> dict[int, LexborNode]:
        """Reddit nests its posts, so each node belongs to the nearest one above it."""
        found: dict[int, LexborNode] = {}
        for node in self._tree.css(selector):
            above = node.parent
            while above is not None and above.mem_id not in posts and above.mem_id not in skipped:
                above = above.parent
            if above is not None and above.mem_id not in skipped and (node.text().strip() or node.css_first("img")):
                found.setdefault(above.mem_id, node)
        return found

    def _text(self, root: LexborNode) -> tuple[str, bool]:
        """The text, and whether a spoiler in it is empty: a browser leaves out what is folded away."""
        text = "".join(self._pieces(root))
        text = re.sub(r" ?\n ?", "\n", re.sub(" +", " ", text))
        text = re.sub(f"[ \n{_BREAK}]*{_BREAK}[ \n{_BREAK}]*", lambda gap: "\n" * max(1, gap[0].count("\n")), text)
        text = clean(re.sub(r"\n{3,}", "\n\n", text))
        text = re.sub(r"\[(\[hide\].{0,2000}?\[/hide\])\]", r"\1", text)  # RPoL's own brackets
        own = Post.of(text).body
        return text, bool(re.search(r"\[spoiler(?:=[^\]]*)?\]\s*\[/spoiler\]", own))

    def _pieces(self, root: LexborNode) -> Iterator[str]:
        # A stack, since a page may nest deeper than Python's calls do.
        waiting: list[str | tuple[LexborNode, bool]] = [(root, False)]
        while waiting:
            if isinstance(entry := waiting.pop(), str):
                yield entry
                continue
            node, keeps_lines = entry
            mark = self._marked.get(node.mem_id, "") if node is not root else ""
            if node.is_text_node:
                text = node.text().replace(_BREAK, "")
                yield text if keeps_lines else re.sub(r"\s+", " ", text)
            elif node.is_element_node and mark not in ("skip", "title"):
                opening, closing = self._around(node, mark)
                yield opening
                keeps_lines = keeps_lines or node.mem_id in self._keeping_lines
                waiting += [closing, *((child, keeps_lines) for child in reversed(list(node.iter(include_text=True))))]

    def _around(self, node: LexborNode, mark: str) -> tuple[str, str]:
        if node.tag in ("br", "td", "th"):
            return "\n" if node.tag == "br" else " ", ""
        if node.tag == "img":  # a smiley may have eaten the end of a slip, as in `8))`
            smiley = node.attributes.get("alt") or ""
            return smiley if len(smiley) < 4 and not smiley.isalpha() else "", ""
        gap = f"{_BREAK}\n\n" if node.tag in _PARAGRAPHS else _BREAK if node.tag in _LINES else ""
        if not (tag := _TAGS.get(mark)):
            return f"{gap}- " if node.tag == "li" else gap, gap
        heading = node.css_first(boards().marks["title"]) if mark == "spoiler" else None
        title = "=" + " ".join(re.sub(r"[\[\]]", " ", heading.text()).split())[:80] if heading else ""
        return f"{gap}[{tag}{title}]", f"[/{tag}]{gap}"


def page_behind(copy: str, html: str) -> Document | None:
    """A paste may come from another clipboard, or from another machine."""
    with suppress(Refusal):
        if html and (document := Document(html)).shows(copy):
            return document
    return None


def _signed(found: list[_Found]) -> tuple[int, int]:
    return sum(bool(author) for _, author, _ in found), len(found)


def _unpacked(archive: str) -> str:
    import email
    import email.policy

    for part in email.message_from_string(archive, policy=email.policy.default).walk():
        if part.get_content_type() == "text/html" and isinstance(data := part.get_payload(decode=True), bytes):
            with suppress(LookupError, ValueError):
                return data.decode(part.get_content_charset("utf-8"), "replace")
            return data.decode("utf-8", "replace")
    return ""


def _must_be_shallow(html: str) -> None:
    """The parser's time grows as the square of the depth."""
    limits.within(html.count("<"), limits.TAGS, "tags")
    still_open: list[str] = []
    counts: Counter[str] = Counter()
    for closes, name, closes_itself in (tag.groups() for tag in _TAG.finditer(html)):
        name = name.lower()
        while closes and counts[name]:
            counts[last := still_open.pop()] -= 1
            if last == name:
                break
        if not (closes or _SHALLOW.fullmatch(name) or (closes_itself and any(map(counts.get, _DRAWINGS)))):
            still_open.append(name)
            counts[name] += 1
            limits.within(len(still_open), limits.NESTING, "nesting")
