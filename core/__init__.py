"""The game itself: no files, clock, terminal or global randomness.

`Refusal` is public. Every submodule is internal and may change.
"""

from .refusal import Refusal

__all__ = ["Refusal"]
