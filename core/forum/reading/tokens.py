"""Cuts a player's words into tokens, the longest known phrase first."""

import re
from collections.abc import Iterator
from functools import cache

from msgspec import Struct

from ...language.words import phrases
from ...text import fold
from ...wording.traits import DISCIPLINES
from .nicknames import Nicknames
from .vocabulary import WORDS

Phrase = tuple[str, ...]
Span = tuple[int, int]
_PIECE = re.compile(
    r"\d{1,3}(?:/\d{1,3}){1,9}|\d(?:st|nd|rd|th|[eèé](?:re?|me)?|nde?)\b|d10s?\b|mp5|\bw/o?|\d+|[^\W\d_]+|"
    r"[-=]{1,2}>| [-–—] |[.!?;\n,:+()\[\]/&→|·]"
)
_MARKS = {
    **dict.fromkeys(".!;\n", "stop"),
    "?": "question",
    ":": "colon",
    "+": "plus",
    "(": "open",
    "[": "open",
}
_ENGLISH, _FRENCH = ("", "s", "es", "ing"), ("e", "es", "er", "ez", "ee", "ant", "erai", "era", "ons")
LONGEST = 6


class Token(Struct):
    kind: str
    value: str
    start: int
    end: int
    text: str = ""
    number: int = 0

    def is_(self, *kinds: str) -> bool:
        return self.kind in kinds


NOTHING = Token("", "", 0, 0)


def _inflected(word: str) -> list[str]:
    stem = word[:-1]
    if word.endswith("*"):
        return [stem + ending for ending in _FRENCH]
    if word.endswith("~"):
        return [
            stem.removesuffix("e") + "ing",
            stem + stem[-1] + "ing",
            *(stem + ending for ending in _ENGLISH),
        ]
    return [word]


@cache
def _lexicon() -> dict[Phrase, tuple[str, str]]:
    """Where two entries share a phrase, one that spells it out comes before an inflection."""
    lexicon: dict[Phrase, tuple[str, str]] = {}
    for glossary in ("weapon", "form", "sign", "trait"):
        for phrase, term in phrases(glossary).items():
            kind = "discipline" if term in DISCIPLINES else glossary
            lexicon[tuple(re.findall(r"\w+", " ".join(phrase)))] = kind, term
    listed = [(entry, meaning) for meaning, entries in WORDS.items() for entry in entries.split(", ")]
    for entry, meaning in sorted(listed, key=lambda pair: pair[0][-1] not in "~*"):
        kind, _, value = meaning.partition(" ")
        lexicon |= dict.fromkeys((tuple(form.split()) for form in _inflected(entry)), (kind, value))
    return lexicon


@cache
def _slips() -> dict[str, str]:
    """Key words with a letter dropped, doubled or swapped. A changed letter is too often another word."""
    slips = {}
    for (word, *more), (kind, _) in _lexicon().items():
        if (
            not more
            and len(word) > 4
            and kind in ("verb", "power", "pool", "attribute", "again", "weapon", "split", "form")
        ):
            for at in range(1, len(word)):
                slips[word[:at] + word[at] + word[at:]] = word
                slips[word[:at] + word[at + 1 : at + 2] + word[at] + word[at + 2 :]] = word
                if len(word) > 5 or word[at] in "cd":
                    slips[word[:at] + word[at + 1 :]] = word
    return slips


def is_known(word: str) -> bool:
    return (word,) in _lexicon()


def tokenise(text: str, span: Span, nicknames: Nicknames) -> list[Token]:
    pieces = list(_PIECE.finditer(text, *span))
    words = [fold(piece[0]) for piece in pieces]
    words = [word if is_known(word) or nicknames.knows(word) else _slips().get(word, word) for word in words]
    tokens: list[Token] = []
    at = 0
    while at < len(pieces):
        size, kind, value = _phrase(words, at)
        named, who, sure = nicknames.find(words, at, known=kind != "unknown")
        token = Token(kind, value, pieces[at].start(), pieces[at + size - 1].end(), words[at])
        if named and (
            named > size or kind == "unknown" or (named == size and _takes_a_name(tokens, token, text))
        ):
            size, token = (
                named,
                Token("name", sure, token.start, pieces[at + named - 1].end(), words[at], who),
            )
        elif kind in ("number", "times", "ordinal"):
            token.number = int(value)
        tokens.append(token)
        at += size
    return list(_with_units(tokens, text))


def _phrase(words: list[str], at: int) -> tuple[int, str, str]:
    lexicon, word = _lexicon(), words[at]
    for size in range(min(LONGEST, len(words) - at), 0, -1):
        if meaning := lexicon.get(tuple(words[at : at + size])):
            return size, *meaning
    if word.isdecimal():
        return 1, "number", word[:6]
    if word[0].isdecimal():
        return (1, "fraction", "") if "/" in word else (1, "ordinal", word[0])
    return 1, "unknown" if word[0].isalnum() else _MARKS.get(word, "comma"), word.strip()


def _takes_a_name(before: list[Token], token: Token, text: str) -> bool:
    """A fighter may be called Will, Dex or Pierre. The name wins where a target or a subject is due."""
    if not token.is_("filler", "attribute", "pool", "sign", "power", "weapon", "trait", "verb"):
        return text[token.start].isupper()
    recent = [earlier for earlier in before[-3:] if not earlier.is_("to", "the")]
    last = recent[-1] if recent else NOTHING
    if last.is_("verb", "after", "else", "towards"):
        return True
    plain = token.is_("filler", "sign") and not last.is_("i", "sign", "colon")
    return plain and text[token.start].isupper() and bool(before) and not before[-1].is_("stop", "comma")


def _with_units(tokens: list[Token], text: str) -> Iterator[Token]:
    """Joins numbers to what they count, and turns a list's numbering into plain breaks."""
    at, listed = 0, 0
    while at < len(tokens):
        token, before, after = tokens[at], tokens[at - 1] if at else NOTHING, tokens[at + 1 : at + 3]
        following = after[0] if after else NOTHING
        size, joined = 2, None
        if token.is_("number"):
            opens = before.is_("", "stop", "colon", "comma") or (listed and following.value == ")")
            if (
                token.number == listed + 1
                and opens
                and following.text.strip() in (")", ".", "/", ":", "-")
                and after[1:]
            ):
                listed, joined = token.number, "item"
            elif unit := _unit(following):
                joined = unit
            elif following.text in ("extra", "more", "bonus") and after[-1].value == "actions":
                size, joined = 3, "actions"
        elif following.is_("number") and (token.is_("diff", "bid") or token.text in ("x", "action")):
            joined = {"x": "times", "action": "ordinal"}.get(token.text, token.kind)
        if joined:
            number = token.number or following.number
            yield Token(joined, "", token.start, tokens[at + size - 1].end, token.text, number)
        else:
            yield token
        at += size if joined else 1


def _unit(token: Token) -> str:
    # These are common words too, and only count after a number.
    return (
        token.value
        if token.is_("unit")
        else {"m": "metres", "des": "dice", "d": "dice", "pas": "steps"}.get(token.text, "")
    )
