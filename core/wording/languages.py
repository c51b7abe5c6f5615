"""Reads the folders under `locales`, one a language. docs/translating.md has their format."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TypeAlias

from ..data import CORE, Entry, read

Glossaries: TypeAlias = Mapping[str, Mapping[str, tuple[str, ...]]]  # each term's spellings, the one to show first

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


@cache
def words(language: str) -> Glossaries:
    file = file_of(language, "words.toml")
    written = read(file, dict[str, dict[str, str]]) if file.is_file() else {}
    glossaries = {
        name: {term: tuple([word.strip() for word in listed.split(",")]) for term, listed in terms.items()}
        for name, terms in written.items()
    }
    for name, parts in _JOINED.items():
        glossaries[name] = {term: spelt for part in parts for term, spelt in glossaries.get(part, {}).items()}
    return glossaries


def _all_words() -> Glossaries:
    merged: dict[str, dict[str, tuple[str, ...]]] = {}
    for language in LANGUAGES:
        for name, terms in words(language).items():
            glossary = merged.setdefault(name, {})
            glossary |= {term: glossary.get(term, ()) + spelt for term, spelt in terms.items()}
    return merged


GLOSSARY = _all_words()
"""What is understood: every spelling, in every language."""
