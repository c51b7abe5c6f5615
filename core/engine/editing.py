"""Writes the items of `add` and `edit` onto a fighter."""

from msgspec import structs

from ..model.commands import Item
from ..model.fight import Fight
from ..model.fighter import CONDITIONS, MARKS, STATES, Fighter
from ..model.gear import ammo
from ..model.health import TYPES
from ..refusal import Malformed
from ..rules.systems import system_of

WORDS = ("name", "kind", "side", "breed", "tactic", "track")


def apply_items(fight: Fight, fighter: Fighter, items: tuple[Item, ...], *, new: bool) -> None:
    system = system_of(fight)
    was_full = {} if new else system.full_pools(fight, fighter.sheet)
    rearming = new or Item("weapon", on=False) in items
    for item in items:
        _write_on_sheet(fighter, item, rearming=rearming)
    full = system.full_pools(fight, fighter.sheet)
    fighter.pools = {
        pool: size if pool not in fighter.pools else _resized(fighter.pools[pool], was_full.get(pool), size)
        for pool, size in full.items()
    }
    wounds = fighter.wounds
    for item in items:
        _write_on_fighter(fight, fighter, item, full)
    boxes = len(system.track(fight, fighter))
    if fighter.wounds.total > boxes:
        raise Malformed("item.too-many-wounds", name=fighter.name, levels=fighter.wounds.total, boxes=boxes)
    resized = any(item.key in ("track", "kind") or item.word == "fortitude" for item in items)
    if fighter.wounds != wounds or (resized and fighter.state in ("up", "incapacitated")):
        system.reassess(fight, fighter)
    for item in items:
        fighter.state = next((s for s in STATES if item.key == "state" and item.word == s), fighter.state)


def _resized(left: int, was: int | None, size: int) -> int:
    return left if was == size else size if left == was else min(left, size)


def _toggled(words: tuple[str, ...], word: str, on: bool) -> tuple[str, ...]:
    others = tuple(other for other in words if other != word)
    return (words if word in words else (*words, word)) if on else others


def _write_on_sheet(fighter: Fighter, item: Item, *, rearming: bool) -> None:
    sheet = fighter.sheet
    if item.key == "trait":
        rating = item.number if item.out_of is None else item.out_of
        sheet = structs.replace(sheet, traits={**sheet.traits, item.word: rating})
    elif item.key in MARKS:
        sheet = structs.replace(sheet, marks=_toggled(sheet.marks, item.key, item.on))
    elif item.key in WORDS:
        sheet = structs.replace(sheet, **{item.key: item.word})
    elif item.key == "flaw":
        flaws = _toggled(sheet.flaws, item.word, item.on) if item.word else ()
        sheet = structs.replace(sheet, flaws=flaws)
    elif item.key == "armor":
        rating = item.number if item.out_of is None else item.out_of
        sheet = structs.replace(sheet, armor=rating, armor_kind=item.word)
    elif item.key == "weapon" and item.on:
        # A whole list may name a weapon twice, one for each hand; a lone edit puts it in hand.
        weapons = (*sheet.weapons, item.word) if rearming else _toggled(sheet.weapons, item.word, True)
        sheet = structs.replace(sheet, weapons=weapons)
        fighter.in_hand = weapons[0] if rearming else item.word
        fighter.conditions.pop(f"dropped {item.word}", None)
    elif item.key == "weapon":
        weapons = _toggled(sheet.weapons, item.word, False) if item.word else ()
        sheet = structs.replace(sheet, weapons=weapons)
        fighter.in_hand = fighter.in_hand if fighter.in_hand in weapons else ""
    fighter.sheet = sheet


def _write_on_fighter(fight: Fight, fighter: Fighter, item: Item, full: dict[str, int]) -> None:
    if item.key == "blood":
        size = full.get("blood", 0)
        if item.number > size:
            raise Malformed("item.too-much-blood", name=fighter.name, blood=item.number, most=size)
        if size:
            fighter.pools["blood"] = item.number
    elif item.key in ("trait", "armor", "ammo"):
        pool = {"trait": item.word, "armor": "armor", "ammo": ammo(fighter.in_hand)}[item.key]
        if pool in full:
            fighter.pools[pool] = min(item.number, full[pool])
    elif item.key in TYPES:
        fighter.wounds = structs.replace(fighter.wounds, **{item.key: item.number})
    elif item.key == "form":
        fighter.form = item.word
    elif item.key == "initiative":
        fighter.initiative = item.number
        if fight.phase == "declaring":
            fight.order = tuple(sorted(fight.order, key=lambda number: -fight[number].initiative))
    elif item.key in CONDITIONS and not item.on:
        fighter.conditions.pop(item.key, None)
    elif item.key in CONDITIONS:
        until = fight.clock + (fight.phase == "between")
        fighter.conditions[item.key] = until if item.key == "stunned" else 0
