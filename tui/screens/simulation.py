"""A simulation under way, then what it found."""

import sys
from contextlib import closing, redirect_stderr
from threading import Event

from textual import work
from textual.app import ComposeResult
from textual.content import Content

from ...core.model.fight import Fight
from ...core.solo.simulation import Tally, findings, unattended
from ...saves.simulating import batches
from ..dialogs.page import Dialog
from ..widgets.layout import gauge
from ..widgets.rows import Paragraphs


class SimulationScreen(Dialog[None]):
    def __init__(self, fight: Fight, fights: int) -> None:
        super().__init__()
        self._fight, self._rehearsal, self._fights = fight, unattended(fight), fights
        self._tally, self._cancelled, self._text = Tally(), Event(), Paragraphs()

    def heading(self) -> str:
        return self.say("does.simulate")

    def body(self) -> ComposeResult:
        yield self._text

    def on_mount(self) -> None:
        self._ticker = self.set_interval(0.1, self._redraw)
        self._redraw()
        self._simulate()

    def on_unmount(self) -> None:
        self._cancelled.set()

    @work(thread=True)
    def _simulate(self) -> None:
        # Starting a process needs the real standard error, which Textual has replaced.
        with (
            redirect_stderr(sys.__stderr__),
            closing(batches(self._rehearsal, self._fights, all_cores=True)) as tallies,
        ):
            for tally in tallies:
                if self._cancelled.is_set():
                    return
                self._tally += tally

    def _redraw(self) -> None:
        tally, say = self._tally, self.say
        if tally.fights:
            self._text.show([Content(say.tell(finding)) for finding in findings(self._fight, tally, say)])
        progress = say("simulation.progress", done=tally.fights, fights=self._fights)
        self.notice.tell(gauge(tally.fights / self._fights, progress))
        if tally.fights == self._fights:
            self._ticker.stop()
