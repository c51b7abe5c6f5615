"""The options that both systems share. The first choice of each is its default."""

from ...wording import LANGUAGES

SWITCH = ("off", "on")
SETTINGS = {
    "strict": SWITCH,
    "solo": SWITCH,
    "share": SWITCH,
    "checkable": SWITCH,
    "language": ("auto", *LANGUAGES),
    "narration": ("styled", "plain", "raw"),
    "rolls": ("round", "action"),
    "names": ("short", "full"),
}

# What a night does, in both systems.
NIGHTLY = dict.fromkeys(("waking", "sleep", "healing", "torpor", "renewal"), ("on", "off")) | {"foraging": SWITCH}
