"""The public face of a game, for other programs."""

from typing import Any, Self

from .open_game import OpenGame
from .outcome import Outcome


class Game:
    """A game that is played in the command language.

    With a `name` it is the saved game of that name, opened or created, and it stays locked until
    `close()`. Without, it lives in memory. `language` is such as `en` or `fr`.
    Raises `Refusal` if it cannot be opened.
    """

    def __init__(self, name: str | None = None, *, language: str = "en") -> None:
        self._game = OpenGame(name, language)
        self._last = Outcome(self._game.history)

    @property
    def warnings(self) -> list[str]:
        """What opening or closing the save found, such as a damaged line."""
        return list(map(self._game.say.tell, self._game.notices))

    def run(self, script: str) -> str:
        """Plays commands, one a line, and returns the log and any post.

        If a line is refused, it raises `Refusal` and none of the script is kept.
        """
        self._last = self._game.must(script)
        return self._last.text(self._game.say)

    def report(self) -> dict[str, Any]:
        """What `nightpost run --json` would print for the last script that was kept."""
        self._last.history = self._game.history
        return self._last.report()

    def close(self) -> None:
        self._game.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
