"""Who fights, by side, with what they have left."""

from collections.abc import Iterator

from textual.content import Content

from ...core.model.fighter import Fighter
from ...core.model.gear import ammo
from ...core.views import status
from ..widgets.layout import column, quiet
from .pane import Pane

ROOM_FOR_KINDS = 56


class Combatants(Pane[Fighter]):
    NAME = "combatants"

    def rows(self) -> list[Fighter | str]:
        sides: dict[str, list[Fighter | str]] = {}
        for fighter in self.fight.roster:
            if fighter.side not in sides:
                sides[fighter.side] = [self.say.term("side", fighter.side)]
            sides[fighter.side].append(fighter)
        return [row for rows in sides.values() for row in rows]

    def fighter_of(self, row: Fighter) -> Fighter:
        return row

    def draw_row(self, row: Fighter, width: int) -> list[Content]:
        kind = [quiet(self.say.term("kind", row.sheet.kind))] * (width >= ROOM_FOR_KINDS)
        name, chips, gap = self.name_of(row), [*kind, *self._chips(row)], " " * (1 + len(kind))
        beside = self.name_size < name.cell_length <= width // 2  # saves a line in a narrow pane
        return column(name, name.cell_length if beside else self.name_size, chips, width, gap)

    def _chips(self, fighter: Fighter) -> Iterator[Content]:
        fight, say = self.fight, self.say
        for pool, left, size in status.meters(fight, fighter):
            low = "bold $error" if left * 4 <= size else ""
            yield Content.assemble(quiet(say.term("meter", pool)), " ", (f"{left}/{size}", low))
        if weapon := fighter.in_hand:
            rounds = f" {fighter.left(ammo(weapon))}" if ammo(weapon) in fighter.pools else ""
            yield Content(say.term("weapon", weapon) + rounds)
        for sign in (*status.signs(fighter, say), *status.effects(fighter, say)):
            yield Content.styled(sign, "$warning")
        if fighter.hidden:
            yield Content.styled(say.term("item", "hidden"), "italic $primary")
