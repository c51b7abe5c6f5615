"""Everyone's boxes."""

from textual.content import Content

from ...core.model.fighter import Fighter
from ...core.rules.systems import system_of
from ...core.views import status
from ..widgets.layout import QUIET, column, quiet
from .pane import Pane

INKS = {"bashing": "$accent", "lethal": "bold $error", "aggravated": "bold $primary", "": QUIET}


class Health(Pane[Fighter]):
    NAME = "health"
    LONG_NAME = 16

    def rows(self) -> list[Fighter]:
        return self.fight.roster

    def fighter_of(self, row: Fighter) -> Fighter:
        return row

    def draw_row(self, row: Fighter, width: int) -> list[Content]:
        fight, say = self.fight, self.say
        boxes = Content.assemble(*((status.GLYPHS[box], INKS[box]) for box in status.boxes(fight, row)))
        ink = "bold $error" if not row.able else "" if row.wounds.total else QUIET
        chips = [boxes, Content.styled(status.health(fight, row, say), ink)]
        if armor := system_of(fight).full_pools(fight, row.sheet).get("armor"):
            chips.append(quiet(f"{say.term('pool', 'armor')} {row.left('armor')}/{armor}"))
        return column(self.name_of(row), self.name_size, chips, width, " ")
