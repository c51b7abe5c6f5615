"""Fighters' names: what may be one, and which fighter some words mean."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from .. import limits
from ..model.character import Character
from ..model.chronicle import Chronicle, not_in
from ..refusal import Malformed
from ..text import fold, is_legible

Key = tuple[str, ...]
TOKEN = re.compile(r'"[^"]*"|«[^«»]*»|“[^“”]*”|[,;:+]|[^\s,;:+]+')


@lru_cache(maxsize=32_768)
def key(name: str) -> Key:
    """What two spellings of one name have in common."""
    return tuple(fold(token) for token in TOKEN.findall(name))


def check_name(name: str) -> None:
    limits.within(len(name), limits.NAME, "name")
    if not is_legible(name):
        raise Malformed("name.invisible", name=ascii(name))
    if not key(name) or name[0] in "#!" or any(mark in fold(name) for mark in ":;,"):
        raise Malformed("name.invalid", name=name)


def as_name(text: str) -> str:
    """The nearest thing to this text that may be a name."""
    return " ".join(re.sub(r"[:;,：；，]", " ", text).split()).lstrip("#! ")[: limits.NAME].strip()


def directory(chronicle: Chronicle) -> dict[Key, int]:
    """Every name and alias in the scene, with its fighter's number."""
    return _directory(chronicle.scene.combatants.values())


def _directory(characters: Iterable[Character]) -> dict[Key, int]:
    return {key(name): each.number for each in characters for name in (*each.sheet.aliases, each.sheet.name)}


class _Bench:
    """A long chronicle has thousands of names there, so they are kept from one command to the next."""

    _last: tuple[Mapping[int, Character], dict[Key, int]] = ({}, {})

    def __call__(self, chronicle: Chronicle) -> Mapping[Key, int]:
        (was, names), now = self._last, chronicle.offstage
        if now is not was:
            gone = _directory(not_in(now, was))
            come = (each for each in not_in(was, now) if each.state != "removed")
            names = dict(names)
            for name, number in gone.items():
                if names.get(name) == number:  # the removed may have borne it too
                    del names[name]
            names |= _directory(come)
            self._last = now, names
        return names


on_the_bench = _Bench()


def all_names(chronicle: Chronicle) -> Mapping[Key, int]:
    return {**on_the_bench(chronicle), **directory(chronicle)}


def quote(text: str) -> str:
    for opening, closing in ('""', "«»", "“”"):
        if opening not in text and closing not in text:
            return f"{opening}{text}{closing}"
    return quote(text.replace('"', "'"))


def spoken(chronicle: Chronicle, number: int) -> str:
    """A fighter's name, in quotes if the words after it could make it another's."""
    name = chronicle[number].name
    own = key(name)
    names = all_names(chronicle) if chronicle.is_benched(number) else directory(chronicle)
    longer = (other for other in names if len(other) > len(own) and other[: len(own)] == own)
    return quote(name) if any(longer) else name
