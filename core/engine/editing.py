"""Writes the items of `add` and `edit` onto a fighter."""

from typing import TypeVar

from msgspec import structs

from .. import limits
from ..model.character import CONDITIONS, DESCRIPTIONS, MARKS, STATES, Sheet
from ..model.chronicle import Chronicle
from ..model.combatant import Combatant, Hold
from ..model.commands import Item
from ..model.gear import ammo
from ..model.health import TYPES
from ..model.orders import Activate
from ..refusal import Malformed
from ..rules.book.creatures import become, kind_of
from ..rules.book.working import switch_on
from ..rules.shared.gear import carried
from ..rules.systems import system_of

Word = TypeVar("Word", bound=str)
WORDS = ("name", "side", "breed", "tactic", "track", *DESCRIPTIONS)


def apply_items(chronicle: Chronicle, fighter: Combatant, items: tuple[Item, ...], *, new: bool) -> None:
    system = system_of(chronicle)
    was_full = {} if new else system.full_pools(chronicle, fighter.sheet)
    rearming = new or Item("weapon", on=False) in items
    for item in items:
        _write_on_sheet(chronicle, fighter, item, rearming=rearming)
    limits.within(max(len(fighter.sheet.weapons), len(fighter.sheet.flaws)), limits.ON_A_FIGHTER, "carried")
    for item in items:
        if item.key == "blood":
            fighter.sheet = _with_room_for(chronicle, fighter.sheet, item)
    full = system.full_pools(chronicle, fighter.sheet)
    fighter.pools = {
        pool: size if pool not in fighter.pools else _resized(fighter.pools[pool], was_full.get(pool), size)
        for pool, size in full.items()
    }
    wounds = fighter.wounds
    for item in items:
        _write_on_fighter(chronicle, fighter, item, full)
    boxes = len(system.track(chronicle, fighter))
    if fighter.wounds.total > boxes:
        raise Malformed("item.too-many-wounds", name=fighter.name, levels=fighter.wounds.total, boxes=boxes)
    sturdy = system.powers(chronicle).traits_granting("numb", "extra-box")
    sturdy |= {kind_of(fighter.sheet).health} - {""}
    resized = any(item.key in ("track", "kind") or item.word in sturdy for item in items)
    if fighter.wounds != wounds or (resized and fighter.state in ("up", "incapacitated")):
        system.reassess(chronicle, fighter)
    staked = fighter.state == "staked"
    for item in items:
        fighter.state = next((s for s in STATES if item.key == "state" and item.word == s), fighter.state)
    if staked and fighter.state == "up":  # to pull the stake out heals nothing
        system.reassess(chronicle, fighter)


def _with_room_for(chronicle: Chronicle, sheet: Sheet, blood: Item) -> Sheet:
    """A pool that does not come from the generation is as large as the GM says."""
    size = system_of(chronicle).full_pools(chronicle, sheet).get("blood", 0)
    if not size or kind_of(sheet).blood == "by generation" or (blood.out_of or max(size, blood.number)) == size:
        return sheet
    return structs.replace(sheet, blood=blood.out_of or blood.number)


def _resized(left: int, was: int | None, size: int) -> int:
    return left if was == size else size if left == was else min(left, size)


def _toggled(words: tuple[Word, ...], word: Word, on: bool) -> tuple[Word, ...]:
    others = tuple(other for other in words if other != word)
    return (words if word in words else (*words, word)) if on else others


def _write_on_sheet(chronicle: Chronicle, fighter: Combatant, item: Item, *, rearming: bool) -> None:
    sheet = fighter.sheet
    if item.key == "trait":
        rating = item.number if item.out_of is None else item.out_of
        sheet = sheet.with_rating(item.word, rating)
    elif item.key in MARKS:
        sheet = structs.replace(sheet, marks=_toggled(sheet.marks, item.key, item.on))
    elif item.key in WORDS:
        sheet = structs.replace(sheet, **{item.key: item.word})
    elif item.key == "kind":
        sheet = become(chronicle.definitions, sheet, item.word)
    elif item.key == "power":
        sheet = structs.replace(sheet, powers=_toggled(sheet.powers, item.word, item.on) if item.word else ())
    elif item.key == "xp":
        sheet = structs.replace(sheet, xp=item.number)
    elif item.key == "specialty":
        others = {trait: text for trait, text in sheet.specialties.items() if item.word not in ("", trait)}
        sheet = structs.replace(sheet, specialties=others | ({item.word: item.text} if item.on else {}))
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
        if item.text:
            sheet = structs.replace(sheet, called={**sheet.called, item.word: item.text})
        fighter.pick_up(item.word)
        fighter.conditions.lodged = tuple(other for other in fighter.conditions.lodged if other != item.word)
        fighter.in_hand = weapons[0] if rearming else item.word
    elif item.key == "weapon":
        weapons = _toggled(sheet.weapons, carried(chronicle, fighter, item.word), False) if item.word else ()
        called = {weapon: name for weapon, name in sheet.called.items() if weapon in weapons}
        sheet = structs.replace(sheet, weapons=weapons, called=called)
        fighter.in_hand = fighter.in_hand if fighter.in_hand in weapons else ""
    fighter.sheet = sheet


def _write_on_fighter(chronicle: Chronicle, fighter: Combatant, item: Item, full: dict[str, int]) -> None:
    scene = chronicle.scene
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
    elif item.key == "at":
        fighter.position = item.number
    elif item.key == "initiative":
        fighter.initiative = item.number
        if scene.phase == "declaring":
            chronicle.sort_by_initiative()
    elif item.key == "active":
        _set_power(chronicle, fighter, item.word, on=item.on)
    elif item.key in CONDITIONS:
        _set_condition(chronicle, fighter, item)


def _set_condition(chronicle: Chronicle, fighter: Combatant, item: Item) -> None:
    conditions = fighter.conditions
    match item.key:
        case "stunned":
            conditions.stunned_until = chronicle.clock + (chronicle.scene.phase == "between") if item.on else None
        case "prone":
            conditions.prone = item.on
        case "held":
            conditions.held = Hold() if item.on else None
        case "claws":
            _set_power(chronicle, fighter, item.key, on=item.on)


def _set_power(chronicle: Chronicle, fighter: Combatant, power: str, *, on: bool) -> None:
    fighter.lose(power)
    if on:
        switch_on(system_of(chronicle).powers(chronicle), fighter, Activate(power), chronicle.clock)
        if all(status.source != power for status in fighter.statuses):
            raise Malformed("item.not-lasting", power=power)
