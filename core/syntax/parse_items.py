"""Reads the lists after `add`, `edit`, `weapon`, `armor` and `track`."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from msgspec import structs

from .. import limits
from ..model.character import CONDITIONS, DESCRIPTIONS, MARKS, STATES
from ..model.commands import Item
from ..model.gear import NEXT_BEST, Armor, Track, Weapon
from ..model.ground import Place
from ..model.health import TYPES
from ..refusal import Malformed
from ..rules.book.entries import keys_of
from ..rules.systems import system_of
from ..wording import GLOSSARY
from .cursor import Words, own_names, phrases, terms_of
from .names import as_name, check_name
from .names import key as name_key
from .parse_orders import read_flaw

SWITCHES = (*MARKS, *CONDITIONS)
SKILLS = ("melee", "brawl", "firearms", "archery", "athletics")
_REMOVABLE = ("weapon", "flaw", "power", "active", "armor", "side", "track", "tactic", "specialty", *DESCRIPTIONS)
_FRACTION = re.compile(r"([0-9]{1,9})/([0-9]{1,9})")
_WEAPON_TAGS = [tag for tag in GLOSSARY["tag"] if tag not in ("soak", "penalty", "bullets")]
_WEAPON_NUMBERS = {
    "damage": (-limits.RATING, limits.RATING),
    "difficulty": (2, 10),
    "bonus": (-limits.RATING, limits.RATING),
    "range": (0, limits.DISTANCE),
    "rate": (0, limits.RATING),
    "rounds": (0, limits.DISTANCE),
}


def _entries(words: Words) -> Iterator[None]:
    """Steps through a list with commas."""
    while words.next:
        if not words.take(","):
            yield
            if words.next:
                words.need(",")


def read_items(words: Words) -> tuple[Item, ...]:
    items = tuple(_item(words) for _ in _entries(words))
    limits.within(len(items), 4 * limits.RATING, "items")
    return items


def _item(words: Words) -> Item:
    if kind := _kind(words):
        return Item("kind", kind)
    if custom := _own_trait(words):
        return Item("trait", custom, *_rating(words))
    if type := words.term("type"):
        return Item(type, number=words.need_number())
    # Traits come first, so that "arme à feu" is not a weapon.
    if trait := words.term("trait"):
        number, out_of = _rating(words)
        if trait == "generation" and not 3 <= number <= 20:
            raise Malformed("number.out-of-range", number=number, least=3, most=20)
        return Item("trait", trait, number, out_of)
    if breed := words.shape("breed"):
        return Item("breed", breed)
    if words.says("no"):
        return _removal(words)
    if key := words.term("item"):
        return Item(key) if key in SWITCHES else _valued(words, key)
    words.expected("item", [*terms_of("trait"), *terms_of("item"), *terms_of("kind")])


def _kind(words: Words) -> str | None:
    """It is a whole item, so `animal ken 2` is none."""
    start = words.at
    kind = words.term_or_own("kind", own_names(words.chronicle.definitions, creatures=True))
    if kind and words.next in ("", ","):
        return kind
    words.at = start
    return None


def read_random_kind(words: Words) -> str | None:
    """`random vampire`, or `vampire aléatoire`."""
    start, own = words.at, own_names(words.chronicle.definitions, creatures=True)
    if words.says("random"):
        return words.term_or_own("kind", own) or words.need_term("kind")
    if (kind := words.term_or_own("kind", own)) and words.says("random"):
        return kind
    words.at = start
    return None


def _own_trait(words: Words) -> str | None:
    """In quotes, or as one of the GM's powers needs it."""
    needed = (trait for each in words.chronicle.definitions for trait in keys_of(each).get("needs", ()))
    return words.own({name_key(trait): trait for trait in needed if trait not in GLOSSARY["trait"]}) or words.quoted()


def read_trait(words: Words) -> str:
    return _own_trait(words) or words.need_term("trait")


def read_power(words: Words) -> str:
    """A sheet also keeps a power that these rules do not play: the other system's, or any in quotes."""
    if power := words.power():
        return power
    if (quoted := words.quoted()) is None:
        return words.need_power()
    check_name(quoted)
    return quoted


def _rating(words: Words) -> tuple[int, int | None]:
    if found := _FRACTION.fullmatch(words.next):
        words.at += 1
        limits.within(max(int(found[1]), int(found[2])), limits.RATING, "number")
        return int(found[1]), int(found[2])
    return words.need_number(), None


def _removal(words: Words) -> Item:
    key = words.need_term("item", (*SWITCHES, *_REMOVABLE))
    if key == "active":
        return Item(key, words.need_power(), on=False)
    readers: dict[str, Callable[[Words], str]] = {
        "weapon": Words.need_weapon,
        "flaw": read_flaw,
        "power": read_power,
        "specialty": read_trait,
    }
    read = readers.get(key)
    return Item(key, read(words) if read and words.next not in ("", ",") else "", on=False)


def _weapon(words: Words) -> Item:
    start, weapon = words.at, words.need_weapon()
    end, words.at = words.at, start
    called = words.term("called") if weapon not in words.chronicle.gear else None
    whole, words.at = words.at == end, end
    return Item("weapon", weapon, text=called if called and whole else "")


def _valued(words: Words, key: str) -> Item:
    match key:
        case "weapon":
            is_own = ("shield",) in map(name_key, words.chronicle.gear)
            return Item("shield") if not is_own and words.says("shield", "item") else _weapon(words)
        case "armor":
            return _armor(words)
        case "blood":
            return Item(key, "", *_rating(words))
        case "at":
            spot = words.spot()
            return Item(
                key, number=spot if isinstance(spot, int) else spot.at if isinstance(spot, Place) else spot.position
            )
        case "ammo":
            return Item(key, number=words.need_number(0, limits.DISTANCE))
        case "initiative":
            return Item(key, number=words.need_number(-limits.RATING, 3 * limits.RATING))
        case "flaw":
            return Item(key, read_flaw(words))
        case "power":
            return Item(key, read_power(words))
        case "active":
            return Item(key, words.need_power())
        case "xp":
            return Item(key, number=words.need_number(0, limits.XP))
        case "specialty":
            trait, _ = read_trait(words), words.take(":")
            return Item(key, trait, text=re.sub(r"^\((.+)\)$", r"\1", _label(words, key)))
        case "form" | "breed":
            return Item(key, words.need_shape(key))
        case "track":
            return Item(key, words.gear(Track) or words.expected("track", names=words.chronicle.gear))
        case "state":
            return Item(key, words.need_term("state", STATES))
        case "side" | "name" | "clan" | "tribe" | "auspice" | "morality":
            return Item(key, _label(words, key))
    return Item(key, words.need_term(key))


def _label(words: Words, key: str) -> str:
    label = words.until(",") or words.expected("name")
    check_name(label)
    if key != "side":
        return label
    # One side, however it is spelt.
    sides = {name_key(fighter.side): fighter.side for fighter in words.chronicle.scene.roster}
    return phrases("side").get(name_key(label)) or sides.get(name_key(label), label)


def _armor(words: Words) -> Item:
    stock = system_of(words.chronicle).armors
    number, out_of = _rating(words) if words.next[:1].isdigit() else (None, None)
    own = words.gear(Armor)
    kind = own or words.term("armor") or as_name(words.quoted() or "")
    if number is None and own:
        gear = words.chronicle.gear[own]
        number = gear.lethal if isinstance(gear, Armor) else 0
    if number is None:
        number = stock[kind] if kind in stock and not words.next[:1].isdigit() else words.need_number()
    return Item("armor", kind, number, out_of)


def read_weapon(words: Words, name: str) -> Weapon:
    fields: dict[str, Any] = {"tags": ()}
    stock = system_of(words.chronicle).weapons
    for _ in _entries(words):
        if words.says("like"):
            fields["like"] = words.need_term("weapon")
        elif skill := words.term("trait", SKILLS):
            fields["skill"] = skill
        elif words.says("thrown", "modifier"):
            fields["skill"] = "athletics"
        elif type := words.term("type"):
            fields["type"] = type
        elif (tag := words.need_term("tag", _WEAPON_TAGS)) in _WEAPON_NUMBERS:
            words.take("+")
            fields[tag] = words.need_number(*_WEAPON_NUMBERS[tag])
            words.says("metres")
        elif tag == "piercing" and words.next[:1].isdigit():
            fields[tag] = words.need_number()
        else:
            fields["tags"] += (tag,)
    if fields.get("like", "") not in ("", *stock):
        fields["like"] = NEXT_BEST[fields["like"]]
    model = stock.get(fields.get("like", ""), Weapon(name))
    return structs.replace(model, **fields | {"name": name, "tags": tuple(dict.fromkeys(model.tags + fields["tags"]))})


def read_armor(words: Words, name: str) -> Armor:
    fields: dict[str, int] = {}
    for _ in _entries(words):
        what = words.term("type") or words.need_term("tag", ("soak", "penalty", "bullets"))
        fields |= dict.fromkeys(TYPES if what == "soak" else (what,), abs(words.need_number(-limits.RATING)))
    return Armor(name, **fields)


def read_track(words: Words, name: str) -> Track:
    """Each box by its penalty, or so many of each level: `healthy 2, bruised 3`."""
    levels, penalties = system_of(words.chronicle).levels, list[int]()
    while words.next or not penalties:
        if words.take(","):
            continue
        if words.next[:1].isalpha():
            penalties += [levels[words.need_term("level", levels)]] * words.need_number()
        else:
            penalties.append(abs(words.need_number(-limits.RATING)))
        limits.within(len(penalties), limits.RATING, "items")
    return Track(name, tuple(penalties))
