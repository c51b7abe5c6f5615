"""New games: the demo, an empty table, a solo fight."""

from collections.abc import Callable
from typing import NamedTuple

from ..core.forum.sheets.proposal import Proposal
from ..core.model.chronicle import Chronicle
from ..core.model.commands import Add, Item
from ..core.solo.fights import demo_script
from ..core.wording import Voice
from . import catalogue, library
from .open_game import OpenGame
from .script import play_script
from .shelf import LONGEST, games
from .transaction import Transaction


def _create(name: str, say: Voice, work: Callable[[Transaction], None]) -> OpenGame:
    catalogue.must_be_free(name)
    game = OpenGame(name.strip(), say.language, all_cores=True)
    if refusal := game.transact(work).refusal:
        game.close()
        raise refusal
    return game


def new_game(name: str, rules: str, dialect: str, say: Voice) -> OpenGame:
    return _create(name, say, lambda play: play_script(play, f"rules {rules}\nset dialect {dialect}"))


def open_demo(say: Voice) -> OpenGame:
    """The demo that was left unfinished, or else a new one."""
    title = say("scene.demo.title")
    for entry in catalogue.entries(title):
        if (demo := entry.chronicle) and not (demo.scene.decided or demo.between_fights or entry.trouble):
            return catalogue.open_game(entry.name, say)
    return _create(games().free_name(title), say, lambda play: play_script(play, "\n".join(demo_script(say))))


class Hero(NamedTuple):
    name: str
    rules: str
    sheet: str | Proposal | tuple[Item, ...]  # a template or a name in the library, a sheet that was read, or a new one

    def enter(self, play: Transaction) -> None:
        play_script(play, f"rules {self.rules}\nset solo on")
        if isinstance(self.sheet, str):
            play_script(play, f"add 1 {self.sheet}")
        else:
            commands = (
                [Add(self.name, self.sheet)]
                if isinstance(self.sheet, tuple)
                else self.sheet.commands(play.chronicle, self.name)
            )
            play.do(f"add {self.name}", commands)
        if play.chronicle[1].side != "players":
            play_script(play, f"edit {play.chronicle[1].name}: no npc, no side, no auto, no hidden")

    def alone(self, say: Voice) -> Chronicle:
        """On a table that is not saved."""
        return OpenGame(None, say.language).transact(self.enter).or_raise().history.chronicle


def new_solo(hero: Hero, line: str, say: Voice) -> OpenGame:
    """`line` begins a chronicle, or brings on a fight. A new character is kept in the library."""

    def set_up(play: Transaction) -> None:
        hero.enter(play)
        if not isinstance(hero.sheet, str):
            library.keep(play, play.chronicle[1], replace=False)
        play_script(play, line)
        play_script(play, "" if play.chronicle.quest else "round")

    return _create(games().free_name(hero.name[: LONGEST - 5]), say, set_up)
