"""The four panes and the command line. What its keys lead to is in `controller`."""

from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from textual import events, getters
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Input, Static

from ...core.model.combatant import Combatant
from ...core.syntax.complete import Completion
from ...core.syntax.short_names import short_names_in
from ...core.text import clean
from ...core.views.ground import BETWEEN, stops
from ...core.views.when import when
from ...saves.catalogue import standing
from ...saves.open_game import OpenGame
from ...saves.outcome import Outcome
from ..dialogs.page import Page
from ..keys import EVERY_KEY, key, keys_of
from ..panes.dice_log import DiceLog
from ..panes.pane import Pane
from ..panes.party import Party
from ..panes.queue import Queue
from ..widgets.command_line import CommandLine
from ..widgets.key_bar import FightKeys
from ..widgets.layout import QUIET, clipped, flow, quiet, wrap
from ..widgets.notice import Notice
from ..widgets.rows import Picker
from .next_step import next_step

if TYPE_CHECKING:
    from .controller import Controller

SHORT = 18  # lines; below this the panes lose a border
PREMISE = 12  # lines of the screen for each of the scene's opening
GROUND = 3  # lines at most
RECALLED = 200  # earlier commands that Up goes through


class FightScreen(Page[OpenGame]):
    BINDINGS: ClassVar[list[BindingType]] = [
        *EVERY_KEY,
        key("question_mark", "commands"),
        key("escape", "clear"),
        key("pageup", "read(-1)"),
        key("pagedown", "read(1)"),
    ]
    AUTO_FOCUS = "CommandLine"

    line = getters.query_one(CommandLine)
    log_pane = getters.query_one(DiceLog)

    def __init__(self, game: OpenGame) -> None:
        super().__init__()
        self.game, self._language = game, ""
        self._title, self._hint = Notice(id="title"), Notice(id="hint")
        self._premise, self._ground = Notice(id="premise"), Notice(id="ground")
        self._party, self._queue = Party(), Queue()

    @cached_property
    def _controller(self) -> "Controller":
        from .controller import Controller  # every dialog and reader comes with it, and the first frame needs none

        return Controller(self, self.game, self.show)

    def compose(self) -> ComposeResult:
        yield self._title
        yield self._premise
        yield self._ground
        with Horizontal(id="panes"):
            yield self._party
            yield Vertical(self._queue, DiceLog(), id="right")
        yield Notice(id="notice")
        yield self._hint
        with Horizontal(id="prompt"):
            yield Static(Content("> "))
            earlier = [did.said for did in self.game.history.done.recent[-RECALLED:]]
            yield CommandLine(lambda line: self._controller.complete(line), earlier)
        yield FightKeys()

    def on_mount(self) -> None:
        self.notice.tell(Content.styled("\n".join(map(self.say.tell, self.game.notices)), "bold $warning"))
        self.set_timer(0.2, lambda: self._controller)
        if (step := next_step(self.game.history)).command == "chronicle" and not self.game.notices:
            self.call_after_refresh(self.action_do, step.command)

    def on_screen_resume(self) -> None:
        self.redraw()

    def on_resize(self) -> None:
        self.set_class(self.size.height < SHORT, "short")
        self.redraw()

    def redraw(self) -> None:
        chronicle, say = self.game.chronicle, self.say
        self.game.say = say
        self._queue.follow(chronicle, say)
        self._party.follow(chronicle, say, self._chosen())
        self.log_pane.follow(self.game.history, say)
        rules = say("title.solo" if chronicle.on("solo") else "title.rules", preset=chronicle.rules)
        width = max(self.size.width - 2, 9)
        name = Content.styled(clean(self.game.name or ""), "bold $primary").truncate(width // 3, ellipsis=True)
        where, how = Content(when(chronicle, say)), Content(standing(chronicle, say))
        room = max(width // 3, width - name.cell_length - how.cell_length - 6)
        title = Content(" · ").join([name, where.truncate(room, ellipsis=True), how]).truncate(width, ellipsis=True)
        self._title.tell(flow([title, quiet(rules)], width, " · ")[0])
        self._draw_premise(width)
        self._draw_ground(width)
        bar = self.query_one(FightKeys)
        if (bar.keys, self._language) != (now := (keys_of(chronicle), say.language)):
            bar.keys, self._language = now
            bar.refresh()
        self._advise()
        if chronicle.on("solo"):
            self.call_after_refresh(self._advise)  # once the log knows its height

    def _chosen(self) -> Combatant | None:
        """Whose sheet is shown: the one under the cursor, else the one whom the next step is for."""
        scene = self.game.chronicle.scene
        pointed = self.focused.fighter if isinstance(self.focused, Pane) else None
        fighter = scene.combatants.get(pointed.number) if pointed else next_step(self.game.history).fighter
        return fighter or min(scene.roster, key=lambda each: each.npc, default=None)

    def _draw_premise(self, width: int) -> None:
        chronicle, room = self.game.chronicle, self.size.height // PREMISE
        lines = wrap(Content(chronicle.scene.premise if chronicle.on("solo") else ""), width)
        self._premise.tell(Content("\n").join(clipped(lines, room, width)).stylize(f"italic {QUIET}"))

    def _draw_ground(self, width: int) -> None:
        """Where room is short, the places at which nobody stands go first."""
        scene, short = self.game.chronicle.scene, short_names_in(self.game.chronicle)
        for empty in (True, False):
            lines = flow(map(Content, stops(scene, self.say, short=short, empty=empty)), width, BETWEEN)
            if len(lines) <= GROUND:
                break
        self._ground.tell(Content("\n").join(clipped(lines, GROUND, width, BETWEEN)))

    @property
    def _unread(self) -> bool:
        """A solo player has no post to read the round in."""
        chronicle = self.game.chronicle
        told_anyway = chronicle.quest and chronicle.scene.decided
        return (
            chronicle.on("solo") and chronicle.scene.phase == "between" and self.log_pane.more_below and not told_anyway
        )

    def _advise(self) -> None:
        if self.line.value:
            self._hint.tell(self._completions(self.line.completion))
        else:
            self._hint.tell(Content.styled(self._advice(), "$accent"))

    def _advice(self) -> str:
        if self.has_class("zoomed"):
            return self.say("hint.zoomed")
        if self._unread and self.focused is self.line:
            return self.say("hint.read-on")
        if isinstance(self.focused, Pane):
            return self.say("hint.pane")
        return self.say.tell(next_step(self.game.history).hint)

    def _completions(self, found: Completion) -> Content:
        if found.words and found.lines != [f"{self.line.value} "]:
            chips = [Content.styled(self.say("keycap.tab"), "bold $accent"), *map(quiet, found.words[:40])]
            return flow(chips, max(self.size.width - 2, 2))[0]
        return quiet(self.say(f"usage.{found.usage}") if found.usage and not self.notice.said else " ")

    def show(self, outcome: Outcome) -> None:
        self.notice.tell("\n".join(map(self.say.tell, outcome.notices)))
        self.redraw()

    def pasted(self, text: str) -> None:
        with self.refusing():
            self._controller.inbox.take(text)

    def on_input_changed(self) -> None:
        self._advise()

    def on_descendant_focus(self) -> None:
        self._advise()
        self.on_picker_moved()

    def on_picker_moved(self) -> None:
        self._party.choose(self._chosen())

    def on_input_submitted(self) -> None:
        self.notice.tell("")
        with self.refusing():
            if self.line.value.strip():
                with self.line.sending() as line:
                    self._controller.enter(line)
            elif self._unread:
                self.action_read(1)
            else:
                self._controller.start(*next_step(self.game.history)[1:])

    def on_key(self, event: events.Key) -> None:
        if event.key == "tab":
            self.focus_next()
        elif event.is_printable and event.character and not isinstance(self.focused, Input):
            self.set_focus(self.line)
            self.line.insert_text_at_cursor(event.character)

    def on_picker_picked(self) -> None:
        self.action_do("fighter")

    def action_clear(self) -> None:
        if self.focused is self.line and not self.has_class("zoomed"):
            self.line.clear()
        self.remove_class("zoomed")
        self.notice.tell("")
        self.set_focus(self.line)
        self._advise()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        open_now = {"read": not isinstance(self.focused, Picker), "commands": not self.line.value}
        if action == "do":  # a key of the forum and one of solo play may be the same
            return any(binding.action == f"do({parameters[0]!r})" for binding in keys_of(self.game.chronicle))
        return open_now.get(action, True)

    def action_commands(self) -> None:
        self.action_do("palette")

    def action_read(self, pages: int) -> None:
        self.log_pane.action_page(pages)
        self._advise()

    def action_dice(self) -> None:
        self.log_pane.toggle_dice()

    def action_zoom(self) -> None:
        self.toggle_class("zoomed")
        self.set_focus(self.line)
        self._advise()

    def action_games(self) -> None:
        self.dismiss(None)

    def action_do(self, name: str) -> None:
        fighter = self.focused.fighter if isinstance(self.focused, Pane) else None
        self.notice.tell("")
        with self.refusing():
            self._controller.start(name, fighter)
