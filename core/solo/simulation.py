"""Plays the present fight to its end many times, by tactics, on the one engine."""

from __future__ import annotations

import random
from collections import Counter
from math import sqrt
from typing import Any

from msgspec import Struct, field, structs

from ..engine import carry_out
from ..engine.stand_ins import missing
from ..model.chronicle import Chronicle
from ..model.commands import Answer, Auto, Resolve, Round
from ..model.message import Message, message
from ..refusal import Malformed
from ..rules.shared.dice import Dice, faces_of
from ..rules.shared.table import Sitting, Table
from ..wording import Voice

DRAW_AFTER = 30  # rounds
SIMULATED = Sitting(simulated=True)
Z = 1.96  # margins are at 95%


class Results(Struct):
    fights: int = 0
    rounds: int = 0
    rounds_squared: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    falls: Counter[int] = field(default_factory=Counter)
    deaths: Counter[int] = field(default_factory=Counter)

    def __add__(self, other: Results) -> Results:
        return Results(*(a + b for a, b in zip(structs.astuple(self), structs.astuple(other), strict=True)))

    def margin(self, count: int) -> float:
        """Agresti and Coull's, which stays honest at 0% and 100%."""
        fights = self.fights + Z * Z
        share = (count + Z * Z / 2) / fights
        return Z * sqrt(share * (1 - share) / fights)

    @property
    def length(self) -> tuple[float, float]:
        mean = self.rounds / self.fights
        return mean, Z * sqrt(max(0, self.rounds_squared / self.fights - mean * mean) / self.fights)


def unattended(chronicle: Chronicle) -> Chronicle:
    """A copy in which everyone runs themselves, and nothing waits for the GM."""
    if len(chronicle.scene.sides_standing) < 2:
        raise Malformed("simulate.one-side")
    copy = chronicle.copy()
    copy.secret = copy.concealed_secret = ""
    copy.quest = None
    copy.scene.question, copy.scene.answers, copy.scene.opening = None, (), {}
    for fighter in copy.scene.roster:
        fighter.sheet = structs.replace(
            fighter.sheet, marks=(*(mark for mark in fighter.sheet.marks if mark != "hidden"), "auto")
        )
        fighter.typed = fighter.standing = ()
        fighter.give(tuple(structs.replace(order, condition=None, otherwise=None) for order in fighter.orders))
    return copy


def seeded(seed: int) -> Dice:
    """A stream, which is faster than hashing each address."""
    chance, last, faces = random.Random(seed), "", b""

    def draw(_secret: str, address: str, count: int, sides: int) -> tuple[int, ...]:
        nonlocal last, faces
        if address != last or count <= len(faces):  # else 10s that roll again ask for the same roll, longer
            last, faces = address, b""
        while len(faces) < count:
            faces += chance.randbytes(count - len(faces)).translate(*faces_of(sides))
        return tuple(faces)

    return draw


def simulate(chronicle: Chronicle, fights: int, seed: int) -> Results:
    """`chronicle` comes from `unattended`."""
    results, dice = Results(fights), seeded(seed)
    for _ in range(fights):
        table = Table(chronicle, dice, SIMULATED)
        rounds = _fight_it_out(table)
        results.rounds += rounds
        results.rounds_squared += rounds * rounds
        if len(standing := table.scene.sides_standing) == 1:
            results.wins.update(standing)
        for fighter in table.scene.roster:
            results.falls[fighter.number] += fighter.state not in ("up", "fled")
            results.deaths[fighter.number] += fighter.state == "dead"
    return results


def _fight_it_out(table: Table) -> int:
    rounds, start, resolve = 0, Round(), Resolve()
    while rounds < DRAW_AFTER and len(table.scene.sides_standing) > 1:
        if table.scene.phase == "between":
            carry_out(table, start)
        carry_out(table, resolve)
        table.forget_the_story()
        rounds += 1
    return rounds


def _sides(chronicle: Chronicle) -> list[str]:
    return list(dict.fromkeys(fighter.side for fighter in chronicle.scene.roster))


def findings(chronicle: Chronicle, results: Results, say: Voice) -> list[Message]:
    def chance(count: int) -> Message:
        return message(
            "chance", value=say.decimal(100 * count / results.fights), margin=say.decimal(100 * results.margin(count))
        )

    rounds, margin = map(say.decimal, results.length)
    return [
        message("simulation.fights", fights=results.fights, rounds=rounds, margin=margin),
        *(message("simulation.side", side=side, chance=chance(results.wins[side])) for side in _sides(chronicle)),
        message("simulation.draws", chance=chance(results.fights - results.wins.total())),
        *(
            message(
                "simulation.fighter",
                name=f.name,
                falls=chance(results.falls[f.number]),
                dies=chance(results.deaths[f.number]),
            )
            for f in chronicle.scene.roster
        ),
    ]


def simulation_report(chronicle: Chronicle, results: Results) -> dict[str, Any]:
    return {
        "fights": results.fights,
        "wins": {side: results.wins[side] for side in _sides(chronicle)},
        "margins": {side: results.margin(results.wins[side]) for side in _sides(chronicle)},
        "draws": results.fights - results.wins.total(),
        "falls": {fighter.name: results.falls[fighter.number] for fighter in chronicle.scene.roster},
        "deaths": {fighter.name: results.deaths[fighter.number] for fighter in chronicle.scene.roster},
        "rounds": results.length[0],
    }


def play_out(table: Table) -> None:
    """The rest of the real fight, with tactics giving the players' orders too."""
    for _ in range(DRAW_AFTER):
        if table.scene.phase == "between" and len(table.scene.sides_standing) > 1:
            carry_out(table, Round())
        while table.scene.phase != "between":
            for fighter in missing(table.chronicle)[:1]:
                carry_out(table, Auto(fighter.number))
            if table.scene.question and not table.scene.awaits_a_sign:
                carry_out(table, Answer(True))
            elif not missing(table.chronicle):
                carry_out(table, Resolve())
