"""Plain-text chores shared by every reader."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from itertools import groupby, islice

CLOSE = 75  # percent alike
STACKED = 30  # marks on one letter: Unicode's own bound, past which sorting them takes quadratic time
_PLAINER = str.maketrans({"’": "'", "‘": "'", "œ": "oe", "æ": "ae", "−": "-", "–": "-"})
# Colour codes, control characters, and the invisible ones that reorder or hide text. Tab and line feed stay.
_INVISIBLE = "\x1b\\[[0-9;]{0,20}m|[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]"
_TURNING = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\u2028\u2029\t"
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159"  # letters and signs that draw nothing


class _ByLetter(dict[int, str]):
    """A table for `str.translate`, filled as letters are met."""

    def __init__(self, change: Callable[[str], str]) -> None:
        self._change = change

    def __missing__(self, code: int) -> str:
        self[code] = changed = self._change(chr(code))
        return changed


def _folded(letter: str) -> str:
    parts = unicodedata.normalize("NFKD", letter.casefold().translate(_PLAINER))
    return "".join(part for part in parts if not "\u0300" <= part <= "\u036f")


_FOLDED, _FLAT = _ByLetter(_folded), _ByLetter(lambda letter: _folded(letter)[:1] or letter)


def fold(text: str) -> str:
    """Without case or accents. Marks that other scripts need in order to be read are kept."""
    return text.lower() if text.isascii() else text.translate(_FOLDED)


def flatten(text: str) -> str:
    """Like `fold`, but letter for letter, so that a place in one text is the same in the other."""
    return text.lower() if text.isascii() else text.translate(_FLAT)


def squashed(text: str) -> str:
    """Without spaces or marks either, which boards and files write as they please."""
    return re.sub(r"[\W_]+", "", fold(text))


def _is_a_mark(letter: str) -> bool:
    return unicodedata.category(letter).startswith("M")


def _unstacked(run: re.Match[str]) -> str:
    return "".join("".join(islice(each, STACKED if marks else None)) for marks, each in groupby(run[0], _is_a_mark))


def composed(text: str) -> str:
    """With each accent joined to its letter, as keyboards type it."""
    if len(text) > STACKED and not text.isascii():
        text = re.sub(rf"[^\w\x00-\xff]{{{STACKED + 1},}}", _unstacked, text)
    return unicodedata.normalize("NFC", text)


def clean(text: str) -> str:
    """With one kind of line end and of space, and nothing that a terminal would obey."""
    if not text.isprintable():  # most commands are, and these patterns take milliseconds to compile
        text = re.sub("\r\n|[\r\u2028\u2029\x85]", "\n", text)
        text = re.sub(_INVISIBLE, "", text).replace("\xa0", " ").replace("\u202f", " ")
    return composed(text)


def is_legible(name: str) -> bool:
    """It shows something, and holds nothing that moves the cursor or turns the text round."""
    shown = (letter for letter in name if unicodedata.category(letter)[0] in "LNPS" and letter not in _BLANKS)
    return any(shown) and not has_controls(name) and not any(letter in _TURNING for letter in name)


def has_controls(text: str) -> bool:
    return not text.isprintable() and bool(re.search("[\x00-\x08\x0a-\x1f\x7f-\x9f\ud800-\udfff]", text))


def nearest(word: str, choices: Iterable[str], cutoff: float = 65) -> str | None:
    """A loose match is only a slip of the hand if it starts with the same letter."""
    from rapidfuzz import fuzz, process  # 20 ms to import, and only needed after a slip

    found = process.extract(word[:100], list(choices), scorer=fuzz.ratio, processor=fold, score_cutoff=cutoff)
    return next((choice for choice, score, _ in found if score >= CLOSE or fold(choice)[0] == fold(word)[:1]), None)
