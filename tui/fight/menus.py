"""The menus of a fight: the palette, and the forks in a round."""

from collections.abc import Iterator
from functools import partial
from typing import Protocol, TypeAlias

from textual.binding import Binding

from ...core.engine.roster import is_dispelled
from ...core.model.combatant import Combatant
from ...core.refusal import Malformed
from ...core.rules.downtime.conscience import has_humanity, question_of
from ...core.rules.downtime.feeding import hunts
from ...core.rules.systems import system_of
from ...core.solo.templates import Template, templates
from ...core.syntax.parse import available
from ...core.views.summary import summary
from ...core.wording import Voice
from ...saves import library
from ...saves.open_game import OpenGame
from ...saves.outcome import Outcome
from ..dialogs.menu import Callback, Menu, Option
from ..dialogs.page import Page
from ..keys import keys_of, label, word_for

CallbackMenu: TypeAlias = Menu[Callback]

ABOUT_A_FIGHTER = (
    *(
        "orders",
        "auto",
        "edit",
        "sheet",
        "odds",
        "standing",
        "change",
        "damage",
        "hurt",
        "roll",
        "challenge",
        "dice",
        "throw",
    ),
    *("powers", "skip", "effect", "dispel", "frenzy", "rotschreck", "calm", "shake", "feed", "rest", "repair"),
    *("hunt", "xp", "raise", "degenerate", "card", "reveal", "alias", "keep", "export", "bench", "remove"),
)


class Host(Protocol):
    """What a menu needs of the screen that opens it."""

    page: Page[OpenGame]
    game: OpenGame

    @property
    def say(self) -> Voice: ...

    def play(self, script: str) -> None: ...

    def answer(self, line: str, then: Callback | None) -> None: ...

    def shown(self, outcome: Outcome) -> None: ...

    def press(self, binding: Binding) -> None: ...

    def offer(self, menu: CallbackMenu) -> None: ...

    def start(self, name: str, fighter: Combatant | None = None) -> None: ...


def about(host: Host, fighter: Combatant) -> CallbackMenu:
    known = {"orders", *available(host.game.chronicle)} - _pointless(fighter)
    return Menu(fighter.name, (_command(host, each, fighter) for each in ABOUT_A_FIGHTER if each in known))


def palette(host: Host, fighter: Combatant | None) -> CallbackMenu:
    return Menu(host.say("key.palette"), _everything(host, fighter))


def _pointless(fighter: Combatant) -> set[str]:
    useful = {
        "reveal": fighter.hidden or fighter.has("unseen"),
        "shake": fighter.full_state == "stunned",
        "calm": fighter.frenzied,
        "dispel": any(status.maker or is_dispelled(fighter, status) for status in fighter.statuses),
        "feed": "blood" in fighter.pools,
        "hunt": hunts(fighter),
        "raise": fighter.sheet.xp,
        "degenerate": has_humanity(fighter),
        "repair": fighter.pools.keys() & {"armor", "shield"},
    }
    return {command for command, applies in useful.items() if not applies}


def _command(host: Host, name: str, fighter: Combatant | None = None) -> Option[Callback]:
    word = host.say.term("command", name) if name in available(host.game.chronicle) else ""
    return Option(host.say(f"does.{name}"), partial(host.start, name, fighter), word)


def _everything(host: Host, fighter: Combatant | None) -> Iterator[Option[Callback]]:
    say, keys = host.say, keys_of(host.game.chronicle)
    for binding in keys:
        if binding.description != "palette":
            note = f"{label(binding, say)} · {word_for(binding, say)}"
            yield Option(say(f"key.{binding.description}.long"), partial(host.press, binding), note)
    for name in ("surprise", "last-post", "summary", *available(host.game.chronicle)):
        if all(f"'{name}'" not in binding.action for binding in keys) and name not in ("insert", "choose"):
            yield _command(host, name, fighter)


def newcomers(host: Host) -> CallbackMenu:
    say, chronicle = host.say, host.game.chronicle
    stock = templates(system_of(chronicle).name)

    def ready(name: str, note: str) -> Option[Callback]:
        return Option(name, partial(host.play, f"{say.term('command', 'add')} 1 {name}"), note)

    return Menu(
        say("does.add"),
        [
            Option(say("add.form"), partial(host.start, "new-fighter")),
            Option(say("add.paste"), partial(host.start, "paste")),
            Option(say("add.file"), partial(host.start, "import")),
            Option(say("add.random"), partial(host.start, "random")),
            Option(say("does.encounter"), partial(host.start, "encounter")),
            Option(say("does.place"), partial(host.start, "place")),
            *([Option[Callback](say("does.join"), partial(host.start, "join"))] if any(chronicle.bench) else []),
            *(_command(host, name)._replace(note="") for name in ("title", "scene") if chronicle.between_fights),
            *(ready(name, say("add.library")) for name in library.names()),
            *(ready(say.term("template", name), describe(template, say)) for name, template in stock.items()),
        ],
    )


def describe(template: Template, say: Voice) -> str:
    return say("add.hero" if template.hero else "add.npc", kind=say.term("kind", template.kind))


def question(host: Host, then: Callback | None = None) -> CallbackMenu:
    say, chronicle = host.say, host.game.chronicle
    asked = chronicle.scene.question or next((question_of(chronicle, offer) for offer in chronicle.offers), None)
    if asked is None:
        raise Malformed("question.none")

    def answer(word: str) -> None:
        host.answer(f"answer {word}", then)

    options = (Option[Callback](say.term("word", word).capitalize(), partial(answer, word)) for word in ("yes", "no"))
    return Menu(say("question.title"), options, [say.tell(asked)])


def absent(host: Host, fighters: list[Combatant], resolving: str) -> CallbackMenu:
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
    say, chronicle = host.say, host.game.chronicle
    options = [Option[Callback](say("does.rematch"), partial(host.play, "rematch\nround"))]
    if any(fighter.state in ("up", "fled") and not fighter.npc for fighter in chronicle.scene.roster):
        options.append(Option(say("aftermath.next"), partial(host.start, "next-fight")))
    end = Option[Callback](say("aftermath.night"), partial(end_the_scene, host))
    leave = Option[Callback](say("aftermath.games"), partial(host.page.call_later, host.page.run_action, "games"))
    options = [*options, end, leave] if chronicle.on("solo") else [end, *options]
    return Menu(say("does.summary"), options, summary(chronicle, host.game.history.log, say))


def end_the_scene(host: Host) -> None:
    host.play(host.say.term("command", "end"))
    host.start("cast")
