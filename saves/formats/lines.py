"""The bytes of a save: a header, then one checked line for each transaction. docs/saves.md has the format."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Literal
from zlib import crc32

import msgspec
from msgspec import Raw, Struct

from ...core.engine.history import History, Record
from ...core.model.chronicle import Chronicle
from ...core.refusal import Malformed, Refusal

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
    origin: Callable[[], History]  # as it stood before these transactions
    history: History
    crc: int = 0
    size: int = 0  # the bytes that are sound
    lines: int = 0
    skipped: int = 0  # the bytes that a shortcut stood for
    transactions: list[list[Record]] = []
    version: int = FORMAT
    decode: Callable[[bytes], list[Record]] = _records.decode
    trouble: Literal["", "torn", "damaged"] = ""  # a last line that was cut short, or worse

    @classmethod
    def of(cls, start: Chronicle, crc: int = 0, size: int = 0, lines: int = 0) -> "Contents":
        return cls(lambda: History(start), History(start), crc, size, lines)


def read(path: Path, data: bytes) -> Contents:
    """Everything up to the first line that is not sound."""
    first, *lines = data.split(b"\n")
    return read_on(read_header(path, first), lines)


def read_on(contents: Contents, lines: list[bytes]) -> Contents:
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


def read_header(path: Path, line: bytes) -> Contents:
    text = line.removeprefix(b"\xef\xbb\xbf")
    try:
        if (version := msgspec.json.decode(text, type=_Version).format_version) > FORMAT:
            raise Malformed("game.newer", path=str(path), format=version)
        header = msgspec.json.decode(text, type=_Header)
        if header.crc == crc32(header.start) and version == FORMAT:
            start = msgspec.json.decode(header.start, type=Chronicle)
            return Contents.of(start, header.crc, len(line), 1)
        if header.crc == crc32(header.start) and version == 1:
            from .from_one import Upgrade

            old = Upgrade(bytes(header.start))
            contents = Contents.of(old.start, header.crc, len(line), 1)
            contents.version, contents.decode = version, old.records
            return contents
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


def write_line(records: Sequence[Record], crc: int) -> tuple[bytes, int]:
    encoded = msgspec.json.encode(records)
    crc = crc32(encoded, crc)
    return msgspec.json.encode(_Line(crc, Raw(encoded))) + b"\n", crc


def write_whole(start: Chronicle, transactions: Iterable[Sequence[Record]]) -> tuple[bytes, int]:
    encoded = msgspec.json.encode(start)
    crc = crc32(encoded)
    lines = [msgspec.json.encode(_Header(FORMAT, crc, Raw(encoded))) + b"\n"]
    for records in transactions:
        line, crc = write_line(records, crc)
        lines.append(line)
    return b"".join(lines), crc
