"""Posts in the GM's dialects."""

from pathlib import Path
from typing import TypeAlias

from ..core import limits
from ..core.engine import decide
from ..core.engine.bench import as_they_stand, cast
from ..core.engine.history import History
from ..core.forum.writing import compose
from ..core.forum.writing.dialects import DIALECTS, Dialect
from ..core.forum.writing.document import Block
from ..core.forum.writing.guide import guide
from ..core.forum.writing.render import render
from ..core.model.chronicle import Chronicle
from ..core.model.combatant import Combatant
from ..core.model.commands import Command
from ..core.model.events import Published
from ..core.model.requests import Card, Draft, Guide, PrivateNote, PrivateNotes, PublicPost, Reminder, Story, WholeLog
from ..core.refusal import Malformed
from ..core.syntax.cursor import phrases
from ..core.syntax.names import key
from ..core.wording import Voice
from .files import read_text
from .shelf import Shelf

Drafts: TypeAlias = list[tuple[str, str]]  # each part, with the name of the one whom it is for


def _own() -> dict[str, Path]:
    return {name.lower(): path for name, path in Shelf("dialects", ".toml").files().items()}


def dialect_names() -> list[str]:
    return list(dict.fromkeys([*DIALECTS, *_own()]))


def dialect_named(name: str) -> Dialect:
    path = _own().get(name)
    if path is None:
        name = phrases("dialect").get(key(name), name)
        if name not in DIALECTS:
            raise Malformed("dialect.unknown", name=name, choices=tuple(dialect_names()))
        return DIALECTS[name]
    from ..core.forum.writing.own_dialects import read_dialect

    text = read_text(path, limits.FILE)
    try:
        return read_dialect(name, text)
    except Malformed as fault:
        raise Malformed("dialect.invalid", path=str(path), cause=fault.message) from None


def dialect_of(chronicle: Chronicle) -> str:
    return chronicle.options.get("dialect", "phpbb")


def _voice(chronicle: Chronicle, screen: Voice) -> Voice:
    language = chronicle.options.get("language", "auto")
    return screen if language == "auto" else Voice(language)


def rendered(blocks: list[Block], chronicle: Chronicle, dialect: str, screen: Voice) -> list[str]:
    return render(blocks, dialect_named(dialect or dialect_of(chronicle)), _voice(chronicle, screen)("post.fold"))


def public_post(history: History, screen: Voice) -> list[Block]:
    return compose.public_post(history, _voice(history.chronicle, screen))


def draft(history: History, request: Draft, screen: Voice) -> Drafts:
    chronicle = history.chronicle
    say, drafts = _voice(chronicle, screen), dict[str, list[Block]]()
    match request:
        case PublicPost():
            drafts[""] = compose.public_post(history, say)
        case PrivateNote() | PrivateNotes():
            drafts = {each.name: compose.private_note(history, say, each) for each in _readers(chronicle, request)}
        case Card():
            from ..core.forum.writing.card import card  # it brings the odds and the tactics

            drafts = {each.name: card(chronicle, say, each) for each in _readers(chronicle, request)}
        case Guide():
            drafts[""] = guide(chronicle, say)
        case Reminder():
            drafts[""] = compose.reminder(chronicle, say)
        case WholeLog():
            drafts[""] = compose.whole_log(history, say)
    return [(name, part) for name in drafts for part in rendered(drafts[name], chronicle, request.dialect, screen)]


def _readers(chronicle: Chronicle, request: PrivateNote | PrivateNotes | Card) -> list[Combatant]:
    if not isinstance(request, PrivateNotes) and request.who:
        return [as_they_stand(chronicle, request.who)]
    if players := [fighter for fighter in cast(chronicle) if not fighter.npc]:
        return players
    raise Malformed("cards.nobody")


def story(history: History, request: Story, game: str, screen: Voice) -> str:
    from ..core.forum.writing.page import as_html  # the checker comes with it
    from ..core.forum.writing.story import as_markdown, whole_story

    say = _voice(history.chronicle, screen)
    told = whole_story(history, say, game, secrets=request.secrets, dice=request.dice)
    return (as_html if request.format == "html" else as_markdown)(told, say)


def final(history: History, dialect: str, screen: Voice, publish: Command) -> list[str]:
    """The post as `publish` is about to make it: with the secret that it reveals, and the next one's hash."""
    say = _voice(history.chronicle, screen)
    published = next(event for event in decide(history.chronicle, [publish])[1] if isinstance(event, Published))
    return rendered(compose.public_post(history, say, published), history.chronicle, dialect, screen)
