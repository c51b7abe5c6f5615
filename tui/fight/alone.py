"""The keys and menus of solo play. A GM has the use of some."""

from collections.abc import Callable
from functools import partial

from ...core.engine import Direction, decide
from ...core.model import keys
from ...core.model.changes import evolve
from ...core.model.commands import End
from ...core.model.events import Acted
from ...core.rules.book.creatures import all_kinds
from ...core.rules.shared.checks import must_be_between_rounds
from ...core.solo.simulation import play_out
from ...core.views.last_throw import last_throw
from ..dialogs.menu import Option
from ..forms.ask import Ask
from ..forms.fields import Field, terms
from ..screens.oracle import OracleScreen
from ..screens.pickers import fights, journal, sign_menu
from ..screens.quest import QuestScreen
from .menus import CallbackMenu, Host


def open_the_chronicle(host: Host) -> None:
    chronicle = host.game.chronicle
    must_be_between_rounds(chronicle)
    if chronicle.quest is None or chronicle.scene.fighting or chronicle.quest.stage == "fight":
        host.play("choose 1" if chronicle.quest else "chronicle")
    host.page.open(QuestScreen(host.game))


def step(host: Host, script: str = "") -> None:
    """On to the next action that there is something to tell of. Once the fight is won, to the round's end."""
    game = host.game
    outcome = game.must(f"{script}\nstep", attended=True)
    while (scene := game.chronicle.scene).phase == "resolving" and not (scene.question or scene.rulings):
        told = any(isinstance(event, Acted) and event.message.key != keys.LOST for event in outcome.events)
        if told and not scene.decided:
            break
        outcome = game.must("resolve" if scene.decided else "step", attended=True)
    outcome.notices += last_throw(game.chronicle, outcome.events)
    host.shown(outcome)
    if game.chronicle.scene.question and not outcome.events:
        host.start("answer")


def signs(host: Host) -> CallbackMenu:
    chronicle = host.game.chronicle
    players = [fighter for fighter in chronicle.scene.roster if not fighter.npc]
    hero = next((fighter for fighter in players if fighter.able), players[0])
    asked = [host.say.tell(chronicle.scene.question)] if chronicle.scene.question else []
    return sign_menu(chronicle, hero, host.say, asked, lambda line: partial(step, host, line))


def _play_out(host: Host) -> None:
    said = host.say.term("shortcut", "play-out")
    host.shown(host.game.transact(lambda play: play.do(said, [Direction(play_out)])).or_raise())


def build(host: Host, script: str) -> None:
    """An encounter takes a moment, so the screen says so first."""

    def play() -> None:
        with host.page.refusing():
            host.play(script)

    host.page.notice.tell(host.say("encounter.building"))
    host.page.call_after_refresh(play)


def _encounter(host: Host) -> None:
    must_be_between_rounds(host.game.chronicle)
    host.page.open(fights(host.game.chronicle, host.say, ready_made=False), partial(build, host))


def _next_fight(host: Host) -> None:
    chronicle = host.game.chronicle
    afterwards = evolve(chronicle, [decide(chronicle, [End()])[0]])
    host.page.open(fights(afterwards, host.say), lambda line: build(host, f"end\n{line}\nround"))


def _random(host: Host) -> None:
    say, game = host.say, host.game
    fields = [
        Field("name", say("field.name"), needed=True),
        Field("kind", say("fighter.kind"), terms(say, "kind", all_kinds(game.chronicle.definitions)), "vampire"),
        Field(
            "side",
            say("fighter.side"),
            [Option(say.term("side", "players"), ""), Option(say.term("side", "npcs"), ", npc")],
        ),
    ]
    ask = Ask(say("add.random"), fields, lambda given: game.must("add {name}: random {kind}{side}".format(**given)))
    host.page.open(ask, host.shown)


WAYS: dict[str, Callable[[Host], None]] = {
    "chronicle": open_the_chronicle,
    "consult": lambda host: host.page.open(OracleScreen(host.game)),
    "thread": lambda host: host.page.open(OracleScreen(host.game)),
    "journal": lambda host: host.page.open(journal(host.say), host.play),
    "play-out": _play_out,
    "encounter": _encounter,
    "next-fight": _next_fight,
    "random": _random,
}
