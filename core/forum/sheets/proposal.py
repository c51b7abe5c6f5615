"""What was read from one sheet, before anyone is added."""

from typing import NamedTuple

from msgspec import Struct, structs

from ...engine import decide
from ...model.changes import evolve
from ...model.character import ATTRIBUTES, CATEGORIES
from ...model.chronicle import Chronicle
from ...model.commands import Add, Adopt, Command, Define, Item
from ...model.definitions import Definition
from ...model.gear import SILVER, Gear
from ...model.message import Message, message
from ...refusal import Malformed
from ...rules.book.creatures import Creature, all_kinds
from ...rules.shared.system import System
from ...rules.systems import system_of
from ...syntax.cursor import phrases
from ...syntax.names import all_names, as_name, key
from .facts import Fact

GEAR = ("weapon", "armor", "track")
SEVERAL = ("weapon", "power", "flaw")  # a sheet may have several of each


class Doubt(NamedTuple):
    """The first choice stands until the GM takes another."""

    topic: str  # the key of an item, a trait, or a thing on the sheet
    question: Message
    choices: tuple[Message, ...]


class Proposal(Struct):
    name: str = ""
    items: list[Item] = []
    gear: list[Gear] = []
    definitions: list[Definition] = []
    aliases: list[str] = []
    doubts: list[Doubt] = []
    remarks: list[Message] = []  # guesses that there is no choosing between
    skipped: list[str] = []
    exact: bool = False  # Nightpost's own export, where what is left out is meant
    # It is made again from these whenever a doubt is settled.
    facts: list[Fact] = []
    answers: dict[str, int] = {}
    corrections: list[Item] = []

    @property
    def traits_rated(self) -> int:
        return sum(item.key == "trait" and item.number > 0 for item in self.items)

    @property
    def kind(self) -> str:
        return next((item.word for item in self.items if item.key == "kind"), "mortal")

    def creature(self, chronicle: Chronicle) -> Creature:
        return all_kinds((*chronicle.definitions, *self.definitions))[self.kind]

    def has(self, trait: str) -> bool:
        return any(topic_of(item) == trait for item in self.items)

    def correct(self, *items: Item) -> None:
        """The GM's own word, as `edit` takes it. It settles any doubt on the same thing."""
        for item in items:
            self.corrections.append(item)
            self.doubts = [doubt for doubt in self.doubts if doubt.topic != topic_of(item)]
            if item.key == "name":
                self.name = item.word
            else:
                place = next((at for at, old in enumerate(self.items) if _replaces(item, old)), len(self.items))
                self.items = [old for old in self.items if not _replaces(item, old)]
                self.items[place:place] = [item] if item.on else []
        gone = {gear.name for gear in self.gear} - {item.word for item in self.items}
        self.remarks = [remark for remark in self.remarks if remark.args.get("name") not in gone]

    def preparations(self, chronicle: Chronicle) -> list[Command]:
        """A power that the game already has stays as the game has it: others may be using it."""
        slots = {definition.slot for definition in chronicle.definitions}
        gear = [Define(gear) for gear in self.gear if chronicle.gear.get(gear.name) != gear]
        return [*gear, *(Adopt(definition) for definition in self.definitions if definition.slot not in slots)]

    def add(self, name: str = "") -> Add:
        if not (name or self.name):
            raise Malformed("sheet.no-name")
        return Add(name or self.name, tuple(self.items))

    def nicknamed(self, add: Add, chronicle: Chronicle) -> Add:
        """With those of the aliases that are free."""
        taken = {*all_names(chronicle), key(add.name), ()}
        return structs.replace(add, aliases=tuple(a for a in map(as_name, self.aliases) if key(a) not in taken))

    def commands(self, chronicle: Chronicle, name: str = "") -> list[Command]:
        own = self.sparing(chronicle, name or self.name)
        return [*own.preparations(chronicle), own.nicknamed(own.add(name), chronicle)]

    def tried(self, chronicle: Chronicle, nameless: str) -> Chronicle:
        """A table under the same rules, with this fighter alone at it."""
        empty = Chronicle("", "", chronicle.rules, chronicle.options, chronicle.gear, chronicle.definitions)
        commands = [*self.preparations(empty), self.add(self.name or nameless)]
        return evolve(empty, [decide(empty, commands)[0]])

    def sparing(self, chronicle: Chronicle, owner: str) -> "Proposal":
        """Another's gear of the same name must not change, so this one's takes its owner's name."""
        held = {name for item in self.items for name in (item.word, item.word.removeprefix(SILVER))}
        taken = {key(name): gear for name, gear in chronicle.gear.items()}
        names = {
            gear.name: as_name(f"{gear.name[:30]} ({' '.join(owner.split()[:2])[:25]})")
            for gear in self.gear
            if taken.get(key(gear.name), gear) != gear or (not self.exact and _hides_stock(gear, chronicle))
        }

        def renamed(name: str) -> str:
            plain = name if name in names else name.removeprefix(SILVER)
            return name.removesuffix(plain) + names.get(plain, plain)

        return structs.replace(
            self,
            gear=[structs.replace(g, name=names.get(g.name, g.name)) for g in self.gear if g.name in held],
            items=[structs.replace(item, word=renamed(item.word)) if item.key in GEAR else item for item in self.items],
        )


def _hides_stock(gear: Gear, chronicle: Chronicle) -> bool:
    """Whether the name of a stock weapon would come to mean other figures."""
    stock = system_of(chronicle).weapons.get(phrases("weapon").get(key(gear.name), ""))
    return stock is not None and stock.called(gear.name) != gear


def topic_of(item: Item) -> str:
    return item.word if item.key == "trait" else item.key


def _replaces(new: Item, old: Item) -> bool:
    by_word = new.key in ("trait", "specialty") or new.key in SEVERAL
    if new.key != old.key or (new.key == "weapon" and new.on):  # one for each hand
        return False
    return not by_word or new.word in ("", old.word)


def own_and_other_attributes(system: System) -> tuple[tuple[str, ...], tuple[str, ...]]:
    return (CATEGORIES, ATTRIBUTES) if system.lists_traits else (ATTRIBUTES, CATEGORIES)


def other_rules(proposal: Proposal, system: System) -> list[Message]:
    own, other = own_and_other_attributes(system)
    is_foreign = any(map(proposal.has, other)) and not any(map(proposal.has, own))
    return [message("sheet.other-rules", system=system.name)] if is_foreign else []
