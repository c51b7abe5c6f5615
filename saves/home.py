"""Where Nightpost keeps things, and the settings that all games share."""

import os
from pathlib import Path
from typing import Literal

import msgspec

from ..core.refusal import Refusal
from ..core.wording.languages import LANGUAGES
from .files import read_text, write


def folder(name: str = "") -> Path:
    if home := os.environ.get("NIGHTPOST_HOME"):
        return Path(home).expanduser().absolute() / name
    from platformdirs import user_data_path

    return user_data_path("nightpost", appauthor=False) / name


LONGEST = 10_000  # characters of settings
CHOICES = {
    "language": ("auto", *reversed(LANGUAGES)),
    "theme": ("night", "day"),
    "glyphs": ("auto", "ascii", "unicode"),
}


class Settings(msgspec.Struct):
    language: str = "auto"
    theme: Literal["night", "day"] = "night"
    glyphs: Literal["auto", "unicode", "ascii"] = "auto"

    @classmethod
    def load(cls) -> "Settings":
        try:
            return msgspec.json.decode(read_text(folder() / "settings.json", LONGEST), type=cls)
        except (Refusal, ValueError, RecursionError, msgspec.DecodeError):
            return cls()  # three choices are not worth refusing to start over

    def save(self) -> None:
        write(folder() / "settings.json", msgspec.json.encode(self))

    @property
    def spoken(self) -> str:
        if self.language in LANGUAGES:
            return self.language
        wanted = (each.lower() for each in _asked_for().split(":"))  # LANGUAGE is a list, best first
        return next((known for each in wanted for known in LANGUAGES if each.startswith(known)), LANGUAGES[0])


def _asked_for() -> str:
    """In gettext's order. Windows sets none of these."""
    usual = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    if usual is None:
        import locale

        usual = locale.getlocale()[0] or ""
    return f"{os.environ.get('LANGUAGE', '')}:{usual}"
