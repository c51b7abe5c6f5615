"""A folder of files under names that users choose, safe on every system."""

import os
import re
from pathlib import Path
from urllib.parse import unquote

from ..core.refusal import Malformed
from ..core.text import composed, is_legible
from .files import refusing
from .home import folder

LONGEST = 50  # characters; at 4 bytes each, a file's name stays within 255 with its suffixes
_UNSAFE = re.compile(r'[\x00-\x1f<>:"/\\|?*%~]|^[. ]|[. ]$|^(?=(?:con|prn|aux|nul|(?:com|lpt)\d) *(?:\.|$)).', re.I)


def file_stem(name: str) -> str:
    return _UNSAFE.sub(lambda unsafe: f"%{ord(unsafe[0]):02X}", name)


def _name_of(path: Path) -> str:
    stem = os.fsencode(path.stem).decode(errors="replace").removesuffix(".toml" * (path.suffix == ".txt"))
    return composed(unquote(re.sub(r"~\d+$", "", stem)))


class Shelf:
    def __init__(self, name: str, suffix: str) -> None:
        self.folder, self.suffix = folder(name), suffix
        self._suffixes = (suffix, ".toml.txt") if suffix == ".toml" else suffix  # as Notepad saves it

    def files(self) -> dict[str, Path]:
        """A folder that cannot be read is refused, where `glob` would call it empty."""
        with refusing("file.unreadable", self.folder):
            try:
                paths = sorted(self.folder.iterdir())
            except FileNotFoundError:
                return {}
        # macOS leaves a `._` twin of each file on other systems' disks.
        ours = (path for path in paths if path.name.lower().endswith(self._suffixes) and not path.name.startswith("._"))
        found: dict[str, Path] = {}
        for path in ours:
            name = _name_of(path)
            while name in found:  # two files may spell one name
                name += "~"
            found[name] = path
        return found

    def name_for(self, typed: str) -> str:
        """One that is here may be anything: sync clients give their copies long names."""
        name, files = composed(typed.strip()), self.files()
        if known := next((each for each in (typed, name) if each in files), None):
            return known
        if len(name) > LONGEST or not is_legible(name):
            raise Malformed("game.bad-name", most=LONGEST)
        return name

    def free_name(self, wanted: str) -> str:
        taken = self.files()
        numbered = (f"{wanted[: LONGEST - 6].strip()} {number}" for number in range(2, len(taken) + 3))
        return next(name for name in (wanted[:LONGEST].strip(), *numbered) if name not in taken)

    def path(self, name: str) -> Path:
        """Where this name is kept, or would be. Twins but for case get a number, as some disks mix them up."""
        files = self.files()
        if name in files:
            return files[name]
        taken = {composed(path.stem).casefold() for path in files.values()}
        stems = (file_stem(name) + f"~{number}" * (number > 1) for number in range(1, len(taken) + 2))
        return self.folder / (next(stem for stem in stems if stem.casefold() not in taken) + self.suffix)


def games() -> Shelf:
    return Shelf("games", ".jsonl")
