"""The last signs that a solo player threw, since their log folds the dice away."""

from collections.abc import Sequence

from ..model import keys
from ..model.chronicle import Chronicle
from ..model.events import Event, Noted, Thrown
from ..model.message import Message, message


def last_throw(chronicle: Chronicle, events: Sequence[Event]) -> list[Message]:
    own, other = list[str](), list[str]()
    for event in events:
        if isinstance(event, Thrown) and event.kind != "initiative":
            (other if chronicle[event.who].npc else own).append(event.sign)
        elif isinstance(event, Noted) and event.message.key == keys.NARRATORS_SIGN:
            other.append(str(event.message.args["sign"]))
    pairs = list(zip(own, other, strict=False))[-1:]
    return [message("sign.tied" if mine == theirs else "sign.thrown", own=mine, other=theirs) for mine, theirs in pairs]
