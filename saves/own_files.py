"""The GM's files of powers and creatures. A game stores what it uses of them, and never needs them again."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from ..core import limits
from ..core.engine import decide
from ..core.model.changes import evolve
from ..core.model.chronicle import Chronicle
from ..core.model.commands import Add, Adopt, Command, Edit, Overrule
from ..core.model.definitions import Definition, with_those_named
from ..core.model.message import Message, message
from ..core.model.requests import AddTemplate
from ..core.refusal import Malformed
from ..core.rules.systems import system_of
from ..core.syntax.parse import parse
from ..core.syntax.parse_commands import Parsed
from .files import read_text, refusing
from .shelf import Shelf


class Folder(NamedTuple):
    definitions: list[Definition]
    faults: list[Message]


def shelf() -> Shelf:
    return Shelf("powers", ".toml")


def nothing_to_load() -> Malformed:
    """Makes the folder, so that there is somewhere to put a file."""
    folder = shelf().folder
    with refusing("file.unwritable", folder):
        folder.mkdir(parents=True, exist_ok=True)
    return Malformed("own.no-files", path=str(folder))


def read(path: Path, known: Sequence[Definition]) -> list[Definition]:
    from ..core.syntax.definitions import read_file  # its checks cost 5 ms to import, and few GMs have such files

    text = read_text(path, limits.FILE)
    try:
        return read_file(text, known)
    except Malformed as refusal:
        raise Malformed("own.file", path=str(path), line=refusal.line, reason=refusal.message) from None


def read_folder(known: Sequence[Definition]) -> Folder:
    """In the order of their names, so a file may use what an earlier one defines, and replace it."""
    found: dict[tuple[bool, str], Definition] = {}
    faults = []
    for path in shelf().files().values():
        try:
            found |= {each.slot: each for each in read(path, [*known, *found.values()])}
        except Malformed as refusal:
            faults.append(message("own.left-out", fault=refusal.message))
    return Folder(list(found.values()), faults)


def _unused(chronicle: Chronicle) -> Folder:
    folder, stored = read_folder(chronicle.definitions), {each.slot for each in chronicle.definitions}
    return folder._replace(definitions=[each for each in folder.definitions if each.slot not in stored])


def _with(chronicle: Chronicle, definitions: Sequence[Definition]) -> Chronicle:
    return structs.replace(chronicle, definitions=(*chronicle.definitions, *definitions))


def with_the_folder(chronicle: Chronicle) -> Chronicle:
    """For what is only shown or offered."""
    return _with(chronicle, _unused(chronicle).definitions)


def writes_a_sheet(parsed: Parsed | None) -> bool:
    return isinstance(parsed.command if isinstance(parsed, Overrule) else parsed, Add | Edit | AddTemplate)


def parse_line(line: str, chronicle: Chronicle) -> Parsed | None:
    """A sheet may name what is still only in the folder."""
    try:
        return parse(line, chronicle)
    except Malformed as refusal:
        unused, faults = _unused(chronicle)
        try:
            if unused and writes_a_sheet(parsed := parse(line, _with(chronicle, unused))):
                return parsed
        except Malformed as closer:
            refusal.message = closer.message
        if faults:
            raise Malformed("own.also", reason=refusal.message, fault=faults[0]) from None
        raise


def needed(chronicle: Chronicle, commands: Sequence[Command]) -> Folder:
    """What the game lacks of the folder, and would use once these commands were played."""
    unused, faults = _unused(chronicle)
    if not unused:
        return Folder([], faults)
    trial = evolve(chronicle, [decide(chronicle, [*map(Adopt, unused), *commands])[0]])
    powers, roster = system_of(trial).powers(trial), trial.scene.roster

    def is_used(each: Definition) -> bool:
        if each.sort == "creature":
            return any(fighter.sheet.kind == each.name for fighter in roster)
        return each.name in powers and any(powers.dots(fighter, powers[each.name]) for fighter in roster)

    return Folder(with_those_named(filter(is_used, unused), unused), faults)
