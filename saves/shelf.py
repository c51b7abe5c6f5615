"""A folder of files under names that users choose, safe on every system."""

import re
import unicodedata
from pathlib import Path
from urllib.parse import unquote

from ..core.refusal import Malformed
from ..core.text import has_controls
from .files import refusing
from .home import folder

LONGEST = 50  # characters; at 4 bytes each, a file's name stays within 255 with its suffixes
_UNSAFE = re.compile(r'[\x00-\x1f<>:"/\\|?*%~]|^[. ]|[. ]$|^(?=(?:con|prn|aux|nul|(?:com|lpt)\d) *(?:\.|$)).', re.I)


def tidy(name: str) -> str:
    name = unicodedata.normalize("NFC", name.strip())
    if not 0 < len(name) <= LONGEST or has_controls(name) or "\t" in name:
        raise Malformed("game.bad-name", most=LONGEST)
    return name


def file_stem(name: str) -> str:
    return _UNSAFE.sub(lambda unsafe: f"%{ord(unsafe[0]):02X}", name)


class Shelf:
    def __init__(self, name: str, suffix: str) -> None:
        self.folder, self.suffix = folder(name), suffix

    def files(self) -> dict[str, Path]:
        with refusing("file.unreadable", self.folder):
            paths = sorted(self.folder.glob(f"*{self.suffix}"))
        return {unicodedata.normalize("NFC", unquote(re.sub(r"~\d+$", "", path.stem))): path for path in paths}

    def path(self, name: str) -> Path:
        """Where this name is kept, or would be. Twins but for case get a number, as some disks mix them up."""
        files = self.files()
        if name in files:
            return files[name]
        taken = {unicodedata.normalize("NFC", path.stem).casefold() for path in files.values()}
        stems = (file_stem(name) + f"~{number}" * (number > 1) for number in range(1, len(taken) + 2))
        return self.folder / (next(stem for stem in stems if stem.casefold() not in taken) + self.suffix)
