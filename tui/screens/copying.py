"""A post in its board's markup, copied part by part."""

from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content

from ...core.refusal import Refusal
from ...saves import posts
from ...saves.open_game import OpenGame
from ..clipboard import copy
from ..dialogs.menu import Menu, Option
from ..dialogs.page import Dialog
from ..keys import key
from ..widgets.rows import Paragraphs


class CopyScreen(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter", "go_on", "next-part"),
        key("enter", "done", "done"),
        key("right", "turn(1)"),
        key("left", "turn(-1)", "previous-part"),
        key("c,C,ctrl+c", "copy", "copy-again"),
        key("p,P", "notes", "notes"),
    ]

    def __init__(self, game: OpenGame, parts: list[str], kind: str, notes: dict[str, list[str]] | None = None) -> None:
        """`kind` is the command that wrote it."""
        super().__init__()
        self._game, self._parts, self._kind, self._notes = game, parts, kind, notes or {}
        self._at, self._filed, self._text = 0, "", Paragraphs()

    def heading(self) -> str:
        title = self.say(f"copy.title.{self._kind}")
        return self.say("copy.part", title=title, part=self._at + 1, parts=len(self._parts)) if self._several else title

    @property
    def _several(self) -> bool:
        return len(self._parts) > 1

    def body(self) -> ComposeResult:
        yield self._text

    def on_mount(self) -> None:
        try:
            file_away = partial(posts.file_away, self._game.name or "-", self._game.chronicle)
            self._filed = self.say("copy.filed", path=str(file_away(self._kind, self._parts)))
            if self._notes:
                file_away("notes", [part for parts in self._notes.values() for part in parts])
        except Refusal as refusal:
            self._filed = self.say.tell(refusal.message)
        self.action_copy()

    def pasted(self, text: str) -> None:
        """The answers have come, so this post is done with."""
        self.close()
        self.app.post_message(events.Paste(text))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        more = self._at + 1 < len(self._parts)
        return {"go_on": more, "done": not more, "notes": bool(self._notes), "turn": self._several}.get(action, True)

    def action_done(self) -> None:
        self.close()

    def action_go_on(self) -> None:
        self.action_turn(1)

    def action_turn(self, by: int) -> None:
        self._at = (self._at + by) % len(self._parts)
        self.action_copy()

    def action_copy(self) -> None:
        part = self._parts[self._at]
        self._text.show([Content(line) for line in part.replace("\u200b", "").split("\n")])
        self._text.action_jump(0)
        copied = self.say("copy.done" if copy(self.app, part) else "copy.sent")
        self.notice.tell(Content.assemble((f"✓ {copied}", "bold $success"), " ", self._filed))
        self.relabel()

    def action_notes(self) -> None:
        menu = Menu(self.say("key.notes"), (Option(name, parts) for name, parts in self._notes.items()))
        self.open(menu, lambda parts: self.open(CopyScreen(self._game, parts, "note")))
