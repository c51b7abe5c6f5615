"""Cuts a player's words into tokens, the longest known phrase first."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from msgspec import Struct

from ...language.words import phrases
from ...text import fold
from ...wording.traits import DISCIPLINES
from .markup import Span
from .nicknames import Nicknames
from .vocabulary import WORDS

Phrase = tuple[str, ...]
_PIECE = re.compile(
    r"""
      \d{1,3}(?:/\d{1,3}){1,9}                       # 8/11
    | \d(?:st|nd|rd|th|[eèé](?:re?|me)?|nde?)\b      # 2nd
    | d10s?\b | mp5 | puis-je | \bw/o? | \d+ | [^\W\d_]+
    | [-=]{0,2}> | [ ][-–—][ ] | [!?;\n,:+()\[\]/&→|·]
    | (?<!\b[mds]r)(?<!\b[mv]s)(?<!\bmrs)(?<!\bsgt)(?<!\bdiff)(?<!\bM)\.
    """,
    re.VERBOSE | re.IGNORECASE,
)
_MARKS = {**dict.fromkeys(".!;\n", "stop"), "?": "question", ":": "colon", "+": "plus", "(": "open", "[": "open"}
_ENGLISH, _FRENCH = ("", "s", "es", "ing"), ("e", "es", "er", "ez", "ee", "ant", "erai", "era", "ons")
_MISTYPED = ("verb", "power", "pool", "attribute", "again", "weapon", "split", "form", "flag")
_BARE_UNITS = {"m": "metres", "des": "dice", "d": "dice", "pas": "steps"}  # common words, until a number comes first
_NUMBERED = {"x": "times", **dict.fromkeys(("action", "rang", "count", "passe", "pass"), "ordinal")}
LONGEST = 6


class Token(Struct):
    kind: str
    value: str
    start: int
    end: int
    text: str = ""  # its first word
    number: int = 0  # a count, or a fighter

    def is_(self, *kinds: str) -> bool:
        return self.kind in kinds


NOTHING = Token("", "", 0, 0)


def _inflected(word: str) -> list[str]:
    stem = word[:-1]
    if word.endswith("*"):
        return [stem + ending for ending in _FRENCH]
    if word.endswith("~"):
        return [stem.removesuffix("e") + "ing", stem + stem[-1] + "ing", *(stem + ending for ending in _ENGLISH)]
    return [word]


@cache
def _lexicon() -> dict[Phrase, tuple[str, str]]:
    """Where two entries share a phrase, one that spells it out comes before an inflection."""
    lexicon: dict[Phrase, tuple[str, str]] = {}
    for glossary in ("weapon", "form", "sign", "trait"):
        for phrase, term in phrases(glossary).items():
            lexicon[tuple(re.findall(r"\w+", " ".join(phrase)))] = (
                "discipline" if term in DISCIPLINES else glossary,
                term,
            )
    listed = [(entry.strip(), meaning) for meaning, entries in WORDS.items() for entry in entries.split(",")]
    for entry, meaning in sorted(listed, key=lambda pair: pair[0][-1] not in "~*"):
        kind, _, value = meaning.partition(" ")
        lexicon |= dict.fromkeys((tuple(form.split()) for form in _inflected(entry)), (kind, value))
    return lexicon


@cache
def _slips() -> dict[str, str]:
    """Key words with a letter dropped, doubled or swapped. A changed letter is too often another word."""
    slips = {}
    for (word, *more), (kind, _) in _lexicon().items():
        for at in range(1, len(word)) if not more and len(word) > 3 and kind in _MISTYPED else ():
            head, letter, tail = word[:at], word[at], word[at + 1 :]
            slips[head + letter + letter + tail] = slips[head + tail[:1] + letter + tail[1:]] = word
            slips |= {word + ending: word for ending in "rse" if kind in ("pool", "power") and len(word) > 5}
            if len(word) > 5 or (len(word) == 5 and letter in "cd"):
                slips[head + tail] = word
        if kind == "verb" and not more and word[0] in "aeiou":
            slips[f"j{word}"] = word  # `jesquive`
    return slips


def tokenise(text: str, span: Span, nicknames: Nicknames) -> list[Token]:
    pieces = list(_PIECE.finditer(text, *span))
    words = [fold(piece[0]) for piece in pieces]
    words = ["and" if _is_short_and(text, piece) else word for word, piece in zip(words, pieces, strict=True)]
    words = [word if (word,) in _lexicon() or nicknames.knows(word) else _slips().get(word, word) for word in words]
    tokens: list[Token] = []
    at = 0
    while at < len(pieces):
        size, kind, value = max(nicknames.own_weapon(words, at), _phrase(words, at), key=lambda found: found[0])
        named, who, doubt = nicknames.find(words, at, known=kind != "unknown")
        start = pieces[at].start()
        if named and (named > size or kind == "unknown" or (named == size and _is_a_name(tokens, kind, text[start]))):
            size, kind, value = named, "name", doubt
        number = who if kind == "name" else int(value) if kind in ("number", "times", "ordinal") else 0
        tokens.append(Token(kind, value, start, pieces[at + size - 1].end(), words[at], number))
        at += size
    return list(_with_siblings(list(_with_units(tokens)), nicknames))


def _is_short_and(text: str, piece: re.Match[str]) -> bool:
    """`Punch n kick`, unlike `n'esquive` or `n 2`."""
    return piece[0] == "n" and bool(re.match(r" [^\d]", text[piece.end() : piece.end() + 2]))


def _with_siblings(tokens: list[Token], nicknames: Nicknames) -> Iterator[Token]:
    """The bare number in `Thugs 1 and 2`, or in `Thug 2, sinon le 1`, is a fighter."""
    family, lead = 0, NOTHING
    for token, after in pairwise([*tokens, NOTHING]):
        alone = lead.is_("then", "or", "else") and after.is_("", "stop", "with", "if", "then", "comma")
        if token.is_("number") and family and alone and (sibling := nicknames.sibling(family, token.number)):
            token = Token("name", "", token.start, token.end, token.text, sibling)
        family = token.number if token.is_("name") else family
        lead = lead if token.is_("the", "to") else token
        yield token


def _phrase(words: list[str], at: int) -> tuple[int, str, str]:
    lexicon, word = _lexicon(), words[at]
    for size in range(min(LONGEST, len(words) - at), 0, -1):
        if meaning := lexicon.get(tuple(words[at : at + size])):
            return size, *meaning
    if word.isdecimal():
        return 1, "number", word[:6]
    if word[:1].isdecimal():
        return (1, "fraction", "") if "/" in word else (1, "ordinal", word[0])
    return 1, "unknown" if word[:1].isalnum() else _MARKS.get(word, "comma"), word.strip()


def _is_a_name(before: list[Token], kind: str, initial: str) -> bool:
    """A fighter may be called Will, Dex or Pierre. The name wins where a target or a subject is due."""
    last = next((token for token in reversed(before[-3:]) if not token.is_("to", "the")), NOTHING)
    if last.is_("verb", "after", "else", "towards"):
        return True
    if kind in ("attribute", "pool", "power", "weapon", "trait", "verb"):
        return False
    inside = bool(before) and not before[-1].is_("stop", "comma") and not last.is_("i", "sign", "colon")
    return initial.isupper() and (inside or kind not in ("filler", "sign"))


def _with_units(tokens: list[Token]) -> Iterator[Token]:
    """Joins numbers to what they count, and turns a list's numbering into plain breaks."""
    padded, at, listed = [NOTHING, *tokens, NOTHING, NOTHING], 1, 0
    while at <= len(tokens):
        before, token, after, beyond = padded[at - 1 : at + 3]
        unit = after.value if after.is_("unit") else _BARE_UNITS.get(after.text, "")
        numbering = before.is_("", "stop", "colon", "comma") or (listed and after.value == ")")
        size, joined, number = 2, "", token.number or after.number
        if token.is_("number") and number == listed + 1 and numbering and after.text.strip() in tuple(")./:-"):
            listed, joined = number, "item"
        elif token.is_("number") and after.text in ("extra", "more", "bonus") and beyond.value == "actions":
            size, joined = 3, "actions"
        elif token.is_("number"):
            joined = unit
        elif token.is_("a") and unit == "steps":
            joined, number = unit, 1
        elif after.is_("number") and (token.is_("diff", "bid") or token.text in _NUMBERED):
            joined = _NUMBERED.get(token.text, token.kind)
        yield Token(joined, "", token.start, padded[at + size - 1].end, token.text, number) if joined else token
        at += size if joined else 1
