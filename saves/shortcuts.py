"""A digest of each long game, so that it opens without being read from its first night.

A shortcut holds nothing that the game's file does not. One that is missing, stale or damaged is only slower.
"""

from contextlib import suppress
from pathlib import Path
from zlib import crc32

import msgspec
from msgspec import Struct

from ..core.engine.history import Digest
from ..core.refusal import Refusal
from .files import write
from .home import folder

WORTH_IT = 100_000  # bytes of the game's file that it would save reading


class Shortcut(Struct):
    size: int  # it stands for so many bytes of the file...
    checksum: int  # ...if they are still these
    crc: int
    lines: int
    digest: Digest

    def fits(self, data: bytes) -> bool:
        return self.size <= len(data) and crc32(memoryview(data)[: self.size]) == self.checksum


def _path(game: str) -> Path:
    return folder("shortcuts") / f"{crc32(game.encode()):08x}.bin"


def find(game: str) -> Shortcut | None:
    with suppress(OSError, msgspec.DecodeError):
        data = _path(game).read_bytes()
        if crc32(data[4:]) == int.from_bytes(data[:4]):
            return msgspec.msgpack.decode(data[4:], type=Shortcut)
    return None


def keep(game: str, shortcut: Shortcut) -> None:
    data = msgspec.msgpack.encode(shortcut)
    with suppress(Refusal):
        write(_path(game), crc32(data).to_bytes(4) + data)


def drop(game: str) -> None:
    with suppress(OSError):
        _path(game).unlink()
