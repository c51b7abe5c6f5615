"""Gathers a fighter's like blows at one foe, which the rules deal out pass by pass, into one account."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeAlias

from msgspec import structs

from ...engine.witnesses import named_in
from ...model.events import Acted, Narrated, Noted
from ...model.message import Message, listed, message
from ...views.episodes import MISSES, WOUNDS, Episode, key_of, results

Run: TypeAlias = list[Episode]  # or any other episode, alone

_PLAIN = (*MISSES, "unharmed", "takes.level", "takes.penalty")  # results that change what nobody can do
_PASSING = ("stunned.now", "stunned.next", "shakes", "knocked-down", "keeps-footing")  # which a fall makes moot
LOOK_BACK = 60  # runs, which keeps a battle's post linear


def runs(episodes: Iterable[Episode]) -> list[Run]:
    """Of one round."""
    found: list[Run] = []
    for episode in episodes:
        if run := _run_for(episode, found[-LOOK_BACK:]):
            run.append(episode)
        else:
            found.append([episode])
    return found


def _blow(episode: Episode) -> Acted | None:
    """One that two fighters in sight had to themselves."""
    act = episode[0]
    if not isinstance(act, Acted) or not act.attack or len(act.targets) != 1 or act.unseen:
        return None
    own = (note.who == act.targets[0] or note.message.key == "blank" for note in results(episode))
    return act if all(own) else None


def _is_plain(episode: Episode) -> bool:
    return all(note.message.key in _PLAIN for note in results(episode))


def _run_for(episode: Episode, earlier: list[Run]) -> Run | None:
    if blow := _blow(episode):
        for run in reversed(earlier):
            if _blow(run[0]) == blow:
                return run
            if not all(_may_pass(episode, blow, other) for other in run):
                break
    return None


def _may_pass(episode: Episode, blow: Acted, other: Episode) -> bool:
    """Whether the blow may be told before something that came first, and the story still hold."""
    first, target = other[0], blow.targets[0]
    if isinstance(first, Narrated):
        return False
    named = {number for event in other for number in named_in(event)}
    if not (isinstance(first, Acted) and (first.attack or key_of(first) == "act.wait") and _is_plain(other)):
        return named.isdisjoint((blow.who, target))
    hurt = {note.who for note in results(other) if note.message.key in WOUNDS}
    return first.who != blow.who and target not in hurt and (_is_plain(episode) or target not in named)


def score(run: Run) -> Message:
    """`2 hits, 1 dodged`"""
    ends = Counter(next((key for key in map(key_of, episode) if key in MISSES), "hit") for episode in run)
    return listed(message(f"run.{end}", times=ends[end]) for end in ("hit", *MISSES) if ends[end])


def summed(run: Run) -> list[Noted]:
    """Its results: the wounds of a type added up and told with the last of them, and the rest once each."""
    notes = [note for episode in run for note in results(episode) if note.message.key not in MISSES]
    wounds = [note for note in notes if note.message.key in WOUNDS]
    levels = Counter[str]()
    for wound in wounds:
        levels[str(wound.message.args["type"])] += int(str(wound.message.args["levels"]))
    told: list[Noted] = []
    for place, type in enumerate(levels, 1):
        last = wounds[-1].message
        said = Message(
            last.key if place == len(levels) else "takes", {**last.args, "levels": levels[type], "type": type}
        )
        told.append(structs.replace(wounds[-1], message=said))
    overtaken = {*WOUNDS, *(["unharmed"] if wounds else [])}
    if falls := [note.message.key for note in notes if note.message.key.startswith("falls.")]:
        overtaken |= {*_PASSING, *falls} - {falls[-1]}
    for note in notes:
        if note.message.key not in overtaken and note not in told:
            told.append(note)
    return told
