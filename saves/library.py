"""Characters and NPC templates that all games share, each in the file that `export` writes."""

from ..core.forum.sheets.own import write_sheet
from ..core.forum.sheets.proposal import Proposal
from ..core.model.chronicle import Chronicle
from ..core.model.combatant import Combatant
from ..core.syntax.names import key
from .files import read_text
from .shelf import Shelf
from .transaction import Transaction


def _shelf() -> Shelf:
    return Shelf("characters", ".txt")


def names() -> list[str]:
    return sorted(_shelf().files(), key=key)


def keep(play: Transaction, fighter: Combatant, *, replace: bool = True) -> None:
    if replace or fighter.name not in names():
        play.write(_shelf().path(fighter.name), write_sheet(play.chronicle, fighter, play.say))


def text_of(name: str) -> str | None:
    files = _shelf().files()
    path = files.get(name) or next((path for kept, path in files.items() if key(kept) == key(name)), None)
    return read_text(path) if path else None


def find(name: str, chronicle: Chronicle) -> Proposal | None:
    if (text := text_of(name)) is None:
        return None
    from ..core.forum.sheets.importing import read_sheets  # its readers take 50 ms to import

    return read_sheets(text, chronicle)[0]
