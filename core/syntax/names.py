"""Fighters' names: what may be one, and which fighter some words mean."""

import re
from functools import lru_cache

from .. import limits
from ..model.chronicle import Chronicle
from ..refusal import Malformed
from ..text import fold, has_controls

Key = tuple[str, ...]
TOKEN = re.compile(r'"[^"]*"|«[^«»]*»|“[^“”]*”|[,;:+]|[^\s,;:+]+')


@lru_cache(maxsize=4096)
def key(name: str) -> Key:
    """What two spellings of one name have in common."""
    return tuple(fold(token) for token in TOKEN.findall(name))


def check_name(name: str) -> None:
    limits.within(len(name), limits.NAME, "name")
    if not key(name) or name[0] in "#!" or has_controls(name) or any(mark in fold(name) for mark in ":;,"):
        raise Malformed("name.invalid", name=ascii(name) if has_controls(name) else name)


def as_name(text: str) -> str:
    """The nearest thing to this text that may be a name."""
    return " ".join(re.sub(r"[:;,：；，]", " ", text).split()).lstrip("#! ")[: limits.NAME].strip()


def directory(chronicle: Chronicle) -> dict[Key, int]:
    """Every name and alias, with its fighter's number."""
    return {key(name): f.number for f in chronicle.scene.roster for name in (*f.sheet.aliases, f.name)}


def quote(text: str) -> str:
    for opening, closing in ('""', "«»", "“”"):
        if opening not in text and closing not in text:
            return f"{opening}{text}{closing}"
    return quote(text.replace('"', "'"))


def spoken(chronicle: Chronicle, number: int) -> str:
    """A fighter's name, in quotes if the words after it could make it another's."""
    name = chronicle[number].name
    own = key(name)
    longer = (other for other in directory(chronicle) if len(other) > len(own) and other[: len(own)] == own)
    return quote(name) if any(longer) else name
