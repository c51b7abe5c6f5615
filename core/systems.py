"""Finds the rule system of a preset. Each is imported on first use, to keep start-up short."""

from functools import cache

from .fight import Fight
from .system import System

PRESETS = ("forum", "revised", "v20", "larp")


@cache
def for_preset(preset: str) -> System:
    if preset == "larp":
        from .live_action import LIVE_ACTION

        return LIVE_ACTION
    from .tabletop import TABLETOP

    return TABLETOP


def each_system() -> dict[str, System]:
    """Every system once, under its first preset."""
    return {next(iter(system.presets)): system for system in map(for_preset, PRESETS)}


def system_of(fight: Fight) -> System:
    return for_preset(fight.rules)
