"""The post as the players will read it, before it is published."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, ClassVar

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content

from ...core.forum.writing.document import Block, Span
from ...core.forum.writing.prose import readable
from ...core.model.events import Acted
from ...core.views.teller import Teller
from ...core.wording import Voice
from ...saves import posts
from ...saves.open_game import OpenGame
from ...saves.outcome import Outcome
from ..dialogs.menu import Menu, Option
from ..dialogs.page import Dialog, Page
from ..keys import key
from ..widgets.layout import padded, quiet
from ..widgets.rows import Paragraphs
from .copying import CopyScreen
from .writer import Writer


class DraftScreen(Dialog[Outcome]):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter", "publish", "publish"),
        key("n,N", "narrate", "narrate"),
        key("t,T", "tactics", "npc-orders"),
        key("b,B", "board", "board"),
        key("c,C,ctrl+c", "copy", "copy-draft"),
        key("ctrl+z", "undo", "undo"),
    ]

    def __init__(self, game: OpenGame, dialect: str = "") -> None:
        super().__init__()
        self._game, self._dialect = game, dialect or posts.dialect_of(game.chronicle)
        posts.dialect_named(self._dialect)  # an unknown board is refused before the dialog opens
        self._parts, self._text = list[str](), Paragraphs()

    def heading(self) -> str:
        return self.say("draft.title", board=self._dialect, parts=len(self._parts))

    def body(self) -> ComposeResult:
        yield self._text

    def on_screen_resume(self) -> None:
        self._redraw()

    def _redraw(self) -> None:
        blocks = posts.public_post(self._game.history, self.say)
        with self.refusing():
            self._parts = posts.rendered(blocks, self._game.chronicle, self._dialect, self.say)
        self._text.show([line for block in blocks for line in _read(block)])
        self.relabel()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "tactics" or any(fighter.npc for fighter in self._game.chronicle.scene.awaited)

    def _play(self, script: str) -> None:
        with self.refusing():
            self.notice.tell("\n".join(map(self.say.tell, self._game.must(script).notices)))
            self._redraw()

    def action_tactics(self) -> None:
        self._play("auto")

    def action_undo(self) -> None:
        self._play("undo")

    def action_narrate(self) -> None:
        narrate(self, self._game)

    def action_board(self) -> None:
        def chosen(dialect: str) -> None:
            self._game.must(f"set dialect {dialect}")
            self._dialect = dialect
            self._redraw()

        self.open(board_menu(self.say, self._dialect), chosen)

    def action_copy(self) -> None:
        self.open(CopyScreen(self._game, self._parts, "post"))

    def action_publish(self) -> None:
        with self.refusing():
            outcome = self._game.must(f"{self.say.term('command', 'publish')} {self._dialect}")
            self.app.switch_screen(CopyScreen(self._game, outcome.post, "publish"))


def board_menu(say: Voice, current: str) -> Menu[str]:
    names = posts.dialect_names()
    options = (Option(say.term("board", name), name) for name in names)
    return Menu(say("key.board"), options, at=names.index(current) if current in names else 0)


def _read(block: Block) -> Iterator[Content]:
    if block.heading:
        yield Content.styled(block.heading, "bold underline $primary")
    if block.title:
        yield Content.styled(block.title, "bold")
    if block.prose:
        yield Content.assemble(*((span.text, _ink(span)) for span in readable(block.prose)))
    yield from map(Content, block.lines)
    size = max((cell_len(row[0]) for row in block.rows), default=0)
    yield from (padded(Content(name), size + 2) + "  ".join(cells).rstrip() for name, *cells in block.rows)
    yield from (quiet(f"  {roll}".replace("\n▸", "").replace("\n", " ")) for roll in block.folded)
    yield Content()


def _ink(span: Span) -> str:
    inks = {"bold": span.bold or span.spoken, "italic": span.italic, "underline": span.url, span.colour: span.colour}
    return " ".join(ink for ink, wanted in inks.items() if wanted)


def narrate(page: Page[Any], game: OpenGame, then: Callable[[Outcome], object] | None = None) -> None:
    """Asks where in the post, then what."""
    say, teller = page.say, Teller(game.chronicle, page.say)
    style = game.chronicle.options.get("narration", "styled")
    actions = [teller.line(event).text for event in game.history.unpublished if isinstance(event, Acted)]

    def write(command: str) -> None:
        page.open(
            Writer(
                say("does.narrate"), f"{say('narrate.hint')} {say(f'option.narration.{style}')}", partial(told, command)
            ),
            then,
        )

    def told(command: str, text: str) -> Outcome:
        return game.must("\n".join(f"{command} {line}" for line in text.split("\n") if line.strip()))

    if not actions:
        return write("narrate")
    places = [Option(say("narrate.before", action=text), f"insert {at}") for at, text in enumerate(actions, 1)]
    return page.open(Menu(say("narrate.where"), [*places, Option(say("narrate.end"), "narrate")]), write)
