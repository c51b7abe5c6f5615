"""One line of typing."""

from dataclasses import replace
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Size
from textual.reactive import Reactive
from textual.widgets import Input

from ...core import limits
from ...core.text import clean


class Line(Input):
    # Otherwise letters that are typed ahead would overtake Backspace and the arrows.
    BINDINGS: ClassVar[list[BindingType]] = [
        replace(binding, priority=True) for binding in Input.BINDINGS if isinstance(binding, Binding)
    ]

    # Its width never follows its text, so typing need not lay the screen out again.
    virtual_size = Reactive(Size(0, 0), layout=False)

    def __init__(self, value: str = "") -> None:
        super().__init__(value, compact=True, select_on_focus=False)
        self.cursor_blink = False

    def write(self, text: str) -> None:
        self.value = text
        self.cursor_position = len(text)

    def on_paste(self, event: events.Paste) -> None:
        event.text = " ".join(clean(event.text[: limits.LINE + 1]).split())
