"""Declarations climbing from the slowest, then actions descending from the fastest."""

from typing import NamedTuple

from textual.content import Content

from ...core.engine.agenda import agenda
from ...core.engine.stand_ins import is_terrified, runs_itself, thinking
from ...core.model.chronicle import Chronicle
from ...core.model.combatant import Combatant
from ...core.model.orders import Order
from ...core.rules.shared.system import Forecast
from ...core.rules.systems import system_of
from ...core.syntax.write import write_orders
from ...core.views.odds import chances, odds_in_words
from ...core.wording import Voice
from ..widgets.layout import QUIET, column, quiet
from .pane import Pane

ROOM_FOR_ALL_ODDS = 110


class Slot(NamedTuple):
    fighter: Combatant
    action: int | None = None  # None for all of their orders


class Queue(Pane[Slot]):
    NAME = "queue"
    _by_stage = False
    _next: Slot | None = None

    def title(self) -> str:
        return self.say(f"pane.queue.{'resolving' if self._by_stage else self.chronicle.scene.phase}")

    def follow(self, chronicle: Chronicle, say: Voice) -> None:
        scene = chronicle.scene
        self._by_stage = scene.phase == "resolving" or (scene.phase == "declaring" and not scene.awaited)
        super().follow(chronicle, say)
        if self._next and not self.has_focus:
            self.point_at(self.entries.index(self._next))

    def rows(self) -> list[Slot | str]:
        chronicle, rows = self.chronicle, list[Slot | str]()
        scene = chronicle.scene
        self._next = None
        if scene.phase == "between":
            return rows
        if not self._by_stage:
            self._next = Slot((thinking(chronicle) or scene.awaited)[0])
            return [Slot(fighter) for fighter in scene.queue]
        for stage, turns in agenda(chronicle):
            rows += [self.say.tell(stage).capitalize(), *(Slot(*turn) for turn in turns)]
            self._next = self._next or next((Slot(f, i) for f, i in turns if i not in f.done), None)
        idle = [Slot(fighter) for fighter in scene.queue if not fighter.actions]
        return [*rows, self.say("queue.others"), *idle] if idle else rows

    def fighter_of(self, row: Slot) -> Combatant:
        return row.fighter

    def draw_row(self, row: Slot, width: int) -> list[Content]:
        fighter = row.fighter
        done = fighter.declared if row.action is None else row.action in fighter.done
        mark = ("✓", "$success") if done else ("◂", "bold $accent") if row == self._next else ("·", QUIET)
        lead = Content.assemble(quiet(f"{fighter.initiative:2} "), mark, " ", self.name_of(fighter))
        if not fighter.declared:
            return column(lead, self.name_size + 5, [self._awaited(fighter)], width)
        full = width >= ROOM_FOR_ALL_ODDS or self.is_pointed_at(row)
        return column(lead, self.name_size + 5, self._orders(row, full=full), width, " ")

    def _awaited(self, fighter: Combatant) -> Content:
        if not fighter.able:
            return quiet(self.say.term("state", fighter.full_state))
        if fighter.compulsion:
            return quiet(self.say.term("grant", fighter.compulsion))
        if is_terrified(fighter):
            return quiet(self.say.term("grant", "fleeing"))
        if fighter.standing:
            return quiet(self.say("queue.standing"))
        if runs_itself(self.chronicle, fighter):
            return quiet(self.say("queue.tactics"))
        return Content.styled(self.say("queue.awaited"), "$accent")

    def _orders(self, row: Slot, *, full: bool) -> list[Content]:
        fighter, chronicle = row.fighter, self.chronicle
        casts = system_of(chronicle).forecast(chronicle, fighter, fighter.orders) if fighter.able else []
        foreseen = {index: cast for (index, _), cast in zip(fighter.pending(), casts, strict=False)}
        shown: list[tuple[Order, int | None]] = [(order, None) for order in fighter.upkeep if not row.action]
        shown += [(order, i) for i, order in enumerate(fighter.actions) if row.action in (None, i)]
        chips = []
        for place, (order, index) in enumerate(shown, 1):
            text = write_orders(chronicle, [order], self.say, self.short_name)
            cast = None if index is None else foreseen.get(index)
            stop = self.say("orders.between").rstrip() * (place < len(shown))
            said = Content.styled(text, QUIET if index in fighter.done else "")
            chips.append(Content.assemble(said, self._prospect(cast, full=full) if cast else "", stop))
        return chips

    def _prospect(self, cast: Forecast, *, full: bool) -> Content:
        if (odds := cast.odds) is None:
            return quiet(f" · {self.say.tell(cast.size)}" if cast.size and not cast.parts else "")  # a run
        return quiet(f" {odds_in_words(odds, self.say) if full else chances(odds, self.say)[0]}")
