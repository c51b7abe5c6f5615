"""Each board's markup, as data. `{text}`, `{title}`, `{colour}` and `{url}` mark where those go."""

import re
from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from ... import limits
from ...refusal import Malformed

Markup = Annotated[str, Meta(max_length=100)]
Wrapper = Annotated[str, Meta(max_length=100, pattern=r"^(?s:(?!.*\{text\}.*\{text\}).*\{text\})")]
SHORTEST = 1000


class Dialect(Struct, frozen=True, forbid_unknown_fields=True):
    limit: Annotated[int, Meta(ge=0)] = 0  # characters in one part; 0 for any number
    entities: bool = False  # whether the board counts `"` as the six characters of `&quot;`
    bytes: Annotated[int, Meta(ge=0)] = 0  # in one part, as UTF-8 with two to a line's end
    escape: Literal["none", "bbcode", "markdown"] = "none"
    replace: dict[Annotated[str, Meta(min_length=1)], Markup] = {}  # in all text, before it is escaped
    heading: Wrapper = "== {text} =="
    bold: Wrapper = "{text}"
    italic: Wrapper = "{text}"
    spoken: Wrapper = "{text}"
    colour: Wrapper = "{text}"
    link: Wrapper = "{text}"
    named_link: Wrapper = "{text} ({url})"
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
    escape="bbcode",
    replace=_NO_PING,
    heading="[b][u]{text}[/u][/b]",
    bold="[b]{text}[/b]",
    italic="[i]{text}[/i]",
    spoken="[b]{text}[/b]",
    colour="[color={colour}]{text}[/color]",
    link="[url]{text}[/url]",
    named_link="[url={url}]{text}[/url]",
    fold="[quote]{text}[/quote]",
    folded_line="{text}",
)
_MARKDOWN = Dialect(
    escape="markdown",
    replace=_NO_PING,
    heading="## {text}",
    bold="**{text}**",
    italic="*{text}*",
    spoken="**{text}**",
    link="<{text}>",
    named_link="[{text}]({url})",
    folded_line="{text}",
)
_PHPBB = structs.replace(_BBCODE, entities=True, bytes=65_535)  # games on MyBB may still be set to this one
DIALECTS = {
    "phpbb": _PHPBB,
    "mybb": structs.replace(_PHPBB, limit=0, entities=False),
    "forumactif": structs.replace(
        _PHPBB,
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
    "discord": structs.replace(_MARKDOWN, limit=2_000, link="{text}", fold="||{text}||"),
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
MARKDOWN_FILE = structs.replace(
    DIALECTS["discourse"], limit=0, replace={}, fold="<details><summary>{title}</summary>\n\n{text}\n\n</details>"
)

_SMILEY = re.compile(r"[:;](?=\S)|(?<!\S)8(?=-?\))|\((?=[cCrRyYnN]\)|tm\))")
_MARKS = re.compile(r"[\\`*_~|\[\]<>#&^]|^[-+]|(?<=\d)[.)](?=\s|$)")


def escape(dialect: Dialect, text: str) -> str:
    """One line of text, made to show as it is and to notify nobody."""
    text = text.strip()
    for old, new in dialect.replace.items():
        text = text.replace(old, new)
        if len(text) > limits.TEXT:  # each replacement may feed the next
            raise Malformed("dialect.too-wide")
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
