"""The games, each with its round and who is awaited."""

from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar, TypeAlias

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical
from textual.content import Content

from ...core.model.message import Message
from ...core.rules.systems import PRESETS
from ...core.text import clean
from ...saves import catalogue, posts, starting
from ...saves.open_game import OpenGame
from ...saves.shelf import games
from ..dialogs.menu import Menu, Option, Options
from ..dialogs.page import Page
from ..forms.ask import Ask
from ..forms.fields import Field, terms
from ..keys import key
from ..widgets.key_bar import KeyBar
from ..widgets.layout import quiet
from ..widgets.notice import Notice
from .settings import SettingsScreen

Way: TypeAlias = str | Callable[[], None]  # a game's name, or a way to start one
BANNER = "┌┐┌┬┌─┐┬ ┬┌┬┐┌─┐┌─┐┌─┐┌┬┐\n│││││ ┬├─┤ │ ├─┘│ │└─┐ │ \n┘└┘┴└─┘┴ ┴ ┴ ┴  └─┘└─┘ ┴ "

if TYPE_CHECKING:
    from .solo import Solo


class StartScreen(Page[OpenGame]):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter", "open", "open"),
        key("n,N", "new", "new"),
        key("s,S", "solo", "solo"),
        key("r,R", "rename", "rename"),
        key("c,C", "copy", "copy"),
        key("d,D,delete", "delete", "delete"),
        key("u,U", "recover", "recover"),
        key("o,O,f9", "settings", "settings"),
        key("q,Q", "app.quit", "quit"),
    ]

    def __init__(self, notices: list[Message]) -> None:
        super().__init__()
        self._notices = notices
        self._banner, self._list = Notice(id="banner"), Options[Way]()
        self._games: list[catalogue.Entry] = []
        self._deleted: list[str] = []

    def compose(self) -> ComposeResult:
        with Vertical(id="hall"):
            yield self._banner
            yield self._list
            yield Notice(id="notice")
        yield KeyBar()

    def on_mount(self) -> None:
        self._reload(" ".join(map(self.say.tell, self._notices)))

    def on_screen_resume(self) -> None:
        self._redraw()

    def _reload(self, notice: str = "") -> None:
        self.notice.tell(notice)
        with self.refusing():
            self._games, self._deleted = catalogue.entries(), catalogue.deleted()
        self._redraw()

    def _redraw(self) -> None:
        say = self.say
        name = "N I G H T P O S T" if self.app.ascii else BANNER
        self._banner.tell(Content.assemble((name, "bold $primary"), "\n", quiet(say("start.motto"))))
        ways = {"demo": self.action_demo, "new": self.action_new, "solo": self.action_solo}
        options = [Option[Way](clean(entry.name), entry.name, entry.standing(say)) for entry in self._games]
        options += [
            Option(f"+ {say(f'start.{way}')}", callback, say(f"start.{way}.note")) for way, callback in ways.items()
        ]
        self._list.show(options)
        self.on_picker_moved()

    def on_picker_moved(self) -> None:
        self.query_one(KeyBar).refresh(layout=True)

    @property
    def _chosen(self) -> str:
        option = self._list.current
        return option.value if option and isinstance(option.value, str) else ""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("rename", "copy", "delete"):
            return bool(self._chosen)
        return action != "recover" or bool(self._deleted)

    def _enter(self, game: OpenGame) -> None:
        self.dismiss(game)

    def action_open(self) -> None:
        with self.refusing():
            if self._chosen:
                self._enter(catalogue.open_game(self._chosen, self.say))
            elif (option := self._list.current) and callable(option.value):
                option.value()

    def on_picker_picked(self) -> None:
        self.action_open()

    def action_demo(self) -> None:
        self._enter(starting.open_demo(self.say))

    def action_new(self) -> None:
        say = self.say
        rules = [option._replace(note=say(f"preset.{option.value}")) for option in terms(say, "preset", PRESETS)]
        fields = [Field("name", say("field.name")), Field("rules", say("field.rules"), rules)]
        fields.append(Field("dialect", say("key.board"), terms(say, "board", posts.dialect_names())))
        self.open(Ask(say("start.new"), fields, lambda given: starting.new_game(**given, say=say)), self._enter)

    def _solo(self) -> "Solo":
        from .solo import Solo  # the readers of sheets come with it, and the first frame needs none

        return Solo(self, self._enter)

    def action_solo(self) -> None:
        with self.refusing():
            self._solo().choose_a_hero()

    def pasted(self, text: str) -> None:
        with self.refusing():
            self._solo().take_sheet(text)

    def _ask_for_a_name(self, action: str, suggestion: str, work: Callable[[str, str], None]) -> None:
        name, say = self._chosen, self.say

        def done(given: dict[str, str]) -> str:
            if given["name"] != name or action == "copy":
                work(name, given["name"])
            return ""

        self.open(Ask(say(f"key.{action}"), [Field("name", say("field.name"), None, suggestion)], done), self._reload)

    def action_rename(self) -> None:
        self._ask_for_a_name("rename", self._chosen, catalogue.rename)

    def action_copy(self) -> None:
        self._ask_for_a_name("copy", games().free_name(self._chosen), catalogue.copy)

    def action_delete(self) -> None:
        name, say = self._chosen, self.say

        def answered(yes: bool) -> None:
            if yes:
                catalogue.delete(name)
                self._reload(say("start.deleted", name=name))

        options = [Option(say("start.delete.no"), False), Option(say("start.delete.yes"), True)]
        self.open(Menu(say("key.delete"), options, [say("start.delete", name=name)]), answered)

    def action_recover(self) -> None:
        def chosen(name: str) -> None:
            catalogue.recover(name)
            self._reload()

        self.open(Menu(self.say("key.recover"), (Option(clean(name), name) for name in self._deleted)), chosen)

    def action_settings(self) -> None:
        self.open(SettingsScreen())
