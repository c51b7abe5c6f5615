"""Armour, under its own name."""

import re

from .... import limits
from ....model.commands import Item
from ....model.gear import Armor
from ....model.message import message
from ....syntax.names import key
from ....text import flatten
from ..facts import Entry
from ..vocabulary import table, word
from .draft import Draft, plain
from .gear import NAME_WORDS, carried, is_armor, name_of

_CLASSES = {
    each: at for names in ("i ii iii iv v", "one two three four five") for at, each in enumerate(names.split(), 1)
}
_PENALTY = re.compile(r"(?:penalty|penalite|malus)\D{0,12}(\d)|-(\d) (?:en |de |to )?(?:dex|pen)")

Worn = tuple[Item, Armor | None]  # with its own figures, if the rating does not say them all


def armor(draft: Draft) -> None:
    """Only one is worn."""
    has_figures = draft.system.rolls_dice
    worn: list[Worn] = [(Item("armor", a.name, a.lethal), a if has_figures else None) for a in draft.of_type(Armor)]
    for entry in (*draft.fields("armor"), *filter(is_armor, carried(draft))):
        if found := _written(draft, entry):
            worn.append(found)
            draft.take(entry)
    named = {item.number for item, _ in worn if item.word}
    if worn := [(item, gear) for item, gear in dict.fromkeys(worn) if item.word or item.number not in named]:
        choices = [((item, gear), plain(f"{item.word} {item.number}".strip())) for item, gear in worn]
        item, gear = draft.choose("armor", message("sheet.doubt.armor"), choices)
        draft.add(item)
        draft.proposal.gear += [gear] if gear else []


def _written(draft: Draft, entry: Entry) -> Worn | None:
    text = (
        (entry.text or entry.note) if entry.means else entry.said + f" ({entry.note})" * (entry.note not in entry.said)
    )
    name = re.sub(r"\W*\b\d{1,2}\b.*", "", name_of(text))
    if not key(name) or len(name.split()) > NAME_WORDS or word("armor-class").match(flatten(name)):
        name = ""
    flat = flatten(text)
    stock = next((kind for kind in table("armor-kinds").within(text) if kind in draft.system.armors), "")
    rating = entry.number if entry.number is not None and entry.means else _rating(flat)
    if rating is None and (usual := table("armors").within(text)):
        rating = draft.system.armors[stock] if stock else int(usual[0])
        draft.remark("sheet.armor-rating", name=name, rating=rating)
    if not rating or rating > limits.RATING:
        return None
    item, penalty = Item("armor", stock or name, rating), _PENALTY.search(flat)
    if penalty and name and draft.system.rolls_dice:
        return item, Armor(name, rating, rating, rating, int(penalty[1] or penalty[2]))
    if penalty:
        draft.scraps.append(entry.said)
    return item, None


def _rating(flat: str) -> int | None:
    """`class II`, `rating 3`, `+2`, `(3)`"""
    found = re.search(rf"{word('armor-class').pattern}\W{{0,3}}([0-9]{{1,2}}|{'|'.join(_CLASSES)})\b", flat)
    found = found or re.search(
        r"(?:[(+:]|^(?=\d+$)|(?=\d+(?: d[ie]| soak| level|$))) ?(?<![\w-])([0-9]{1,2})\b", _PENALTY.sub("", flat)
    )
    return (_CLASSES.get(found[1]) or int(found[1])) if found else None
