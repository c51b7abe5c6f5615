"""The way through a night: the plans, what they put to the GM, the days, and the post."""

from collections.abc import Iterable
from functools import partial

from ...core.engine.bench import beaten, cast
from ...core.model.combatant import Combatant
from ...core.refusal import Malformed
from ...core.rules.shared.checks import must_be_between_rounds
from ...core.views.evenings import Evening
from ...core.views.status import health
from ...saves.accepting import keep_evenings
from ...saves.outcome import Outcome
from ..dialogs.menu import Callback, Menu, Option
from ..screens.character import SheetScreen, purchases
from ..screens.night import NightScreen
from . import menus
from .menus import Host


def open_the_night(host: Host, posted: Iterable[Evening] = ()) -> None:
    must_be_between_rounds(host.game.chronicle)
    remarks = keep_evenings(host.game, list(posted)).or_raise().notices
    host.page.open(NightScreen(host.game, remarks), lambda days: settle_offers(host, partial(_sleep, host, days)))


def settle_offers(host: Host, then: Callback) -> None:
    host.shown(Outcome(host.game.history))
    if host.game.chronicle.offers:
        host.offer(menus.question(host, partial(settle_offers, host, then)))
    else:
        then()


def _sleep(host: Host, days: int) -> None:
    say = host.say
    if days:
        host.play(say.term("command", "night") + f" {days} {say.term('chore', 'hunt')}" * (days > 1))
    if not host.game.chronicle.on("solo"):
        settle_offers(host, partial(host.start, "post"))


def for_someone(host: Host, name: str, fighter: Combatant | None) -> None:
    """`sheet`, `raise` or `join`, for one who may be on the bench."""
    chronicle, say = host.game.chronicle, host.say
    if fighter is None or name == "join":
        everyone = [*cast(chronicle), *reversed(beaten(chronicle))]
        fitting = [each for each in everyone if name != "join" or chronicle.is_benched(each.number)]
        if not fitting:
            raise Malformed("bench.empty" if name == "join" else "round.nobody")
        options = (Option(each.name, each, health(chronicle, each, say)) for each in fitting)
        host.page.open(Menu(say(f"does.{name}"), options), partial(_act, host, name))
    else:
        _act(host, name, fighter)


def _act(host: Host, name: str, fighter: Combatant) -> None:
    if name == "sheet":
        host.page.open(SheetScreen(host.game, fighter.number))
    elif name == "raise":
        host.page.open(purchases(host.game, fighter), host.play)
    else:
        host.play(f"{host.say.term('command', name)} {fighter.name}")
