"""Short menus of solo play, each of which gives a command."""

from collections.abc import Callable
from typing import TypeVar

from ...core.model.chronicle import Chronicle
from ...core.model.combatant import Combatant
from ...core.rules.systems import system_of
from ...core.solo.encounters import DANGERS, chance_against
from ...core.solo.fights import FIGHTS, fights_for
from ...core.syntax.names import spoken
from ...core.wording import Voice
from ..dialogs.menu import KeyedMenu, Menu, Option

Value = TypeVar("Value")


def fights(chronicle: Chronicle, say: Voice, *, ready_made: bool = True) -> Menu[str]:
    """Each with the players' chance."""
    options = []
    for name, (_, least, most) in DANGERS.items():
        line = f"{say.term('command', 'encounter')} {say.term('danger', name)}"
        options.append(
            Option(
                say("encounter.of", danger=name),
                line,
                say("encounter.band", least=round(100 * least), most=say.percent(most)),
            )
        )
    for name in fights_for(system_of(chronicle)) if ready_made else ():
        foes = ", ".join(say.term("template", foe) + f" ×{n}" * (n > 1) for foe, n in FIGHTS[name].foes.items())
        chance = say("encounter.about", chance=say.percent(chance_against(chronicle, name, say)))
        options.append(Option(say.term("scene", name), f"scene {name}", f"{chance} · {foes}"))
    return Menu(say("solo.fight"), options)


def sign_menu(
    chronicle: Chronicle, hero: Combatant, say: Voice, text: list[str], value: Callable[[str], Value]
) -> Menu[Value]:
    bomb = system_of(chronicle).powers(chronicle).grants(hero, "bomb")
    signs = [say.term("sign", sign) for sign in ("rock", "bomb" if bomb else "paper", "scissors")]
    throw = f"{say.term('command', 'throw')} {spoken(chronicle, hero.number)}"
    return KeyedMenu(say("sign.title"), (Option(sign.capitalize(), value(f"{throw} {sign}")) for sign in signs), text)


def journal(say: Voice) -> Menu[str]:
    no_dice = f"{say.term('story', 'without')} {say.term('story', 'dice')}"
    lines = {"page": f"log html {no_dice}", "dice": "log html", "markdown": f"log markdown {no_dice}"}
    return KeyedMenu(say("key.journal"), (Option(say(f"journal.{name}"), line) for name, line in lines.items()))
