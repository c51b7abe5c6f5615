"""One window at a time for each game."""

from zlib import crc32

from filelock import FileLock, Timeout

from ..core.refusal import Malformed
from .files import refusing
from .home import folder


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
