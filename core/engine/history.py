"""Every command that stands, with undo and redo."""

from collections.abc import Callable, Mapping
from itertools import islice, takewhile
from typing import Self, TypeAlias

from msgspec import Struct

from ..model import keys
from ..model.changes import Change, evolve
from ..model.character import Character
from ..model.chronicle import Chronicle
from ..model.events import Began, Event, Noted, Published
from ..refusal import Malformed
from .tail import Tail

# Keeping every state would cost memory; keeping one in 64 bounds an undo's replay instead.
STRIDE = 64
QUOTABLE = 3  # posts


class _Record(Struct, frozen=True, omit_defaults=True, gc=False, tag=str.lower, tag_field="is"):
    pass


class Did(_Record, frozen=True):
    said: str
    change: Change
    events: tuple[Event, ...] = ()
    post: tuple[str, ...] = ()  # as it was published, so that it can be copied again

    @property
    def published(self) -> Published | None:
        return last if self.events and isinstance(last := self.events[-1], Published) else None


class Undid(_Record, frozen=True, tag="undo"):
    pass


class Redid(_Record, frozen=True, tag="redo"):
    pass


Record: TypeAlias = Did | Undid | Redid


def ends_a_scene(event: Event) -> bool:
    return isinstance(event, Noted) and event.message.key == keys.SCENE_OVER


class Digest(Struct):
    """Enough of a long history to go on playing: a recent state, and the commands since."""

    state: Chronicle
    skipped: int  # commands
    events: int  # theirs
    done: list[Did]
    undone: list[Did]
    marks: list[int]
    last_number: int
    undos: int
    withdrawn: list[Event]
    withdrawn_cast: Mapping[int, Character]


class History:
    def __init__(self, start: Chronicle) -> None:
        self.done = Tail[Did]()
        self.undone: list[Did] = []
        self.log = Tail[Event]()
        self.last_number = 0  # of anyone who ever came, undone or not
        self.undos = 0  # since the last publication
        self.withdrawn: list[Event] = []  # seen by the players, but their publication was undone
        self.withdrawn_cast: Mapping[int, Character] = {}  # as the players knew them then
        self._marks = [0]  # the length of the log after each publication
        self._strides = {0: start}  # by the number of commands that led there
        self._chronicle, self._applied = start, 0

    @classmethod
    def resume(cls, start: Chronicle, digest: Digest, whole: Callable[[], "History"]) -> Self:
        """`whole` is the history that the digest was made of. It is only asked for to go further back."""
        history, events = cls(start), [event for did in digest.done for event in did.events]
        history.done = Tail(digest.done, digest.skipped, lambda: whole().done)
        history.log = Tail(events, digest.events, lambda: whole().log)
        history.undone, history._marks = list(digest.undone), list(digest.marks)
        history.last_number, history.undos = digest.last_number, digest.undos
        history.withdrawn, history.withdrawn_cast = digest.withdrawn, digest.withdrawn_cast
        history._strides[digest.skipped] = history._chronicle = digest.state
        history._applied = digest.skipped
        return history

    def digest(self) -> Digest:
        """With at least a stride of commands, where it can, so that an undo or a look at the log fetches nothing."""
        self._catch_up()
        *_, before, last = 0, *self._strides
        done = self.done[(skipped := before or last) :]
        events = len(self.log) - sum(len(did.events) for did in done)
        return Digest(
            self._strides[skipped], skipped, events, done, self.undone, self._marks,
            self.last_number, self.undos, self.withdrawn, self.withdrawn_cast,
        )  # fmt: skip

    @property
    def chronicle(self) -> Chronicle:
        """Worked out on demand, so that opening a save replays each change once."""
        self._catch_up()
        return self._chronicle

    def _catch_up(self) -> None:
        while self._applied < len(self.done):
            stop = min(len(self.done), (self._applied // STRIDE + 1) * STRIDE)
            self._chronicle = evolve(self._chronicle, [did.change for did in self.done[self._applied : stop]])
            self._applied = stop
            if stop % STRIDE == 0:
                self._strides[stop] = self._chronicle

    @property
    def unpublished(self) -> list[Event]:
        return self.log[self._marks[-1] :]

    @property
    def last_published(self) -> list[Event]:
        return self.log[self._marks[-2:][0] : self._marks[-1]]

    def has_news(self, kind: type[Event]) -> bool:
        """Since the last publication."""
        return any(isinstance(self.log[at], kind) for at in range(len(self.log) - 1, self._marks[-1] - 1, -1))

    @property
    def this_round(self) -> list[Event]:
        if not self.chronicle.scene.round:
            return []
        return list(takewhile(lambda event: not isinstance(event, Began), reversed(self.log)))[::-1]

    @property
    def announced(self) -> Began | None:
        """The round that was under way at the last publication."""
        earlier = (self.log[place] for place in range(self._marks[-1] - 1, -1, -1))
        last = next((event for event in earlier if isinstance(event, Began) or ends_a_scene(event)), None)
        return last if isinstance(last, Began) else None

    @property
    def last_posts(self) -> list[str]:
        """The parts of the last few posts that were published."""
        posts = islice((did.post for did in reversed(self.done) if did.post), min(QUOTABLE, len(self._marks) - 1))
        return [part for post in reversed(list(posts)) for part in post]

    def take(self, record: Record) -> None:
        if isinstance(record, Did):
            self.undone.clear()
            for character in (*record.change.joined, *record.change.offstage):
                self.last_number = max(self.last_number, character.number)
            self._push(record, again=False)
        elif isinstance(record, Undid):
            self._undo()
        elif self.undone:
            self._push(self.undone.pop(), again=True)
        else:
            raise Malformed("redo.nothing")

    def _push(self, did: Did, *, again: bool) -> None:
        self.done.recent.append(did)
        self.log.recent += did.events
        if did.published:
            self.withdrawn = self.withdrawn[len(self.log) - self._marks[-1] :] if again else []
            self.withdrawn_cast = self.withdrawn_cast if self.withdrawn else {}
            self._marks.append(len(self.log))
            self.undos = 0

    def _undo(self) -> None:
        if not self.done:
            raise Malformed("undo.nothing")
        did = self.done[-1]
        if published := did.published:
            if published.seal or published.revealed:
                raise Malformed("undo.published")
            self._marks.pop()
            self.withdrawn = self.unpublished + self.withdrawn
            self.withdrawn_cast = {**self.chronicle.characters, **self.withdrawn_cast}
        self.undone.append(did)
        self.done.drop(1)
        self.log.drop(len(did.events))
        self.undos += 1
        if self._applied > len(self.done):
            while (last := next(reversed(self._strides))) > len(self.done):
                del self._strides[last]
            self._chronicle, self._applied = self._strides[last], last
