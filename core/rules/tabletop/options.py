"""House rules. A preset is only a row of them: no rule asks for a preset's name."""

from functools import lru_cache

from ...model.chronicle import Chronicle
from ...model.definitions import Definition
from ..book.catalogue import Powers
from ..shared.settings import NIGHTLY, SWITCH

OPTIONS = {
    "botch": ("more-ones", "no-success"),
    "specialty": ("reroll", "double"),
    "halving": ("up", "down"),
    "stun": ("stamina", "tough"),
    "spared": ("damage", "reflexes"),
    "dodge": ("both", "dodge", "athletics"),
    "actions": ("penalty", "shared"),
    "change": ("any", "defence"),
    "celerity": ("now", "next", "each"),
    "potence": ("successes", "dice"),
    "edition": ("revised", "v20"),
    "hunger": ("taste", "sight", "off"),
    "overflow": ("dies", "wraps"),
    "frenzy-roll": ("one", "five"),
    "frenzy-mind": ("immune", "harder"),
    "tens": ("plain", "double", "reroll"),
    "fire": ("burns", "once"),
    "outnumbered": SWITCH,
    "grit": SWITCH,
    "dry-torpor": SWITCH,
    "initiative-once": SWITCH,
    "no-split": SWITCH,
    "no-extra-damage": SWITCH,
    "ones-cancel": SWITCH,
    "fallback-cost": SWITCH,
    **NIGHTLY,
    "regeneration": ("on", "off"),
}

_FORUM = {name: choices[0] for name, choices in OPTIONS.items()}
_REVISED = _FORUM | {
    "botch": "no-success",
    "halving": "down",
    "stun": "tough",
    "spared": "reflexes",
    "dodge": "dodge",
    "change": "defence",
    "celerity": "next",
    "overflow": "wraps",
    "frenzy-roll": "five",
    "frenzy-mind": "harder",
    "outnumbered": "on",
    "grit": "on",
    "dry-torpor": "on",
}
_V20 = _REVISED | {
    "specialty": "double",
    "dodge": "athletics",
    "actions": "shared",
    "celerity": "each",
    "potence": "dice",
    "edition": "v20",
}
PRESETS = {"forum": _FORUM, "revised": _REVISED, "v20": _V20}


def option(chronicle: Chronicle, name: str) -> str:
    return chronicle.options.get(name) or PRESETS[chronicle.rules][name]


def powers(chronicle: Chronicle) -> Powers:
    if options := chronicle.options:
        return _powers(chronicle.rules, chronicle.definitions, *options.items())
    return _powers(chronicle.rules, chronicle.definitions)


@lru_cache(maxsize=32)
def _powers(preset: str, definitions: tuple[Definition, ...], *options: tuple[str, str]) -> Powers:
    return Powers("tabletop", PRESETS[preset] | dict(options), definitions)
