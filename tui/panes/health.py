"""Everyone's boxes."""

from textual.content import Content

from ...core.model.chronicle import Chronicle
from ...core.model.combatant import Combatant
from ...core.rules.systems import system_of
from ...core.views import status
from ..widgets.layout import QUIET, column, quiet
from .pane import Pane

INKS = {"bashing": "$accent", "lethal": "bold $error", "aggravated": "bold $primary", "": QUIET}


def track_of(chronicle: Chronicle, fighter: Combatant) -> Content:
    return Content.assemble(*((status.GLYPHS[box], INKS[box]) for box in status.boxes(chronicle, fighter)))


class Health(Pane[Combatant]):
    NAME = "health"
    LONG_NAME = 16

    def rows(self) -> list[Combatant]:
        return self.chronicle.scene.roster

    def fighter_of(self, row: Combatant) -> Combatant:
        return row

    def draw_row(self, row: Combatant, width: int) -> list[Content]:
        chronicle, say = self.chronicle, self.say
        ink = "bold $error" if not row.able else "" if row.wounds.total else QUIET
        chips = [track_of(chronicle, row), Content.styled(status.health(chronicle, row, say), ink)]
        if armor := system_of(chronicle).full_pools(chronicle, row.sheet).get("armor"):
            chips.append(quiet(f"{say.term('pool', 'armor')} {row.left('armor')}/{armor}"))
        return column(self.name_of(row), self.name_size, chips, width, " ")
