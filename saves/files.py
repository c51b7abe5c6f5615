"""Reading users' files and writing ours, with every failure as a refusal."""

import codecs
import errno
import io
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from ..core import limits
from ..core.model.message import message
from ..core.refusal import Malformed

_CAUSES = {
    errno.ENOENT: "missing",
    errno.EACCES: "denied",
    errno.EPERM: "denied",
    errno.EROFS: "denied",
    errno.ENOSPC: "full",
    errno.EDQUOT: "full",
    errno.EFBIG: "full",
    errno.EISDIR: "folder",
    errno.ENOTDIR: "missing",
    errno.ENAMETOOLONG: "long",
}
_MARKS = {codecs.BOM_UTF32_LE: "utf-32", codecs.BOM_UTF16_LE: "utf-16", codecs.BOM_UTF16_BE: "utf-16"}
_OFFICE = (b"PK\x03\x04", b"{\\rtf", b"\xd0\xcf\x11\xe0")
_DOCUMENTS = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"GIF8")


@contextmanager
def refusing(key: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        code = errno.errorcode.get(error.errno or 0, type(error).__name__)
        cause = message(f"cause.{_CAUSES.get(error.errno or 0, 'other')}", code=code)
        raise Malformed(key, path=str(path), cause=cause) from None


def read_bytes(path: Path) -> bytes:
    with refusing("file.unreadable", path):
        return path.read_bytes()


def must_be_readable(path: Path) -> None:
    with refusing("file.unreadable", path):
        path.open("rb").close()


def read_text(path: Path, limit: int = limits.TEXT) -> str:
    with refusing("file.unreadable", path), open(os.path.expanduser(path), "rb") as file:
        return read_stream(file, str(path), limit)


def read_sheet_file(path: Path) -> str | bytes:
    """Bytes, for a format that is not text."""
    from ..core.forum.sheets.formats import is_binary

    with refusing("file.unreadable", path), open(path, "rb") as file:
        data = file.read(limits.SHEET_FILE + 1)
    limits.within(len(data), limits.SHEET_FILE, "sheet-file")
    return data if is_binary(data) else read_stream(io.BytesIO(data), str(path), limits.SHEET_FILE)


def read_stream(file: BinaryIO, name: str, limit: int = limits.TEXT) -> str:
    data = file.read(2 * limit + 3)  # UTF-16 takes two bytes a letter
    text = _decode(data)
    if data.startswith(b"bplist"):
        raise Malformed("file.webarchive", path=name)
    if data.startswith(_OFFICE):
        raise Malformed("file.spreadsheet", path=name)
    if "\x00" in text or data.startswith(_DOCUMENTS):
        raise Malformed("file.not-text", path=name)
    if len(data) > 2 * limit + 2 or len(text) > limit:
        raise Malformed("file.too-long", path=name, limit=limit)
    return text


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    # Without a mark, UTF-16 shows by the zero that is half of each Latin letter.
    for encoding, halves in (("utf-16-le", data[1:2000:2]), ("utf-16-be", data[:2000:2])):
        if halves.count(0) > len(halves) / 2:
            return data.decode(encoding, "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("utf-8-sig", "replace")
    if 2 * text.count("\ufffd") < len(text) - len(text.encode("ascii", "ignore")):  # a stray byte, among sound ones
        return text
    declared = re.search(
        rb"""(?i)<(?:\?xml[^<>]*encoding|meta[^<>]*charset)=["']?((?:iso|windows|cp|mac|koi)[\w-]+)""", data[:2000]
    )
    with suppress(LookupError, ValueError):
        # As in browsers, Latin-1 stands for Windows's wider set.
        if declared and (encoding := codecs.lookup(declared[1].decode()).name) != "iso8859-1":
            return data.decode(encoding, "replace")
    return data.decode("cp1252", "replace")


def private(path: str, flags: int) -> int:
    """An opener for files that only their owner may read: saves hold the dice's secrets."""
    return os.open(path, flags, 0o600)


def write(path: Path, data: bytes) -> None:
    """The file is its old self or its new self at every moment, even across a crash."""
    draft = path.with_name(f".{os.getpid()}.part")
    with refusing("file.unwritable", path):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with open(draft, "wb", opener=private) as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            os.replace(draft, path)
        except OSError:
            with suppress(OSError):
                draft.unlink()
            raise
    _sync(path.parent)


def _sync(folder: Path) -> None:
    """Makes a new name last. Windows cannot open a folder, and has no need to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
