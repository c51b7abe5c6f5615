"""The oracle, and the threads of the story."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content

from ...core.solo.oracle import LIKELIHOODS, open_threads
from ...saves.open_game import OpenGame
from ..dialogs.menu import Menu, Option
from ..dialogs.page import Dialog
from ..forms.ask import Ask
from ..forms.fields import Field
from ..keys import key
from ..widgets.layout import quiet
from ..widgets.line import Line
from ..widgets.notice import Notice
from ..widgets.rows import END, Paragraphs


class OracleScreen(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter", "ask", "ask"),
        key("up", "lean(1)", "likelihood", cap="↑ ↓"),
        key("down", "lean(-1)"),
        key("ctrl+e", "draw('twist')", "twist"),
        key("ctrl+n", "draw('name')", "name"),
        key("ctrl+t", "write('thread')", "thread"),
        key("ctrl+r", "tie_off", "tie-off"),
        key("ctrl+w", "write('narrate')", "write"),
        key("f3", "back"),
    ]
    AUTO_FOCUS = "Line"

    def __init__(self, game: OpenGame) -> None:
        super().__init__(classes="small")
        self._game, self._likelihood, self._said = game, len(LIKELIHOODS) // 2, list[Content]()
        self._threads, self._answers, self._odds, self._line = (
            Notice(),
            Paragraphs(classes="preamble"),
            Notice(),
            Line(),
        )

    def heading(self) -> str:
        return self.say("key.oracle")

    def body(self) -> ComposeResult:
        yield from (self._threads, self._answers, self._odds, self._line)

    def on_mount(self) -> None:
        self._redraw()

    def _redraw(self) -> None:
        say, threads = self.say, tuple(open_threads(self._game.chronicle))
        name, chance = list(LIKELIHOODS.items())[self._likelihood]
        self._threads.tell(quiet(say("thread.open", threads=" · ".join(threads)) if threads else ""))
        self._answers.show(self._said)
        self._answers.action_jump(END)
        self._odds.tell(
            Content.styled(say("oracle.prompt", likelihood=name, chance=say.percent(chance / 100)), "$accent")
        )
        self.relabel()

    def _play(self, command: str, words: str = "") -> None:
        self.notice.tell("")
        with self.refusing():
            told = self._game.must(f"{self.say.term('command', command)} {words}").text(self.say)
            self._said += map(Content, told.split("\n"))
            self._line.clear()
        self._redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "tie_off" or bool(self._game.chronicle.threads)

    def action_ask(self) -> None:
        likelihood = self.say.term("likelihood", list(LIKELIHOODS)[self._likelihood])
        self._play("oracle", f"{likelihood} {self._line.value.strip() or '?'}")

    def action_lean(self, by: int) -> None:
        self._likelihood = max(0, min(len(LIKELIHOODS) - 1, self._likelihood + by))
        self._redraw()

    def action_draw(self, command: str) -> None:
        self._play(command)

    def action_write(self, command: str) -> None:
        field = Field("text", self.say("field.text"), None, self._line.value, needed=True)
        self.open(
            Ask(self.say("key.write" if command == "narrate" else "key.thread"), [field], lambda given: given["text"]),
            lambda text: self._play(command, text),
        )

    def action_tie_off(self) -> None:
        close, threads = self.say.term("word", "close"), enumerate(self._game.chronicle.threads, 1)
        menu = Menu(self.say("key.tie-off"), (Option(thread, f"{close} {at}") for at, thread in threads))
        self.open(menu, lambda words: self._play("thread", words))
