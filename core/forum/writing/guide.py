"""One page for the players, which a GM pins on the board."""

from ...model.chronicle import Chronicle
from ...rules.systems import system_of
from ...wording import Voice
from .document import Block


def guide(chronicle: Chronicle, say: Voice) -> list[Block]:
    """Its slips bear nobody's name, so that to quote it gives no order."""

    def section(title: str, text: str) -> Block:
        return Block(title=title, lines=tuple(text.split("\n")))

    rolled = system_of(chronicle).rolls_dice
    return [
        Block(say("guide.title")),
        section(say("guide.slip"), say("guide.slip.text")),
        section(say("guide.orders"), say("guide.orders.dice" if rolled else "guide.orders.bids")),
        section(say("guide.more"), say("guide.more.text")),
        section(say("guide.night"), say("guide.night.text")),
        *([section(say("guide.dice"), say("guide.dice.text"))] if chronicle.on("checkable") else []),
    ]
