"""The rows of a form: a choice or a text, one line each."""

from collections.abc import Iterable, Sequence
from time import monotonic
from typing import ClassVar, NamedTuple

from rich.cells import cell_len
from textual import events, getters
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Static

from ...core.text import fold
from ...core.wording import Voice
from ..dialogs.menu import Menu, Option
from ..keys import key
from ..shell import Shell
from ..widgets.layout import hang, padded, quiet
from ..widgets.line import Line

NONE = Option("—", "")
PAUSE = 1  # seconds after which typing starts a new word


class Field(NamedTuple):
    key: str
    label: str
    options: Sequence[Option[str]] | None = None  # None for free text
    value: str = ""
    pattern: str = "{}"  # how a command writes it
    needed: bool = False


def terms(say: Voice, glossary: str, keys: Iterable[str]) -> list[Option[str]]:
    return [Option(say.term(glossary, term), term) if term else NONE for term in dict.fromkeys(keys)]


def numbers(least: int, most: int, *, zero: bool = True) -> list[Option[str]]:
    """Without `zero`, 0 stands for leaving it out."""
    signed = "+" if least < 0 else ""
    return [Option(f"{n:{signed}}", str(n)) if n or zero else NONE for n in range(least, most + 1)]


def switch(say: Voice, on: str = "on") -> list[Option[str]]:
    return [NONE, Option(say.term("word", "yes"), on)]


class Choice(Widget, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("left", "turn(-1)"),
        key("right", "turn(1)", "change"),
        key("space", "list", "list"),
    ]

    class Changed(Message):
        pass

    app = getters.app(Shell)

    def __init__(self, field: Field, label_size: int) -> None:
        super().__init__()
        self.key, self._label = field.key, padded(quiet(field.label), label_size)
        self._typed, self._typed_at, self._at = "", 0.0, 0
        self.offer(field.options or [NONE], field.value)

    @property
    def value(self) -> str:
        return self.options[self._at].value

    def offer(self, options: Sequence[Option[str]], value: str) -> None:
        """A value that is not among the options is added to them, so that opening a form loses nothing."""
        self.options = list(options)
        if value and all(option.value != value for option in options):
            self.options.append(Option(value, value))
        self._at = next((at for at, option in enumerate(self.options) if option.value == value), 0)
        self.refresh(layout=True)

    def _choose(self, at: int | None) -> None:
        if at is not None:
            self._at = at % len(self.options)
            self.refresh(layout=True)
            self.post_message(self.Changed())

    def action_turn(self, by: int) -> None:
        self._typed = ""
        self._choose(self._at + by)

    def action_list(self) -> None:
        if len(self.options) <= 2:
            return self.action_turn(1)
        options = (Option(option.label, at, option.note) for at, option in enumerate(self.options))
        self.app.push_screen(Menu(self._label.plain.strip(), options, at=self._at), self._choose)
        return None

    def on_click(self) -> None:
        self.action_list()

    def forget_typing(self) -> None:
        self._typed = ""

    def on_blur(self) -> None:
        self.forget_typing()

    @property
    def _typing(self) -> bool:
        return bool(self._typed) and monotonic() - self._typed_at < PAUSE

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "list" or not self._typing or self._typed.isdigit()

    def on_key(self, event: events.Key) -> None:
        if event.key in ("backspace", "delete"):
            self._typed = ""
            self._choose(next((at for at, option in enumerate(self.options) if option.value in ("", "0")), None))
        elif event.is_printable and event.character:
            self._typed, self._typed_at = self._typed * self._typing + fold(event.character), monotonic()
            self._choose(self._find(self._typed))

    def _find(self, typed: str) -> int | None:
        """The option that is this, else starts with it, else has a word that does."""
        labels = [f" {fold(option.label).lstrip('+')}\n" for option in self.options]
        fitting = [at for at, label in enumerate(labels) if f" {typed}" in label]
        return min(
            fitting, key=lambda at: (labels[at].strip() != typed, labels[at].index(f" {typed}") > 0), default=None
        )

    def _lines(self, width: int) -> list[Content]:
        label = Content(self.options[self._at].label)
        left, right = ("◂ ", " ▸") if self.has_focus else ("  ", "")
        lines = hang(self._label + Content.styled(left, "bold $primary"), label, width - 2)
        return [*lines[:-1], lines[-1] + Content.styled(right, "bold $primary")]

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines(width))

    def render(self) -> Content:
        return Content("\n").join(self._lines(self.size.width))


class Text(Horizontal):
    def __init__(self, field: Field, label_size: int) -> None:
        super().__init__()
        self.key, self._label = field.key, padded(quiet(field.label), label_size + 2)
        self.line = Line(field.value)

    @property
    def value(self) -> str:
        return self.line.value.strip()

    def compose(self) -> ComposeResult:
        yield Static(self._label)
        yield self.line


def rows_for(fields: Sequence[Field]) -> list[Choice | Text]:
    size = 1 + max(cell_len(field.label) for field in fields)
    return [(Text if field.options is None else Choice)(field, size) for field in fields]
