"""Reads the commands of solo play."""

from .. import limits
from ..model import requests as r
from .cursor import Words


def read_oracle(words: Words) -> r.Oracle:
    return r.Oracle(words.term("likelihood") or "even", words.need_text())


def read_thread(words: Words) -> r.Thread:
    start = words.at
    if words.says("close") and words.next[:1] in "0123456789":
        return r.Thread(closes=words.need_number(1, limits.LIST))
    words.at = start
    return r.Thread(words.rest())


def read_choice(words: Words) -> r.Choose:
    return r.Choose(words.need_number(1), words.says("willpower", "modifier"))
