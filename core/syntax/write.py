"""Values back into commands, which read back as the same values."""

from collections.abc import Callable, Iterable, Iterator

from msgspec import structs

from ..model.commands import Item
from ..model.fight import Fight
from ..model.fighter import Fighter, Sheet
from ..model.gear import Armor, Gear, Track, Weapon
from ..model.health import TYPES
from ..model.orders import WAIT, Order
from ..rules.systems import system_of
from ..wording import GLOSSARY, Voice
from .names import quote, spoken

ENGLISH = Voice()


def _word(voice: Voice, glossary: str, term: str) -> str:
    if term in GLOSSARY[glossary]:
        return voice.term(glossary, term).lower()
    return voice.term(glossary, term) if glossary == "weapon" else quote(term)


def write_orders(
    fight: Fight, orders: Iterable[Order], voice: Voice = ENGLISH, name: Callable[[int], str] | None = None
) -> str:
    name = name or (lambda number: spoken(fight, number))
    return voice("orders.between").join(" ".join(_order(fight, order, voice, name)) for order in orders)


def example_orders(fight: Fight, foes: Iterable[Fighter], voice: Voice) -> str:
    """Orders that show a newcomer the form."""
    target = min((foe for foe in foes if not foe.hidden), key=lambda foe: not foe.npc, default=None)
    splits = "dodge" in system_of(fight).verbs and not fight.on("no-split")
    orders = [Order("attack", (target.number,)), *[Order("dodge")] * splits] if target else [WAIT]
    return write_orders(fight, orders, voice)


def _order(fight: Fight, order: Order, voice: Voice, name: Callable[[int], str]) -> Iterator[str]:
    verb = system_of(fight).verbs.get(order.verb)  # None for an order given under other rules
    yield _word(voice, "verb", order.verb)
    if order.targets and order.verb != "do":
        yield ", ".join(map(name, order.targets))
    if order.verb == "heal" and order.amount:
        yield str(order.amount)
    if order.subject:
        glossary = verb.subject if verb else "text"
        yield quote(order.subject) if glossary == "text" else _word(voice, glossary, order.subject)
    if order.amount and order.verb != "heal":
        yield str(order.amount)
    for detail, value in _details(order, voice, name):
        yield f"{_word(voice, 'modifier', detail)} {value}".rstrip()
    if condition := order.condition:
        yield _word(voice, "modifier", "if")
        if condition.kind == "ask":
            yield quote(condition.text)
        else:
            yield _word(voice, "when", condition.kind) + (f" {condition.amount}" * (condition.kind != "attacked"))
    if order.otherwise:
        yield _word(voice, "modifier", "otherwise")
        yield from _order(fight, order.otherwise, voice, name)


def _details(order: Order, voice: Voice, name: Callable[[int], str]) -> Iterator[tuple[str, str]]:
    def traits(names: tuple[str, ...]) -> str:
        return "+".join(_word(voice, "trait", trait) for trait in names)

    if order.weapon:
        yield "with", _word(voice, "weapon", order.weapon)
    if order.fallback:
        yield "else", name(order.fallback)
    if order.distance is not None:
        yield "at", f"{order.distance} m"
    if order.roll:
        yield "roll", traits(order.roll)
    for flag in order.flags:
        yield flag, ""
    if order.verb == "do" and order.targets:
        yield "vs", f"{name(order.target)} {traits(order.against)}"
    for detail, number in (
        ("dice", order.dice),
        ("diff", order.difficulty),
        ("steps", order.steps),
        ("bid", order.bid),
    ):
        if number:
            yield detail, str(number)
    if order.harder:
        yield "diff", f"{order.harder:+}"
    if order.bonus:
        yield "bonus", str(order.bonus)
    if order.cost:
        yield "cost", f"{order.cost} {_word(voice, 'pool', order.pool)}"
    for retest in order.retests:
        yield "retest", _word(voice, "retest", retest)
    if order.naming:
        yield "naming", _word(voice, "tag", order.naming)
    if order.after:
        yield "after", name(order.after)


def write_items(items: Iterable[Item], voice: Voice = ENGLISH) -> str:
    return ", ".join(" ".join(filter(None, _item(item, voice))) for item in items)


def _item(item: Item, voice: Voice) -> tuple[str, ...]:
    number = str(item.number) if item.out_of is None else f"{item.number}/{item.out_of}"
    if item.key == "kind":
        return (_word(voice, "kind", item.word),)
    if item.key == "trait":
        return _word(voice, "trait", item.word), number
    if item.key in TYPES:
        return _word(voice, "type", item.key), number
    label = _word(voice, "item", item.key)
    glossary = "tag" if item.key == "flaw" else item.key
    word = item.word
    if word and item.key != "side" and glossary in GLOSSARY:
        word = _word(voice, glossary, word)
    if not item.on:
        return voice("item.without"), label, word
    return label, number if item.key in ("armor", "blood", "ammo", "initiative") else "", word


def items_of(sheet: Sheet) -> list[Item]:
    """The items that `add` needs in order to make this sheet again."""
    items = [Item("kind", sheet.kind), *(Item("trait", trait, dots) for trait, dots in sheet.traits.items())]
    items += [Item("weapon", weapon) for weapon in sheet.weapons]
    if sheet.armor or sheet.armor_kind:
        items.append(Item("armor", sheet.armor_kind, sheet.armor))
    if sheet.breed != "homid":
        items.append(Item("breed", sheet.breed))
    items += [Item(key, word) for key in ("track", "side", "tactic") if (word := getattr(sheet, key))]
    return [*items, *(Item("flaw", flaw) for flaw in sheet.flaws), *map(Item, sheet.marks)]


def write_gear(gear: Gear) -> str:
    if isinstance(gear, Track):
        return f"track {gear.name}: {', '.join(map(str, gear.penalties))}"
    if isinstance(gear, Armor):
        fields = structs.asdict(gear)
        return f"armor {gear.name}: {', '.join(f'{key} {fields[key]}' for key in (*TYPES, 'penalty'))}"
    plain = Weapon(gear.name)
    numbers = ("damage", "difficulty", "bonus", "range", "rate", "rounds")
    given = [f"{key} {getattr(gear, key)}" for key in numbers if getattr(gear, key) != getattr(plain, key)]
    return f"weapon {gear.name}: {', '.join([gear.skill, gear.type, *given, *gear.tags])}"
