"""Who a sheet is about."""

import re
from html import unescape
from itertools import takewhile

from ....model.message import message
from ....syntax.names import as_name, key
from ....text import clean, squashed
from ..facts import THINGS, Boundary, Entry
from ..vocabulary import is_word
from .draft import Draft, plain

_TAG = re.compile(r"</?(?:b|i|u|p|br|em|strong|span|div|font|h\d)\b[^<>]*>", re.I)
_NICKNAME = re.compile(r'"([^"]+)"|“([^“”]+)”|« ?([^«»]+?) ?»')


def name_in(entry: Entry) -> str:
    text = clean(unescape(_TAG.sub("", entry.text)))  # a tool may keep a name as its editor wrote it
    text = re.sub(r"\s*\([^()]*\)?\s*$", "", text).strip("*_ ")
    enclosed = _NICKNAME.fullmatch(text) or re.fullmatch("'([^']+)'", text)
    return as_name(enclosed[enclosed.lastindex or 0] if enclosed else text)


def given(draft: Draft, *fields: str) -> list[Entry]:
    """Under a list of gear or of powers, a name is not the character's, unless it opens the sheet."""
    opening = next((entry for entry in draft.entries if entry.means not in ("", "title")), None)
    own = (
        e
        for e in draft.fields(*fields)
        if e.means != "name" or e is opening or e.under not in (*THINGS, "disciplines", "powers")
    )
    return [entry for entry in own if key(name_in(entry)) and not is_word("nothing", name_in(entry))]


def name(draft: Draft) -> None:
    proposal = draft.proposal
    first, last, names = (given(draft, field) for field in ("first-name", "last-name", "name"))
    if first:
        parts = [first[0], *(last or names)[:1]]
        proposal.name = as_name(" ".join(dict.fromkeys(word for part in parts for word in name_in(part).split())))
        draft.take(*parts)
    elif candidates := names or last or _titles(draft):
        spellings = {squashed(text): text for text in map(name_in, reversed(candidates))}
        choices = [
            (text, plain(text)) for text in dict.fromkeys(spellings[squashed(name_in(each))] for each in candidates)
        ]
        proposal.name = draft.choose("name", message("sheet.doubt.name"), choices)
    draft.take(*(each for each in draft.fields("name", "title") if squashed(name_in(each)) == squashed(proposal.name)))
    others = given(draft, "nickname", "player")
    nicknames = [found[found.lastindex or 0] for found in _NICKNAME.finditer(proposal.name)]
    handles = (name_in(each) for each in others if not is_word("no-player", each.text))
    proposal.aliases = list(dict.fromkeys([*nicknames, *handles]))
    draft.take(*others)


def _titles(draft: Draft) -> list[Entry]:
    """Not those of what was joined to it."""
    own = takewhile(lambda fact: not isinstance(fact, Boundary) or fact.is_taken, draft.proposal.facts)
    return [fact for fact in own if isinstance(fact, Entry) and fact.means == "title"]
