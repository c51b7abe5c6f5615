"""Everyone's boxes."""

from math import ceil

from textual.content import Content

from ...core.model.chronicle import Chronicle
from ...core.model.combatant import Combatant
from ...core.rules.systems import system_of
from ...core.views import status
from ..widgets.layout import QUIET, column, one_line, padded, quiet
from .pane import Pane

INKS = {"bashing": "$accent", "lethal": "bold $error", "aggravated": "bold $primary", "": QUIET}


def track_of(chronicle: Chronicle, fighter: Combatant) -> Content:
    return Content.assemble(*((status.GLYPHS[box], INKS[box]) for box in status.boxes(chronicle, fighter)))


class Health(Pane[tuple[Combatant, ...]]):
    NAME = "health"
    LONG_NAME = 16
    terse = False  # a line each
    columns = 1

    def rows(self) -> list[tuple[Combatant, ...]]:
        """Down the first column, then the next, side by side."""
        roster = self.chronicle.scene.roster
        sides = list(dict.fromkeys(fighter.side for fighter in roster))
        fighters, height = (
            sorted(roster, key=lambda fighter: sides.index(fighter.side)),
            ceil(len(roster) / self.columns),
        )
        return [tuple(fighters[at::height]) for at in range(height)]

    def fighter_of(self, row: tuple[Combatant, ...]) -> Combatant:
        return row[0]

    def draw_row(self, row: tuple[Combatant, ...], width: int) -> list[Content]:
        if not self.terse:
            return column(self.name_of(row[0]), self.name_size, self._chips(row[0]), width, " ")
        each = (width + 1) // self.columns - 1
        return [Content(" ").join(padded(self._cell(fighter, each), each) for fighter in row).rstrip()]

    def _cell(self, fighter: Combatant, width: int) -> Content:
        track, *words = self._chips(fighter)
        size = max(3, min(self.name_size, width - len(track) - 1, max(width // 3, 8)))
        lead = Content.assemble(padded(self.name_of(fighter, size), size), " ", track)
        if self.columns == 1 and lead.cell_length + words[0].cell_length < width - bool(words[1:]):
            return one_line([lead, *words], width)
        lost = fighter.able and system_of(self.chronicle).penalty(self.chronicle, fighter)
        if lost and lead.cell_length + 3 <= width:
            return lead + f" −{lost}"
        return one_line([lead, *words], width) if self.columns == 1 else lead.truncate(width)

    def _chips(self, fighter: Combatant) -> list[Content]:
        chronicle, say = self.chronicle, self.say
        ink = "bold $error" if not fighter.able else "" if fighter.wounds.total else QUIET
        chips = [track_of(chronicle, fighter), Content.styled(status.health(chronicle, fighter, say), ink)]
        if armor := system_of(chronicle).full_pools(chronicle, fighter.sheet).get("armor"):
            chips.append(quiet(status.meter("armor", fighter.left("armor"), armor, say, "pool")))
        return chips
