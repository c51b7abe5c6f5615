"""The list of saved games, and what can be done to one without playing it."""

from pathlib import Path

from msgspec import Struct

from ..core.engine.stand_ins import thinking
from ..core.model.chronicle import Chronicle
from ..core.model.message import Message, message
from ..core.refusal import Malformed, Refusal
from ..core.views.when import when
from ..core.wording import Voice
from . import filing, shortcuts
from .files import read_bytes, refusing, write
from .locks import lock
from .open_game import OpenGame
from .shelf import Shelf, games


class Entry(Struct):
    name: str
    chronicle: Chronicle | None = None
    trouble: Message | None = None

    def standing(self, say: Voice) -> str:
        """`Night 3 · Pier nine · Round 2 · waiting for Rosa`. A lone fight needs no date."""
        if self.chronicle is None or self.trouble:
            return say.tell(self.trouble) if self.trouble else ""
        scene, how = self.chronicle.scene, standing(self.chronicle, say)
        dated = self.chronicle.night > 1 or scene.number > 1 or scene.title
        return f"{when(self.chronicle, say)} · {how}" if dated else how


def standing(chronicle: Chronicle, say: Voice) -> str:
    scene = chronicle.scene
    if not scene.round:
        return say("post.downtime" if chronicle.between_fights else "stand.setting-up")
    if awaited := thinking(chronicle):
        names = tuple(fighter.name for fighter in awaited[:4]) + ("…",) * (len(awaited) > 4)
        return say("stand.waiting", round=scene.round, names=names)
    return say(
        "stand.over" if scene.decided and scene.phase == "between" else f"stand.{scene.phase}",
        round=scene.round,
    )


def _trash() -> Shelf:
    return Shelf("trash", ".jsonl")


def _newest_first(shelf: Shelf) -> list[tuple[str, Path]]:
    def age(item: tuple[str, Path]) -> float:
        try:
            return -item[1].stat().st_mtime
        except OSError:
            return 0

    return sorted(shelf.files().items(), key=age)


def entries(starting: str = "") -> list[Entry]:
    """One bad file never hides the others."""
    return [_entry(name, path) for name, path in _newest_first(games()) if name.startswith(starting)]


def _entry(name: str, path: Path) -> Entry:
    try:
        contents = shortcuts.load(name, path, read_bytes(path))
    except Refusal as refusal:
        return Entry(name, trouble=refusal.message)
    damaged = contents.trouble == "damaged"
    return Entry(
        name, contents.history.chronicle, message("stand.damaged", line=contents.lines + 1) if damaged else None
    )


def open_game(name: str, say: Voice) -> OpenGame:
    must_exist(name)
    return OpenGame(name, say.language, all_cores=True)


def deleted() -> list[str]:
    return [name for name, _ in _newest_first(_trash())]


def must_exist(name: str, shelf: Shelf | None = None) -> Path:
    shelf = shelf or games()
    if path := shelf.files().get(shelf.name_for(name)):
        return path
    raise Malformed("game.unknown", name=name)


def must_be_free(name: str) -> Path:
    if (name := games().name_for(name)) in games().files():
        raise Malformed("game.exists", name=name)
    return games().path(name)


def _move(name: str, source: Path, target: Path) -> None:
    held = lock(name)
    try:
        filing.copy_posts(source, target)
        with refusing("file.unwritable", target):
            target.parent.mkdir(parents=True, exist_ok=True)
            source.rename(target)
        filing.drop_posts(source)
        shortcuts.drop(name)
    finally:
        held.release()


def rename(name: str, new: str) -> None:
    _move(name, must_exist(name), must_be_free(new))


def copy(name: str, new: str) -> None:
    source, target = must_exist(name), must_be_free(new)
    filing.copy_posts(source, target)
    write(target, read_bytes(source))


def delete(name: str) -> None:
    """Only moves it to the trash, which nothing ever empties."""
    _move(name, must_exist(name), _trash().path(_trash().free_name(name)))


def recover(name: str) -> None:
    _move(name, must_exist(name, _trash()), games().path(games().free_name(name)))
