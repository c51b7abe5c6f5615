"""The keys, the commands and the orders of the system in play."""

from collections.abc import Iterator
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content

from ...core.model.chronicle import Chronicle
from ...core.rules.systems import system_of
from ...core.syntax.parse import available
from ..dialogs.page import Glance
from ..keys import key, keys_of, label, word_for
from ..widgets.layout import column, wrap
from ..widgets.rows import Rows

Entry = tuple[str, str, int]  # a term, what it means, and the width of its column; 0 for a heading


class Glossary(Rows[Entry]):
    def draw(self, entry: Entry, width: int) -> list[Content]:
        term, meaning, size = entry
        if not size:
            return [*wrap(Content.styled(term, "bold $primary"), width), *wrap(Content(meaning), width)]
        return column(Content.styled(term, "$accent"), size, [Content(meaning)], width)


class HelpScreen(Glance[None]):
    BINDINGS: ClassVar[list[BindingType]] = [key("f1", "back")]

    def __init__(self, chronicle: Chronicle) -> None:
        super().__init__()
        self._chronicle, self._text = chronicle, Glossary()

    def heading(self) -> str:
        return self.say("key.help")

    def body(self) -> ComposeResult:
        yield self._text

    def on_mount(self) -> None:
        self._text.show(list(self._entries()))

    def _entries(self) -> Iterator[Entry]:
        say, verbs = self.say, system_of(self._chronicle).verbs
        yield say("help.start"), say("help.start.solo" if self._chronicle.on("solo") else "help.start.text"), 0
        yield "\n" + say("help.keys"), say("help.keys.text"), 0
        yield from (
            (f"{label(b, say):3} {word_for(b, say)}", say(f"key.{b.description}.long"), 16)
            for b in keys_of(self._chronicle)
        )
        yield "\n" + say("help.orders"), say("help.orders.text"), 0
        yield from ((say.term("verb", verb), say(f"verb.{verb}"), 15) for verb in verbs if verb != "activate")
        details = dict.fromkeys(say.term("modifier", detail) for verb in verbs.values() for detail in verb.takes)
        yield "\n" + say("help.details"), ", ".join(details), 0
        yield "\n" + say("help.commands"), say("help.commands.text"), 0
        yield from ((say(f"usage.{name}"), say(f"does.{name}"), 34) for name in (*available(self._chronicle), "plan"))
