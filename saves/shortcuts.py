"""A digest of each long game, so that it opens without being read from its first night.

A shortcut holds nothing that the game's file does not. One that is missing, stale or damaged is only slower.
"""

from contextlib import suppress
from functools import cache
from pathlib import Path
from zlib import crc32

import msgspec
from msgspec import Struct

from ..core.engine.history import Digest, History
from ..core.refusal import Refusal
from .files import write
from .formats.lines import Contents, read, read_header, read_on
from .home import folder

WORTH_IT = 100_000  # bytes of the game's file that it would save reading


class Shortcut(Struct):
    size: int  # it stands for so many bytes of the file...
    checksum: int  # ...if they are still these
    crc: int
    digest: Digest


def _path(game: str) -> Path:
    return folder("shortcuts") / f"{crc32(game.encode()):08x}.bin"


def _find(game: str, data: bytes) -> Shortcut | None:
    with suppress(OSError, msgspec.DecodeError):
        kept = _path(game).read_bytes()
        if crc32(kept[4:]) == int.from_bytes(kept[:4]):
            shortcut = msgspec.msgpack.decode(kept[4:], type=Shortcut)
            if crc32(memoryview(data)[: shortcut.size]) == shortcut.checksum:
                return shortcut
    return None


def load(game: str, path: Path, data: bytes) -> Contents:
    if shortcut := _find(game, data):
        start = read_header(path, data[: data.index(b"\n")]).history.chronicle
        whole = cache(lambda: read(path, data[: shortcut.size]).history)

        def origin() -> History:
            return History.resume(start, shortcut.digest, whole)

        # Its size leaves out the last line break. It counts no lines, so trouble is placed by reading the whole file.
        contents = Contents(origin, origin(), shortcut.crc, shortcut.size - 1, skipped=shortcut.size)
        if not read_on(contents, data[shortcut.size :].split(b"\n")).trouble:
            return contents
    return read(path, data)


def leave(game: str, pieces: list[bytes], crc: int, history: History, skipped: int) -> None:
    """`pieces` are the file, which holds `history`. The last shortcut `skipped` so much of it."""
    if (size := sum(map(len, pieces))) - skipped > WORTH_IT and pieces[-1].endswith(b"\n"):
        checksum = 0
        for piece in pieces:
            checksum = crc32(piece, checksum)
        data = msgspec.msgpack.encode(Shortcut(size, checksum, crc, history.digest()))
        with suppress(Refusal):
            write(_path(game), crc32(data).to_bytes(4) + data)


def drop(game: str) -> None:
    with suppress(OSError):
        _path(game).unlink()
