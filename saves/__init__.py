"""Games on disk. `Game` is public; every submodule is internal and may change."""

from .game import Game

__all__ = ["Game"]
