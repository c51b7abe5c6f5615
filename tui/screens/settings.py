"""Each house rule and setting, as a sentence."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from msgspec import structs
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content

from ...core.rules.shared.settings import SETTINGS
from ...core.rules.systems import PRESETS, for_preset, system_of
from ...core.wording import Voice
from ...saves import posts
from ...saves.home import CHOICES
from ...saves.open_game import OpenGame
from ..dialogs.page import Dialog
from ..keys import key
from ..widgets.layout import hang
from ..widgets.rows import Picker


class Setting(NamedTuple):
    sentence: str
    value: str
    choices: Sequence[str]
    choose: Callable[[str], object]
    departs: bool = False  # from the preset


class Sentences(Picker[Setting | str]):
    def can_pick(self, entry: Setting | str) -> bool:
        return isinstance(entry, Setting)

    def draw_entry(self, entry: Setting | str, width: int) -> list[Content]:
        if isinstance(entry, str):
            return [Content.styled(entry, "bold $accent")]
        return hang(Content.styled("* " if entry.departs else "  ", "bold $primary"), Content(entry.sentence), width)


class SettingsScreen(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [key("enter,right,space", "turn(1)", "change"), key("left", "turn(-1)")]

    def __init__(self, game: OpenGame | None = None) -> None:
        super().__init__()
        self._game, self._list = game, Sentences()

    def heading(self) -> str:
        return self.say("key.settings")

    def body(self) -> ComposeResult:
        yield self._list

    def on_mount(self) -> None:
        self._redraw()

    def _redraw(self) -> None:
        game = self._game
        self._list.show([*self._of_the_app(), *(self._of_the_game(game) if game else ())])
        self.relabel()

    def _of_the_app(self) -> Iterator[Setting | str]:
        yield self.say("settings.app")
        for name, choices in CHOICES.items():
            value = stored if (stored := getattr(self.app.settings, name)) in choices else choices[0]
            yield Setting(self.say(f"settings.{name}.{value}"), value, choices, partial(self._prefer, name))

    def _prefer(self, name: str, value: str) -> None:
        app = self.app
        app.settings = structs.replace(app.settings, **{name: value})
        if name == "language":
            app.say = Voice(app.settings.spoken)
        app.apply_settings()
        app.refresh()
        app.settings.save()

    def _of_the_game(self, game: OpenGame) -> Iterator[Setting | str]:
        chronicle, say, system = game.chronicle, self.say, system_of(game.chronicle)
        game.say = say

        def setting(name: str, value: str, choices: Sequence[str], sentence: str = "") -> Setting:
            sentence = sentence or say(f"option.{name}.{value}")
            departs = value != system.presets[chronicle.rules].get(name, value)
            return Setting(sentence, value, choices, lambda new: game.must(f"set {name} {new}"), departs)

        yield say("settings.game")
        dialect = posts.dialect_of(chronicle)
        yield setting("dialect", dialect, posts.dialect_names(), say("option.dialect", name=dialect))
        yield from (
            setting(name, chronicle.options.get(name, choices[0]), choices) for name, choices in SETTINGS.items()
        )
        yield say("settings.rules")
        # Another system would not fit the sheets that are already there.
        presets = [preset for preset in PRESETS if for_preset(preset) is system or not chronicle.scene.roster]
        sentence = f"{say('rules.chosen', preset=chronicle.rules)} {say(f'preset.{chronicle.rules}')}"
        yield Setting(sentence, chronicle.rules, presets, lambda new: game.must(f"rules {new}"))
        yield from (setting(name, system.option(chronicle, name), choices) for name, choices in system.options.items())

    def action_turn(self, by: int) -> None:
        if isinstance(setting := self._list.current, Setting):
            choices = setting.choices
            at = choices.index(setting.value) if setting.value in choices else 0
            self.notice.tell("")
            with self.refusing():
                setting.choose(choices[(at + by) % len(choices)])
            self._redraw()

    def on_picker_picked(self) -> None:
        self.action_turn(1)
