"""A simulation under way, then what it found."""

import sys
from contextlib import closing, redirect_stderr
from threading import Event

from textual import work
from textual.app import ComposeResult
from textual.content import Content

from ...core.model.chronicle import Chronicle
from ...core.solo.simulation import Results, findings, unattended
from ...saves.simulating import batches
from ..dialogs.page import Dialog
from ..widgets.layout import gauge
from ..widgets.rows import Paragraphs


class SimulationScreen(Dialog[None]):
    def __init__(self, chronicle: Chronicle, fights: int) -> None:
        super().__init__()
        self._chronicle, self._rehearsal, self._fights = chronicle, unattended(chronicle), fights
        self._results, self._cancelled, self._text = Results(), Event(), Paragraphs()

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
            closing(batches(self._rehearsal, self._fights, all_cores=True)) as batch_results,
        ):
            for results in batch_results:
                if self._cancelled.is_set():
                    return
                self._results += results

    def _redraw(self) -> None:
        results, say = self._results, self.say
        if results.fights:
            self._text.show([Content(say.tell(finding)) for finding in findings(self._chronicle, results, say)])
        progress = say("simulation.progress", done=results.fights, fights=self._fights)
        self.notice.tell(gauge(results.fights / self._fights, progress))
        if results.fights == self._fights:
            self._ticker.stop()
