"""The whole game as a story, scene by scene, for the players or for the GM."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec import structs

from ...engine.history import History, ends_a_scene
from ...model import keys
from ...model.events import Began, Event, Noted, Published, Rolled, Thrown
from ...model.message import message
from ...views.audience import Onlooker
from ...views.episodes import is_a_heading, is_bookkeeping, key_of
from ...views.teller import Teller
from ...wording import Voice
from ..checkable import Stamper
from .compose import DOWNTIME, narration_in_place
from .dialects import MARKDOWN_FILE
from .document import Block
from .narrator import Narrator
from .prose import readable
from .render import render

CONFIDENCES = ("note", "private", "oracle")  # of all that only the GM is told, these are story


class Book(NamedTuple):
    title: str
    preface: str
    blocks: list[Block]
    proofs: list[str]  # the secrets and the hashes, if dice are shown and can be checked


def whole_story(history: History, say: Voice, title: str, *, secrets: bool, dice: bool) -> Book:
    teller = (Teller if secrets else Onlooker)(history.chronicle, say)
    posts, proofs = list(_posts(history.log)), list[str]()
    stampers: dict[int, Stamper] = {}
    events: list[Event] = []
    each = []
    for number, (told, published) in enumerate(posts, 1):
        sealed, worded = bool(published.revealed), bool(published.words)
        each.append(stamper := Stamper(say, number, sealed=sealed, worded=worded, checkable=False))
        if history.chronicle.on("solo"):  # it is their own journal
            told = [structs.replace(event, seen_by="all") if _is_a_confidence(event) else event for event in told]
        seen = list(filter(_is_story, teller.seen(narration_in_place(told))))
        stampers |= {id(event): stamper for event in seen if isinstance(event, Rolled | Thrown)}
        events += seen
    blocks: list[Block] = []
    for chapter in _chapters(events):
        narrator = Narrator(teller, lambda event, line: stampers[id(event)].stamp(event, line))
        chapter = [event for event in chapter if not (ends_a_scene(event) and history.chronicle.quest)]
        blocks += narrator.tell(chapter, marking_secrets=secrets)
    for stamper, (_, published) in zip(each, posts, strict=True):
        proofs += stamper.proofs(published) if dice else ()
    blocks = [structs.replace(b, prose=readable(b.prose), folded=b.folded if dice else ()) for b in blocks]
    blocks = [block for block in blocks if block != Block()] or [Block(lines=(say("story.empty"),))]
    preface = "story.for-gm" if secrets else "story.journal" if history.chronicle.on("solo") else "story.for-players"
    return Book(title or say("story.title"), say(preface), blocks, proofs)


def as_markdown(story: Book, say: Voice) -> str:
    def marked_up(block: Block, level: int) -> str:
        dialect = structs.replace(MARKDOWN_FILE, heading="#" * level + " {text}")
        return render([block], dialect, say("post.fold"))[0]

    proofs = [Block(say("story.proofs"), lines=tuple(story.proofs), chapter=True)] if story.proofs else []
    body = (marked_up(block, 2 if block.chapter else 3) for block in (*story.blocks, *proofs))
    return "\n\n".join([marked_up(Block(story.title, lines=(story.preface,)), 1), *body])


def _posts(log: Iterable[Event]) -> Iterator[tuple[list[Event], Published]]:
    """The last is what is not published yet."""
    events: list[Event] = []
    for event in log:
        if isinstance(event, Published):
            yield events, event
            events = []
        else:
            events.append(event)
    yield events, Published()


def _is_a_confidence(event: Event) -> bool:
    return key_of(event).partition(".")[0] in CONFIDENCES


def _is_story(event: Event) -> bool:
    for_the_gm = isinstance(event, Noted) and event.aside and event.audience == "gm"
    return _is_a_confidence(event) or not (for_the_gm or is_bookkeeping(event) or key_of(event) == keys.QUEST_RULES)


def _chapters(events: list[Event]) -> Iterator[list[Event]]:
    """Each scene with what led up to it. One that has no title is given its number."""
    chapter: list[Event] = []
    number, start, titled = 0, 0, False  # `start` is where a title would go
    for event in events:
        if isinstance(event, Began) and not titled:
            number, titled = number + 1, True
            chapter.insert(start, Noted(message("scene.number", number=number), aside=True, heading=True))
        elif isinstance(event, Noted) and is_a_heading(event) and key_of(event) == keys.TITLE:
            number, titled = number + (not titled), True
        titled |= key_of(event) == keys.QUEST_SCENE
        chapter.append(event)
        if key_of(event) in DOWNTIME or (isinstance(event, Noted) and (event.heading or not event.aside)):
            start = len(chapter)
        if ends_a_scene(event):
            yield chapter
            chapter, start, titled = [], 0, False
    yield chapter
