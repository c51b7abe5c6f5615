"""Each board's markup, as data. `{text}` and `{title}` mark where the words go."""

import re
from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

Markup = Annotated[str, Meta(max_length=100)]
Wrapper = Annotated[str, Meta(max_length=100, pattern=r"^(?s:(?!.*\{text\}.*\{text\}).*\{text\})")]
SHORTEST = 1000


class Dialect(Struct, frozen=True, forbid_unknown_fields=True):
    limit: Annotated[int, Meta(ge=0)] = 0  # characters in one part; 0 for any number
    escape: Literal["none", "bbcode", "markdown"] = "none"
    replace: dict[Annotated[str, Meta(min_length=1)], Markup] = {}  # in all text, before it is escaped
    heading: Wrapper = "== {text} =="
    bold: Wrapper = "{text}"
    italic: Wrapper = "{text}"
    line_break: Markup = "\n"
    fold: Wrapper = "{text}"
    folded_line: Wrapper = "    {text}"
    folded_break: Markup = "\n"
    before_fold: Markup = "\n"
    table: Literal["none", "bbcode", "pipes"] = "none"


GAP = "\u200b"  # unseen by readers, but no board takes it for part of a tag, a smiley or a name
_NO_PING = {"@": "＠"}
_BBCODE = Dialect(
    60_000,
    "bbcode",
    _NO_PING,
    heading="[b][u]{text}[/u][/b]",
    bold="[b]{text}[/b]",
    italic="[i]{text}[/i]",
    fold="[quote]{text}[/quote]",
    folded_line="{text}",
)
_MARKDOWN = Dialect(
    escape="markdown", replace=_NO_PING, heading="## {text}", bold="**{text}**", italic="*{text}*", folded_line="{text}"
)
DIALECTS = {
    "phpbb": _BBCODE,
    "forumactif": structs.replace(
        _BBCODE,
        replace={**_NO_PING, "<": "<" + GAP, "&": "&" + GAP},
        fold='[spoiler="{title}"]{text}[/spoiler]',
        table="bbcode",
    ),
    "xenforo": structs.replace(_BBCODE, limit=10_000, fold='[SPOILER="{title}"]{text}[/SPOILER]', table="bbcode"),
    "discourse": structs.replace(
        _MARKDOWN,
        limit=32_000,
        line_break="  \n",
        fold='[details="{title}"]\n{text}\n[/details]',
        folded_break="  \n",
        before_fold="\n\n",
        table="pipes",
    ),
    "discord": structs.replace(_MARKDOWN, limit=2_000, fold="||{text}||"),
    "reddit": structs.replace(
        _MARKDOWN,
        limit=10_000,
        replace={**_NO_PING, **{f"{letter}/": f"{letter}{GAP}/" for letter in "uUrR"}},
        line_break="  \n",
        fold=">!{text}!<",
        folded_break=" · ",
        before_fold="\n\n",
        table="pipes",
    ),
    "text": Dialect(),
}

_SMILEY = re.compile(r"[:;](?=\S)|(?<!\S)8(?=-?\))|\((?=[cCrRyYnN]\)|tm\))")
_MARKS = re.compile(r"[\\`*_~|\[\]<>#&^]|^[-+]|(?<=\d)[.)](?=\s|$)")


def escape(dialect: Dialect, text: str) -> str:
    """One line of text, made to show as it is and to notify nobody."""
    text = text.strip()
    for old, new in dialect.replace.items():
        text = text.replace(old, new)
    if dialect.escape == "none":
        return text
    text = _SMILEY.sub(rf"\g<0>{GAP}", text)
    if dialect.escape == "bbcode":
        return text.replace("[", "[" + GAP)
    return GAP * text.startswith("=") + _MARKS.sub(_backslash, text)


def _backslash(mark: re.Match[str]) -> str:
    # After a number, a stop only matters where it would start a list.
    harmless = mark[0] in ".)" and (mark.start() > 9 or not mark.string[: mark.start()].isdigit())
    return mark[0] if harmless else "\\" + mark[0]
