"""Reads the folders under `locales`, one a language. docs/translating.md has their format."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import TypeAlias

from ..data import CORE, Entry, read

Glossary: TypeAlias = Mapping[str, tuple[str, ...]]  # each term's spellings, the one to show first

ENGLISH = "en"
# Glossaries that take in the terms of others.
_JOINED = {
    "trait": ("attribute", "ability", "discipline", "other-trait"),
    "felt": ("level", "felt"),
    "gone": ("state", "gone"),
    "retest": ("trait", "retest"),
    "affected": ("trait", "affected"),
    "source": ("power", "verb", "modifier", "trait", "part", "called"),  # of dice, or of a status
    "involved": ("verb", "type", "cause", "trait", "aspect"),
    "sort-of-being": ("kind", "being"),
}
_LOCALES = CORE / "wording" / "locales"
_FOUND = [file.parent.name for file in _LOCALES.glob("*/language.toml")]
LANGUAGES = tuple(sorted(_FOUND, key=lambda language: (language != ENGLISH, language)))


class Elision(Entry, frozen=True):
    before: str = ""
    words: Mapping[str, str] = {}


class Grammar(Entry, frozen=True):
    decimal: str = "."
    plurals: tuple[str, ...] = ("1",)
    elision: Elision = Elision()
    contractions: Mapping[str, str] = {}


def file_of(language: str, name: str) -> Path:
    return _LOCALES / language / name


@cache
def grammar(language: str) -> Grammar:
    return read(file_of(language, "language.toml"), Grammar)


@cache
def messages(language: str) -> Mapping[str, str]:
    pages = sorted(file_of(language, "messages").glob("*.toml"))
    return {key: text for page in pages for key, text in read(page, dict[str, str]).items()}


class _OnDemand(Mapping[str, Glossary]):
    """A script needs a few dozen glossaries, so each is only made when it is first asked for."""

    def __init__(self, names: Iterable[str], make: Callable[[str], Glossary]) -> None:
        self._names, self._make = dict.fromkeys(names), cache(make)

    def __getitem__(self, name: str) -> Glossary:
        if name not in self._names:
            raise KeyError(name)
        return self._make(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


@cache
def words(language: str) -> Mapping[str, Glossary]:
    file = file_of(language, "words.toml")
    written = read(file, dict[str, dict[str, str]]) if file.is_file() else {}

    def glossary(name: str) -> Glossary:
        if name in _JOINED:
            parts = (own(part) if part == name else glossary(part) for part in _JOINED[name])
            return {term: spelt for part in parts for term, spelt in part.items()}
        return own(name)

    def own(name: str) -> Glossary:
        return {term: tuple(map(str.strip, listed.split(","))) for term, listed in written.get(name, {}).items()}

    return _OnDemand([*written, *_JOINED], glossary)


def _in_every_language(name: str) -> Glossary:
    merged: dict[str, tuple[str, ...]] = {}
    for language in LANGUAGES:
        merged |= {term: merged.get(term, ()) + spelt for term, spelt in words(language).get(name, {}).items()}
    return merged


GLOSSARY = _OnDemand((name for language in LANGUAGES for name in words(language)), _in_every_language)
"""What is understood: every spelling, in every language."""
