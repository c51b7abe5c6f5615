"""What sheets call things, from `wording/locales/*/sheets.toml`."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import groupby

from ...data import read
from ...text import flatten, squashed
from ...wording import GLOSSARY, LANGUAGES
from ...wording.languages import file_of

# The tables that start from the words of the game.
_GLOSSARIES = {
    "labels": "trait",
    "armor-kinds": "armor",
    **{
        f"{each}s": each
        for each in ("weapon", "power", "breed", "form", "level", "type", "tag", "clan", "tribe", "auspice")
    },
}


_spelling = lru_cache(maxsize=8192)(squashed)  # the same few labels are looked up in every table


def any_of(spellings: Iterable[str]) -> str:
    """A pattern for flattened text. Grouping by the first letter makes it ten times faster."""
    patterns = sorted({_pattern(spelling) for spelling in spellings}, key=lambda each: (each[0], -len(each), each))
    groups = (
        f"{first}(?:{'|'.join(each[1:] for each in alike)})" for first, alike in groupby(patterns, lambda p: p[0])
    )
    return rf"(?<![^\W_])(?:{'|'.join(groups)})(?:(?<=')|(?![^\W\d_]|'[^\W_]))"


def _pattern(spelling: str) -> str:
    pieces = {" ": "[ _-]{0,2}", "-": "[ _-]{0,2}", "/": " ?/ ?", ".": "[.]"}
    return "".join(pieces.get(letter) or re.escape(letter) for letter in flatten(spelling).lstrip("."))


class Table:
    """Terms, by any of their spellings. Where two share one, the first keeps it."""

    def __init__(self, spellings: Mapping[str, list[str]]) -> None:
        self.spellings = spellings
        self._terms = {squashed(each): term for term, listed in reversed([*spellings.items()]) for each in listed}
        self._patterns: dict[str, re.Pattern[str]] = {}

    def __getitem__(self, text: str) -> str:
        """Empty, for what is none of them."""
        return self._terms.get(_spelling(text), "") if len(text) < 100 else ""

    def pattern(self, term: str = "") -> re.Pattern[str]:
        """For one term, or for any."""
        if term not in self._patterns:
            chosen = self.spellings[term] if term else [each for listed in self.spellings.values() for each in listed]
            self._patterns[term] = re.compile(any_of(chosen))
        return self._patterns[term]

    def within(self, text: str) -> list[str]:
        """The terms that a text names, the longest spelling first."""
        found = sorted(self.pattern().findall(flatten(text)), key=len, reverse=True)
        return list(dict.fromkeys(self[each] for each in found))


@cache
def _files() -> list[dict[str, dict[str, str]]]:
    files = (file_of(language, "sheets.toml") for language in LANGUAGES)
    return [read(file, dict[str, dict[str, str]]) for file in files if file.is_file()]


def _listed(text: str) -> list[str]:
    return [" ".join(each.split()) for each in text.split(",") if each.strip()]


@cache
def table(name: str) -> Table:
    spellings = {term: [*listed] for term, listed in GLOSSARY.get(_GLOSSARIES.get(name, ""), {}).items()}
    for file in _files():
        for term, listed in file.get(name, {}).items():
            spellings.setdefault(term, []).extend(_listed(listed))
    return Table(spellings)


def word(term: str) -> re.Pattern[str]:
    return table("words").pattern(term)


def is_word(term: str, text: str) -> bool:
    return bool(word(term).fullmatch(flatten(text).strip()))


def only_describes(text: str) -> bool:
    """`Homid Ragabash of the Silent Striders` says what someone is, and not who."""
    rest = flat = flatten(text[:200])
    for name in ("tribes", "clans", "kinds", "breeds"):
        rest = table(name).pattern().sub("", rest)
    others = re.findall(r"[^\W\d_]{4,}", word("describing").sub("", word("group").sub("", rest)))
    return rest != flat and not others


def ordinal_in(text: str) -> int:
    """0, if it starts with none."""
    first = squashed("".join(text.split()[:1]))
    lists = ([*map(squashed, _listed(file.get("words", {}).get("ordinals", "")))] for file in _files())
    return next((ordinals.index(first) + 1 for ordinals in lists if first in ordinals), 0)
