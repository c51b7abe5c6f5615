"""New games: the demo, an empty table, a solo fight."""

from collections.abc import Callable

from ..core.forum.sheets.proposal import Proposal
from ..core.solo.fights import FIGHTS, demo_script
from ..core.wording import Voice
from . import catalogue, library
from .open_game import OpenGame
from .script import play_script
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
    return _create(catalogue.free_name(title), say, lambda play: play_script(play, "\n".join(demo_script(say))))


def new_solo(hero: str | Proposal, scene: str, say: Voice) -> OpenGame:
    """`hero` is a template, a name in the library, or a sheet."""

    def set_up(play: Transaction) -> None:
        play_script(play, f"rules {FIGHTS[scene].rules}\nset solo on")
        if isinstance(hero, str):
            play_script(play, f"add 1 {hero}")
        else:
            name = hero.name or say("solo.you")
            play.do(f"add {name}", hero.commands(play.chronicle, name))
            library.keep(play.chronicle, play.chronicle[1], say, replace=False)
        if play.chronicle[1].side != "players":
            play_script(play, f"edit {play.chronicle[1].name}: no npc, no side, no auto, no hidden")
        play_script(play, f"scene {scene}\nround")

    return _create(catalogue.free_name(say.term("scene", scene)), say, set_up)
