"""Plays the present fight to its end many times, by tactics, on the one engine."""

from __future__ import annotations

import random
from collections import Counter
from math import sqrt
from typing import Any

from msgspec import Struct, field, structs

from ..engine import carry_out
from ..model.commands import Resolve, Round
from ..model.fight import Fight
from ..model.message import Message, message
from ..refusal import Malformed
from ..rules.shared.dice import Dice
from ..rules.shared.table import Table
from ..wording import Voice

DRAW_AFTER = 30  # rounds
Z = 1.96  # margins are at 95%


class Tally(Struct):
    fights: int = 0
    rounds: int = 0
    rounds_squared: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    falls: Counter[int] = field(default_factory=Counter)
    deaths: Counter[int] = field(default_factory=Counter)

    def __add__(self, other: Tally) -> Tally:
        return Tally(*(a + b for a, b in zip(structs.astuple(self), structs.astuple(other), strict=True)))

    def margin(self, count: int) -> float:
        """Agresti and Coull's, which stays honest at 0% and 100%."""
        fights = self.fights + Z * Z
        share = (count + Z * Z / 2) / fights
        return Z * sqrt(share * (1 - share) / fights)

    @property
    def length(self) -> tuple[float, float]:
        mean = self.rounds / self.fights
        return mean, Z * sqrt(max(0, self.rounds_squared / self.fights - mean * mean) / self.fights)


def unattended(fight: Fight) -> Fight:
    """A copy in which everyone runs themselves, and nothing waits for the GM."""
    if len(fight.sides_standing) < 2:
        raise Malformed("simulate.one-side")
    copy = fight.copy()
    copy.secret = copy.concealed_secret = ""
    copy.question, copy.answers, copy.opening = None, (), ()
    for fighter in copy.fighters.values():
        fighter.sheet = structs.replace(fighter.sheet, marks=(*fighter.sheet.marks, "auto"))
        fighter.typed = fighter.standing = ()
        fighter.upkeep, fighter.actions = (
            tuple(structs.replace(order, condition=None, otherwise=None) for order in orders)
            for orders in (fighter.upkeep, fighter.actions)
        )
    return copy


def seeded(seed: int) -> Dice:
    """A stream, which is faster than hashing each address."""
    chance, last, faces = random.Random(seed).random, "", list[int]()

    def draw(_secret: str, address: str, count: int, sides: int) -> list[int]:
        nonlocal last, faces
        # 10s that roll again ask for the same roll, longer.
        kept = faces if address == last and count > len(faces) else []
        last, faces = address, kept + [int(chance() * sides) + 1 for _ in range(count - len(kept))]
        return faces

    return draw


def simulate(fight: Fight, fights: int, seed: int) -> Tally:
    """`fight` comes from `unattended`."""
    tally, dice = Tally(fights), seeded(seed)
    for _ in range(fights):
        table = Table(fight, dice)
        rounds = _fight_it_out(table)
        tally.rounds += rounds
        tally.rounds_squared += rounds * rounds
        if len(standing := table.fight.sides_standing) == 1:
            tally.wins.update(standing)
        for fighter in table.fight.roster:
            tally.falls[fighter.number] += fighter.state not in ("up", "fled")
            tally.deaths[fighter.number] += fighter.state == "dead"
    return tally


def _fight_it_out(table: Table) -> int:
    rounds, start, resolve = 0, Round(), Resolve()
    while rounds < DRAW_AFTER and len(table.fight.sides_standing) > 1:
        if table.fight.phase == "between":
            carry_out(table, start)
        carry_out(table, resolve)
        table.log.clear()
        rounds += 1
    return rounds


def _sides(fight: Fight) -> list[str]:
    return list(dict.fromkeys(fighter.side for fighter in fight.roster))


def findings(fight: Fight, tally: Tally, say: Voice) -> list[Message]:
    def chance(count: int) -> Message:
        return message(
            "chance", value=say.decimal(100 * count / tally.fights), margin=say.decimal(100 * tally.margin(count))
        )

    rounds, margin = map(say.decimal, tally.length)
    return [
        message("simulation.fights", fights=tally.fights, rounds=rounds, margin=margin),
        *(message("simulation.side", side=side, chance=chance(tally.wins[side])) for side in _sides(fight)),
        message("simulation.draws", chance=chance(tally.fights - tally.wins.total())),
        *(
            message(
                "simulation.fighter",
                name=f.name,
                falls=chance(tally.falls[f.number]),
                dies=chance(tally.deaths[f.number]),
            )
            for f in fight.roster
        ),
    ]


def simulation_report(fight: Fight, tally: Tally) -> dict[str, Any]:
    return {
        "fights": tally.fights,
        "wins": {side: tally.wins[side] for side in _sides(fight)},
        "margins": {side: tally.margin(tally.wins[side]) for side in _sides(fight)},
        "draws": tally.fights - tally.wins.total(),
        "falls": {fighter.name: tally.falls[fighter.number] for fighter in fight.roster},
        "deaths": {fighter.name: tally.deaths[fighter.number] for fighter in fight.roster},
        "rounds": tally.length[0],
    }
