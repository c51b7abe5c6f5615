"""The menus of a fight: the palette, and the forks in a round."""

from collections.abc import Iterator
from functools import partial
from typing import Protocol, TypeAlias

from ...core.model.fighter import Fighter
from ...core.refusal import Malformed
from ...core.rules.systems import system_of
from ...core.solo.fights import SCENES, scenes_for
from ...core.solo.summary import summary
from ...core.solo.templates import TEMPLATES
from ...core.syntax.parse import available
from ...core.wording import Voice
from ...saves import library
from ...saves.open_game import OpenGame
from ..dialogs.menu import Callback, Menu, Option
from ..dialogs.page import Page
from ..keys import FIGHT, label
from ..widgets.layout import danger

CallbackMenu: TypeAlias = Menu[Callback]

ABOUT_A_FIGHTER = (
    *("orders", "auto", "edit", "odds", "standing", "change", "damage", "hurt", "roll", "challenge", "dice", "throw"),
    *("effect", "dispel", "frenzy", "rotschreck", "calm", "shake", "feed", "rest", "repair", "reveal", "alias"),
    *("keep", "export", "remove"),
)


class Host(Protocol):
    """What a menu needs of the screen that opens it."""

    page: Page[OpenGame]
    game: OpenGame

    @property
    def say(self) -> Voice: ...

    def play(self, script: str) -> None: ...

    def start(self, name: str, fighter: Fighter | None = None) -> None: ...


def about(host: Host, fighter: Fighter) -> CallbackMenu:
    known = {"orders", *available(host.game.fight)} - _pointless(fighter)
    return Menu(fighter.name, (_command(host, each, fighter) for each in ABOUT_A_FIGHTER if each in known))


def palette(host: Host, fighter: Fighter | None) -> CallbackMenu:
    return Menu(host.say("key.palette"), _everything(host, fighter))


def _pointless(fighter: Fighter) -> set[str]:
    useful = {
        "reveal": fighter.hidden,
        "shake": fighter.status == "stunned",
        "calm": fighter.frenzied,
        "dispel": fighter.effects,
        "feed": "blood" in fighter.pools,
        "repair": fighter.pools.keys() & {"armor", "shield"},
    }
    return {command for command, applies in useful.items() if not applies}


def _command(host: Host, name: str, fighter: Fighter | None = None) -> Option[Callback]:
    word = host.say.term("command", name) if name in available(host.game.fight) else ""
    return Option(host.say(f"does.{name}"), partial(host.start, name, fighter), word)


def _everything(host: Host, fighter: Fighter | None) -> Iterator[Option[Callback]]:
    say, page = host.say, host.page
    for binding in FIGHT:
        if binding.description != "palette":
            press = partial(page.call_later, page.run_action, binding.action)
            yield Option(say(f"key.{binding.description}.long"), press, label(binding, say))
    for name in ("surprise", "last-post", "summary", *available(host.game.fight)):
        if all(f"'{name}'" not in binding.action for binding in FIGHT) and name != "insert":
            yield _command(host, name, fighter)


def newcomers(host: Host) -> CallbackMenu:
    say, stock = host.say, TEMPLATES[system_of(host.game.fight).name]

    def ready(name: str, note: str) -> Option[Callback]:
        return Option(name, partial(host.play, f"{say.term('command', 'add')} 1 {name}"), note)

    return Menu(
        say("does.add"),
        [
            Option(say("add.form"), partial(host.start, "new-fighter")),
            Option(say("add.paste"), partial(host.start, "paste")),
            Option(say("add.file"), partial(host.start, "import")),
            *(ready(name, say("add.library")) for name in library.names()),
            *(ready(say.term("template", name), describe(items, say)) for name, items in stock.items()),
        ],
    )


def describe(template: str, say: Voice) -> str:
    kind = say.term("kind", template.partition(",")[0])
    return say("add.npc" if template.endswith("npc") else "add.hero", kind=kind)


def question(host: Host, then: Callback | None = None) -> CallbackMenu:
    say, asked = host.say, host.game.fight.question
    if asked is None:
        raise Malformed("question.none")

    def answer(word: str) -> None:
        if then:
            host.game.must(f"answer {word}")
            then()
        else:
            host.play(f"answer {word}")

    options = (Option[Callback](say.term("word", word).capitalize(), partial(answer, word)) for word in ("yes", "no"))
    return Menu(say("question.title"), options, [say.tell(asked)])


def absent(host: Host, fighters: list[Fighter], resolving: str) -> CallbackMenu:
    """The ways to go on without some orders: first the players', then the NPCs'."""
    say, fighters = host.say, [fighter for fighter in fighters if not fighter.npc] or fighters

    def without(script: str) -> None:
        host.play(script)
        host.start(resolving)

    tactics = Option[Callback](say("absent.tactics"), partial(without, "\n".join(f"auto {f.name}" for f in fighters)))
    idle = Option[Callback](say("absent.wait"), partial(without, "\n".join(f"{f.name}: wait" for f in fighters)))
    orders = Option[Callback](say("absent.orders", name=fighters[0].name), partial(host.start, "orders", fighters[0]))
    options = [tactics, orders, idle]
    if not (player := fighters[0]).npc:
        standing = Option[Callback](say("absent.standing", name=player.name), partial(host.start, "standing", player))
        options = [orders, _command(host, "remind"), standing, idle, tactics]
    return Menu(say("absent.title"), options, [say("post.awaited", names=tuple(f.name for f in fighters))])


def aftermath(host: Host) -> CallbackMenu:
    say, fight = host.say, host.game.fight
    options = [Option[Callback](say("does.rematch"), partial(host.play, "rematch\nround"))]
    if any(fighter.state in ("up", "fled") and not fighter.npc for fighter in fight.roster):
        cleared = ["end", *(f"remove {fighter.name}" for fighter in fight.roster if fighter.npc)]
        for scene in scenes_for(system_of(fight)):
            script = "\n".join([*cleared, f"scene {scene}", "round"])
            options.append(
                Option(say("aftermath.next", scene=scene), partial(host.play, script), danger(SCENES[scene].danger))
            )
    end = _command(host, "end")._replace(note="")
    options = [*options, end] if fight.on("solo") else [end, *options]
    return Menu(say("does.summary"), options, summary(fight, host.game.history.log, say))
