"""A solo chronicle between its fights: where it stands, the story, and the choices."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content

from ...core.engine.history import History, ends_a_scene
from ...core.model import keys
from ...core.model.events import Acted, Noted
from ...core.model.quest import Choice
from ...core.rules.systems import system_of
from ...core.solo.quest.offers import Offer, offers
from ...core.solo.quest.standing import hero_of, quest_of
from ...core.solo.quest.telling import condition, facing, progress
from ...core.views.last_throw import last_throw
from ...core.wording import Voice
from ...saves.open_game import OpenGame
from ..dialogs.page import Dialog
from ..keys import DIGITS, key
from ..panes.dice_log import DiceLog
from ..panes.health import track_of
from ..widgets.layout import flow, hang, quiet
from ..widgets.notice import Notice
from ..widgets.rows import END, Picker
from .character import SheetScreen
from .copying import story_menu
from .oracle import OracleScreen
from .pickers import journal, sign_menu


class Offers(Picker[tuple[int, Offer]]):
    def draw_entry(self, entry: tuple[int, Offer], width: int) -> list[Content]:
        number, offer = entry
        label, notes = Content.styled(offer.label, "bold"), quiet(" · ".join(offer.notes))
        if len(label) + len(notes) + 4 <= width or not notes:
            return hang(f"{number} ", Content("  ").join([label, notes]).rstrip(), width)
        return [*hang(f"{number} ", label, width), *hang("    ", notes, width)]


class Story(DiceLog, can_focus=False):
    """The log without its bookkeeping. The choices follow from its end, so that stays in view."""

    TITLES = ("pane.story.open", "pane.story.folded")

    def follow(self, history: History, say: Voice) -> None:
        super().follow(history, say)
        self.action_jump(END)

    def on_resize(self) -> None:
        self.top = (END, 0)

    def draw_event(self, entry: int, width: int) -> list[Content]:
        event = self._log_events[entry]
        if isinstance(event, Acted) and event.message.key == keys.QUEST_SCENE:
            return [Content(), Content.styled(str(event.message.args["title"]), "bold $accent")]
        idle = (
            isinstance(event, Noted) and event.audience == "gm" and not event.message.key.startswith(("oracle", "note"))
        )
        return [] if idle or ends_a_scene(event) else super().draw_event(entry, width)


class QuestScreen(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter", "choose", "choose"),
        *(key(digit, f"take({at})") for at, digit in enumerate(DIGITS)),
        key("w,W,v,V", "will", "will"),
        key("o,O,f3", "oracle", "oracle"),
        key("s,S", "sheet", "sheet"),
        key("j,J,f7", "journal", "journal"),
        key("ctrl+z", "play('undo')", "undo"),
        key("ctrl+y", "play('redo')"),
        key("ctrl+d", "dice"),
        key("pageup", "read(-1)"),
        key("pagedown", "read(1)"),
    ]
    AUTO_FOCUS = "Offers"

    def __init__(self, game: OpenGame) -> None:
        super().__init__()
        self._game, self._willed = game, False
        self._standing, self._story, self._facing, self._offers = Notice(), Story(), Notice(), Offers()

    def heading(self) -> str:
        quest = self._game.chronicle.quest
        return f"{self._game.chronicle[quest.hero].name} · {quest.goal.title}" if quest else ""

    def body(self) -> ComposeResult:
        yield from (self._standing, self._story, self._facing, self._offers)

    def on_screen_resume(self) -> None:
        self._redraw()

    def on_resize(self) -> None:
        self._redraw()

    def _redraw(self) -> None:
        chronicle, say = self._game.chronicle, self.say
        if chronicle.quest is None or chronicle.scene.fighting:
            return self.close()
        width, track = max(9, min(self.size.width, 130) - 4), track_of(chronicle, chronicle[chronicle.quest.hero])
        night, *rest = progress(chronicle, say)
        lines = flow([Content.styled(night, "bold $primary"), *map(Content, rest)], width, " · ")
        health, *pools = condition(chronicle, say)
        lines += flow([Content.assemble(track, " ", health), *map(Content, pools)], width, " · ")
        self._standing.tell(Content("\n").join(lines))
        self._facing.tell(Content.styled(facing(chronicle, say), "$warning"))
        self._story.follow(self._game.history, say)
        with self.refusing():
            self._offers.empty = say("quest.over")
            self._offers.show(list(enumerate(offers(chronicle, say, willed=self._willed), 1)))
        return self.relabel()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "will" or any(offer.may_will for _, offer in self._offers.entries)

    def action_play(self, script: str) -> None:
        self.notice.tell("")
        with self.refusing():
            outcome = self._game.must(script)
            self.notice.tell(
                "\n".join(map(self.say.tell, outcome.notices + last_throw(self._game.chronicle, outcome.events)))
            )
            self._willed, self._offers.cursor = False, 0
            if outcome.story_file:
                self.open(story_menu(self, self._game, outcome), lambda callback: callback())
        self._redraw()

    def action_take(self, at: int) -> None:
        if at >= len(self._offers.entries):
            return
        (number, offer), say, chronicle = self._offers.entries[at], self.say, self._game.chronicle
        willed = say.term("modifier", "willpower") * (self._willed and offer.may_will)
        line = f"{say.term('command', 'choose')} {number} {willed}".strip()
        if isinstance(offer.what, Choice) and offer.what.roll and not system_of(chronicle).rolls_dice:
            menu = sign_menu(chronicle, hero_of(chronicle), say, [offer.label], lambda throw: (throw, line))
            self.open(menu, self._throw)
        else:
            self.action_play(line)

    def _throw(self, lines: tuple[str, str]) -> None:
        self.action_play("\n".join(lines))

    def action_choose(self) -> None:
        self.action_take(self._offers.cursor)

    def on_picker_picked(self) -> None:
        self.action_choose()

    def action_will(self) -> None:
        self._willed ^= True
        self.notice.tell(Content.styled(self.say("quest.willed") * self._willed, "$accent"))
        self._redraw()

    def action_oracle(self) -> None:
        self.open(OracleScreen(self._game))

    def action_sheet(self) -> None:
        self.open(SheetScreen(self._game, quest_of(self._game.chronicle).hero))

    def action_journal(self) -> None:
        self.open(journal(self.say), self.action_play)

    def action_dice(self) -> None:
        self._story.toggle_dice()
        self._story.action_jump(END)

    def action_read(self, pages: int) -> None:
        self._story.action_page(pages)
