"""The left of the screen: Combatants and Health, as close-set as it takes to show everyone, then a sheet."""

from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from ...core.model.chronicle import Chronicle
from ...core.model.combatant import Combatant
from ...core.views.sheet import sheet_of
from ...core.wording import Voice
from ..widgets.sections import Sections
from .combatants import Combatants
from .health import Health


class Fit(NamedTuple):
    terse: bool = True
    headed: bool = True
    columns: int = 1  # of Health
    borders: int = 4  # lines


FITS = (Fit(terse=False), Fit(), Fit(columns=2), Fit(headed=False, columns=2), Fit(headed=False, columns=2, borders=2))
TALL, SHEET = 26, 8  # lines: from which a sheet is shown, and the fewest that it may have
NARROWEST = 12  # cells


class Party(Vertical):
    def __init__(self) -> None:
        super().__init__(id="left")
        self.combatants, self.health, self._sheet = Combatants(), Health(), Sections(id="sheet")
        self._sheet.can_focus = self._sheet.display = False
        self._chosen: Combatant | None = None

    def compose(self) -> ComposeResult:
        yield from (self.combatants, self.health, self._sheet)

    def follow(self, chronicle: Chronicle, say: Voice, chosen: Combatant | None) -> None:
        self.combatants.take(chronicle, say)
        self.health.take(chronicle, say)
        self._chosen = chosen
        if self.size.height:
            self._fit()
        else:  # out of sight, but their rows must not outlive those who are in them
            self.combatants.draw_all()
            self.health.draw_all()

    def on_resize(self) -> None:
        if hasattr(self.health, "chronicle"):
            self._fit()

    def _fit(self) -> None:
        """The last fit that is tried stays."""
        tall = self.size.height >= TALL and self._chosen is not None
        roomy = next((fit for fit in FITS[:3] if tall and self._try(fit) >= SHEET), None)
        fit = roomy or next((fit for fit in FITS if self._try(fit) >= 0), FITS[-1])
        self._sheet.display = bool(roomy)
        self.set_class(bool(roomy), "roomy")
        self.set_class(fit.borders < FITS[0].borders, "tight")
        self.health.can_focus = fit.columns == 1  # its cursor could not tell two in a row apart
        self.combatants.draw_all()
        self.health.draw_all()
        self.choose(self._chosen)

    def _try(self, fit: Fit) -> int:
        """Sets the panes that way, and gives the lines that they leave."""
        panes, (width, height) = (self.combatants, self.health), self.size
        self.combatants.terse = self.health.terse = fit.terse
        self.combatants.headed, self.health.columns = fit.headed, fit.columns
        if len(self.health.chronicle.scene.combatants) > height:
            return -1
        spare = height - fit.borders - sum(len(pane.rows()) for pane in panes)
        if fit.terse or spare < 0 or width < NARROWEST:
            return spare
        return height - fit.borders - sum(pane.lines_at(width - 2) for pane in panes)

    def choose(self, fighter: Combatant | None) -> None:
        self._chosen, chronicle, say = fighter, self.health.chronicle, self.health.say
        if fighter and self._sheet.display:
            self._sheet.border_title = Content(fighter.name)
            sections = sheet_of(chronicle, fighter, say)
            left_out = {say("view.health"), say("view.who"), say("view.history")}
            self._sheet.show([section for section in sections if section.title not in left_out])
