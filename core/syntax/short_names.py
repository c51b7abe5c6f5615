"""What a story calls someone once they have been introduced: Éléonore, for Éléonore de Valcourt."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import cache

from ..model.character import Character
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
    long = {number: name for number, name in names.items() if " " in name and number > 0}
    short = {number: _shortened(name, chronicle[number]) for number, name in long.items()}
    if not any(short.values()):
        return {}
    borne = Counter(word for name in names.values() for word in set(_WORD.findall(fold(name))))
    return {n: name for n, name in short.items() if any(borne[word] == 1 for word in _WORD.findall(fold(name)))}


def short_names_in(chronicle: Chronicle) -> dict[int, str]:
    """For the GM's screen, which shows the whole scene."""
    return short_names(chronicle, {fighter.number: fighter.name for fighter in chronicle.scene.roster})


def _shortened(name: str, character: Character) -> str:
    """An alias that is a part of the name is the GM's choice. Any other may be a player's handle."""
    for alias in character.sheet.aliases:
        if chosen := re.search(rf"(?<!\w){re.escape(alias)}(?!\w)", name, re.I):
            return chosen[0]
    own = personal_words(name)
    # A GM often names an NPC by a trade. To leave a true name whole by mistake does no harm.
    return "" if not own or (character.npc and own[1:] and fold(own[-1]).endswith(tuple(_words("trade")))) else own[0]


def personal_words(name: str) -> list[str]:
    """Those after any title, if they look like someone's own name."""
    if name[-1:].isdigit() or len(words := _WORD.findall(name)) < 2:
        return []
    titled = [place + 1 for place, word in enumerate(words[:2]) if fold(word) in _words("title") and words[place + 1 :]]
    own = words[max(titled, default=0) :]
    is_a_name = own[0].istitle() and own[-1].rpartition("'")[2][:1].isupper() and len(own[0]) > 2
    return own if is_a_name and _words("plain").isdisjoint((fold(own[0]), fold(own[-1]))) else []
