"""Reads the commands that ask for a post, a note, a card or the story."""

from ..model import requests as r
from .cursor import Words


def read_dialect(words: Words) -> str:
    return words.word().lower() if words.next else ""


def read_post(words: Words) -> r.Draft:
    if words.says("for"):
        return r.PrivateNote(words.need_name())
    dialect = read_dialect(words)
    return r.PrivateNote(words.need_name(), dialect) if words.says("for") else r.PublicPost(dialect)


def read_card(words: Words) -> r.Card:
    return r.Card(words.need_name() if words.next else 0, read_dialect(words))


def read_log(words: Words) -> r.WholeLog | r.Story:
    if not (format := words.term("format")):
        return r.WholeLog(read_dialect(words))
    wanted = {"secrets": False, "dice": True}
    while words.next:
        words.take(",")
        without = words.says("without", "story") or words.says("no")
        words.says("with", "story")
        wanted[words.need_term("story", wanted)] = not without
    return r.Story(format, **wanted)
