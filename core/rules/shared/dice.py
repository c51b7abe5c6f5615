"""Where faces come from. A die follows from a secret and the roll's address, not from a stream.

So undo gives the same dice again, and reordering actions buys nothing.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from hashlib import sha256
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from _hashlib import HASH

Dice: TypeAlias = Callable[[str, str, int, int], tuple[int, ...]]
"""Given a secret, an address, a count and a number of sides, gives the faces."""

BLOCK = 64  # bytes, of SHA-256
SIGNS = ("rock", "paper", "scissors", "bomb")  # faces 1 to 3; the bomb is paper, in strong hands


@cache
def faces_of(sides: int) -> tuple[bytes, bytes]:
    """The face of each byte, and the bytes that would favour the low ones."""
    return bytes(byte % sides + 1 for byte in range(256)), bytes(range(256 - 256 % sides, 256))


@lru_cache(maxsize=8)
def _keyed(secret: str) -> "list[HASH]":
    """The inner and outer hashes of HMAC-SHA256. The `hmac` module would set them up again for each roll."""
    key = secret.encode()
    key = (sha256(key).digest() if len(key) > BLOCK else key).ljust(BLOCK, b"\0")
    return [sha256(bytes(byte ^ pad for byte in key)) for pad in (0x36, 0x5C)]


def draw(secret: str, address: str, count: int, sides: int) -> tuple[int, ...]:
    """A longer draw starts with the shorter one, so a corrected pool only changes at its end."""
    (table, unfair), (inner, outer), faces, block = faces_of(sides), _keyed(secret), b"", 0
    while len(faces) < count:
        first, second = inner.copy(), outer.copy()
        first.update(f"v1|{address}|{block}".encode())
        second.update(first.digest())
        faces += second.digest().translate(table, unfair)
        block += 1
    return tuple(faces[:count])


def seal(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()
