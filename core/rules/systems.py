"""Finds the rule system of a preset. Each is imported on first use, to keep start-up short."""

from functools import cache

from ..model.chronicle import Chronicle
from .shared.system import System


@cache
def _tabletop() -> System:
    from .tabletop import Tabletop

    return Tabletop()


@cache
def _live_action() -> System:
    from .live_action import LiveAction

    return LiveAction()


PRESETS = {"forum": _tabletop, "revised": _tabletop, "v20": _tabletop, "larp": _live_action}


def for_preset(preset: str) -> System:
    return PRESETS[preset]()


def each_system() -> dict[str, System]:
    """Every system once, under its first preset."""
    return {next(iter(system.presets)): system for system in map(for_preset, PRESETS)}


def system_of(chronicle: Chronicle) -> System:
    return for_preset(chronicle.rules)
