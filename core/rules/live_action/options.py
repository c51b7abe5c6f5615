"""House rules of the trait-bid game."""

from functools import lru_cache

from ...model.chronicle import Chronicle
from ...model.definitions import Definition
from ..book.catalogue import Powers
from ..shared.settings import NIGHTLY, SWITCH

OPTIONS = {"last-wound-decides": SWITCH, "halve-bashing": SWITCH, "fire": ("burns", "once"), **NIGHTLY}
PRESETS = {"larp": {name: choices[0] for name, choices in OPTIONS.items()}}


def powers(chronicle: Chronicle) -> Powers:
    return _powers(chronicle.definitions)


@lru_cache(maxsize=32)
def _powers(definitions: tuple[Definition, ...]) -> Powers:
    return Powers("live-action", {}, definitions)  # no house rule touches one
