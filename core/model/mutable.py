"""The base of all state that a rule may change."""

from collections.abc import Callable
from functools import cache
from typing import Any, Self, get_args, get_origin, get_type_hints

from msgspec import Struct


class Mutable(Struct, omit_defaults=True):
    """Only `decide` changes one, and only its own copy.

    The annotations say what `copy` must copy, so a new field cannot be forgotten. Everything else is shared, and
    so must be read-only: a tuple, a frozen set or struct, or a `Mapping`.
    """

    def copy(self) -> Self:
        twin: Self = self.__copy__()  # type: ignore[attr-defined]
        for name, copier in _copiers(type(self)):
            setattr(twin, name, copier(getattr(self, name)))
        return twin


def _copier(hint: Any) -> Callable[[Any], Any] | None:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is None and isinstance(hint, type) and issubclass(hint, Mutable):
        return hint.copy if _copiers(hint) else hint.__copy__  # type: ignore[attr-defined]
    if origin is dict and (each := _copier(parts[1])):
        return lambda values: {key: each(value) for key, value in values.items()}
    if origin in (dict, list, set):
        return origin.copy  # type: ignore[no-any-return]
    return None


@cache
def _copiers(kind: type) -> list[tuple[str, Callable[[Any], Any]]]:
    return [(name, copier) for name, hint in get_type_hints(kind).items() if (copier := _copier(hint))]
