"""Every command that stands, with undo and redo."""

from collections.abc import Mapping
from itertools import islice, takewhile
from typing import TypeAlias

from msgspec import Struct

from ..model.changes import Change, evolve
from ..model.character import Character
from ..model.chronicle import Chronicle
from ..model.events import Began, Event, Published
from ..refusal import Malformed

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


class History:
    def __init__(self, start: Chronicle) -> None:
        self.done: list[Did] = []
        self.undone: list[Did] = []
        self.log: list[Event] = []
        self.last_number = 0  # of anyone who ever came, undone or not
        self.undos = 0  # since the last publication
        self.withdrawn: list[Event] = []  # seen by the players, but their publication was undone
        self.withdrawn_cast: Mapping[int, Character] = {}  # as the players knew them then
        self._marks = [0]  # the length of the log after each publication
        self._strides = [start]
        self._chronicle, self._applied = start, 0

    @property
    def chronicle(self) -> Chronicle:
        """Worked out on demand, so that opening a save replays each change once."""
        while self._applied < len(self.done):
            stop = min(len(self.done), (self._applied // STRIDE + 1) * STRIDE)
            self._chronicle = evolve(self._chronicle, [did.change for did in self.done[self._applied : stop]])
            self._applied = stop
            if stop == len(self._strides) * STRIDE:
                self._strides.append(self._chronicle)
        return self._chronicle

    @property
    def unpublished(self) -> list[Event]:
        return self.log[self._marks[-1] :]

    @property
    def this_round(self) -> list[Event]:
        if not self.chronicle.scene.round:
            return []
        return list(takewhile(lambda event: not isinstance(event, Began), reversed(self.log)))[::-1]

    @property
    def announced(self) -> Began | None:
        """The round that was under way at the last publication."""
        earlier = (self.log[place] for place in range(self._marks[-1] - 1, -1, -1))
        return next((event for event in earlier if isinstance(event, Began)), None)

    @property
    def last_posts(self) -> list[str]:
        """The parts of the last few posts that were published."""
        posts = islice((did.post for did in reversed(self.done) if did.post), QUOTABLE)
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
        self.done.append(did)
        self.log += did.events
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
        self.undone.append(self.done.pop())
        del self.log[len(self.log) - len(did.events) :]
        self.undos += 1
        if self._applied > len(self.done):
            del self._strides[len(self.done) // STRIDE + 1 :]
            self._chronicle, self._applied = self._strides[-1], (len(self._strides) - 1) * STRIDE
