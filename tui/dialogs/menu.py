"""A choice from a list. Typing narrows it."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content

from ...core.text import fold
from ..keys import key
from ..widgets.layout import column, hang, quiet, wrap
from ..widgets.rows import Paragraphs, Picker
from .page import Glance

Value = TypeVar("Value")
Callback: TypeAlias = Callable[[], object]


class Option(NamedTuple, Generic[Value]):
    label: str
    value: Value
    note: str = ""


def _chips(note: str) -> list[Content]:
    """A note breaks between its parts."""
    return [quiet(part) for part in re.split(r" (?=· )", note)]


class Options(Picker[Option[Value]]):
    SHARE = 0.75  # of the width, past which a label has a line to itself
    _size_of_labels = 0

    def show(self, entries: Sequence[Option[Value]]) -> None:
        self._size_of_labels = max((cell_len(option.label) for option in entries if option.note), default=0) + 1
        super().show(entries)

    def draw_entry(self, entry: Option[Value], width: int) -> list[Content]:
        if not entry.note:
            return wrap(Content(entry.label), width)
        return column(Content(entry.label), self._size_of_labels, _chips(entry.note), width, " ", share=self.SHARE)


class Described(Options[Value]):
    def draw_entry(self, entry: Option[Value], width: int) -> list[Content]:
        return [*wrap(Content.styled(entry.label, "bold"), width), *hang(Content("  "), quiet(entry.note), width)]


class Menu(Glance[Value]):
    BINDINGS: ClassVar[list[BindingType]] = [key("enter", "choose", "choose"), key("backspace", "erase")]
    AUTO_FOCUS = "Options"

    def __init__(
        self, title: str, options: Iterable[Option[Value]], text: Iterable[str] = (), at: int = 0, *, long: bool = False
    ) -> None:
        """With `long`, it fills the screen, and each note is a paragraph under its label."""
        self._heading, self._options, self._text = title, list(options), list(text)
        super().__init__(classes=None if long else "small told" if len(self._text) > 2 else "small")
        self._typed, self._list = "", Described[Value]() if long else Options[Value]()
        self._list.cursor = at

    def heading(self) -> str:
        return f"{self._heading} › {self._typed}" if self._typed else self._heading

    def body(self) -> ComposeResult:
        if self._text:
            yield (text := Paragraphs(classes="preamble"))
            text.show(list(map(Content, self._text)))
        yield self._list

    def on_mount(self) -> None:
        self._list.empty = self.say("menu.nothing")
        self._list.show(self._options)
        if len(self._options) > 8:
            self.notice.tell(quiet(self.say("menu.type")))

    def on_key(self, event: events.Key) -> None:
        if event.is_printable and event.character:
            self._narrow(self._typed + event.character)

    def action_erase(self) -> None:
        self._narrow(self._typed[:-1])

    def _narrow(self, typed: str) -> None:
        self._typed, start = typed, fold(typed)
        kept = [o for o in self._options if all(word in fold(f"{o.label} {o.note}") for word in start.split())]

        def distance(option: Option[Value]) -> tuple[bool, ...]:
            texts = [fold(option.label), *([fold(option.note)] if option.note else [])]
            opens, has_the_word = any(text.startswith(start) for text in texts), f" {start}" in f" {texts[0]}"
            return start not in texts, not opens, not has_the_word, start not in texts[0]

        self._list.show(sorted(kept, key=distance))
        self._list.point_at(0)
        self.relabel()

    def action_choose(self) -> None:
        if option := self._list.current:
            self.close(option.value)

    def on_picker_picked(self) -> None:
        self.action_choose()


class KeyedMenu(Menu[Value]):
    """A short one, where a digit is enough."""

    BINDINGS: ClassVar[list[BindingType]] = [key(str(at), f"take({at})") for at in range(1, 10)]

    def __init__(self, title: str, options: Iterable[Option[Value]], text: Iterable[str] = ()) -> None:
        super().__init__(title, (o._replace(label=f"{at}  {o.label}") for at, o in enumerate(options, 1)), text)

    def _narrow(self, typed: str) -> None:
        pass

    def action_take(self, at: int) -> None:
        if at <= len(self._options):
            self.close(self._options[at - 1].value)
