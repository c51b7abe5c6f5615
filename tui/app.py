"""The way from the list of games to a fight, and back."""

import gc
import sys

from ..core.model.message import Message
from ..core.wording import Voice
from ..saves import catalogue
from ..saves.home import Settings
from ..saves.open_game import OpenGame
from .fight.screen import FightScreen
from .shell import Shell


class Nightpost(Shell):
    def __init__(self, settings: Settings, say: Voice, game: OpenGame | None = None, *, ascii: bool = False) -> None:
        super().__init__(settings, say, ascii=ascii)
        self.game = game
        self.last_words: list[Message] = []

    def on_mount(self) -> None:
        self._enter(self.game)

    def on_ready(self) -> None:
        gc.freeze()  # what is loaded by now stays, so no keystroke should pay for looking through it
        gc.set_threshold(10_000)

    def _enter(self, game: OpenGame | None) -> None:
        found = self.game.close() if self.game and self.game is not game else []
        self.game = game
        if game:
            self.push_screen(FightScreen(game), self._enter)
        else:
            from .screens.start import StartScreen

            self.push_screen(StartScreen(found), self._enter)

    def on_unmount(self) -> None:
        self.last_words = self.game.close() if self.game else []


def launch(settings: Settings, say: Voice, name: str | None, *, demo: bool, ascii: bool) -> int:
    game = None if name is None else catalogue.open_game(name, say)
    if demo:
        from ..saves.starting import open_demo

        game = open_demo(say)
    app = Nightpost(settings, say, game, ascii=ascii)
    app.run()
    for words in app.last_words:
        print(app.say.tell(words), file=sys.stderr)
    if app.crash:
        from ..saves.crash import report_crash

        print(app.say.tell(report_crash(app.crash)), file=sys.stderr)
    return bool(app.crash)
