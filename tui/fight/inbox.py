"""Where a paste or a file goes: to a review of posts or of sheets, to the night, or to the command line."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from ...core.forum.pastes import kind_of
from ...core.forum.reading import Thread
from ...core.forum.reading.downtime import read_evenings
from ...core.forum.sheets.formats import is_data
from ...core.forum.sheets.importing import as_asked, read_sheets
from ...core.forum.sheets.proposal import Proposal
from ...core.forum.threads import Paste, Tick, unwatched
from ...core.model.requests import Import
from ...core.refusal import Malformed
from ...core.views.evenings import Evening
from ...saves.dropping import dropped
from ...saves.files import read_sheet_file
from ...saves.open_game import OpenGame
from ...saves.outcome import Outcome
from ...saves.own_files import with_the_folder
from .. import clipboard
from ..dialogs.menu import Menu, Option
from ..dialogs.page import Dialog, Page
from ..screens.progress import ProgressScreen
from ..screens.review import ReviewScreen
from ..screens.sheets import SheetsScreen

Found = TypeVar("Found")
LONG = 30_000  # characters; a shorter paste is read before the next key, so that keys typed ahead stay in order
PREVIEW = 6  # lines


class Inbox:
    def __init__(
        self,
        page: Page[OpenGame],
        game: OpenGame,
        shown: Callable[[Outcome], None],
        plan: Callable[[list[Evening]], None],
    ) -> None:
        self._page, self._game, self._shown, self._plan = page, game, shown, plan

    def take(self, text: str) -> None:
        """What was pasted into the terminal, or dropped on it."""
        if path := dropped(text):
            source = read_sheet_file(path)
            if isinstance(source, bytes) or is_data(source):
                return self.as_sheets(source)
            text = source

        def sort(tick: Tick) -> Callable[[], None]:
            paste, kind = Paste(text), kind_of(text, self._game.chronicle)
            if kind == "commands":
                return partial(self._offer_to_run, text)
            paste = paste._replace(html=clipboard.html())
            if evenings := self._evenings(paste):
                return partial(self._plan, evenings)
            if kind == "sheets":
                return partial(self._show_sheets, paste, None, self._sheets(text, tick))
            return partial(self._show_posts, paste, None, self._thread(paste, tick))

        return self._read(text, self._page, sort, lambda show: show())

    def as_posts(self, paste: Paste, instead_of: Page[Any] | None = None) -> None:
        def read(tick: Tick) -> Callable[[], None]:
            if not instead_of and (evenings := self._evenings(paste)):
                return partial(self._plan, evenings)
            return partial(self._show_posts, paste, instead_of, self._thread(paste, tick))

        self._read(paste.text, instead_of or self._page, read, lambda show: show())

    def as_sheets(
        self,
        source: str | bytes,
        instead_of: Page[Any] | None = None,
        paste: Paste | None = None,
        request: Import | None = None,
    ) -> None:
        then = partial(self._show_sheets, paste, instead_of)
        self._read(source, instead_of or self._page, partial(self._sheets, source, request=request), then)

    def _read(
        self, text: str | bytes, over: Page[Any], work: Callable[[Tick], Found], then: Callable[[Found], None]
    ) -> None:
        if len(text) < LONG:
            then(work(unwatched))
        else:
            over.open(ProgressScreen(len(text), work), lambda result: then(result()))

    def _evenings(self, paste: Paste) -> list[Evening]:
        return read_evenings(paste, self._game.chronicle, self._game.history.last_posts)

    def _thread(self, paste: Paste, tick: Tick) -> Thread:
        thread = Thread(paste, self._game.chronicle, self._game.history.last_posts, tick)
        if not thread.readings:
            raise Malformed(thread.why_empty)
        return thread

    def _sheets(self, source: str | bytes, tick: Tick, request: Import | None = None) -> list[Proposal]:
        proposals = read_sheets(source, with_the_folder(self._game.chronicle), tick)
        return as_asked(proposals, request) if request else proposals

    def _show_posts(self, paste: Paste, instead_of: Page[Any] | None, thread: Thread) -> None:
        self._open(ReviewScreen(self._game, thread, partial(self.as_sheets, paste.text, paste=paste)), instead_of)

    def _show_sheets(self, paste: Paste | None, instead_of: Page[Any] | None, proposals: list[Proposal]) -> None:
        self._open(SheetsScreen(self._game, proposals, partial(self.as_posts, paste) if paste else None), instead_of)

    def _open(self, dialog: Dialog[Outcome], instead_of: Page[Any] | None) -> None:
        if instead_of:
            instead_of.dismiss(None)
        self._page.open(dialog, self._shown)

    def _offer_to_run(self, text: str) -> None:
        if not self._page.is_active:  # an undo could take away those whom a form is about
            raise Malformed("paste.busy")
        say, lines = self._page.say, text.split("\n", PREVIEW)
        options = [
            Option(say("paste.run"), partial(self._run, text)),
            Option(say("paste.read"), partial(self.as_posts, Paste(text))),
        ]
        preview = [line[:200] if at < PREVIEW else "…" for at, line in enumerate(lines)]
        self._page.open(Menu(say("paste.commands"), options, preview), lambda chosen: chosen())

    def _run(self, script: str) -> None:
        outcome = self._game.play(script)
        if refusal := outcome.refusal:
            raise Malformed("line.pasted", line=refusal.line, reason=refusal.message)
        self._shown(outcome)
