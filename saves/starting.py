"""New games: the demo, an empty table, a solo fight."""

from collections.abc import Callable

from ..core.forum.sheets.proposal import Proposal
from ..core.solo.scenes import SCENES, demo_script
from ..core.wording import Voice
from . import catalogue, library
from .chronicle import Chronicle, Transaction


def _create(name: str, say: Voice, work: Callable[[Transaction], None]) -> Chronicle:
    catalogue.must_be_free(name)
    game = Chronicle(name.strip(), say.language, all_cores=True)
    if refusal := game.transact(work).refusal:
        game.close()
        raise refusal
    return game


def new_game(name: str, rules: str, dialect: str, say: Voice) -> Chronicle:
    return _create(name, say, lambda play: play.play(f"rules {rules}\nset dialect {dialect}"))


def open_demo(say: Voice) -> Chronicle:
    """The demo that was left unfinished, or else a new one."""
    title = say("scene.demo.title")
    for entry in catalogue.entries(title):
        if entry.fight and not entry.fight.decided and not entry.trouble:
            return catalogue.open_game(entry.name, say)
    return _create(catalogue.free_name(title), say, lambda play: play.play("\n".join(demo_script(say))))


def new_solo(hero: str | Proposal, scene: str, say: Voice) -> Chronicle:
    """`hero` is a template, a name in the library, or a sheet."""

    def set_up(play: Transaction) -> None:
        play.play(f"rules {SCENES[scene].rules}\nset solo on")
        if isinstance(hero, str):
            play.play(f"add 1 {hero}")
        else:
            name = hero.name or say("solo.you")
            play.do(f"add {name}", hero.commands(play.fight, name))
            library.keep(play.fight, play.fight[1], say, replace=False)
        if play.fight[1].side != "players":
            play.play(f"edit {play.fight[1].name}: no npc, no side, no auto, no hidden")
        play.play(f"scene {scene}\nround")

    return _create(catalogue.free_name(say.term("scene", scene)), say, set_up)
