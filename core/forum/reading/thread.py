"""Cuts a paste into messages, each with its author."""

import re
from collections.abc import Iterator

from msgspec import Struct

from ...fight import Fight
from ...text import clean, flatten
from ...wording import LANGUAGES, Voice
from .markup import Span, blanked, from_html, quoted_or_struck, without_tags
from .nicknames import ARTICLES, Nicknames

_MONTHS = (
    r"(?:jan(?:uary|v|vier)?|fe[bv](?:ruary|r|rier)?|mar(?:ch|s)?|a[pv]r(?:il)?|ma[iy]|jui?ne?|"
    r"jui?l(?:y|l|let)?|aug(?:ust)?|aout?|(?:sept?|octo?|nov|dec)(?:(?:em)?b(?:er|re))?)\b\.?"
)
_STAMP = re.compile(
    rf"\b\d{{1,2}}[:h]\d\d\b|\b\d{{1,4}}[/.-]\d{{1,2}}[/.-]\d{{4}}\b|\b\d{{4}}-\d\d-\d\d\b"
    rf"|\b\d{{1,3}} ?[a-z]{{1,7}}\.? ago\b|\bil y a \d|"
    rf"\b{_MONTHS} \d{{1,2}}, \d{{4}}|\b\d{{1,2}} {_MONTHS} \d{{4}}|[·•] ?\d{{1,2}} ?[hdjm]\b"
)
_DATE_WORD = (
    rf"(?:\d[\d:/.h-]{{0,10}}(?:st|nd|rd|th|er|[hdjm]|[ap]m)?|{_MONTHS}|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri"
    rf"|sat(?:ur)?|sun)(?:day)?|"
    r"(?:lun|mar|mer(?:cre)?|jeu|ven(?:dre)?|same?)(?:di)?|dim(?:anche)?|today|yesterday|aujourd'hui|hier|at|a|le"
    r"|on|[ap]m|ago|il y a|"
    r"hours?|hr|heures?|min(?:ute)?s?|days?|jours?|op|edited|modifie|posted|poste)"
)
_DATED = re.compile(rf"(?:\W{{1,6}}{_DATE_WORD}\b){{1,12}}\W{{0,6}}$")
_BY = re.compile(
    r"^(?:re ?:.{0,100}? )?(?:#\d+ )?(?:post(?:ed)? ?|message ?|poste |ecrit )?(?:by|par|de|from|author|auteur)\b ?:? ?"
)
_CHAT = re.compile(r"\W{0,2}[\d/ ,-]{0,12}\d\d?[:h]\d\d(?::\d\d)?(?: ?[ap]m)?\W{1,3}([^:>\n]{1,40})[:>]")
_WROTE = re.compile(
    r"\b(?:a ecrit|a dit|wrote|said)(?: ?:| ?↑| ?$)|^(?:quote|citation)\b.{0,40}:$|^originally posted by"
)
_QUOTE_END = re.compile(r"click to expand|cliquez pour agrandir")
_PROFILE = re.compile(
    r"(?:messages?|posts?|joined|inscrit|inscription|date d'inscription|registered|enregistre le|localisation"
    r"|location)\b[^:\d]{0,6}[:\d]"
)
_FURNITURE = re.compile(
    r"(?:message)?sujet ?:|re ?: |subject ?:|derniere (?:edition|modification)|modifie en dernier|last edited"
    r"|revenir en haut|click to expand"
)
_SIGNATURE = re.compile(r"_{3,}$|--$|sent from my |envoye de mon |signature ?:")
_GM = re.compile(r"(?:the |le |la )?(?:gm|st|mj|storyteller|conteur|conteuse|narrator|narrateur|admin)\b")
HEADER = 160  # no header is longer


class Post(Struct):
    text: str  # as it was pasted
    body: str  # the same, with only the author's own words left
    who: int = 0
    handle: str = ""
    quoting: bool = False  # holds a quote whose end the page does not show


class _Line(Struct):
    start: int
    end: int
    text: str
    flat: str


def posts_in(paste: str, fight: Fight, nicknames: Nicknames, author: int) -> list[Post]:
    text = _since_last_call(from_html(clean(paste)), fight)
    body = blanked(text, quoted_or_struck(text))
    lines = list(_lines(body))
    heads = [(0, 0, author, ""), *_headers(lines, nicknames, by_name=not author)]
    ends = [start for start, *_ in heads[1:]] + [len(text)]
    posts, earlier = [], set[str]()
    for (_, start, who, handle), end in zip(heads, ends, strict=True):
        post = Post(text[start:end], body[start:end], who, handle)
        own = list(_lines(post.body))
        post.body = blanked(post.body, _not_their_words(post, own, earlier))
        earlier.update(line.flat for line in own)
        if post.text.strip() and not (not who and _GM.match(flatten(handle))):
            posts.append(post)
    return posts


def _since_last_call(text: str, fight: Fight) -> str:
    """What came before the GM's call for this round's orders belongs to earlier rounds."""
    own = blanked(text, quoted_or_struck(text))
    calls = (own.rfind(Voice(language)("post.next", round=fight.round)) for language in LANGUAGES)
    return text if (call := max(calls)) < 0 else "GM 00:00\n" + text[call:]


def _lines(body: str) -> Iterator[_Line]:
    for found in re.finditer(r".+", without_tags(body)):
        if text := " ".join(found[0].replace("*", " ").strip("# ").split()):
            yield _Line(found.start(), found.end(), text, flatten(text))


def _headers(lines: list[_Line], nicknames: Nicknames, *, by_name: bool) -> Iterator[tuple[int, int, int, str]]:
    """Where each header starts and ends, with its fighter and its handle."""
    last = -99
    for place, line in enumerate(lines):
        handle, end = _handle(line), line.end
        if chat := _CHAT.match(line.flat):
            handle, end = line.text[chat.start(1) : chat.end(1)], line.end - len(line.text) + chat.end()
        fighter = nicknames.author(handle or line.text[:HEADER])
        if not handle and fighter and not fighter.npc and not _WROTE.search(line.flat[:HEADER]):
            name, colon, rest = line.text.partition(":")
            if _is_a_name(name) and (not rest.strip() or (by_name and colon)):
                handle, end = name, min(line.end, line.end - len(rest))
        past_the_header = place > last + 4 or not all(map(_is_short, lines[last + 1 : place]))
        if not handle and past_the_header and _heads_a_profile(line, lines[place + 1 : place + 4]):
            handle = line.text
        if handle:
            last = place
            yield line.start, max(line.start, end), fighter.number if fighter else 0, handle.strip()


def _handle(line: _Line) -> str:
    """The name in a line such as `Rosa — Today at 19:02` or `by Rosa » Tue Mar 12, 2024`."""
    flat = line.flat
    if len(flat) > HEADER or _WROTE.search(flat) or _PROFILE.match(flat):
        return ""
    by = _BY.match(flat)
    start = by.end() if by else 0
    if not by and (_FURNITURE.match(flat) or flat.startswith("edit")):
        return ""
    if not _STAMP.search(flat):
        labelled = by and (":" in by[0] or by[0].startswith(("posted", "post ", "message ")))
        return line.text[start:] if labelled and len(flat) - start < 40 else ""
    date = _DATED.search(" " + flat, start)
    handle = line.text[start : max(0, date.start() - 1)] if date else ""
    handle = re.sub(r"^(?:#?\d+\W+|/?u/|@)", "", handle)
    return handle + ")" * (handle.count("(") > handle.count(")")) if len(handle.split()) < 6 else ""


def _is_a_name(text: str) -> bool:
    words = re.findall(r"[^\W\d_]+", text)
    return (
        len(words) < 6
        and not re.search(r"[.!?,«“\"]", text)
        and all(w[0].isupper() or w in ARTICLES for w in words[1:])
    )


def _is_short(line: _Line) -> bool:
    return len(line.text) < 40 and not re.search(r"[.!?:»\])|]$", line.text) and not _FURNITURE.match(line.flat)


def _heads_a_profile(line: _Line, following: list[_Line]) -> bool:
    for other in following:
        if _PROFILE.match(other.flat) or (
            _STAMP.search(other.flat[:HEADER]) and _DATED.match(" " + other.flat[:HEADER])
        ):
            return (
                _is_short(line)
                and ":" not in line.text
                and not _PROFILE.match(line.flat)
                and len(line.text.split()) < 5
            )
        if not _is_short(other):
            break
    return False


def _not_their_words(post: Post, lines: list[_Line], earlier: set[str]) -> Iterator[Span]:
    """The page's furniture, the signature, and quotes that a rendered page leaves unmarked."""
    quote: _Line | None = None
    for place, line in enumerate(lines):
        head = line.flat[:HEADER]
        if _SIGNATURE.match(head):
            yield line.start, len(post.body)
            return
        if quote and _QUOTE_END.match(head):
            yield quote.start, line.end
            quote, post.quoting = None, False
        elif (
            (wrote := _WROTE.search(head))
            and len(head[: wrote.start()].split()) < 12
            and not re.search(r"[«“\"]", head)
        ):
            quote, post.quoting = line, True
            yield (
                line.start,
                (
                    line if head[wrote.end() :].strip() and "↑" not in head else lines[min(place + 1, len(lines) - 1)]
                ).end,
            )
        elif _PROFILE.match(head) or _FURNITURE.match(head) or (quote and line.flat in earlier):
            yield line.start, line.end
