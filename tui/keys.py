"""The keys of the fight. The key bar, the help, the palette and the manual's test all read this table."""

from textual.binding import Binding

from ..core.model.chronicle import Chronicle
from ..core.text import fold
from ..core.wording import GLOSSARY, Voice


def key(keys: str, action: str, says: str = "", *, show: bool = True, cap: str | None = None) -> Binding:
    """`says` is the wording's key, less its `key.`. With priority, keys that are typed ahead stay in order."""
    return Binding(keys, action, says, show=show and bool(says), key_display=cap, priority=True)


# The key bar drops keys from the end when it is short of room.
FIGHT = (
    key("f1", "do('help')", "help"),
    key("f2", "do('orders')", "order"),
    key("f3", "do('paste')", "paste"),
    key("f5", "do('step')", "step"),
    key("f6", "do('resolve')", "resolve"),
    key("f7", "do('post')", "post"),
    key("ctrl+z", "do('undo')", "undo"),
    key("ctrl+p", "do('palette')", "palette", cap="?"),  # editors take Ctrl+P, and the screen gives `?` the same use
    key("f4", "do('add')", "add"),
    key("f8", "do('turn')", "turn"),
    key("ctrl+n", "do('cast')", "night"),
    key("ctrl+d", "dice", "dice"),
    key("ctrl+l", "zoom", "zoom"),
    key("ctrl+y", "do('redo')", "redo"),
    key("f9", "do('set')", "settings"),
    key("ctrl+o", "games", "games"),
    key("ctrl+q", "app.quit", "quit"),
)

_ALONE = {
    "paste": key("f3", "do('consult')", "oracle"),
    "post": key("f7", "do('journal')", "journal"),
    "turn": key("f8", "do('play-out')", "play-out"),
}
SOLO = tuple(_ALONE.get(binding.description, binding) for binding in FIGHT)
EVERY_KEY = (*FIGHT, *_ALONE.values())


def keys_of(chronicle: Chronicle) -> tuple[Binding, ...]:
    return SOLO if chronicle.on("solo") else FIGHT


# A French keyboard has these marks where its digits need Shift.
DIGITS = ("1,ampersand", "2,é", "3,quotation_mark", "4,apostrophe", "5,left_parenthesis", "6", "7", "8", "9")
_GLYPHS = {"left": "←", "right": "→", "plus": "+", "minus": "−", "exclamation_mark": "!"}
_NAMED = ("enter", "escape", "space", "pageup", "pagedown", "tab")


def label(binding: Binding, say: Voice) -> str:
    if binding.key_display:
        return binding.key_display
    first = binding.key.partition(",")[0]
    if first in _NAMED:
        return say(f"keycap.{first}")
    return _GLYPHS.get(first) or first.replace("ctrl+", "^").upper()


def word_for(binding: Binding, say: Voice) -> str:
    """What to type in place of a key of the fight, which a terminal or a laptop may keep for itself."""
    return say.term("shortcut", binding.description)


def typed_key(line: str, keys: tuple[Binding, ...] = FIGHT) -> Binding | None:
    return next((b for b in keys if fold(line.strip()) in map(fold, GLOSSARY["shortcut"][b.description])), None)
