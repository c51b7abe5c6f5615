"""A new character, dot by dot. It opens on a whole one, so any moment is a good one to stop."""

from collections.abc import Iterator
from itertools import permutations
from random import Random
from typing import ClassVar, NamedTuple, TypeAlias

from msgspec import structs
from textual import getters
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content

from ...core.model.chronicle import Chronicle
from ...core.rules.systems import PRESETS, system_of
from ...core.solo.creation import Concept, Group
from ...core.solo.dealing import conceive, dealt, lineages, refitted
from ...core.views.powers import describe
from ..dialogs.page import Dialog
from ..keys import key
from ..shell import Shell
from ..widgets.layout import QUIET, padded, quiet
from ..widgets.notice import Notice
from ..widgets.rows import Picker

KINDS = ("vampire", "werewolf", "ghoul", "mortal")
LABEL = 22  # cells
GLOSSARIES = {"rules": "preset"}


class Setting(NamedTuple):
    name: str
    choices: list[str] | list[tuple[str, ...]]


Dots: TypeAlias = tuple[Group, str]
Row: TypeAlias = Setting | Group | Dots


def _value(concept: Concept, setting: str) -> str | tuple[str, ...]:
    value: str | tuple[str, ...] = concept.table.rules if setting == "rules" else getattr(concept, setting)
    return value


def _rows(concept: Concept) -> Iterator[Row]:
    book = concept.book
    yield from (Setting("kind", list(KINDS)), Setting("rules", list(PRESETS)))
    yield from (Setting(*each) for each in lineages(concept).items())
    yield Setting("weapon", ["", *book.weapons])
    yield from (
        Setting(n, list(permutations(each))) for n in ("attributes", "abilities") if len(each := getattr(book, n)) > 1
    )
    last = ""
    for group in concept.groups():
        if last != (last := group.name):
            yield group
        yield from ((group, trait) for trait in group.traits)


class Traits(Picker[Row]):
    app = getters.app(Shell)
    concept: Concept

    def can_pick(self, entry: Row) -> bool:
        return not isinstance(entry, Group)

    def draw_entry(self, entry: Row, width: int) -> list[Content]:
        say, concept = self.app.say, self.concept
        if isinstance(entry, Group):
            count = say("creation.count", spent=entry.points - concept.left(entry), points=entry.points) * bool(
                entry.points
            )
            ink = "$warning" if concept.left(entry) else QUIET
            return [Content.assemble((say(f"group.{entry.name}"), "bold $accent"), " ", (count, ink))]
        if isinstance(entry, Setting):
            value = _value(concept, entry.name)
            if isinstance(value, tuple):
                words = " › ".join(say(f"group.{name}") for name in value)
            else:
                words = say.term(GLOSSARIES.get(entry.name, entry.name), value) if value else say("creation.unarmed")
            return [padded(Content(say(f"creation.{entry.name}")), LABEL) + f"◂ {words} ▸"]
        group, trait = entry
        rating, name = concept.rating(trait), say.term("power" if group.sort == "gifts" else "trait", trait)
        dots = Content.assemble(("●" * rating, "$primary"), quiet("○" * (group.most - rating)))
        return [padded(Content(f"  {name} "), LABEL) + dots]


class CreationScreen(Dialog[Concept]):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter", "done", "done"),
        key("right,plus,equals_sign", "change(1)", "change", cap="← →"),
        key("left,minus", "change(-1)"),
        key("tab", "next_group", "next-group"),
        key("r,R", "deal", "deal"),
        key("c,C", "clear", "clear"),
    ]
    AUTO_FOCUS = "Traits"

    def __init__(self, kind: str = "vampire") -> None:
        super().__init__()
        self._chance, self._count, self._list = Random(), Notice(), Traits()
        self._list.concept = conceive(Chronicle("", ""), kind, self._chance)

    def heading(self) -> str:
        return self.say("solo.make")

    def body(self) -> ComposeResult:
        yield from (self._count, self._list)

    def on_mount(self) -> None:
        self._take(self._list.concept)

    def _take(self, concept: Concept) -> None:
        say, self._list.concept = self.say, concept
        left = [
            f"{say(f'group.{group.name}')} {concept.left(group)}" for group in concept.groups() if concept.left(group)
        ]
        left += [say("creation.freebies", left=concept.freebies)] * bool(concept.freebies)
        self._count.tell(
            Content.styled(say("creation.left", left=tuple(left)), "$warning") if left else quiet(say("creation.whole"))
        )
        self._list.show(list(_rows(concept)))
        self.on_picker_moved()

    def on_picker_moved(self) -> None:
        """What the dots under the cursor give, and what another would cost."""
        row, concept, say = self._list.current, self._list.concept, self.say
        if row is None or isinstance(row, Setting | Group):
            return self.notice.tell(quiet(say(f"preset.{concept.table.rules}") if row and row.name == "rules" else " "))
        (group, trait), system = row, system_of(concept.table)
        powers = system.powers(concept.table)
        said = [describe(powers[trait], say, system)] if group.sort == "gifts" else []
        if group.sort == "disciplines":
            given = [f"{p.needs[trait]} {say.term('power', p.name)}" for p in powers.values() if p.trait == trait]
            said = [", ".join(sorted(given))] if given else []
        said += [say(f"creation.about.{trait}")] if group.sort == "backgrounds" else []
        said += [] if concept.left(group) else [say("creation.price", cost=concept.book.prices[group.sort])]
        return self.notice.tell(quiet(" · ".join(said) or " "))

    def action_change(self, by: int) -> None:
        row, concept = self._list.current, self._list.concept
        if isinstance(row, Setting):
            choices: list[str | tuple[str, ...]] = list(row.choices)
            value = choices[(choices.index(_value(concept, row.name)) + by) % len(choices)]
            self._take(self._with(row.name, value))
        elif row and not isinstance(row, Group):
            with self.refusing():
                self._take(concept.changed(*row, by))

    def _with(self, setting: str, value: str | tuple[str, ...]) -> Concept:
        concept = self._list.concept
        if setting == "kind":
            return conceive(concept.table, str(value), self._chance)
        if setting != "rules":
            return refitted(concept, structs.replace(concept, **{setting: value}), self._chance)
        table = Chronicle("", "", str(value))
        kept = tuple(item for item in concept.items() if item.key in ("clan", "tribe", "auspice"))
        alike = system_of(table) is system_of(concept.table)
        return structs.replace(concept, table=table) if alike else conceive(table, concept.kind, self._chance, kept)

    def action_next_group(self) -> None:
        rows = self._list.entries
        self._list.point_at(next((at for at in range(self._list.cursor, len(rows)) if isinstance(rows[at], Group)), 0))

    def action_deal(self) -> None:
        """What is left, or else everything anew."""
        concept = self._list.concept
        more = dealt(concept, self._chance)
        self._take(more if more != concept else dealt(structs.replace(concept, dots={}), self._chance))

    def action_clear(self) -> None:
        self._take(structs.replace(self._list.concept, dots={}))

    def action_done(self) -> None:
        concept = self._list.concept
        if (whole := dealt(concept, self._chance)) == concept:
            return self.close(concept)
        self._take(whole)
        return self.notice.tell(self.say("creation.dealt"))
