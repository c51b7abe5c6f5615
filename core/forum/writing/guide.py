"""One page for the players, which a GM pins on the board."""

from ...engine.bench import cast
from ...model.chronicle import Chronicle
from ...rules.systems import system_of
from ...wording import Voice
from .document import Block


def guide(chronicle: Chronicle, say: Voice) -> list[Block]:
    """Its slips bear nobody's name, so that to quote it gives no order."""

    def section(title: str, text: str) -> Block:
        return Block(title=title, lines=tuple(text.split("\n")))

    pools = {pool for each in cast(chronicle) if not each.npc for pool in each.pools} or {"blood", "rage"}
    spending = [say("guide.orders.blood")] * ("blood" in pools) + [say("guide.orders.rage")] * ("rage" in pools)
    orders = [say("guide.orders.dice"), *spending] if system_of(chronicle).rolls_dice else [say("guide.orders.bids")]
    return [
        Block(say("guide.title")),
        section(say("guide.slip"), say("guide.slip.text")),
        section(say("guide.orders"), "\n".join(orders)),
        section(say("guide.more"), say("guide.more.text")),
        section(say("guide.night"), say("guide.night.text" if "blood" in pools else "guide.night.living")),
        *([section(say("guide.dice"), say("guide.dice.text"))] if chronicle.on("checkable") else []),
    ]
