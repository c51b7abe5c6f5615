"""Where Nightpost keeps things, and the settings that all games share."""

import os
from pathlib import Path
from typing import Literal

import msgspec

from ..core.wording.languages import LANGUAGES
from .files import write


def folder(name: str = "") -> Path:
    if home := os.environ.get("NIGHTPOST_HOME"):
        return Path(home).expanduser().absolute() / name
    from platformdirs import user_data_path

    return user_data_path("nightpost", appauthor=False) / name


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
            return msgspec.json.decode((folder() / "settings.json").read_bytes(), type=cls)
        except (OSError, ValueError, msgspec.DecodeError):
            return cls()  # three choices are not worth refusing to start over

    def save(self) -> None:
        write(folder() / "settings.json", msgspec.json.encode(self))

    @property
    def spoken(self) -> str:
        if self.language in LANGUAGES:
            return self.language
        chosen = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"))), None)
        if chosen is None:
            import locale

            chosen = locale.getlocale()[0] or ""
        return next((language for language in LANGUAGES if chosen.lower().startswith(language)), LANGUAGES[0])
