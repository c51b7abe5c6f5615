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

CHUNK = 1 << 16
WORTH_IT = 100_000  # bytes of the game's file that it would save reading


class Shortcut(Struct):
    size: int  # it stands for so many bytes of the file...
    checksum: int  # ...if they are still these
    crc: int
    lines: int
    digest: Digest

    def around(self, path: Path) -> tuple[bytes, bytes] | None:
        """The file's first line and what follows the shortcut, if it fits. What lies between is only summed."""
        with suppress(OSError), open(path, "rb") as file:
            checksum = crc32(first := file.readline())
            while (left := self.size - file.tell()) > 0 and (chunk := file.read(min(left, CHUNK))):
                checksum = crc32(chunk, checksum)
            if not left and checksum == self.checksum:
                return first.removesuffix(b"\n"), file.read()
        return None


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
