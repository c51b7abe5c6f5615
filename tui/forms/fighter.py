"""A fighter's sheet, to add one or to correct any number."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from msgspec import structs
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal

from ...core import limits
from ...core.model.character import CATEGORIES, DESCRIPTIONS, MARKS, STATES, Sheet
from ...core.model.chronicle import Chronicle
from ...core.model.combatant import Combatant
from ...core.model.commands import Item
from ...core.model.gear import SILVER, Armor, Track, Weapon, ammo
from ...core.model.health import TYPES
from ...core.rules.book.creatures import all_kinds, become
from ...core.rules.book.formulas import read_roll, term_in
from ...core.rules.book.powers import Power
from ...core.rules.shared.tactics import TACTICS
from ...core.rules.systems import system_of
from ...core.syntax.cursor import Words
from ...core.syntax.names import check_name, quote
from ...core.syntax.parse_items import read_items
from ...core.syntax.write import write_items
from ...core.wording import GLOSSARY
from ...saves.open_game import OpenGame
from ...saves.own_files import with_the_folder
from ..dialogs.menu import Option
from ..keys import key
from ..widgets.layout import quiet
from .fields import NONE, Field, numbers, switch, terms
from .form import GameForm

CARRIED = 3  # weapons on a new sheet
SPENDABLE = ("willpower", "rage", "gnosis", "essence", *CATEGORIES)


def _listed(text: str) -> list[str]:
    return [word.strip() for word in text.split(",") if word.strip()]


class FighterForm(GameForm):
    BINDINGS: ClassVar[list[BindingType]] = [key("pagedown,pageup", "other_column", "column")]

    def __init__(self, game: OpenGame, fighter: Combatant | None = None, chronicle: Chronicle | None = None) -> None:
        super().__init__(game)
        self.chronicle = chronicle or with_the_folder(self.chronicle)
        self._kinds, self._powers = (
            all_kinds(self.chronicle.definitions),
            system_of(self.chronicle).powers(self.chronicle),
        )
        self._new, self._system = fighter is None, system_of(self.chronicle)
        self._fighter = fighter or Combatant(0, Sheet("", "vampire"))
        self._columns = [list(self._identity()), list(self._ratings())]
        self._was = {field.key: field.value for column in self._columns for field in column}

    def heading(self) -> str:
        return self.say("does.add") if self._new else self.say("fighter.title", name=self._fighter.name)

    def _own(self, kind: type) -> list[str]:
        return [name for name, gear in self.chronicle.gear.items() if isinstance(gear, kind)]

    def _identity(self) -> Iterator[Field]:
        say, sheet, system = self.game.say, self._fighter.sheet, self._system

        def choice(key: str, keys: tuple[str, ...], value: str, glossary: str = "") -> Field:
            return Field(key, say(f"fighter.{key}"), terms(say, glossary or key, keys), value)

        yield Field("name", say("field.name"), None, sheet.name, needed=True)
        yield choice("kind", tuple(self._kinds), sheet.kind)
        yield Field("npc", say("fighter.npc"), switch(say), "on" * self._fighter.npc)
        plain = list(dict.fromkeys([*system.weapons, *self._own(Weapon)]))
        weapons = terms(say, "weapon", ["", *plain, *(SILVER + name for name in plain)])
        for at in range(max(CARRIED, len(sheet.weapons) + 1)):
            yield Field(f"weapon {at}", say("fighter.weapon", number=at + 1), weapons, "".join(sheet.weapons[at:][:1]))
        yield Field("powers", say("fighter.powers"), None, ", ".join(map(self._written, sheet.powers)))
        if "specialty" in system.verbs["attack"].takes or sheet.specialties:
            specialties = (f"{say.term('trait', trait)} {text}" for trait, text in sheet.specialties.items())
            yield Field("specialty", say("fighter.specialty"), None, ", ".join(specialties))
        yield Field("armor", say("fighter.armor"), numbers(0, limits.RATING), str(sheet.armor))
        if armors := (*system.armors, *self._own(Armor), *filter(None, [sheet.armor_kind])):
            yield choice("armor-kind", ("", *armors), sheet.armor_kind, "armor")
        if places := self.chronicle.scene.places:
            spots = {self._fighter.position: f"{self._fighter.position} m"} | {place.at: place.name for place in places}
            options = [Option(name, str(at)) for at, name in sorted(spots.items())]
            yield Field("at", say("fighter.at"), options, str(self._fighter.position))
        yield Field("side", say("fighter.side"), None, sheet.side)
        yield choice("tactic", ("", *TACTICS), sheet.tactic)
        for mark in MARKS[1:]:
            if mark in system.items or mark in MARKS[:4]:
                yield Field(mark, say(f"fighter.{mark}"), switch(say), "on" * (mark in sheet.marks))
        if "form" in system.items:
            kinds = self._kinds.values()
            yield choice("form", tuple(form for kind in kinds for form in kind.forms), self._fighter.form)
            yield choice("breed", tuple(breed for kind in kinds for breed in kind.breeds), sheet.breed)
        if "track" in system.items and (tracks := self._own(Track)):
            yield choice("track", ("", *tracks), sheet.track, "level")
        if "flaw" in system.items:
            yield Field("flaw", say("fighter.flaw"), None, ", ".join(sheet.flaws))
        for name in DESCRIPTIONS:
            yield Field(name, say(f"fighter.{name}"), None, getattr(sheet, name))
        yield Field("xp", say("fighter.xp"), None, str(sheet.xp or ""))
        yield Field("more", say("fighter.more"))

    def _written(self, power: str) -> str:
        return (
            self.game.say.term("power", power) if power in self._powers or power in GLOSSARY["power"] else quote(power)
        )

    def _ratings(self) -> Iterator[Field]:
        say, fighter, dots = self.game.say, self._fighter, numbers(0, limits.RATING)
        if not self._new:
            for type in TYPES:
                yield Field(type, say(f"field.{type}"), dots, str(fighter.wounds.of(type)))
            yield Field("state", say("fighter.state"), terms(say, "state", STATES), fighter.state)
            yield Field("initiative", say("fighter.initiative"), dots, str(fighter.initiative))
            for pool in filter(fighter.pools.__contains__, SPENDABLE):
                yield Field(f"left {pool}", say("fighter.left", pool=pool), dots, str(fighter.left(pool)))
            if (rounds := ammo(fighter.in_hand)) in fighter.pools:
                yield Field("ammo", say("fighter.ammo"), dots, str(fighter.left(rounds)))
        everyone = (trait for kind in self._kinds.values() for trait in self._system.traits(kind))
        rolled = self._rolled(self._powers.values())
        for trait in dict.fromkeys([*everyone, *fighter.sheet.traits, *sorted(self._disciplines()), *rolled]):
            options = numbers(3, 20) if trait == "generation" else dots
            yield Field(f"trait {trait}", say.term("trait", trait), options, str(fighter.sheet.rating(trait)))
        blood = str(fighter.pools.get("blood", ""))
        yield Field(
            "blood", say("fighter.left", pool="blood"), [NONE._replace(label=say("fighter.full")), *dots], blood
        )

    def body(self) -> ComposeResult:
        with Horizontal(classes="halves"):
            yield from map(self.column, self._columns)

    def on_mount(self) -> None:
        self.changed()

    def changed(self) -> None:
        kind = self.rows["kind"].value
        sheet, creature = become(self.chronicle.definitions, Sheet(""), kind), self._kinds[kind]
        pools = self._system.full_pools(self.chronicle, sheet)
        traits = {*self._system.traits(creature), *self._fighter.sheet.traits, *self._rolled(self._known(sheet))}
        traits |= self._disciplines() if creature.blood == "by generation" else set()
        fitting = {"blood": "blood" in pools, "form": creature.forms, "breed": creature.breeds}
        fitting |= {"clan": fitting["blood"], "morality": creature.undead, "tribe": creature.forms}
        fitting["auspice"] = creature.forms
        for name, row in self.rows.items():
            row.display = (
                name[6:] in traits
                if name.startswith("trait ")
                else bool(fitting.get(name, True) or (name in DESCRIPTIONS and row.value))
            )
        self._hint()

    def on_descendant_focus(self) -> None:
        self._hint()

    def _hint(self) -> None:
        """A field may be too narrow for its specialties."""
        row = self.rows.get("specialty")
        is_there = row is not None and row.has_focus_within
        hint = self.say("fighter.hint.specialty", now=row.value) if row and is_there else self.say("fighter.hint")
        self.notice.tell(quiet(hint))

    def _disciplines(self) -> set[str]:
        return {power.trait for power in self._powers.values()} - {""}

    def _known(self, sheet: Sheet) -> list[Power]:
        """The powers of the sheet as the form now has it."""
        traits = {name[6:]: int(row.value) for name, row in self.rows.items() if name.startswith("trait ")}
        named = tuple(term_in("power", name) or name for name in _listed(self.rows["powers"].value))
        return self._powers.known(Combatant(0, structs.replace(sheet, traits=traits, powers=named)))

    @staticmethod
    def _rolled(powers: Iterable[Power]) -> list[str]:
        return [trait for power in powers if power.roll for choices in read_roll(power.roll).pool for trait in choices]

    def line(self) -> str:
        values = self.values
        changed = [name for name, value in values.items() if value != self._was[name]]
        items = [Item("kind", values["kind"])] * self._new
        items += dict.fromkeys(item for name in changed for item in self._items(name, values))
        if any(name.startswith("weapon") for name in changed):
            carried = (weapon for name, weapon in values.items() if name.startswith("weapon") and weapon)
            items += [Item("weapon", on=False)] * (not self._new)
            items += [Item("weapon", weapon, text=self._fighter.sheet.called.get(weapon, "")) for weapon in carried]
        text = ", ".join(filter(None, (write_items(items, self.say), values["more"])))
        if self._new:
            check_name(values["name"])
            return f"{self.say.term('command', 'add')} {values['name']}: {text}"
        return f"{self.say.term('command', 'edit')} {self._fighter.name}: {text}" if text else ""

    def _parsed(self, key: str, text: str) -> tuple[Item, ...]:
        return read_items(Words(f"{key} {text}", self.chronicle, "edit"))

    def _power_or_dots(self, text: str) -> Item:
        """`Dominate 3` is at home among the powers too."""
        name, _, dots = text.rpartition(" ")
        trait = term_in("trait", name) if dots.isdecimal() and len(dots) < 3 else ""
        return Item("trait", trait, int(dots)) if trait else self._parsed("power", text)[0]

    def _items(self, name: str, values: dict[str, str]) -> Iterator[Item]:
        value = values[name]
        match name.split(" ", 1):
            case ["trait" | "left", trait]:
                rating = int(values.get(f"trait {trait}", self._fighter.sheet.rating(trait)))
                left = values.get(f"left {trait}", "")
                spent = left and (left != self._was[f"left {trait}"] or left != self._was.get(f"trait {trait}"))
                yield Item("trait", trait, min(int(left), rating), rating) if spent else Item("trait", trait, rating)
            case ["armor" | "armor-kind"]:
                yield Item("armor", values.get("armor-kind", ""), int(values["armor"]))
            case ["flaw"]:
                yield Item("flaw", on=False)
                yield from (Item("flaw", flaw) for flaw in _listed(value))
            case ["powers"]:
                yield from [] if self._new else [Item("power", on=False)]
                yield from map(self._power_or_dots, _listed(value))
            case ["specialty"]:
                yield from [] if self._new else [Item(name, on=False)]
                yield from (item for each in _listed(value) for item in self._parsed(name, each))
            case ["xp"]:
                yield from self._parsed(name, value or "0")
            case ["at" | "blood" | "ammo" | "initiative" | "bashing" | "lethal" | "aggravated"] if value:
                yield Item(name, number=int(value))
            case ["name" | "kind"] if not self._new:
                yield Item(name, value)
            case [word] if word in ("side", "tactic", "track", "form", "breed", "state", *DESCRIPTIONS):
                yield Item(name, value, on=bool(value))
            case [mark] if mark in MARKS:
                yield Item(mark, on=bool(value))
