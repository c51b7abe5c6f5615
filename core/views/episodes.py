"""Events, gathered as a reader takes them: each action with all that follows from it."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from ..model import keys
from ..model.events import Acted, Began, Declared, Event, Noted, Published, Rolled, Thrown

Episode: TypeAlias = list[Event]


def key_of(event: Event) -> str:
    return event.message.key if isinstance(event, Acted | Noted) else ""


def is_initiative(event: Event) -> bool:
    return isinstance(event, Rolled | Thrown) and event.kind == "initiative"


def is_a_heading(event: Event) -> bool:
    return isinstance(event, Began) or (isinstance(event, Noted) and event.heading)


def goes_with_the_dice(event: Event) -> bool:
    return isinstance(event, Rolled | Thrown) or key_of(event) in keys.WITH_THE_DICE


def is_bookkeeping(event: Event) -> bool:
    return isinstance(event, Declared | Published) or key_of(event) in keys.BOOKKEEPING


def follows(event: Event) -> bool:
    """Whether it belongs to the action before it, if there is one."""
    return (
        not is_initiative(event) if isinstance(event, Rolled | Thrown) else isinstance(event, Noted) and not event.aside
    )


def episodes(events: Iterable[Event]) -> Iterator[Episode]:
    """What is no part of an action stands alone."""
    episode: Episode = []
    for event in events:
        if episode and not (isinstance(episode[0], Acted) and follows(event)):
            yield episode
            episode = []
        episode.append(event)
    if episode:
        yield episode


def results(episode: Episode) -> list[Noted]:
    """Who won a challenge goes without saying, once something has come of it."""
    notes = [event for event in episode[1:] if isinstance(event, Noted) and not goes_with_the_dice(event)]
    return [note for note in notes if key_of(note) != keys.WINS or note is notes[-1]]
