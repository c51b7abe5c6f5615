"""The figures of `nights.toml`."""

from collections.abc import Mapping
from functools import cache

from ...data import Entry, load


class Healing(Entry, frozen=True):
    hours: Mapping[str, int]  # for a bashing level
    days: Mapping[str, int]  # for any other


class Nights(Entry, frozen=True):
    torpor: tuple[int, ...]
    complications: tuple[str, ...]
    grounds: Mapping[str, int]
    healing: Mapping[str, Healing]


@cache
def nights() -> Nights:
    return load("nights", Nights)
