"""Posts in the GM's dialects, and the files that they are written to."""

import re
import tomllib
from pathlib import Path

import msgspec

from ..core.engine import decide
from ..core.engine.bench import as_they_stand, cast
from ..core.engine.history import History
from ..core.forum.writing import compose
from ..core.forum.writing.dialects import DIALECTS, Dialect
from ..core.forum.writing.document import Block
from ..core.forum.writing.render import render
from ..core.model.chronicle import Chronicle
from ..core.model.commands import Command
from ..core.model.events import Published
from ..core.model.message import message
from ..core.model.requests import Draft, PrivateNote, PublicPost, Reminder, WholeLog
from ..core.refusal import Malformed
from ..core.syntax.cursor import phrases
from ..core.syntax.names import key
from ..core.wording import Voice
from .files import read_text, write
from .home import folder
from .shelf import file_stem


def _own() -> dict[str, Path]:
    return {path.stem.lower(): path for path in sorted(folder("dialects").glob("*.toml"))}


def dialect_names() -> list[str]:
    return list(dict.fromkeys([*DIALECTS, *_own()]))


def dialect_named(name: str) -> Dialect:
    """A GM's file starts from the dialect that it is `like`, or from the one of its own name."""
    path = _own().get(name)
    if path is None:
        name = phrases("dialect").get(key(name), name)
        if name not in DIALECTS:
            raise Malformed("dialect.unknown", name=name, choices=tuple(dialect_names()))
        return DIALECTS[name]
    try:
        fields = tomllib.loads(read_text(path))
        like = str(fields.pop("like", name if name in DIALECTS else "phpbb")).lower()
        if like not in DIALECTS:
            cause = message("cause.like", name=like, choices=tuple(DIALECTS))
            raise Malformed("dialect.invalid", path=str(path), cause=cause)
        base = msgspec.to_builtins(DIALECTS[like])
        dialect = msgspec.convert(base | fields, Dialect)
        return msgspec.structs.replace(dialect, replace=base["replace"] | dialect.replace)
    except tomllib.TOMLDecodeError as error:
        line = re.search(r"at line (\d+)", str(error))
        cause = message("cause.syntax", line=int(line[1])) if line else message("cause.unfinished")
    except msgspec.ValidationError as error:
        field = re.findall(r"`(?:\$\.)?([^`\[]+)[^`]*`", str(error))[-1]
        cause = message("cause.value" if field in base else "cause.key", key=field)
    raise Malformed("dialect.invalid", path=str(path), cause=cause)


def dialect_of(chronicle: Chronicle) -> str:
    return chronicle.options.get("dialect", "phpbb")


def _voice(chronicle: Chronicle, screen: Voice) -> Voice:
    language = chronicle.options.get("language", "auto")
    return screen if language == "auto" else Voice(language)


def rendered(blocks: list[Block], chronicle: Chronicle, dialect: str, screen: Voice) -> list[str]:
    return render(blocks, dialect_named(dialect or dialect_of(chronicle)), _voice(chronicle, screen)("post.fold"))


def blocks_of(history: History, request: Draft, screen: Voice) -> list[Block]:
    chronicle = history.chronicle
    say = _voice(chronicle, screen)
    match request:
        case PublicPost():
            return compose.public_post(history, say)
        case PrivateNote(who):
            return compose.private_note(history, say, as_they_stand(chronicle, who))
        case Reminder():
            return compose.reminder(chronicle, say)
        case WholeLog():
            return compose.whole_log(history, say)


def draft(history: History, request: Draft, screen: Voice) -> list[str]:
    return rendered(blocks_of(history, request, screen), history.chronicle, request.dialect, screen)


def final(history: History, dialect: str, screen: Voice, publish: Command) -> list[str]:
    """The post as `publish` is about to make it: with the secret that it reveals, and the next one's hash."""
    say = _voice(history.chronicle, screen)
    published = next(event for event in decide(history.chronicle, [publish])[1] if isinstance(event, Published))
    return rendered(compose.public_post(history, say, published), history.chronicle, dialect, screen)


def private_notes(history: History, dialect: str, screen: Voice) -> dict[str, list[str]]:
    players = (fighter for fighter in cast(history.chronicle) if not fighter.npc)
    return {player.name: draft(history, PrivateNote(player.number, dialect), screen) for player in players}


def file_away(game: str, chronicle: Chronicle, kind: str, parts: list[str]) -> Path:
    """A terminal may drop a copy without a word, so every post is a file too."""
    name = {"publish": f"post-{chronicle.published}", "notes": f"notes-{chronicle.published}", "post": "draft"}.get(
        kind, kind
    )
    path = folder("posts") / file_stem(game) / f"{name}.txt"
    write(path, "\n\n".join(parts).encode() + b"\n")
    return path
