"""Who fights, by side, with what they have left."""

from collections.abc import Iterator
from itertools import cycle

from textual.content import Content

from ...core.model.chronicle import Chronicle
from ...core.model.combatant import Combatant
from ...core.model.gear import ammo
from ...core.views import status
from ...core.wording import Voice
from ..widgets.layout import column, one_line, padded, quiet
from .pane import Pane

ROOM_FOR_KINDS = 56
MARKS = "●○+×~"  # one for each side, where there is no room for headings


class Combatants(Pane[Combatant]):
    NAME = "combatants"
    terse = False  # a line each, but for the one under the cursor
    headed = True

    def take(self, chronicle: Chronicle, say: Voice) -> None:
        super().take(chronicle, say)
        self._sides: dict[str, list[Combatant]] = {}
        for fighter in chronicle.scene.roster:
            self._sides.setdefault(fighter.side, []).append(fighter)
        self._marks = dict(zip(self._sides, cycle(MARKS)))

    def title(self) -> str:
        legend = (self.say("pane.side", mark=mark, side=side) for side, mark in self._marks.items())
        return super().title() if self.headed else f"{super().title()} {' '.join(legend)}"

    def rows(self) -> list[Combatant | str]:
        rows: list[Combatant | str] = []
        for side, fighters in self._sides.items():
            rows += [self.say.term("side", side), *fighters] if self.headed else fighters
        return rows

    def fighter_of(self, row: Combatant) -> Combatant:
        return row

    def draw_row(self, row: Combatant, width: int) -> list[Content]:
        mark = Content() if self.headed else Content.styled(f"{self._marks[row.side]} ", "$accent")
        meters, signs = list(self._meters(row)), list(self._signs(row))
        if self.terse and not self.is_pointed_at(row):
            size = min(self.name_size, width // 3)
            chips = [padded(mark + self.name_of(row, size), size + len(mark))]
            all_fit = sum(chip.cell_length + 1 for chip in (*chips, *meters, *signs)) <= width + 1
            chips += (
                [*meters, *signs] if all_fit else sorted([*signs, *meters], key=lambda chip: len(chip) > width // 2)
            )
            return [one_line(chips, width)]
        kind = [quiet(self.say.term("kind", row.sheet.kind))] * (width >= ROOM_FOR_KINDS)
        name, size = mark + self.name_of(row), self.name_size + len(mark)
        beside = size < name.cell_length <= width // 2  # saves a line in a narrow pane
        return column(
            name, name.cell_length if beside else size, [*kind, *meters, *signs], width, " " * (1 + len(kind))
        )

    def _meters(self, fighter: Combatant) -> Iterator[Content]:
        chronicle, say = self.chronicle, self.say
        for pool, left, size in status.meters(chronicle, fighter):
            name, _, figures = status.meter(pool, left, size, say).partition(" ")
            yield Content.assemble(quiet(name), " ", (figures, "bold $error" if left * 4 <= size else ""))
        if weapon := fighter.in_hand:
            rounds = f" {fighter.left(ammo(weapon))}" if ammo(weapon) in fighter.pools else ""
            yield Content(status.weapon_name(fighter, weapon, say) + rounds)
        if retests := status.retests(chronicle, fighter, say):
            yield quiet(retests)

    def _signs(self, fighter: Combatant) -> Iterator[Content]:
        chronicle, say = self.chronicle, self.say
        if self.terse and not fighter.able:  # Health may have no room to say it
            yield Content.styled(say.term("state", fighter.full_state), "bold $error")
        if fighter.hidden:
            yield Content.styled(say.term("item", "hidden"), "italic $primary")
        for sign in (
            *status.signs(fighter, say, inward=True),
            *status.under_way(fighter, say),
            *status.effects(chronicle, fighter, say),
        ):
            yield Content.styled(sign, "$warning")
