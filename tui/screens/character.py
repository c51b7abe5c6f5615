"""A character's sheet, and the keys that it shares with the night's screen."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from ...core.engine.bench import as_they_stand, cast
from ...core.engine.experience import bought
from ...core.model.combatant import Combatant
from ...core.model.commands import Raise
from ...core.refusal import Malformed
from ...core.rules.downtime.conscience import has_humanity
from ...core.rules.downtime.prices import on_offer
from ...core.syntax.names import spoken
from ...core.syntax.write import write_chores
from ...core.views.sheet import sheet_of
from ...saves.open_game import OpenGame
from ...saves.outcome import Outcome
from ..dialogs.menu import Menu, Option
from ..dialogs.page import Dialog, Result
from ..forms.command import CommandForm
from ..forms.command_fields import Blanks, fields_of
from ..forms.fighter import FighterForm
from ..keys import key
from ..widgets.sections import Sections

TELLING = ("in-clan", "out-of-clan", "clanless", "own-gift", "other-gift")  # the tariffs that need saying
TOLD = 4  # lines of what a key has just done: the log is out of sight


class CharacterDialog(Dialog[Result]):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("x,X", "form('xp')", "xp"),
        key("r,R", "raise", "raise"),
        key("b,B", "bench", "bench"),
        key("ctrl+z", "undo"),
    ]

    def __init__(self, game: OpenGame) -> None:
        super().__init__()
        self.game = game

    @property
    def fighter(self) -> Combatant:
        raise NotImplementedError

    def redraw(self) -> None:
        raise NotImplementedError

    def shown(self, outcome: Outcome) -> None:
        self.redraw()
        told = outcome.text(self.say).split("\n")[-TOLD:] if outcome.shown else map(self.say.tell, outcome.notices)
        self.notice.tell("\n".join(told))

    def play(self, line: str) -> None:
        with self.refusing():
            self.shown(self.game.must(line))

    def play_for_them(self, command: str) -> None:
        self.play(f"{self.say.term('command', command)} {spoken(self.game.chronicle, self.fighter.number)}")

    def award_to(self) -> int:
        return self.fighter.number

    def action_form(self, command: str) -> None:
        who = self.award_to() if command == "xp" else self.fighter.number
        fields = fields_of(command, Blanks(self.game.chronicle, self.say, who))
        self.open(CommandForm(self.game, command, fields), self.shown)

    def action_raise(self) -> None:
        with self.refusing():
            self.open(purchases(self.game, self.fighter), self.play)

    def action_bench(self) -> None:
        self.play_for_them("join" if self.game.chronicle.is_benched(self.fighter.number) else "bench")

    def action_undo(self) -> None:
        self.play("undo")


def purchases(game: OpenGame, fighter: Combatant) -> Menu[str]:
    """What they can pay for, with what they already have a dot in first."""
    say, xp = game.say, fighter.sheet.xp
    quotes = [quote for quote in on_offer(game.chronicle, fighter) if (quote.cost or 0) <= xp]
    if not quotes:
        raise Malformed("raise.nothing", name=fighter.name, left=xp)
    options = (
        Option(
            say.tell(bought(quote.what, quote.rating)),
            f"{fighter.name}: {write_chores([Raise(fighter.number, quote.what, not quote.rating)], say)}",
            say(f"price.{quote.tariff}" if quote.tariff in TELLING else "price", cost=quote.cost or 0),
        )
        for quote in sorted(quotes, key=lambda quote: quote.rating == 1)
    )
    return Menu(say("raise.title", name=fighter.name, left=xp), options)


class SheetScreen(CharacterDialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("right", "turn(1)", "next-sheet", cap="← →"),
        key("left", "turn(-1)"),
        key("e,E", "edit", "edit"),
        key("c,C", "conscience", "conscience"),
    ]

    def __init__(self, game: OpenGame, who: int) -> None:
        super().__init__(game)
        self._who, self._text = who, Sections(classes="padded")

    @property
    def fighter(self) -> Combatant:
        return as_they_stand(self.game.chronicle, self._who)

    @property
    def _exists(self) -> bool:
        """An undo may take them away."""
        return self._who in self.game.chronicle.scene.combatants or self.game.chronicle.is_benched(self._who)

    def heading(self) -> str:
        return self.fighter.name if self._exists else ""

    def body(self) -> ComposeResult:
        yield self._text

    def on_mount(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        if not self._exists:
            return self.close()
        sections = sheet_of(self.game.chronicle, self.fighter, self.say)
        self._text.show(sections)
        return self.relabel()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "conscience" or (self._exists and has_humanity(self.fighter))

    def action_conscience(self) -> None:
        self.action_form("degenerate")

    def action_turn(self, by: int) -> None:
        numbers = list(dict.fromkeys([*(fighter.number for fighter in cast(self.game.chronicle)), self._who]))
        self._who = numbers[(numbers.index(self._who) + by) % len(numbers)]
        self.notice.tell("")
        self.redraw()
        self._text.action_jump(0)

    def action_edit(self) -> None:
        self.open(FighterForm(self.game, self.fighter), self.shown)
