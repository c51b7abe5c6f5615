"""Where each key, typed command and paste leads."""

from collections.abc import Callable
from functools import partial

from textual.binding import Binding

from ...core import limits
from ...core.engine.bench import as_they_stand
from ...core.engine.declaring import must_be_in_a_round
from ...core.engine.stand_ins import missing
from ...core.forum.pastes import holds_a_slip
from ...core.forum.reading.downtime import read_evenings
from ...core.forum.threads import Paste
from ...core.model.combatant import Combatant
from ...core.model.requests import (
    Adventure,
    Choose,
    Encounter,
    Help,
    Import,
    ListPowers,
    PublicPost,
    Read,
    ShowCast,
    ShowSheet,
    Simulate,
    Thread,
    WholeLog,
)
from ...core.refusal import Illegal, Malformed
from ...core.rules.systems import system_of
from ...core.solo.fights import fights_for
from ...core.solo.templates import templates
from ...core.syntax.complete import Completion, complete
from ...core.syntax.cursor import Words
from ...core.syntax.parse import available
from ...core.views.audience import Onlooker
from ...core.wording import GLOSSARY, Voice
from ...saves import library, posts
from ...saves.dropping import dropped, path_of
from ...saves.files import must_be_readable, read_sheet_file, read_text
from ...saves.open_game import OpenGame
from ...saves.outcome import Outcome
from ...saves.own_files import parse_line
from ..dialogs.menu import Callback, Menu, Option
from ..dialogs.page import Page
from ..forms.ask import Ask
from ..forms.command import CommandForm
from ..forms.command_fields import Blanks, fields_of, line_of
from ..forms.fighter import FighterForm
from ..forms.ground import GroundForm
from ..forms.order import OrderForm
from ..keys import keys_of, typed_key
from ..screens.copying import CopyScreen, earlier_posts, story_menu
from ..screens.draft import DraftScreen, narrate
from ..screens.help import HelpScreen
from ..screens.settings import SettingsScreen
from ..screens.simulation import SimulationScreen
from ..screens.writer import PasteBox
from . import alone, downtime, menus, power_menus
from .inbox import Inbox
from .next_step import sample_posts

SIMULATED = 1000  # fights, unless the GM types a number


class Controller:
    def __init__(self, page: Page[OpenGame], game: OpenGame, show: Callable[[Outcome], None]) -> None:
        self.page, self.game, self._show = page, game, show
        self.inbox = Inbox(page, game, self.shown, partial(downtime.open_the_night, self))

    @property
    def say(self) -> Voice:
        return self.page.say

    def complete(self, line: str) -> Completion:
        return complete(line, self.game.chronicle, self.say, self._first_words)

    def _first_words(self, command: str) -> list[str]:
        say, system = self.say, system_of(self.game.chronicle)
        if command == "add":
            return [*library.names(), *(say.term("template", name) for name in templates(system.name))]
        if command == "join":
            return [character.name for character in self.game.chronicle.bench][::-1]
        if command == "scene":
            return [say.term("scene", name) for name in fights_for(system)]
        formats = [*GLOSSARY["format"]] if command == "log" else []
        return formats + posts.dialect_names() if command in ("post", "publish", "log", "notes", "guide") else []

    def play(self, script: str) -> None:
        self.shown(self.game.must(script, attended=True))

    def answer(self, line: str, then: Callback | None) -> None:
        """`then` takes up whatever the question broke into."""
        if then is None:
            return self.play(line)
        self._show(self.game.must(line, attended=True))
        then()
        return None

    def shown(self, outcome: Outcome) -> None:
        self._show(outcome)
        if outcome.story_file:
            self.offer(story_menu(self.page, self.game, outcome))
        elif outcome.post:
            self.page.open(CopyScreen(self.game, outcome.post, outcome.post_kind, outcome.readers))
        elif self.game.chronicle.scene.question and outcome.events:
            self.start("answer")
        elif self.game.chronicle.scene.rulings and outcome.events:
            self.start("outcome")

    def enter(self, line: str) -> None:
        """A typed line. A command word alone opens its form."""
        chronicle = self.game.chronicle
        try:
            parsed = parse_line(line, chronicle)
        except Malformed:
            if binding := typed_key(line, keys_of(chronicle)):
                return self.press(binding)
            if dropped(line):
                return self.inbox.take(line)
            # A paste of one line lands on the command line.
            if holds_a_slip(line, chronicle) or read_evenings(Paste(line), chronicle):
                return self.inbox.as_posts(Paste(line))
            words = Words(line[:100], chronicle)
            if (command := words.term("command")) and not words.next:
                return self.start(command)
            words.at = 0
            if words.says("order", "shortcut") and (who := words.name()) and not words.next:
                return self.start("orders", chronicle[who])
            words.at = 0
            if chronicle.strict and (absent := missing(chronicle)) and (words.term("verb") or words.power()):
                return self.play(f"{absent[0].name}: {line}")  # it can only be their turn
            raise
        match parsed:
            case PublicPost(dialect):
                self._draft(dialect)
            case Read(path, who):
                self.inbox.as_posts(Paste(read_text(path_of(path), limits.PAGE), author=who))
            case Import(path):
                self.inbox.as_sheets(read_sheet_file(path_of(path)), request=parsed)
            case Simulate(fights):
                self.page.open(SimulationScreen(self.game.chronicle, fights))
            case ListPowers(who):
                self.offer(power_menus.powers(self, who))
            case ShowSheet(who):
                self.start("sheet", as_they_stand(chronicle, who))
            case WholeLog(""):  # it holds every secret, so it is not copied unasked
                self.start("log")
            case ShowCast():
                self.start("cast")
            case Encounter():
                alone.build(self, line)
            case Adventure(anew=False):
                self.start("chronicle")
            case Adventure() | Choose():
                self.play(line)
                if not self.game.chronicle.scene.fighting:
                    self.start("chronicle")
            case Thread("", 0):
                self.start("consult")
            case Help():
                self.start("help")
            case _:
                try:
                    self.play(line)
                except Illegal as refusal:
                    raise Malformed("hint.overrule", reason=refusal.message) from None
        return None

    def press(self, binding: Binding) -> None:
        self.page.call_later(self.page.run_action, binding.action)

    def offer(self, menu: menus.CallbackMenu) -> None:
        self.page.open(menu, lambda callback: callback())

    def start(self, name: str, fighter: Combatant | None = None) -> None:
        """A command by its name, or one of the screen's own: it asks for what it needs, then acts."""
        page, game, say = self.page, self.game, self.say
        match name:
            case "orders" | "standing" | "change" | "odds" | "edit":
                self._for_someone(name, fighter)
            case "fighter" if fighter:
                self.offer(menus.about(self, fighter))
            case "palette" | "fighter":
                self.offer(menus.palette(self, fighter))
            case "add":
                self.offer(menus.newcomers(self))
            case "answer":
                self.offer(alone.signs(self) if game.chronicle.scene.awaits_a_sign else menus.question(self))
            case "outcome":
                self.offer(power_menus.ruling(self))
            case "powers":
                self.offer(power_menus.powers(self, fighter.number if fighter else 0))
            case "define":
                self.offer(power_menus.definitions(self))
            case "all":
                must_be_in_a_round(game.chronicle)
                self.offer(power_menus.groups(self))
            case "cast" if game.chronicle.quest and not game.chronicle.quest.ending:
                alone.open_the_chronicle(self)
            case _ if name in alone.WAYS:
                alone.WAYS[name](self)
            case "cast":
                downtime.open_the_night(self)
            case "sheet" | "raise" | "join":
                downtime.for_someone(self, name, fighter)
            case "summary":
                self.offer(menus.aftermath(self))
            case "new-fighter":
                page.open(FighterForm(game), self.shown)
            case "place":
                page.open(GroundForm(game), self.shown)
            case "paste":
                page.open(PasteBox(say("paste.title"), say("paste.hint")), self.inbox.take)
            case "sample":
                self.inbox.as_posts(Paste(sample_posts(game.history)))
            case "resolve" | "step" | "turn":
                self._resolve(name)
            case "begin":
                self.play("round")
                if game.chronicle.on("solo") and missing(game.chronicle):
                    self.start("orders")
            case "wind-up":
                menus.end_the_scene(self)
            case "post":
                self._draft()
            case "last-post":
                self.offer(earlier_posts(page, game))
            case "narrate" | "insert":
                narrate(page, game, self.shown)
            case "set" | "rules":
                page.open(SettingsScreen(game))
            case "simulate":
                page.open(SimulationScreen(game.chronicle, SIMULATED))
            case "help":
                page.open(HelpScreen(game.chronicle))
            case _:
                self._plain(name, fighter)

    def _plain(self, name: str, fighter: Combatant | None) -> None:
        say = self.say
        fields = fields_of(name, Blanks(self.game.chronicle, say, fighter.number if fighter else 0))
        if name in ("auto", "bench", "card") and fighter:
            self.play(f"{say.term('command', name)} {fighter.name}")
        elif not fields:
            self.play(say.term("command", name))
        elif name in ("read", "import"):
            ask = Ask(say(f"does.{name}"), fields, lambda values: _readable(line_of(name, fields, values, say), values))
            self.page.open(ask, self.enter)
        else:
            self.page.open(CommandForm(self.game, name, fields), self.shown)

    def _for_someone(self, name: str, fighter: Combatant | None) -> None:
        chronicle, scene = self.game.chronicle, self.game.chronicle.scene
        if not scene.roster:
            raise Malformed("round.nobody")
        if name in ("orders", "change"):
            must_be_in_a_round(chronicle)
        if name == "orders":
            fighter = fighter or next(iter(missing(chronicle)), None)
            too_late = scene.phase == "resolving" and (fighter is None or fighter.declared)
            name = "change" if too_late and "change" in available(chronicle) else name
        if fighter is None:
            options = (Option(each.name, each) for each in scene.roster)
            self.page.open(Menu(self.say(f"does.{name}"), options), partial(self._for_someone, name))
        else:
            form = FighterForm(self.game, fighter) if name == "edit" else OrderForm(self.game, fighter, name)
            self.page.open(form, self.shown)

    def _resolve(self, name: str, *, resolving: bool = False) -> None:
        """`turn` goes on to the next round and the draft of the post."""
        chronicle = self.game.chronicle
        if chronicle.scene.awaits_a_sign:
            return self.start("answer") if name == "step" else self.play("resolve")
        if chronicle.scene.question or chronicle.scene.rulings:
            menu = menus.question if chronicle.scene.question else power_menus.ruling
            return self.offer(menu(self, partial(self._resolve, name, resolving=True) if name == "turn" else None))
        if absent := missing(chronicle):
            return self.offer(menus.absent(self, absent, name))
        if name == "step" and chronicle.on("solo"):
            return alone.step(self)
        if name != "turn":
            return self.play(self.say.term("command", name))
        under_way = chronicle.scene.phase != "between"
        self._show(self.game.must("resolve" if under_way else "", attended=True))
        chronicle, resolving = self.game.chronicle, resolving or under_way
        if chronicle.scene.question or chronicle.scene.rulings:
            return self._resolve("turn")
        # To go straight on would tell the players that someone is hiding. The next press does go on.
        looks_over = resolving and Onlooker(chronicle, self.say).looks_over(self.game.history.this_round)
        if not chronicle.scene.decided and not looks_over:
            self.play("round")
        return None if self.game.chronicle.on("solo") else self._draft()

    def _draft(self, dialect: str = "") -> None:
        if self.game.history.unpublished or not self.game.chronicle.published or dialect:
            self.page.open(DraftScreen(self.game, dialect), self.shown)
        else:
            self._copy_again()

    def _copy_again(self) -> None:
        parts = next(did.post for did in reversed(self.game.history.done) if did.post)
        self.page.open(CopyScreen(self.game, list(parts), "publish"))


def _readable(line: str, values: dict[str, str]) -> str:
    must_be_readable(path_of(values["file"]))
    return line
