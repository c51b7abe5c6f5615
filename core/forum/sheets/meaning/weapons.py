"""Weapons, under their own names. Each is played like the stock weapon that it is nearest to."""

import re
from typing import Any

from msgspec import structs

from .... import limits
from ....model.commands import Item
from ....model.gear import NEXT_BEST, SILVER, Weapon
from ....model.message import message
from ....syntax.names import key
from ....text import flatten
from ....wording import LANGUAGES, Voice
from ..facts import Entry, listed
from ..vocabulary import is_word, table, word
from .draft import Draft
from .gear import NAME_WORDS, carried, is_armor, name_of

OFFERED = ("knife", "sword", "club", "light pistol", "rifle")  # for a weapon that is not known
_TYPES = {"b": "bashing", "c": "bashing", "l": "lethal", "a": "aggravated"}
_STRENGTH = r"\b(?:str|strength|for|force) ?\+"
_DAMAGE = re.compile(rf"(?:{_STRENGTH}|\b(?:damage|dmg|dam|degats)\W{{0,3}}) ?([0-9]{{1,2}})(?: ?\(?([abcl])\b)?")
_DICE = re.compile(r"(?<![\w.+])([0-9]{1,2})(?:([bl])\b| (?:dice|des|lethal|letaux))")
_SIZES = {
    "difficulty": range(2, 11),
    "range": range(limits.DISTANCE),
    "rate": range(limits.RATING),
    "rounds": range(limits.DISTANCE),
}


def weapons(draft: Draft) -> None:
    for weapon in draft.of_type(Weapon):
        if draft.system.rolls_dice:
            _exact(draft, weapon)
        else:  # its dice mean nothing in live action
            draft.entries.append(listed(weapon.name, "weapons"))
    for entry in carried(draft):
        names = re.split(r" (?:and|et|&) ", entry.said)
        are_several = len(names) > 1 and all(map(table("weapons").within, names))
        parts = [listed(name, entry.under) for name in names] if are_several else [entry]
        armed = [_take_up(draft, part) for part in parts]
        if any(armed):
            draft.take(entry)


def _stock(draft: Draft, text: str) -> str:
    """A `.44 revolver` is a heavy one, and so is a Colt revolver."""
    found = table("weapons").within(text)
    if "light revolver" in found and any(name.startswith("heavy") for name in found):
        found = ["heavy revolver"]
    elif found[:1] == ["light pistol"]:
        found = found[1:] or found
    stock = "".join(found[:1])
    return NEXT_BEST[stock] if stock and stock not in draft.system.weapons else stock


def _take_up(draft: Draft, entry: Entry) -> bool:
    name = name_of(entry.said)
    if (
        not re.search(r"[^\W\d_]|^\.(?:38|44|45|357)", name)
        or table("tags")[name]
        or is_word("nothing", name)
        or word("ammunition").search(flatten(name))
    ):
        return False
    details = flatten(entry.said.partition(name)[2] + f" {entry.note}" * (entry.note not in entry.said))
    stock = _stock(draft, name)
    if not stock and (is_armor(entry) or is_word("natural", name)):
        return False
    figures = _figures(details) if draft.system.rolls_dice else {}
    stock = stock or _stock(draft, details[:60]) or _by_its_figures(details, figures) or _asked(draft, name, entry)
    if stock:
        model = draft.system.weapons[stock]
        is_silver = word("silver").search(flatten(entry.said)) and "silver" not in model.tags
        _arm(draft, structs.replace(model.called(name), tags=model.tags + ("silver",) * bool(is_silver), **figures))
    return bool(stock)


def _by_its_figures(details: str, figures: dict[str, Any]) -> str:
    if "damage" not in figures:
        return ""
    if re.search(_STRENGTH, details) or figures["damage"] < 4:
        return "club" if figures.get("type") == "bashing" else "sword"
    return "light pistol" if figures["damage"] < 7 else "rifle"


def _asked(draft: Draft, name: str, entry: Entry) -> str:
    """Only of what the sheet calls a weapon, or gives a bonus to."""
    is_a_weapon = entry.under == "weapons" or (draft.system.lists_traits and re.match(r"\+\d", entry.note))
    if (
        not is_a_weapon
        or len(name.split()) > NAME_WORDS
        or not re.search(r"[^\W\d_]{3}", name)
        or table("tags")[entry.label]
    ):
        return ""
    choices = [("", message("sheet.left-out")), *((each, message("sheet.like", weapon=each)) for each in OFFERED)]
    return draft.choose(f"weapon {name}", message("sheet.doubt.weapon", name=name), choices)


def _figures(details: str) -> dict[str, Any]:
    """`Str+2 L, diff 7`"""
    figures: dict[str, Any] = {}
    if damage := _DAMAGE.search(details) or _DICE.search(details):
        figures |= {"damage": int(damage[1])} | ({"type": _TYPES[damage[2]]} if damage[2] else {})
    if types := table("types").within(details):
        figures["type"] = types[0]
    for tag, sizes in _SIZES.items():
        found = re.search(rf"{table('tags').pattern(tag).pattern}\W{{0,3}}([0-9]{{1,4}})\b", details)
        figures |= {tag: int(found[1])} if found and int(found[1]) in sizes else {}
    return figures


def _exact(draft: Draft, weapon: Weapon) -> None:
    """The file has its dice, but cannot say that it is silver or a stake."""
    if stock := _stock(draft, weapon.name):
        tags = (*draft.system.weapons[stock].tags, *["silver"] * bool(word("silver").search(flatten(weapon.name))))
        kept = dict.fromkeys(tag for tag in tags if tag in ("silver", "staking", "wooden"))
        weapon = structs.replace(weapon, like=stock, tags=(*weapon.tags, *kept))
    _arm(draft, weapon)


def _arm(draft: Draft, weapon: Weapon) -> None:
    """As the stock weapon, where neither its name nor its figures are its own."""
    model = draft.system.weapons.get(weapon.like, Weapon(""))
    is_silver = "silver" in weapon.tags and "silver" not in model.tags
    is_alike = structs.replace(weapon, name=model.name, like="", tags=weapon.tags[: -1 if is_silver else None]) == model
    bare = re.sub(rf"(?:en |d')?{word('silver').pattern}", "", flatten(weapon.name))
    own_names = {key(Voice(language).term("weapon", weapon.like)) for language in LANGUAGES}
    if is_alike and (key(bare) in own_names or len(weapon.name.split()) > NAME_WORDS):
        draft.add(Item("weapon", SILVER * is_silver + weapon.like))
    elif all(key(gear.name) != key(weapon.name) for gear in draft.proposal.gear):
        draft.proposal.gear.append(weapon)
        draft.add(Item("weapon", weapon.name))
        if weapon.like:
            draft.remark("sheet.played-like" if is_alike else "sheet.own-figures", name=weapon.name, weapon=weapon.like)
