"""Where faces come from. A die follows from a secret and the roll's address, not from a stream.

So undo gives the same dice again, and reordering actions buys nothing.
"""

import hashlib
import hmac
from collections.abc import Callable
from functools import cache
from typing import TypeAlias

Dice: TypeAlias = Callable[[str, str, int, int], list[int]]
"""Given a secret, an address, a count and a number of sides, gives the faces."""

SIGNS = ("rock", "paper", "scissors", "bomb")  # faces 1 to 3; the bomb is paper, in strong hands


@cache
def faces_of(sides: int) -> tuple[bytes, bytes]:
    """The face of each byte, and the bytes that would favour the low ones."""
    return bytes(byte % sides + 1 for byte in range(256)), bytes(range(256 - 256 % sides, 256))


def draw(secret: str, address: str, count: int, sides: int) -> list[int]:
    """A longer draw starts with the shorter one, so a corrected pool only changes at its end."""
    (table, unfair), faces, block = faces_of(sides), b"", 0
    while len(faces) < count:
        faces += hmac.digest(secret.encode(), f"v1|{address}|{block}".encode(), "sha256").translate(table, unfair)
        block += 1
    return list(faces[:count])


def seal(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
