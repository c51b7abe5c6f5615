"""A player's card: their pools, powers and usual slips, to keep beside the thread."""

from msgspec import structs

from ...engine.declaring import is_playable
from ...model.character import Sheet
from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.events import Part, total
from ...model.orders import Attack, Blow, Defence, Orders, Shift
from ...model.scene import Scene
from ...rules.book.creatures import creature
from ...rules.systems import system_of
from ...syntax.write import write_orders
from ...views import status
from ...views.audience import Onlooker
from ...views.powers import title, what_it_does
from ...views.shortlist import by_tactics, ways_at
from ...wording import Voice
from ..checkable import unforgeable
from ..threads.slips import write_slip
from .document import Block
from .standing import state_of

NATURAL: tuple[Blow, ...] = ("claw", "bite")


def card(chronicle: Chronicle, say: Voice, fighter: Combatant) -> list[Block]:
    system, teller = system_of(chronicle), Onlooker(chronicle, say, frozenset([fighter.number]))
    yard, own, dummy = _practice_yard(chronicle, fighter, say)

    def written(orders: Orders) -> str:
        return write_orders(yard, orders, say, lambda _: dummy.name)

    def pool(label: str, parts: tuple[Part, ...]) -> str:
        added = teller.sum(parts, fighter.number) + f" = {total(parts)}" * (len(parts) > 1)
        return say("running.named", name=label, what=teller.veiled(added))

    ways = list(ways_at(yard, own, dummy))
    if (war_form := creature(own).war_form) != own.form and creature(own).forms:
        shifted = ((Shift(war_form), Attack(verb, (dummy.number,))) for verb in NATURAL)
        ways += [orders for orders in shifted if is_playable(yard, own, orders)]
    rolls = [pool(written(way), cast.parts) for way in ways for cast in system.forecast(yard, own, way) if cast.parts]
    rolls += [pool(say.tell(label), parts) for label, parts in system.defences(yard, own)]
    rolls += filter(None, [status.retests(chronicle, fighter, say)])
    known = system.powers(chronicle).known(fighter)
    powers = [say("running.named", name=title(power, say), what=what_it_does(power, say, system)) for power in known]
    guarded = (*ways[0], Defence("dodge" if "dodge" in system.verbs else "counter")) if ways else ()
    more = [plan for plan in (guarded, by_tactics(yard, own, dummy)) if plan and is_playable(yard, own, plan)]
    round = chronicle.scene.round + (chronicle.scene.phase != "declaring")
    slips = dict.fromkeys(write_slip(fighter.name, round, written(orders)) for orders in (*ways, *more))
    sections = {
        "card.rolls" if system.rolls_dice else "card.bids": rolls,
        "view.powers": powers,
        "card.slips": [say("card.slips.how", target=dummy.name), *slips],
    }
    return [
        Block(say("card.title", name=unforgeable(fighter.name))),
        structs.replace(state_of([fighter], teller), title=""),
        *(Block(title=say(key), lines=tuple(map(unforgeable, lines))) for key, lines in sections.items() if lines),
    ]


def _practice_yard(chronicle: Chronicle, fighter: Combatant, say: Voice) -> tuple[Chronicle, Combatant, Combatant]:
    """Alone with a dummy, so that no foe's secret bends a number, and free of what others have laid on them."""
    own = Combatant.of(fighter.character())
    own.in_hand = ""  # so that each order names its weapon
    own.state, own.statuses = (
        "up",
        tuple(each for each in own.statuses if each.maker in (0, own.number) and not each.secret),
    )
    dummy = Combatant(max(chronicle.characters) + 1, Sheet(say("card.target"), side=f"not {own.side}"))
    return structs.replace(chronicle, scene=Scene({own.number: own, dummy.number: dummy})), own, dummy
