"""Values back into commands, which read back as the same values."""

from collections.abc import Callable, Iterable, Iterator

from msgspec import structs

from ..model.character import DESCRIPTIONS, Sheet
from ..model.chronicle import Chronicle
from ..model.combatant import Combatant
from ..model.commands import Chore, Hunt, Item, Mend, Raise, Rest
from ..model.definitions import Definition
from ..model.gear import Armor, Gear, Track, Weapon
from ..model.ground import Place
from ..model.health import TYPES
from ..model.orders import (
    WAIT,
    Action,
    Activate,
    Attack,
    Boost,
    Contest,
    Cover,
    Defence,
    Do,
    Draw,
    Drink,
    Heal,
    Move,
    Order,
    Rage,
    Retest,
    Shift,
    Stop,
    Transform,
    Use,
)
from ..rules.systems import system_of
from ..wording import GLOSSARY, Voice
from .names import quote, spoken

ENGLISH = Voice()


def _word(voice: Voice, glossary: str, term: str) -> str:
    if term in GLOSSARY[glossary]:
        return voice.term(glossary, term).lower()
    return voice.term(glossary, term) if glossary == "weapon" else quote(term)


def write_orders(
    chronicle: Chronicle, orders: Iterable[Order], voice: Voice = ENGLISH, name: Callable[[int], str] | None = None
) -> str:
    name = name or (lambda number: spoken(chronicle, number))
    return voice("orders.between").join(" ".join(_order(order, voice, name)) for order in orders)


def example_orders(chronicle: Chronicle, foes: Iterable[Combatant], voice: Voice) -> str:
    """Orders that show a newcomer the form."""
    target = min((foe for foe in foes if not foe.hidden), key=lambda foe: not foe.npc, default=None)
    orders: list[Order] = [Attack("attack", (target.number,)) if target else WAIT]
    if target and "dodge" in system_of(chronicle).verbs and not chronicle.on("no-split"):
        orders.append(Defence("dodge"))
    return write_orders(chronicle, orders, voice)


def _order(order: Order, voice: Voice, name: Callable[[int], str]) -> Iterator[str]:
    yield voice.term("word", "retreat") if "away" in order.flags else _word(voice, "verb", order.verb)
    targets = "" if isinstance(order, Do) else ", ".join(map(name, order.targets))
    if isinstance(order, Move):
        yield from _where_to(order, targets, voice)
    elif order.power:
        yield from filter(None, (*_subject(order, voice), targets and f"{voice.term('word', 'on')} {targets}"))
    else:
        yield from filter(None, (targets, *_subject(order, voice)))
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
        yield from _order(order.otherwise, voice, name)


def _where_to(order: Move, target: str, voice: Voice) -> tuple[str, ...]:
    if "away" in order.flags:
        return (voice.term("word", "from"), target) if target else ()
    return voice.term("word", "toward"), target or order.place or f"{order.distance or 0} m"


def _subject(order: Order, voice: Voice) -> tuple[str, ...]:
    def word(glossary: str, term: str) -> str:
        return term and _word(voice, glossary, term)

    match order:
        case Do(text):
            return (text and quote(text),)
        case Draw(drawn):
            return (word("weapon", drawn),)
        case Transform(form) | Shift(form):
            return (word("form", form),)
        case Cover(grade):
            return (word("cover", grade),)
        case Retest(ability):
            return (word("retest", ability),)
        case Boost(trait, amount):
            return word("trait", trait), str(amount or "")
        case Heal(type, amount):
            return str(amount or ""), word("type", type)
        case Stop(power):
            return (voice.term("power", power),)
        case Use(power, amount) | Activate(power, amount) if order.verb != power:
            return voice.term("power", power), str(amount or "")
        case Activate(amount=amount) | Rage(amount) | Drink(amount=amount):
            return (str(amount or ""),)
    return ()


def _details(order: Order, voice: Voice, name: Callable[[int], str]) -> Iterator[tuple[str, str]]:
    def traits(names: tuple[str, ...]) -> str:
        return "+".join(_word(voice, "trait", trait) for trait in names)

    if not isinstance(order, Action):
        return
    contest, do = order if isinstance(order, Contest) else Contest(), order if isinstance(order, Do) else Do()
    if order.weapon:
        yield "with", _word(voice, "weapon", order.weapon)
    if order.fallback:
        yield "else", name(order.fallback)
    if isinstance(order, Attack | Use) and order.distance is not None:
        yield "at", f"{order.distance} m"
    if do.roll:
        yield "roll", traits(do.roll)
    for flag in () if isinstance(order, Move) else order.flags:
        yield flag, ""
    if do.targets:
        yield "vs", f"{name(do.target)} {traits(do.against)}"
    numbers = {"dice": contest.dice, "diff": contest.difficulty, "steps": order.steps, "bid": contest.bid}
    yield from ((detail, str(number)) for detail, number in numbers.items() if number)
    if contest.harder:
        yield "diff", f"{contest.harder:+}"
    if contest.bonus:
        yield "bonus", str(contest.bonus)
    if do.cost:
        yield "cost", f"{do.cost} {_word(voice, 'pool', do.pool)}"
    for retest in contest.retests:
        yield "retest", _word(voice, "retest", retest)
    if contest.naming:
        yield "naming", _word(voice, "tag", contest.naming)
    if order.after:
        yield "after", name(order.after)


def write_chores(chores: Iterable[Chore], voice: Voice = ENGLISH) -> str:
    written = (" ".join(filter(None, _chore(chore, voice))) for chore in chores)
    return voice("orders.between").join(written) or voice.term("chore", "sleep")


def _chore(chore: Chore, voice: Voice) -> tuple[str, ...]:
    def detail(name: str, number: int | None) -> str:
        return "" if number is None else f"{_word(voice, 'modifier', name)} {number}"

    match chore:
        case Mend(_, blood, type):
            amount = str(blood or voice.term("word", "everything"))
            return voice.term("chore", "heal"), amount, type and _word(voice, "type", type)
        case Hunt(_, traits, difficulty):
            pool = "+".join(_word(voice, "trait", trait) for trait in traits)
            return voice.term("chore", "hunt"), pool, detail("diff", difficulty or None)
        case Raise(_, what, gift, cost):
            bought = voice.term("power", what) if gift else _word(voice, "trait", what)
            return voice.term("chore", "raise"), bought, detail("cost", cost)
        case Rest():
            return (voice.term("chore", "rest"),)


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
    if item.key == "at":
        return label, f"{item.number} m"
    glossary = "tag" if item.key == "flaw" else item.key
    word = item.word
    if item.key in ("power", "active"):
        word = word and (voice.term("power", word) if word in GLOSSARY["power"] else quote(word))
    elif item.key == "specialty":
        word = word and f"{_word(voice, 'trait', word)} {item.text}".strip()
    elif item.key == "weapon" and item.text:
        word = voice.term("called", item.text)
    elif word and item.key not in ("side", *DESCRIPTIONS) and glossary in GLOSSARY:
        word = _word(voice, glossary, word)
    if not item.on:
        return voice("item.without"), label, word
    return label, number if item.key in ("armor", "blood", "ammo", "initiative", "xp") else "", word


def items_of(sheet: Sheet) -> list[Item]:
    """The items that `add` needs in order to make this sheet again."""
    items = [Item("kind", sheet.kind), *(Item("trait", trait, dots) for trait, dots in sheet.traits.items())]
    items += [Item("weapon", weapon, text=sheet.called.get(weapon, "")) for weapon in sheet.weapons]
    items += [Item("power", power) for power in sheet.powers]
    if sheet.blood:
        items.append(Item("blood", number=sheet.blood, out_of=sheet.blood))
    if sheet.armor or sheet.armor_kind:
        items.append(Item("armor", sheet.armor_kind, sheet.armor))
    if sheet.breed != "homid":
        items.append(Item("breed", sheet.breed))
    items += [Item(key, word) for key in (*DESCRIPTIONS, "track", "side", "tactic") if (word := getattr(sheet, key))]
    items += [Item("specialty", trait, text=text) for trait, text in sheet.specialties.items()]
    items += [Item("xp", number=sheet.xp)] if sheet.xp else []
    return [*items, *(Item("flaw", flaw) for flaw in sheet.flaws), *map(Item, sheet.marks)]


def write_definition(definition: Definition, voice: Voice = ENGLISH) -> str:
    words = (voice.term("command", "define"), voice.term("sort", definition.sort), definition.name)
    return f"{' '.join(words)}: {definition.keys}"


def write_place(place: Place, voice: Voice = ENGLISH) -> str:
    words = [voice.term("command", "place"), quote(place.name), voice.term("modifier", "at"), f"{place.at} m"]
    words += [voice.term("verb", "cover"), voice.term("cover", place.cover)] if place.cover else []
    return " ".join([*words, *([voice.term("word", "dark")] if place.dark else [])])


def write_gear(gear: Gear) -> str:
    if isinstance(gear, Track):
        return f"track {gear.name}: {', '.join(map(str, gear.penalties))}"
    if isinstance(gear, Armor):
        ratings = (f"{key} {value}" for key, value in structs.asdict(gear).items() if isinstance(value, int))
        return f"armor {gear.name}: {', '.join(ratings)}"
    plain = Weapon(gear.name)
    numbers = ("damage", "difficulty", "bonus", "range", "rate", "rounds", "piercing")
    given = [f"{key} {getattr(gear, key)}" for key in numbers if gear.like or getattr(gear, key) != getattr(plain, key)]
    given += [f"like {gear.like}"] if gear.like else []
    return f"weapon {gear.name}: {', '.join([gear.skill, gear.type, *given, *gear.tags])}"
