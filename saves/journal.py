"""A game's file while it is open: locked against other windows, and watched for other computers."""

import os
import time
from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO
from zlib import crc32

from ..core.engine.history import History, Record
from ..core.model.chronicle import Chronicle
from ..core.model.message import Message, message
from ..core.refusal import Malformed, Refusal
from ..core.text import clean
from . import shortcuts
from .files import read_bytes, refusing, write
from .formats.lines import FORMAT, Contents, write_line, write_whole
from .locks import lock
from .shelf import LONGEST, games

ENDING = 1 << 16  # bytes. Each line's checksum continues the last, so a file's size and its end stand for all of it


class Journal:
    """A new game has no file until its first command, and an older format's file stays as it is until then."""

    def __init__(self, name: str, start: Chronicle) -> None:
        """`start` is for a game that does not exist yet."""
        self.name = games().name_for(name)
        self._lock = lock(self.name)
        try:
            self._path = games().files().get(self.name)
            found = read_bytes(self._path) if self._path else b""
            self.contents = shortcuts.load(self.name, self._path, found) if self._path else Contents.of(start)
            self.notices = (
                [_set_aside(self._path, found, self.contents)] if self._path and self.contents.trouble else []
            )
        except Refusal:
            self._lock.release()
            raise
        # All that is sound stays in memory, since the file may be taken from under us.
        self._pieces, self._size = [found[: self.contents.size]], self.contents.size
        self._as_left = len(found), found[-ENDING:]
        self._crc, self._is_current = self.contents.crc, bool(self._path) and self.contents.version == FORMAT
        self._fork: Message | None = None
        self._has_played = False

    def append(self, records: Sequence[Record]) -> None:
        if not self._lock.is_locked:
            raise Malformed("game.closed")
        path = self._path or games().path(self.name)
        line, crc = write_line(records, self._crc)
        line = b"\n" * (not self._pieces[-1].endswith(b"\n")) + line
        with refusing("file.unwritable", path):
            if path.exists():
                with open(path, "r+b", buffering=0) as file:
                    self._must_be_as_left(path, file)
                    if self._is_current:
                        return self._extend(file, line, crc)
        if not self._is_current:
            return self._write_whole(path, records)
        write(path, b"".join([*self._pieces, line]))
        return self._wrote(line, crc)

    def _must_be_as_left(self, path: Path, file: BinaryIO) -> None:
        if _ending(file) != self._as_left:
            fork = self._rescue(path)
            raise Malformed("game.unplayed", why=fork) if fork else Malformed("game.changed", name=self.name)

    def _wrote(self, piece: bytes, crc: int) -> None:
        was_sound = self._as_left[0] == self._size
        before = self._as_left[1] if was_sound else b"".join(self._pieces)
        self._pieces.append(piece)
        self._size, self._crc, self._fork, self._has_played = self._size + len(piece), crc, None, True
        self._as_left = self._size, (before + piece)[-ENDING:]

    def _write_whole(self, path: Path, records: Sequence[Record]) -> None:
        contents = self.contents
        data, crc = write_whole(contents.origin().chronicle, [*contents.transactions, records])
        if self._path:
            _keep_a_copy(path, self._pieces[0], f"format-{contents.version}")
        write(path, data)
        self._path, self._is_current, self._pieces, self._size, self._as_left = path, True, [], 0, (0, b"")
        self._wrote(data, crc)

    def _extend(self, file: BinaryIO, line: bytes, crc: int) -> None:
        try:
            if self._as_left[0] > self._size:  # damage, which has been set aside
                file.truncate(self._size)
            file.seek(self._size)
            left = line
            while left:
                left = left[file.write(left) :]
            os.fsync(file.fileno())
        except OSError:
            file.truncate(self._size)
            self._as_left = _ending(file)
            raise
        self._wrote(line, crc)

    def _rescue(self, path: Path) -> Message | None:
        """Makes a game of what was played here, unless the file has it all."""
        if not self._fork and not _starts_with(path, self._pieces):
            hour = time.strftime(" %Y-%m-%d %Hh%M")
            copy = games().free_name(clean(self.name)[: LONGEST - len(hour)].strip() + hour)
            write(games().path(copy), b"".join(self._pieces))
            self._fork = message("game.forked", name=self.name, copy=copy)
        return self._fork

    def close(self, history: History) -> list[Message]:
        """`history` is what was written. Gives what the user has yet to learn."""
        told, path = self._fork, self._path
        if not self._lock.is_locked:
            return []
        try:
            if path and not os.path.exists(path):
                if self._has_played:
                    write(path, b"".join(self._pieces))
            elif path and not self._rescue(path) and self._is_current:
                shortcuts.leave(self.name, self._pieces, self._crc, history, self.contents.skipped)
        except Refusal as refusal:
            return [message("game.unrescued", name=self.name, why=refusal.message)]
        finally:
            self._lock.release()
        return [self._fork] if self._fork and not told else []


def _ending(file: BinaryIO) -> tuple[int, bytes]:
    size = file.seek(0, os.SEEK_END)
    file.seek(max(0, size - ENDING))
    return size, file.read()


def _starts_with(path: Path, pieces: list[bytes]) -> bool:
    chunks = (piece[at : at + ENDING] for piece in pieces for at in range(0, len(piece), ENDING))
    with refusing("file.unreadable", path), open(path, "rb") as file:
        return all(file.read(len(chunk)) == chunk for chunk in chunks)


def _keep_a_copy(path: Path, data: bytes, why: str) -> Path:
    stem = os.fsencode(path.stem)[: 4 * LONGEST].decode(errors="ignore")
    copy = path.with_name(f"{stem}.{why}-{crc32(data):08x}.bak")
    if not copy.exists():
        write(copy, data)
    return copy


def _set_aside(path: Path, data: bytes, contents: Contents) -> Message:
    """Keeps a copy of the whole file as it was found. The game's own file only changes at the next command."""
    copy = _keep_a_copy(path, data, contents.trouble)
    return message(
        "game.torn" if contents.trouble == "torn" else "game.damaged", path=str(copy), line=contents.lines + 1
    )
