"""A list whose beginning is only fetched if someone looks that far back."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar, overload

Item = TypeVar("Item")


class Tail(Sequence[Item]):
    def __init__(
        self, recent: Iterable[Item] = (), missing: int = 0, fetch: Callable[[], Sequence[Item]] = list
    ) -> None:
        """What `fetch` gives starts with the `missing` items."""
        self.recent, self._missing, self._fetch = list(recent), missing, fetch

    def __len__(self) -> int:
        return self._missing + len(self.recent)

    def _reach(self, place: int) -> int:
        """Its place in `recent`."""
        if place < self._missing:
            self.recent[:0], self._missing = self._fetch()[: self._missing], 0
        return place - self._missing

    @overload
    def __getitem__(self, at: int) -> Item: ...

    @overload
    def __getitem__(self, at: slice) -> list[Item]: ...

    def __getitem__(self, at: int | slice) -> Item | list[Item]:
        places = range(len(self))[at]
        start = self._reach(places if isinstance(places, int) else places.start)
        return self.recent[start] if isinstance(places, int) else self.recent[start : start + len(places)]

    def __iter__(self) -> Iterator[Item]:
        self._reach(0)
        return iter(self.recent)

    def drop(self, count: int) -> None:
        start = self._reach(len(self) - count)
        del self.recent[start:]
