"""What the director and its helpers work with: the table, the tales, and this step's chance."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from typing import Any

from msgspec import structs

from ...engine import carry_out
from ...model.combatant import Combatant
from ...model.commands import Command
from ...model.events import Narrated
from ...model.health import Wounds
from ...model.quest import Quest
from ...rules.shared.table import Table
from ...rules.systems import system_of
from ...wording import Voice
from ..tales import Tales
from .standing import hero_of, quest_of


class Stage:
    def __init__(self, table: Table, tales: Tales) -> None:
        self.table, self.chronicle, self.tales = table, table.chronicle, tales
        self.say, self.system = Voice(table.sitting.language), system_of(table.chronicle)
        steps = self.chronicle.quest.steps if self.chronicle.quest else 0
        self.chance = Random(f"{self.chronicle.concealed_secret}|{self.chronicle.night}|{steps}")

    @property
    def quest(self) -> Quest:
        return quest_of(self.chronicle)

    @property
    def hero(self) -> Combatant:
        return hero_of(self.chronicle)

    def update(self, **changes: Any) -> None:
        """Sets fields of the quest."""
        self.chronicle.quest = structs.replace(self.quest, **changes)

    def do(self, *commands: Command) -> None:
        for command in commands:
            carry_out(self.table, command)

    def narrate(self, text: str) -> None:
        self.table.log += [Narrated(text)] * bool(text)

    @contextmanager
    def backstage(self) -> Iterator[None]:
        """What is done meanwhile is no part of the story."""
        start = len(self.table.log)
        yield
        del self.table.log[start:]

    def new_name(self) -> str:
        here = [*self.table.scene.roster, *self.chronicle.bench]
        taken = [*(each.name for each in here), *([self.quest.rival] if self.chronicle.quest else [])]
        name = self.tales.name(self.chance, taken)
        return name if name not in taken else f"{name} {len(self.chronicle.characters) + 1}"

    def restore(self, fighter: Combatant) -> None:
        """Whole, and with all that they can hold."""
        fighter.state, fighter.wounds = "up", Wounds()
        fighter.pools = self.system.full_pools(self.chronicle, fighter.sheet)
