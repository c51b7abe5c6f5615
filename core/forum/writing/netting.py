"""Each correction is told once, from what the players last saw to what now stands."""

from collections.abc import Iterable

from msgspec import structs

from ...model import keys
from ...model.events import Acted, Event, Noted, Rolled, Thrown
from ...model.message import Message, listed, message
from ...views.episodes import key_of


def told_once(events: Iterable[Event]) -> list[Event]:
    """An action or a roll between two of them keeps both, since it was played on the first."""
    told: list[Event | list[Noted]] = []
    pending: dict[int, list[Noted]] = {}
    renamed: set[int] = set()
    for event in events:
        if isinstance(event, Acted | Rolled | Thrown):
            pending = {}
        if isinstance(event, Noted) and key_of(event) == keys.CORRECTED:
            if event.who not in pending:
                told.append(pending.setdefault(event.who, []))
            pending[event.who].append(event)
        elif isinstance(event, Noted) and key_of(event) == keys.RENAMED:
            told += [event] * (event.who not in renamed)  # it gives the name that stands now
            renamed.add(event.who)
        else:
            told.append(event)
    return list(filter(None, (_net(each) if isinstance(each, list) else each for each in told)))


def _net(notes: list[Noted]) -> Noted | None:
    changes: dict[str, Message] = {}
    for args in (note.message.args for note in notes):
        first = changes.get(what := str(args["what"]), Message("", args))
        changes[what] = message("corrected.item", **{**args, "was": first.args["was"]})
    net = [change for change in changes.values() if change.args["was"] != change.args["now"]]
    return structs.replace(notes[0], message=message("corrected.all", changes=listed(net))) if net else None
