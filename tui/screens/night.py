"""Between fights: the whole cast, each with a plan for the night."""

from collections.abc import Iterable
from typing import ClassVar

from rich.cells import cell_len
from textual import events, getters
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content

from ...core import limits
from ...core.engine.bench import beaten, cast
from ...core.forum.reading.downtime import read_evenings
from ...core.forum.threads import Paste
from ...core.model.combatant import Combatant
from ...core.model.commands import Chore, Hunt, Plan
from ...core.model.message import Message
from ...core.refusal import Malformed
from ...core.rules.downtime.feeding import hunts
from ...core.rules.downtime.tables import nights
from ...core.rules.systems import system_of
from ...core.syntax.cursor import Words
from ...core.syntax.parse_downtime import read_plan
from ...core.syntax.write import write_chores
from ...core.views.evenings import Evening, evening_of
from ...core.views.sheet import standing_of
from ...core.views.when import when
from ...saves.accepting import keep_evenings, play_evenings
from ...saves.open_game import OpenGame
from ..dialogs.menu import KeyedMenu, Menu, Option
from ..dialogs.page import Glance
from ..forms.ask import Ask
from ..forms.fields import Field
from ..keys import key
from ..panes.health import track_of
from ..shell import Shell
from ..widgets.layout import column, hang, quiet
from ..widgets.notice import Notice
from ..widgets.rows import Picker
from .character import CharacterDialog, SheetScreen

SPANS = (0, 1, 2, 3, 4, 5, 6, 7, 14, 30, 60, 90, 180, limits.HUNTING_DAYS - 1)  # days
LONG_NAME = 20  # cells


class Cast(Picker[Combatant | str]):
    CLICKS = 2
    app = getters.app(Shell)

    def __init__(self, game: OpenGame) -> None:
        super().__init__()
        self._game = game

    def can_pick(self, entry: Combatant | str) -> bool:
        return not isinstance(entry, str)

    def draw_entry(self, entry: Combatant | str, width: int) -> list[Content]:
        if isinstance(entry, str):
            return [Content.styled(entry, "bold $accent")]
        chronicle, say = self._game.chronicle, self.app.say
        size = min(LONG_NAME, max(cell_len(each.name) for each in self.entries if not isinstance(each, str)))
        chips = [track_of(chronicle, entry), *map(Content, standing_of(chronicle, entry, say))]
        lines, lead = column(Content.styled(entry.name, "bold"), size, chips, width), " " * (size + 1)
        if (evening := evening_of(chronicle, entry)).plan.chores or not evening.usual:
            source = say("night.posted") if evening.text else say("night.usual") if evening.usual else ""
            plan = Content.assemble((write_chores(evening.plan.chores, say), "$accent"), " ", quiet(source))
            lines += hang(f"{lead}→ ", plan, width)
        for doubt in evening.doubts:
            lines += hang(f"{lead}? ", Content.styled(say.tell(doubt), "$warning"), width)
        return lines


class NightScreen(CharacterDialog[int], Glance[int]):
    """It plays the plans, and gives the number of days that are then to pass."""

    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter", "go", "tonight"),
        key("plus,equals_sign,right", "span(1)", "days", cap="+ −"),
        key("minus,left", "span(-1)"),
        key("h,H", "hunt", "hunt"),
        key("l,L", "line", "plan"),
        key("d,D,delete", "drop", "no-plan"),
        key("s,S", "sheet", "sheet"),
        key("p,P", "past", "past"),
    ]

    def __init__(self, game: OpenGame, remarks: Iterable[Message] = ()) -> None:
        super().__init__(game)
        self._remarks = list(remarks)
        self._warned: set[int] = set()
        self._span = 1
        self._advice, self._list = Notice(), Cast(game)

    @property
    def fighter(self) -> Combatant:
        if isinstance(fighter := self._list.current, Combatant):
            return fighter
        raise Malformed("round.nobody")

    def heading(self) -> str:
        return f"{self.say('post.downtime')} · {when(self.game.chronicle, self.say)}"

    def body(self) -> ComposeResult:
        yield self._advice
        yield self._list

    def on_mount(self) -> None:
        self.notice.tell(Content.styled("\n".join(map(self.say.tell, self._remarks)), "$warning"))

    def on_screen_resume(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        chronicle, pointed, days = self.game.chronicle, self._list.current, SPANS[self._span]
        here, benched = list[Combatant | str](), list[Combatant | str]()
        for fighter in cast(chronicle):
            (benched if chronicle.is_benched(fighter.number) else here).append(fighter)
        self._list.empty = self.say("round.nobody")
        self._list.show(rows := here + ([self.say("night.bench"), *benched] if benched else []))
        numbers = [getattr(row, "number", 0) for row in rows]
        if isinstance(pointed, Combatant) and pointed.number in numbers:
            self._list.point_at(numbers.index(pointed.number))
        advice = self.say("night.go.long" if days > 1 else "night.go" if days else "night.go.awake", days=days)
        self._advice.tell(
            Content.styled(f"{self.say('night.ends')} " * bool(chronicle.scene.round) + advice, "$accent")
        )
        self.relabel()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "past":
            return any(character.beaten_on for character in self.game.chronicle.bench)
        return action in ("back", "undo", "span", "go") or self._list.current is not None

    def on_paste(self, event: events.Paste) -> None:
        """One line, which the fight's screen would put on its command line."""
        with self.refusing():
            if not (evenings := read_evenings(Paste(event.text), self.game.chronicle)):
                raise Malformed("plan.no-slip")
            self.shown(keep_evenings(self.game, evenings).or_raise())

    def award_to(self) -> int:
        return 0

    def action_span(self, by: int) -> None:
        self._span = max(0, min(len(SPANS) - 1, self._span + by))
        self.redraw()

    def _plan(self, chores: Iterable[Chore]) -> None:
        plan, text = Plan(self.fighter.number, tuple(chores)), evening_of(self.game.chronicle, self.fighter).text
        with self.refusing():
            self.shown(keep_evenings(self.game, [Evening(plan, text)]).or_raise())

    def action_drop(self) -> None:
        self._plan(())

    def action_hunt(self) -> None:
        fighter, say = self.fighter, self.say
        chores = list(evening_of(self.game.chronicle, fighter).plan.chores)
        at = next((at for at, chore in enumerate(chores) if isinstance(chore, Hunt)), len(chores))
        before, after = chores[:at], chores[at + 1 :]
        if not hunts(fighter):
            return self.notice.refuse(say("hunt.living", name=fighter.name))
        if not system_of(self.game.chronicle).rolls_dice:
            return self._plan(before + after if chores[at:] else [*chores, Hunt(fighter.number)])
        options = [
            Option(
                say(f"hunting.{ground}"),
                [*before, Hunt(fighter.number, fighter.last_hunt.traits, difficulty), *after],
                say("hunting.difficulty", difficulty=difficulty),
            )
            for ground, difficulty in nights().grounds.items()
        ]
        options.append(Option(say("hunting.none"), before + after))
        return self.open(KeyedMenu(say("hunting.title", name=fighter.name), options), self._plan)

    def action_line(self) -> None:
        fighter, say = self.fighter, self.say

        def typed(values: dict[str, str]) -> tuple[Chore, ...]:
            words = Words(values["plan"] or write_chores(()), self.game.chronicle)
            plan = read_plan(words, fighter.number)
            words.finish()
            return plan.chores

        field = Field(
            "plan", say("key.plan"), None, write_chores(evening_of(self.game.chronicle, fighter).plan.chores, say)
        )
        self.open(Ask(fighter.name, [field], typed, say("usage.plan").partition(":")[2].strip()), self._plan)

    def action_sheet(self) -> None:
        self.open(SheetScreen(self.game, self.fighter.number))

    def on_picker_picked(self) -> None:
        self.action_sheet()

    def action_past(self) -> None:
        chronicle, say = self.game.chronicle, self.say
        past = sorted(beaten(chronicle), key=lambda fighter: (fighter.state == "dead", -fighter.number))
        options = (Option(f.name, f.number, ", ".join(standing_of(chronicle, f, say)[:2])) for f in past)
        self.open(Menu(say("night.past"), options), lambda who: self.open(SheetScreen(self.game, who)))

    def action_go(self) -> None:
        rows = [
            (at, evening_of(self.game.chronicle, row))
            for at, row in enumerate(self._list.entries)
            if not isinstance(row, str)
        ]
        if doubtful := {each.plan.who: at for at, each in rows if each.doubts and each.plan.who not in self._warned}:
            self._warned.update(doubtful)
            self._list.point_at(min(doubtful.values()))
            return self.notice.tell(self.say("night.doubt"))
        with self.refusing():
            play_evenings(self.game, [evening for _, evening in rows]).or_raise()
            self.close(SPANS[self._span])
        return None
