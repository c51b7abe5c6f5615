"""How things stand as a post ends, and what it asks of the players."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from ...engine.bench import cast
from ...engine.stand_ins import thinking
from ...model.combatant import Combatant
from ...model.commands import Chore, Hunt, Mend, Raise
from ...rules.downtime.feeding import hunts
from ...syntax.write import example_orders, write_chores
from ...views import status
from ...views.audience import Onlooker
from ..checkable import unforgeable
from ..threads.slips import write_slip
from .document import Block


def state_of(fighters: Sequence[Combatant], teller: Onlooker) -> Block:
    say = teller.say
    rows = [_row(fighter, teller) for fighter in fighters if teller.sees(fighter)]
    columns = tuple(say(f"post.column.{column}") for column in ("name", "boxes", "state", "pools"))
    width = 4 if any(row[3] for row in rows) else 3
    return Block(
        title=say("post.cast" if teller.between_fights else "post.state"),
        rows=tuple(row[:width] for row in rows),
        columns=columns[:width],
    )


def ground(teller: Onlooker) -> list[Block]:
    return [Block(title=teller.say("post.ground"), lines=(unforgeable(line),))] if (line := teller.ground()) else []


def _row(fighter: Combatant, teller: Onlooker) -> tuple[str, str, str, str]:
    chronicle, say, exact = teller.chronicle, teller.say, teller.sees_dice(fighter)
    health = status.health(chronicle, fighter, say, exact=exact)
    if wounds := status.wounds(fighter, say):
        health += f" ({wounds})"
    pools = status.meters(chronicle, fighter) if teller.sees_pools(fighter) else []
    retests = status.retests(chronicle, fighter, say) if pools else ""
    return (
        unforgeable(fighter.name),
        "".join(status.GLYPHS[box] for box in status.boxes(chronicle, fighter, exact=exact)),
        ", ".join([health, *status.signs(fighter, say), *map(unforgeable, teller.effects_on(fighter))]),
        ", ".join(filter(None, [*(status.meter(*meter, say, "pool") for meter in pools), retests])),
    )


def next_round(teller: Onlooker, initiative: tuple[str, ...]) -> Iterator[Block]:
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
    if awaited := [fighter for fighter in thinking(chronicle) if not fighter.npc and teller.sees(fighter)]:
        title = say("post.awaited", names=tuple(fighter.name for fighter in awaited))
        yield structs.replace(slips(teller, awaited), title=unforgeable(title))


def slips(teller: Onlooker, players: list[Combatant]) -> Block:
    """The example stands outside any slip, so that it is no order when a player quotes it."""
    chronicle, say = teller.chronicle, teller.say
    sides = {player.side for player in players}
    foes = [f for f in chronicle.scene.roster if f.state == "up" and teller.sees(f) and sides != {f.side}]
    lines = [say("post.slips"), *(write_slip(player.name, chronicle.scene.round) for player in players)]
    if foes:
        lines.append(say("post.slips.example", orders=example_orders(chronicle, foes, say)))
        if places := chronicle.scene.places:
            lines.append(say("post.slips.move", orders=teller.example_move(places[-1])))
        lines.append(say("post.slips.foes", names=tuple(foe.name for foe in foes)))
    return Block(lines=tuple(map(unforgeable, lines)))


def call_for_plans(teller: Onlooker) -> list[Block]:
    chronicle, say = teller.chronicle, teller.say
    idle = cast(chronicle) if teller.between_fights else []
    players = [f for f in idle if not f.npc and teller.sees(f) and f.state in ("up", "incapacitated")]
    if not players:
        return []
    feeding: list[Chore] = [Mend(0, 2), Hunt(0)] if any(map(hunts, players)) else []
    example = write_chores([*feeding, Raise(0, "brawl")], say)
    slips = [write_slip(player.name, chronicle.night, of="N") for player in players]
    advice = say("post.plans.example" if feeding else "post.plans.example.living", orders=example)
    lines = (say("post.plans.slips"), *slips, advice)
    return [Block(say("post.plans", night=chronicle.night), lines=tuple(map(unforgeable, lines)))]
