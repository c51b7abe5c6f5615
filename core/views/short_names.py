"""What a story calls someone once they have been introduced: Éléonore, for Éléonore de Valcourt."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache

from ..model.chronicle import Chronicle
from ..text import fold
from ..wording import GLOSSARY

_WORD = re.compile(r"[\w'’-]+")
# A name that holds a word of one of these describes someone: nobody is called "Street", for Street Thug.
_DESCRIBING = ("template", "kind", "clan", "tribe", "auspice")


@cache
def _words(sort: str) -> frozenset[str]:
    others = (GLOSSARY[name].values() for name in _DESCRIBING if sort == "plain")
    return frozenset(map(fold, (*GLOSSARY["naming"][sort], *(w for terms in others for term in terms for w in term))))


def short_names(chronicle: Chronicle, names: Mapping[int, str]) -> dict[int, str]:
    """`names` are all that the reader knows of. One that could be taken for another's stays whole."""
    if chronicle.options.get("names") == "full":
        return {}
    borne = Counter(word for name in names.values() for word in set(_WORD.findall(fold(name))))
    long = {number: name for number, name in names.items() if " " in name and number > 0}
    short = {number: _shortened(name, chronicle[number].sheet.aliases) for number, name in long.items()}
    return {n: name for n, name in short.items() if any(borne[word] == 1 for word in _WORD.findall(fold(name)))}


def short_names_in(chronicle: Chronicle) -> dict[int, str]:
    """For the GM's screen, which shows the whole scene."""
    return short_names(chronicle, {fighter.number: fighter.name for fighter in chronicle.scene.roster})


def _shortened(name: str, aliases: Iterable[str]) -> str:
    """An alias that is a part of the name is the GM's choice. Any other may be a player's handle."""
    for alias in aliases:
        if chosen := re.search(rf"(?<!\w){re.escape(alias)}(?!\w)", name, re.I):
            return chosen[0]
    words = _WORD.findall(name)
    if len(words) < 2 or any(map(str.isdigit, name)):
        return ""
    own = words[fold(words[0]) in _words("title") :]
    is_a_name = own[0].istitle() and own[-1].rpartition("'")[2][:1].isupper() and len(own[0]) > 2
    described = any(fold(word) in _words("plain") for word in (own[0], own[-1]))
    return own[0] if is_a_name and not described else ""
