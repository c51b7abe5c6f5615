"""A post in its board's markup, copied part by part."""

from collections.abc import Sequence
from itertools import starmap
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content

from ...core.forum.threads.markup import without_tags
from ...core.model.events import Acted
from ...core.refusal import Malformed, Refusal
from ...saves import filing
from ...saves.open_game import OpenGame
from ...saves.outcome import Outcome
from ..clipboard import copy, has_a_desktop
from ..dialogs.menu import Callback, Menu, Option
from ..dialogs.page import Glance, Page
from ..keys import key
from ..widgets.rows import Paragraphs

OPENING = 50  # characters, by which a post is known
_MARKS = str.maketrans("", "", "#*=\\")


class CopyScreen(Glance[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter", "go_on", "next-part"),
        key("enter", "done", "done"),
        key("right", "turn(1)"),
        key("left", "turn(-1)", "previous-part"),
        key("c,C,ctrl+c", "copy", "copy-again"),
        key("p,P", "notes", "notes"),
    ]

    def __init__(
        self, game: OpenGame, parts: list[str], kind: str, readers: Sequence[str] = (), number: int = 0
    ) -> None:
        """`kind` is the command that wrote it. `readers` are whom each part is for. An earlier post has a `number`."""
        super().__init__()
        self._game, self._parts, self._kind, self._readers = game, parts, kind, readers
        self._number = number or game.chronicle.published
        self._is_last = self._number == game.chronicle.published
        self._at, self._filed, self._text = 0, "", Paragraphs()

    def heading(self) -> str:
        title, counted = self.say(f"copy.title.{self._kind}"), "copy.part"
        if any(self._readers):
            title, counted = self.say("copy.for", title=title, name=self._readers[self._at]), "copy.each"
        return self.say(counted, title=title, part=self._at + 1, parts=len(self._parts)) if self._several else title

    @property
    def _several(self) -> bool:
        return len(self._parts) > 1

    def body(self) -> ComposeResult:
        yield self._text

    def on_mount(self) -> None:
        try:
            path = filing.file_post(
                self._game.name or "-", self._kind, self._number, self._parts, is_last=self._is_last
            )
            self._filed = self.say("copy.filed", path=str(path))
        except Refusal as refusal:
            self._filed = self.say.tell(refusal.message)
        self.action_copy()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        more = self._at + 1 < len(self._parts)
        return {
            "go_on": more,
            "done": not more,
            "notes": self._kind == "publish" and self._is_last,
            "turn": self._several,
        }.get(action, True)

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
        self.notice.tell(Content.assemble(_copied(self, part), " ", self._filed))
        self.relabel()

    def action_notes(self) -> None:
        with self.refusing():
            notes = self._game.must("notes")
            self.open(CopyScreen(self._game, notes.post, notes.post_kind, notes.readers))


def earlier_posts(page: Page[Any], game: OpenGame) -> Menu[Callback]:
    def again(number: int, parts: Sequence[str]) -> Option[Callback]:
        opening = " ".join(without_tags(parts[0][:200]).translate(_MARKS).split())[:OPENING]
        return Option(
            page.say("post.numbered", number=number),
            lambda: page.open(CopyScreen(game, list(parts), "publish", number=number)),
            opening,
        )

    published = list(enumerate((did.post for did in game.history.done if did.post), 1))
    if not published:
        raise Malformed("post.none")
    return Menu(page.say("does.last-post"), starmap(again, reversed(published)))


def story_menu(page: Page[Any], game: OpenGame, story: Outcome) -> Menu[Callback]:
    """A story is a file to send, and too long to be of use on the screen."""
    say, path = page.say, filing.file_as(game.name or "-", story.story_file, story.post)

    def browse() -> None:
        import webbrowser

        # Without a desktop, Python would start a browser inside this very terminal.
        if not has_a_desktop() or not webbrowser.open(path.resolve().as_uri()):
            raise Malformed("story.no-browser", path=str(path))

    written = say("written", path=str(path))
    done = Option[Callback](say("key.done"), lambda: page.notice.tell(written))
    if path.suffix == ".html":
        options = [Option[Callback](say("story.open"), browse), done]
    else:
        options = [done, Option(say("key.copy"), lambda: page.notice.tell(_copied(page, story.post[0])))]
    ahead = [say("story.unpublished")] * (bool(game.chronicle.published) and game.history.has_news(Acted))
    return Menu(say("copy.title.story"), options, [written, *ahead])


def _copied(page: Page[Any], text: str) -> Content:
    """Copies it, and says how that went."""
    done, failed = copy(page.app, text)
    said = page.say("copy.done" if done else "copy.failed" if failed else "copy.sent", names=failed)
    return Content.styled(f"✓ {said}", "bold $success") if done else Content.styled(said, "$warning")
