"""The keys of a screen, in the user's language. Each can be clicked."""

from textual import events, getters
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Size
from textual.style import Style
from textual.widget import Widget

from ..keys import FIGHT, label
from ..shell import Shell
from .layout import flow

ROOMY = 90  # columns


class KeyBar(Widget):
    """Takes as many lines as it needs."""

    app = getters.app(Shell)

    def bindings(self) -> list[Binding]:
        """Those that are open now. Textual's own list would let a list's Enter hide the screen's."""
        screen = self.screen
        own = (binding for kind in type(screen).__mro__ for binding in vars(kind).get("BINDINGS", ()))
        shown = [b for b in own if b.show and screen.check_action(b.action.partition("(")[0], ())]
        shown += [b for b in getattr(screen.focused, "BINDINGS", ()) if b.show]
        shown = [b for b in shown if b is next(other for other in shown if other.key == b.key)]  # a subclass's own
        return sorted(shown, key=lambda binding: binding.key == "escape")

    def chip(self, binding: Binding) -> Content:
        say = self.app.say
        chip = Content.assemble((label(binding, say), "bold $accent"), " ", say(f"key.{binding.description}"))
        return chip.stylize(Style.from_meta({"key": binding.key.partition(",")[0]}))

    def lines(self, width: int) -> list[Content]:
        return flow(map(self.chip, self.bindings()), width)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.lines(width))

    def render(self) -> Content:
        return Content("\n").join(self.lines(self.size.width))

    def on_click(self, event: events.Click) -> None:
        if pressed := event.style.meta.get("key"):
            self.app.simulate_key(pressed)


class FightKeys(KeyBar):
    """One line: the keys that do not fit are left to the help."""

    keys: tuple[Binding, ...] = FIGHT

    def lines(self, width: int) -> list[Content]:
        kept, gap = list(self.keys), "  " if width >= ROOMY else " "
        while len(kept) > 1 and len(flow(map(self.chip, kept), width, gap)) > 1:
            kept.pop()
        kept.sort(key=lambda binding: binding.key if binding.key.startswith("f") else "z")
        return flow(map(self.chip, kept), width, gap)[:1]
