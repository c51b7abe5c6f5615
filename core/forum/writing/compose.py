"""Lays out the public post, a player's private note, the GM's log and a reminder."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from msgspec import structs

from ...engine.bench import cast
from ...engine.history import History, ends_a_scene
from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.commands import Hunt, Mend, Raise
from ...model.events import Acted, Began, Event, Narrated, Noted, Published, Rolled, Thrown
from ...model.message import message
from ...model.scene import Scene
from ...refusal import Malformed
from ...rules.downtime.conscience import has_humanity, morality
from ...syntax.write import example_orders, write_chores
from ...views import status
from ...views.audience import Onlooker
from ...views.story import Line, Teller
from ...wording import Voice
from ..checkable import Stamper, unforgeable
from ..threads.slips import blank_slip
from .document import Block

DOWNTIME = ("mended", "act.hunt", "act.rest", "act.degenerate", "xp.earned", "xp.earned.each", "raised")


def public_post(history: History, say: Voice, published: Published | None = None) -> list[Block]:
    """`published` is what publishing reveals. A draft has none, and shows no secret."""
    chronicle = history.chronicle
    teller, stamper = Onlooker(chronicle, say), Stamper(chronicle, say)
    events, initiative = _without_new_round(chronicle, teller.seen(_narration_in_place(history.unpublished)))
    blocks = [
        *_corrections(history, say),
        *_story(_under_a_heading(history, events), teller, stamper),
        _state_of(chronicle.scene.roster, teller),
        *_ground(teller),
        *([Block(title=say("post.over"))] if teller.looks_over(history.this_round) else []),
        *_next_round(teller, tuple(line for block in _story(initiative, teller, stamper) for line in block.folded)),
        *_call_for_plans(teller),
    ]
    return [*blocks, Block(lines=stamper.footer(published, history.undos))]


def private_note(history: History, say: Voice, fighter: Combatant) -> list[Block]:
    teller = Onlooker(history.chronicle, say, frozenset([fighter.number]))
    own = [
        event
        for episode in _episodes(teller.seen(history.unpublished))
        if _concerns(episode, fighter)
        for event in episode
    ]
    return [
        Block(say("post.private", name=fighter.name)),
        *_story(own, teller),
        _state_of([fighter], teller),
        *([_own_figures(fighter, say)] if teller.between_fights else []),
        *_ground(teller),
    ]


def _own_figures(fighter: Combatant, say: Voice) -> Block:
    sheet, key = fighter.sheet, "post.own.morality" if has_humanity(fighter) else "post.own"
    return Block(lines=(say(key, xp=sheet.xp, what=morality(fighter), rating=sheet.rating("humanity")),))


def whole_log(history: History, say: Voice) -> list[Block]:
    chronicle = history.chronicle
    everyone = Onlooker(chronicle, say, frozenset(chronicle.characters))
    return [
        Block(say("post.log")),
        *_story(history.log, Teller(chronicle, say)),
        _state_of(chronicle.scene.roster, everyone),
        *_ground(everyone),
    ]


def reminder(chronicle: Chronicle, say: Voice) -> list[Block]:
    absent = [fighter for fighter in chronicle.scene.awaited if not fighter.npc and not fighter.hidden]
    if not absent:
        raise Malformed("remind.nobody")
    lines = [say("post.reminder", round=chronicle.scene.round, names=tuple(fighter.name for fighter in absent))]
    if covered := tuple(fighter.name for fighter in absent if fighter.standing):
        lines.append(say("post.reminder.standing", names=covered))
    return [Block(lines=tuple(lines)), _slips(Onlooker(chronicle, say), absent)]


def _narration_in_place(events: list[Event]) -> list[Event]:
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


def _is_a_heading(event: Event) -> bool:
    return isinstance(event, Began) or (isinstance(event, Noted) and event.heading)


def _under_a_heading(history: History, events: list[Event]) -> list[Event]:
    """The last post announced this round, so its heading is not among the new events. Nor has downtime one."""
    headed: list[Event] = []
    start, fighting = 0, True  # of what has no heading yet
    for event in events:
        idle = isinstance(event, Acted | Noted) and event.message.key in DOWNTIME
        if start >= 0 and (idle or isinstance(event, Acted)):
            if began := fighting and history.announced:
                headed.insert(start, began)
            elif idle:
                headed.insert(start, Noted(message("post.downtime"), aside=True, heading=True))
            start = -1
        headed.append(event)
        if _is_a_heading(event):
            start = -1
        elif ends_a_scene(event):
            start, fighting = len(headed), False
    return headed


def _episodes(events: Iterable[Event]) -> Iterator[list[Event]]:
    """Each action with all that follows from it. Anything else stands alone."""
    episode: list[Event] = []
    for event in events:
        follows = isinstance(event, Rolled | Thrown) or (isinstance(event, Noted) and not event.aside)
        in_action = bool(episode) and isinstance(episode[0], Acted)
        if episode and not (follows and in_action and getattr(event, "kind", "") != "initiative"):
            yield episode
            episode = []
        episode.append(event)
    if episode:
        yield episode


def _concerns(episode: list[Event], fighter: Combatant) -> bool:
    named = (getattr(event, "who", 0) for event in episode)
    return _is_a_heading(episode[0]) or fighter.number in (*named, *getattr(episode[0], "targets", ()))


def _story(events: Iterable[Event], teller: Teller, stamper: Stamper | None = None) -> list[Block]:
    blocks: list[Block] = []
    for episode in _episodes(events):
        block = _block([(event, teller.line(event)) for event in episode], stamper)
        if blocks and _merges(blocks[-1], block):
            last = blocks.pop()
            block = structs.replace(last, lines=last.lines + block.lines, folded=last.folded + block.folded)
        blocks.append(block)
    return blocks


def _block(told: list[tuple[Event, Line]], stamper: Stamper | None) -> Block:
    def said(*roles: str) -> list[str]:
        return [unforgeable(line.text) for _, line in told if line.role in roles]

    rolls = (stamper.stamp(event, line) if stamper else str(line) for event, line in told if line.role == "roll")
    return Block(
        "".join(said("heading")),
        "".join(said("action")),
        tuple(filter(None, (" ".join(said("result")), *said("aside", "secret", "prose")))),
        folded=tuple(rolls),
        italic=bool(said("prose")),
    )


MERGED = 40  # lines; past this a new block starts, which keeps merging linear


def _merges(last: Block, block: Block) -> bool:
    """A run of short notes, or of initiative rolls, reads better as one block."""
    if last.title or last.italic or block.heading or block.title or block.italic:
        return False
    return len(last.lines) + len(last.folded) < MERGED and not (last.folded and block.lines)


def _corrections(history: History, say: Voice) -> list[Block]:
    """The results that the players saw, and that an undo has since changed."""
    if not history.withdrawn:
        return []
    chronicle, known = history.chronicle, history.withdrawn_cast
    # A new name alone is no correction. But what is withdrawn is quoted under the names that it had.
    now = Onlooker(structs.replace(chronicle, offstage={**known, **chronicle.offstage}), say)
    then = Onlooker(structs.replace(chronicle, scene=Scene(), offstage=known), say)
    standing, withdrawn = set(_story(now.seen(history.unpublished), now)), now.seen(history.withdrawn)
    tellings = zip(_story(withdrawn, now), _story(withdrawn, then), strict=True)
    fallen = [quoted for block, quoted in tellings if block.title and block not in standing]
    lines = tuple(say("post.void", text=" ".join((block.title, *block.lines))) for block in fallen)
    return [Block(title=say("post.correction"), lines=lines)] if lines else []


def _state_of(fighters: Sequence[Combatant], teller: Onlooker) -> Block:
    say = teller.say
    rows = [_row(fighter, teller) for fighter in fighters if teller.sees(fighter)]
    columns = tuple(say(f"post.column.{column}") for column in ("name", "boxes", "state", "pools"))
    width = 4 if any(row[3] for row in rows) else 3
    return Block(
        title=say("post.cast" if teller.between_fights else "post.state"),
        rows=tuple(row[:width] for row in rows),
        columns=columns[:width],
    )


def _ground(teller: Onlooker) -> list[Block]:
    return [Block(title=teller.say("post.ground"), lines=(unforgeable(line),))] if (line := teller.ground()) else []


def _row(fighter: Combatant, teller: Onlooker) -> tuple[str, str, str, str]:
    chronicle, say, exact = teller.chronicle, teller.say, teller.sees_dice(fighter)
    health = status.health(chronicle, fighter, say, exact=exact)
    if wounds := status.wounds(fighter, say):
        health += f" ({wounds})"
    pools = status.meters(chronicle, fighter) if teller.sees_pools(fighter) else []
    return (
        unforgeable(fighter.name),
        "".join(status.GLYPHS[box] for box in status.boxes(chronicle, fighter, exact=exact)),
        ", ".join([health, *status.signs(fighter, say), *map(unforgeable, teller.effects_on(fighter))]),
        ", ".join(f"{say.term('pool', pool)} {left}/{size}" for pool, left, size in pools),
    )


def _next_round(teller: Onlooker, initiative: tuple[str, ...]) -> Iterator[Block]:
    chronicle, say = teller.chronicle, teller.say
    scene = chronicle.scene
    if scene.phase != "declaring" or not any(map(teller.sees, scene.queue)):
        return
    lines = []
    for place, fighter in enumerate(filter(teller.sees, scene.queue), 1):
        line = f"{place}. {fighter.name}" + (f" ({fighter.initiative})" if teller.sees_dice(fighter) else "")
        orders = teller.orders_of(fighter)
        lines.append(unforgeable(say("declared.own", who=line, orders=orders) if orders else line))
    heading = say("post.next.surprise" if scene.surprise else "post.next", round=scene.round)
    yield Block(heading, say("post.order"), tuple(lines), folded=initiative)
    if awaited := [fighter for fighter in scene.awaited if not fighter.npc and teller.sees(fighter)]:
        title = say("post.awaited", names=tuple(fighter.name for fighter in awaited))
        yield structs.replace(_slips(teller, awaited), title=unforgeable(title))


def _slips(teller: Onlooker, players: list[Combatant]) -> Block:
    """The example stands outside any slip, so that it is no order when a player quotes it."""
    chronicle, say = teller.chronicle, teller.say
    sides = {player.side for player in players}
    foes = [f for f in chronicle.scene.roster if f.state == "up" and teller.sees(f) and sides != {f.side}]
    lines = [say("post.slips"), *(blank_slip(player.name, chronicle.scene.round) for player in players)]
    if foes:
        lines.append(say("post.slips.example", orders=example_orders(chronicle, foes, say)))
        if places := chronicle.scene.places:
            lines.append(say("post.slips.move", orders=teller.example_move(places[-1])))
        lines.append(say("post.slips.foes", names=tuple(foe.name for foe in foes)))
    return Block(lines=tuple(map(unforgeable, lines)))


def _call_for_plans(teller: Onlooker) -> list[Block]:
    chronicle, say = teller.chronicle, teller.say
    idle = cast(chronicle) if teller.between_fights else []
    players = [f for f in idle if not f.npc and teller.sees(f) and f.state in ("up", "incapacitated")]
    if not players:
        return []
    example = write_chores([Mend(0, 2), Hunt(0), Raise(0, "brawl")], say)
    slips = [blank_slip(player.name, chronicle.night, "N") for player in players]
    lines = (say("post.plans.slips"), *slips, say("post.plans.example", orders=example))
    return [Block(say("post.plans", night=chronicle.night), lines=tuple(map(unforgeable, lines)))]
