"""Each game's folder of posts. A terminal may drop a copy without a word, so every post is a file too."""

import re
import shutil
from pathlib import Path
from zlib import crc32

from ..core.refusal import Malformed
from .files import read_bytes, refusing, write
from .home import folder
from .shelf import games

EARLIER = "earlier"  # the folder of the posts that others have replaced


def folder_of(save: Path) -> Path:
    """A deleted game's posts lie beside it."""
    return folder("posts") / save.stem if save.parent == games().folder else save.with_suffix(".posts")


def file_post(game: str, kind: str, number: int, parts: list[str], *, is_last: bool = True) -> Path:
    """`kind` is the command that wrote it, after `number` publications."""
    name = {"publish": f"post-{number}", "notes": f"notes-{number}", "post": "draft"}.get(kind, kind)
    return file_as(game, f"{name}.txt", parts, is_last=is_last)


def file_as(game: str, name: str, parts: list[str], *, is_last: bool = True) -> Path:
    path, data = folder_of(games().path(game)) / name, "\n\n".join(parts).encode() + b"\n"
    try:
        with refusing("file.unwritable", path):
            if not path.exists() or read_bytes(path) != data:
                if is_last:
                    _set_aside_from(path)
                elif path.exists():
                    _set_aside(path)
                write(path, data)
    except Malformed as refusal:
        raise Malformed("post.unfiled", **refusal.message.args) from None
    return path


def _set_aside_from(path: Path) -> None:
    """The players may have read the post of that number, and those after it, before they were undone."""
    if path.exists() and (numbered := re.fullmatch(r"(\w+)-(\d+)", path.stem)):
        for old in list(path.parent.glob(f"{numbered[1]}-*.txt")):
            if (number := old.stem.rpartition("-")[2]).isdecimal() and int(number) >= int(numbered[2]):
                _set_aside(old)


def _set_aside(post: Path) -> None:
    earlier = post.parent / EARLIER
    earlier.mkdir(parents=True, exist_ok=True)
    post.replace(earlier / f"{post.stem}-{crc32(post.read_bytes()):08x}{post.suffix}")


def copy_posts(source: Path, target: Path) -> None:
    """From the folder of one save to that of another. What an older game left there is kept."""
    source, target = folder_of(source), folder_of(target)
    with refusing("file.unwritable", target):
        if source.is_dir():
            for post in list(target.glob("*.*")):
                _set_aside(post)
            shutil.copytree(source, target, dirs_exist_ok=True)


def drop_posts(save: Path) -> None:
    shutil.rmtree(folder_of(save), ignore_errors=True)
