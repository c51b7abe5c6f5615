"""The tables that the rules, the readers and solo play are made from. Each is read by the module that uses it."""

from pathlib import Path
from typing import Any, TypeVar

import msgspec

try:
    from rtoml import loads  # a sixth of the time that tomllib takes, and every start pays it
except ImportError:  # its compiled part needs a library that Wine 8 lacks
    from tomllib import loads  # type: ignore[assignment]

Shape = TypeVar("Shape")
CORE = Path(__file__).parents[1]  # importlib.resources would load zipfile and tempfile: a seventh of a script's time


class Entry(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The shape of a table. A misspelt key is an error, where it would else be left out unnoticed."""


def from_toml(text: str) -> dict[str, Any]:
    return loads(text)


def read(file: Path, shape: type[Shape]) -> Shape:
    return msgspec.convert(from_toml(file.read_text(encoding="utf-8")), shape)


def load_named(name: str, shape: type[Shape]) -> dict[str, Shape]:
    """A table of entries, each of which is told its own name."""
    entries = load(name, dict[str, dict[str, object]])
    return {key: msgspec.convert({"name": key, **fields}, shape) for key, fields in entries.items()}


def load(name: str, shape: type[Shape]) -> Shape:
    return read(CORE / "data" / f"{name}.toml", shape)


def load_each(folder: str) -> list[dict[str, Any]]:
    """Its files, as they are written."""
    return [read(file, dict[str, Any]) for file in sorted((CORE / "data" / folder).glob("*.toml"))]


def load_folder(name: str) -> dict[str, dict[str, Any]]:
    """The entries of all its files."""
    return {key: entry for file in load_each(name) for key, entry in file.items()}


def text_of(name: str) -> str:
    return (CORE / "data" / name).read_text(encoding="utf-8")
