"""A game's file: a header, then one checked line for each transaction. docs/saves.md has the format."""

import os
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Literal
from zlib import crc32

import msgspec
from filelock import FileLock, Timeout
from msgspec import Raw, Struct

from ..core.engine.history import History, Record
from ..core.model.chronicle import Chronicle
from ..core.model.message import Message, message
from ..core.refusal import Malformed, Refusal
from . import shortcuts
from .files import read_bytes, refusing, write
from .home import folder
from .shelf import Shelf, tidy
from .shortcuts import Shortcut

FORMAT = 2
UNREADABLE = (msgspec.DecodeError, ValueError, LookupError, RecursionError)


class _Version(Struct):
    format_version: int


class _Header(_Version):
    crc: int
    start: Raw


class _Line(Struct):
    crc: int  # of the records, continued from the line before: so a line cannot go missing unnoticed
    records: Raw


_line, _records = msgspec.json.Decoder(_Line), msgspec.json.Decoder(list[Record])


class Contents(Struct):
    start: Chronicle
    transactions: list[list[Record]]  # since the shortcut, if one was taken
    history: History
    crc: int
    size: int  # the bytes that are sound
    lines: int
    version: int = FORMAT
    decode: Callable[[bytes], list[Record]] = _records.decode
    trouble: Literal["", "torn", "damaged"] = ""  # a last line that was cut short, or worse
    shortcut: Shortcut | None = None
    whole: Callable[[], History] | None = None  # up to the shortcut

    def before_its_transactions(self) -> History:
        if self.shortcut and self.whole:
            return History.resume(self.start, self.shortcut.digest, self.whole)
        return History(self.start)


def games() -> Shelf:
    return Shelf("games", ".jsonl")


def lock(name: str) -> FileLock:
    """The system frees it if the process dies."""
    path = folder("locks") / f"{crc32(name.encode()):08x}.lock"
    held = FileLock(path, blocking=False, thread_local=False)
    with refusing("file.unwritable", path):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            held.acquire()
        except Timeout:
            raise Malformed("game.locked", name=name) from None
    return held


def read(path: Path, data: bytes) -> Contents:
    """Everything up to the first line that is not sound."""
    first, *lines = data.split(b"\n")
    return _read_on(_header(path, first), lines)


def _read_on(contents: Contents, lines: list[bytes]) -> Contents:
    for at, line in enumerate(lines):
        if line.strip():
            try:
                _take(contents, _line.decode(line))
            except (*UNREADABLE, Refusal):
                contents.trouble = "damaged" if lines[at + 1 :] else "torn"
                break
        contents.size += 1 + len(line)
        contents.lines += 1
    return contents


def load(name: str, path: Path) -> tuple[Contents, bytes]:
    """With the bytes that were read for it: those past its shortcut, or else all."""
    if (shortcut := shortcuts.find(name)) and (ends := shortcut.around(path)):
        contents = _header(path, ends[0])
        contents.shortcut, contents.whole = shortcut, cache(partial(_up_to, shortcut, path))
        contents.history, contents.crc = contents.before_its_transactions(), shortcut.crc
        contents.size, contents.lines = shortcut.size - 1, shortcut.lines  # at the end of its last line
        if not _read_on(contents, ends[1].split(b"\n")).trouble:
            return contents, ends[1]
    data = read_bytes(path)
    return read(path, data), data


def _up_to(shortcut: Shortcut, path: Path) -> History:
    data = read_bytes(path)[: shortcut.size]
    if crc32(data) != shortcut.checksum:
        raise Malformed("game.changed", path=str(path))
    return read(path, data).history


def _header(path: Path, line: bytes) -> Contents:
    text = line.removeprefix(b"\xef\xbb\xbf")
    try:
        if (version := msgspec.json.decode(text, type=_Version).format_version) > FORMAT:
            raise Malformed("game.newer", path=str(path), format=version)
        header = msgspec.json.decode(text, type=_Header)
        if header.crc == crc32(header.start) and version == FORMAT:
            start = msgspec.json.decode(header.start, type=Chronicle)
            return Contents(start, [], History(start), header.crc, len(line), 1)
        if header.crc == crc32(header.start) and version == 1:
            from .formats.from_one import Upgrade

            old = Upgrade(bytes(header.start))
            return Contents(old.start, [], History(old.start), header.crc, len(line), 1, version, old.records)
    except UNREADABLE:
        pass
    raise Malformed("game.not-a-save", path=str(path))


def _take(contents: Contents, line: _Line) -> None:
    if line.crc != crc32(line.records, contents.crc):
        raise ValueError(line.crc)
    records = contents.decode(bytes(line.records))
    for record in records:
        contents.history.take(record)
    contents.transactions.append(records)
    contents.crc = line.crc


def _encoded(records: Sequence[Record], crc: int) -> tuple[bytes, int]:
    encoded = msgspec.json.encode(records)
    crc = crc32(encoded, crc)
    return msgspec.json.encode(_Line(crc, Raw(encoded))) + b"\n", crc


class Journal:
    """A new game has no file until its first command, and an older format's file stays as it is until then."""

    def __init__(self, name: str) -> None:
        self.name = tidy(name)
        self._lock = lock(self.name)
        self._unwritten: Contents | None = None
        self._crc, self._size, self._gap = 0, 0, b""
        self._checksum = self._lines = self._shortened = 0  # for the next shortcut, and the size at the last

    def open(self, start: Chronicle) -> tuple[Contents, list[Message]]:
        """`start` is for a game that does not exist yet."""
        try:
            self._path = games().files().get(self.name)
            if self._path is None:
                self._unwritten = Contents(start, [], History(start), 0, 0, 0)
                return self._unwritten, []
            contents, data = load(self.name, self._path)
            self._unwritten = contents if contents.version < FORMAT else None
            self._crc, self._size = contents.crc, contents.size
            if taken := contents.shortcut:
                self._shortened, self._checksum, self._lines = taken.size, taken.checksum, taken.lines
            self._count(sound := data[: contents.size - self._shortened])
            self._gap = b"\n" if sound and not sound.endswith(b"\n") else b""
            return contents, [_set_aside(self._path, data, contents)] if contents.trouble else []
        except Refusal:
            self.close()
            raise

    def append(self, records: Sequence[Record]) -> None:
        if not self._lock.is_locked:
            raise Malformed("game.closed")
        if self._unwritten:
            self._write_whole(self._unwritten, records)
        elif self._path:
            line, crc = _encoded(records, self._crc)
            self._extend(self._path, self._gap + line)
            self._count(self._gap + line)
            self._crc, self._size, self._gap = crc, self._size + len(self._gap + line), b""

    def _count(self, written: bytes) -> None:
        self._checksum, self._lines = crc32(written, self._checksum), self._lines + written.count(b"\n")

    def _write_whole(self, contents: Contents, records: Sequence[Record]) -> None:
        start = msgspec.json.encode(contents.start)
        crc = crc32(start)
        lines = [msgspec.json.encode(_Header(FORMAT, crc, Raw(start))) + b"\n"]
        for transaction in (*contents.transactions, records):
            line, crc = _encoded(transaction, crc)
            lines.append(line)
        if self._path:
            _keep_a_copy(self._path, read_bytes(self._path), f"format-{contents.version}")
        path, data = self._path or games().path(self.name), b"".join(lines)
        write(path, data)
        self._path, self._unwritten, self._crc, self._size, self._gap = path, None, crc, len(data), b""
        self._checksum, self._lines = crc32(data), len(lines)

    def _extend(self, path: Path, line: bytes) -> None:
        with refusing("file.unwritable", path), open(path, "r+b", buffering=0) as file:
            try:
                # What lies past the sound part is damage that has been set aside, or a write that failed.
                if file.seek(0, os.SEEK_END) > self._size:
                    file.truncate(self._size)
                file.seek(self._size)
                while line:
                    line = line[file.write(line) :]
                os.fsync(file.fileno())
            except OSError:
                file.truncate(self._size)
                raise

    def leave_a_shortcut(self, history: History) -> None:
        """`history` is what the file holds."""
        sound = self._lock.is_locked and not self._unwritten and not self._gap
        if sound and self._size - self._shortened > shortcuts.WORTH_IT:
            shortcuts.keep(self.name, Shortcut(self._size, self._checksum, self._crc, self._lines, history.digest()))

    def close(self) -> None:
        self._lock.release()


def _keep_a_copy(path: Path, data: bytes, why: str) -> Path:
    copy = path.with_name(f"{path.stem}.{why}-{crc32(data):08x}.bak")
    if not copy.exists():
        write(copy, data)
    return copy


def _set_aside(path: Path, data: bytes, contents: Contents) -> Message:
    """Keeps a copy of the whole file as it was found. The game's own file only changes at the next command."""
    copy = _keep_a_copy(path, data, contents.trouble)
    return message(
        "game.torn" if contents.trouble == "torn" else "game.damaged", path=str(copy), line=contents.lines + 1
    )
