"""Gathers a fighter's like blows at one foe, which the rules deal out pass by pass, into one account."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeAlias

from msgspec import structs

from ...engine.witnesses import named_in
from ...model import keys
from ...model.events import Acted, Narrated, Noted
from ...model.message import Message, listed, message
from ...views.episodes import Episode, key_of, results

Run: TypeAlias = list[Episode]  # or any other episode, alone

_COUNTS = ("levels", "amount")
LOOK_BACK = 60  # runs, which keeps a battle's post linear


def runs(episodes: Iterable[Episode]) -> list[Run]:
    """Of one round."""
    found: list[Run] = []
    latest: dict[tuple[int, ...], int] = {}  # the place of each fighter's last run at each foe
    for episode in episodes:
        blow = _blow(episode)
        at = latest.get((blow.who, *blow.targets)) if blow else None
        if blow and at is not None and found[at][0][0] == blow and len(found) - at <= LOOK_BACK:
            between = (other for run in found[at + 1 :] for other in run)
            if all(_may_pass(episode, blow, other) for other in between):
                found[at].append(episode)
                continue
        if blow:
            latest[blow.who, *blow.targets] = len(found)
        found.append([episode])
    return found


def _blow(episode: Episode) -> Acted | None:
    """One that two fighters in sight had to themselves, and that missed or dealt damage."""
    act = episode[0]
    if not isinstance(act, Acted) or not act.attack or len(act.targets) != 1 or act.unseen:
        return None
    notes = results(episode)
    own = all(note.who == act.targets[0] or note.message.key == keys.BLANK for note in notes)
    return act if own and any(key_of(note) in (*keys.STILL_STANDING, *keys.HARM) for note in notes) else None


def _is_plain(episode: Episode) -> bool:
    return all(note.message.key in keys.STILL_STANDING for note in results(episode))


def _may_pass(episode: Episode, blow: Acted, other: Episode) -> bool:
    """Whether the blow may be told before something that came first, and the story still hold."""
    first, target = other[0], blow.targets[0]
    if isinstance(first, Narrated):
        return False
    named = {number for event in other for number in named_in(event)}
    if not (isinstance(first, Acted) and (first.attack or key_of(first) == keys.WAITS) and _is_plain(other)):
        return named.isdisjoint((blow.who, target))
    hurt = {note.who for note in results(other) if note.message.key in keys.HARM}
    return first.who != blow.who and target not in hurt and (_is_plain(episode) or target not in named)


def score(run: Run) -> Message:
    """`2 hits, 1 dodged`"""
    ends = Counter(next((key for key in map(key_of, episode) if key in keys.MISSES), "hit") for episode in run)
    return listed(message(f"run.{end}", times=ends[end]) for end in ("hit", *keys.MISSES) if ends[end])


def summed(run: Run) -> list[Noted]:
    """Its results, each once. What they count is added up, and wounds are told with the level that they led to."""
    notes = [note for episode in run for note in results(episode)]
    found = list(map(key_of, notes))
    moot = {*keys.MISSES, *([keys.UNHARMED] if set(keys.HARM).intersection(found) else [])}
    if falls := [key for key in found if key.startswith("falls.")]:
        moot |= {*keys.PASSING, *falls} - {falls[-1]}
    told: dict[tuple[object, ...], Noted] = {}
    for note in sorted(
        (note for note in notes if key_of(note) not in moot), key=lambda note: key_of(note) not in keys.WOUNDS
    ):
        key, args = note.message.key, note.message.args
        same = ("wound" if key in keys.WOUNDS else key, args.get("type"), args.get("pool"))
        before = told[same].message.args if same in told else {}
        added = {
            name: n + m
            for name in _COUNTS
            if isinstance(n := args.get(name), int) and isinstance(m := before.get(name), int)
        }
        told[same] = structs.replace(note, message=Message(key, {**args, **added}))
    return list(told.values())
