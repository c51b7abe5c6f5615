"""What was read, defaulted and skipped on each sheet, before anyone is added."""

from collections.abc import Callable
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content

from ...core.forum.sheets.proposal import Proposal
from ...core.model.commands import Item
from ...core.model.message import message
from ...core.syntax.names import check_name
from ...saves.accepting import accept_sheets
from ...saves.open_game import OpenGame
from ...saves.outcome import Outcome
from ..dialogs.menu import Option, Options
from ..dialogs.page import Dialog, Page
from ..forms.ask import Ask
from ..forms.fields import Field
from ..keys import key
from ..widgets.rows import Paragraphs

NPC = Item("npc")


class SheetsScreen(Dialog[Outcome]):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter", "accept", "add-one"),
        key("a,A", "accept_all", "add-all"),
        key("n,N", "rename", "name"),
        key("p,P", "npc", "npc"),
        key("d,D,delete", "drop", "drop"),
        key("x,X", "as_posts", "as-posts"),
    ]

    def __init__(self, game: OpenGame, proposals: list[Proposal], as_posts: Callable[[Page[Any]], None]) -> None:
        super().__init__()
        self._as_posts = as_posts
        self._game, self._proposals, self._added = game, proposals, list[str]()
        self._list, self._account = Options[Proposal](classes="index"), Paragraphs(classes="sheet")
        self._list.CLICKS = 2

    def heading(self) -> str:
        return self.say("sheets.title", count=len(self._proposals))

    def body(self) -> ComposeResult:
        yield self._list
        yield self._account

    def on_mount(self) -> None:
        self._redraw()

    @property
    def _current(self) -> Proposal:
        return self._proposals[self._list.cursor]

    def _redraw(self) -> None:
        if not self._proposals:
            return self.action_back()
        self._list.show([self._entry(proposal) for proposal in self._proposals])
        self.relabel()
        return self.on_picker_moved()

    def _entry(self, proposal: Proposal) -> Option[Proposal]:
        note = self.say("add.npc" if NPC in proposal.items else "add.hero", kind=self.say.term("kind", proposal.kind))
        return Option(proposal.name or self.say("sheets.nameless"), proposal, note)

    def on_picker_moved(self) -> None:
        if self._proposals:
            lines = self._current.account(self._game.chronicle, self.say)
            self._account.show([text for line in lines for text in (Content(line), Content())])

    def _accept(self, proposals: list[Proposal]) -> None:
        if nameless := next((proposal for proposal in proposals if not proposal.name), None):
            self._list.point_at(next(at for at, each in enumerate(self._proposals) if each is nameless))
            return self.action_rename()
        with self.refusing():
            accept_sheets(self._game, proposals).or_raise()
            self._added += [proposal.name for proposal in proposals]
            self._proposals = [each for each in self._proposals if all(each is not taken for taken in proposals)]
            self._redraw()
        return None

    def action_accept(self) -> None:
        self._accept([self._current])

    def on_picker_picked(self) -> None:
        self.action_accept()

    def action_accept_all(self) -> None:
        self._accept(self._proposals)

    def action_rename(self) -> None:
        def renamed(values: dict[str, str]) -> bool:
            check_name(values["name"])
            self._current.name = values["name"]
            return True

        field = Field("name", self.say("field.name"), None, self._current.name)
        self.open(Ask(self.say("key.name"), [field], renamed), lambda _: self._redraw())

    def action_npc(self) -> None:
        items = self._current.items
        self._current.items = [item for item in items if item != NPC] if NPC in items else [*items, NPC]
        self._redraw()

    def action_drop(self) -> None:
        del self._proposals[self._list.cursor]
        self._redraw()

    def action_as_posts(self) -> None:
        with self.refusing():
            self._as_posts(self)

    def action_back(self) -> None:
        outcome = Outcome(self._game.history)
        if self._added:
            outcome.notices.append(message("sheets.added", names=tuple(self._added)))
        self.close(outcome)
