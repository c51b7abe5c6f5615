"""Lays out the public post, a player's private note, the GM's log and a reminder."""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby, takewhile

from msgspec import structs

from ...engine.history import History, ends_a_scene
from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.events import Acted, Began, Event, Narrated, Noted, Published, Rolled
from ...model.message import message
from ...model.scene import Scene
from ...refusal import Malformed
from ...rules.downtime.conscience import has_humanity, morality
from ...views.audience import Onlooker
from ...views.episodes import episodes, is_a_heading, key_of
from ...views.teller import Teller
from ...wording import Voice
from ..checkable import Stamper, unforgeable
from .document import Block
from .narrator import Narrator
from .runs import runs
from .standing import call_for_plans, ground, next_round, slips, state_of

DOWNTIME = ("mended", "act.hunt", "act.rest", "act.degenerate", "xp.earned", "xp.earned.each", "raised")


def public_post(history: History, say: Voice, published: Published | None = None) -> list[Block]:
    """`published` is what publishing reveals. A draft has none, and shows no secret."""
    chronicle = history.chronicle
    teller, stamper = Onlooker(chronicle, say), Stamper.of_the_next_post(chronicle, say)
    events, initiative = _without_new_round(chronicle, teller.seen(narration_in_place(history.unpublished)))
    narrator = Narrator(teller, stamper.stamp, _in_sight(teller))
    story = narrator.tell(_under_a_heading(history, events))
    rolls = tuple(roll for block in narrator.tell(initiative) for roll in block.folded)
    if rolls and story and story[-1] == Block(folded=story[-1].folded):  # one tap opens all the dice
        story[-1], rolls = (
            Block(folded=(*story[-1].folded, say("post.initiative", round=chronicle.scene.round), *rolls)),
            (),
        )
    blocks = [
        *_corrections(history, say),
        *story,
        state_of(chronicle.scene.roster, teller),
        *ground(teller),
        *([Block(title=say("post.over"))] if teller.looks_over(history.this_round) else []),
        *next_round(teller, rolls),
        *call_for_plans(teller),
    ]
    return [*blocks, Block(lines=stamper.footer(published, history.undos))]


def _in_sight(teller: Onlooker) -> list[int]:
    return [fighter.number for fighter in teller.chronicle.scene.roster if teller.sees(fighter)]


def private_note(history: History, say: Voice, fighter: Combatant) -> list[Block]:
    """For the post to come or, just after publishing, for that one."""
    teller = Onlooker(history.chronicle, say, frozenset([fighter.number]))
    own = [
        event
        for episode in episodes(teller.seen(history.unpublished) or teller.seen(history.last_published))
        if _concerns(episode, fighter)
        for event in episode
    ]
    return [
        Block(unforgeable(say("post.private", name=fighter.name))),
        *Narrator(teller, known=_in_sight(teller)).tell(own),
        state_of([fighter], teller),
        *([_own_figures(fighter, say)] if teller.between_fights else []),
        *ground(teller),
    ]


def _own_figures(fighter: Combatant, say: Voice) -> Block:
    sheet, key = fighter.sheet, "post.own.morality" if has_humanity(fighter) else "post.own"
    return Block(lines=(say(key, xp=sheet.xp, what=morality(fighter), rating=sheet.rating("humanity")),))


def whole_log(history: History, say: Voice) -> list[Block]:
    chronicle = history.chronicle
    everyone = Onlooker(chronicle, say, frozenset(chronicle.characters))
    return [
        Block(say("post.log")),
        *_transcribed(history.log, Teller(chronicle, say)),
        state_of(chronicle.scene.roster, everyone),
        *ground(everyone),
    ]


def _transcribed(events: Iterable[Event], teller: Teller) -> Iterator[Block]:
    """Every line as it was logged, with no story made of them."""

    def block(told: Iterable[Event]) -> Block:
        lines = [(line.role, unforgeable(str(line))) for line in map(teller.line, told)]
        heading, title = ("".join(text for role, text in lines if role == own) for own in ("heading", "action"))
        said = tuple(text for role, text in lines if role not in ("heading", "action", "roll"))
        return Block(heading, title, said, folded=tuple(text for role, text in lines if role == "roll"))

    for opens, group in groupby(episodes(events), lambda told: isinstance(told[0], Acted) or is_a_heading(told[0])):
        alike = list(group)
        yield from map(block, alike if opens else [list(chain(*alike))])


def reminder(chronicle: Chronicle, say: Voice) -> list[Block]:
    absent = [fighter for fighter in chronicle.scene.awaited if not fighter.npc and not fighter.hidden]
    if not absent:
        raise Malformed("remind.nobody")
    lines = [say("post.reminder", round=chronicle.scene.round, names=tuple(fighter.name for fighter in absent))]
    if covered := tuple(fighter.name for fighter in absent if fighter.standing):
        lines.append(say("post.reminder.standing", names=covered))
    return [Block(lines=tuple(map(unforgeable, lines))), slips(Onlooker(chronicle, say), absent)]


def narration_in_place(events: list[Event]) -> list[Event]:
    """Moves narration that was written afterwards to the action that it introduces."""
    actions = [place for place, event in enumerate(events) if isinstance(event, Acted)]

    def place_of(place: int) -> float:
        event = events[place]
        moved = isinstance(event, Narrated) and 0 < event.before <= len(actions)
        return actions[event.before - 1] - 0.5 if isinstance(event, Narrated) and moved else place

    return [events[place] for place in sorted(range(len(events)), key=place_of)]


def _without_new_round(chronicle: Chronicle, events: list[Event]) -> tuple[list[Event], list[Event]]:
    """Sets apart the initiative of a round that has only begun: it closes the post."""
    starts = [place for place, event in enumerate(events) if isinstance(event, Began)]
    if chronicle.scene.phase != "declaring" or not starts:
        return events, []
    after = events[starts[-1] + 1 :]
    initiative = list(takewhile(lambda event: isinstance(event, Rolled), after))
    return events[: starts[-1]] + after[len(initiative) :], initiative


def _under_a_heading(history: History, events: list[Event]) -> list[Event]:
    """The last post announced this round, so its heading is not among the new events. Nor has downtime one."""
    headed: list[Event] = []
    start, fighting = 0, True  # of what has no heading yet
    for event in events:
        idle = key_of(event) in DOWNTIME
        if start >= 0 and (idle or isinstance(event, Acted)):
            if began := fighting and history.announced:
                headed.insert(start, began)
            elif idle:
                headed.insert(start, Noted(message("post.downtime"), aside=True, heading=True))
            start = -1
        headed.append(event)
        if is_a_heading(event):
            start = -1
        elif ends_a_scene(event):
            start, fighting = len(headed), False
    return headed


def _concerns(episode: list[Event], fighter: Combatant) -> bool:
    named = (getattr(event, "who", 0) for event in episode)
    return is_a_heading(episode[0]) or fighter.number in (*named, *getattr(episode[0], "targets", ()))


def _corrections(history: History, say: Voice) -> list[Block]:
    """The results that the players saw, and that an undo has since changed."""
    if not history.withdrawn:
        return []
    chronicle, known = history.chronicle, history.withdrawn_cast
    # A new name alone is no correction. But what is withdrawn is quoted under the names that it had.
    now = Onlooker(structs.replace(chronicle, offstage={**known, **chronicle.offstage}), say)
    then = Onlooker(structs.replace(chronicle, scene=Scene(), offstage=known), say)
    standing = {tuple(map(now.line, episode)) for episode in episodes(now.seen(history.unpublished))}
    # Like blows were told as one, so they fall as one.
    told = (run for run in runs(episodes(now.seen(history.withdrawn))) if isinstance(run[0][0], Acted))
    fallen = [each for run in told if any(tuple(map(now.line, e)) not in standing for e in run) for each in run]
    voided = (block for block in Narrator(then).tell(chain(*fallen)) if block.title)
    lines = tuple(say("post.void", text=" ".join((block.title, *block.lines))) for block in voided)
    return [Block(title=say("post.correction"), lines=lines)] if lines else []
