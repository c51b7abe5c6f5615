"""Foes for the players as they stand, tuned by playing the fight.

A few fights each settle who the foes are. The rest settle their dots: each batch is played where all the earlier ones
say that the wanted chance lies. The budget is counted in work, not in time, so a seed always gives the same foes.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, product
from math import exp, log, sqrt
from random import Random
from statistics import NormalDist
from typing import NamedTuple

from msgspec import structs

from .. import limits
from ..engine import carry_out
from ..model.chronicle import Chronicle
from ..model.combatant import Combatant
from ..model.commands import Command, Edit, Item, Lay
from ..model.requests import AddTemplate
from ..refusal import Malformed
from ..rules.shared.table import Sitting, Table
from ..rules.systems import system_of
from ..syntax.names import all_names, key
from ..wording import Voice
from .casting import cast_bundled
from .fights import FIGHTS
from .lineups import Lineup, lineups, places_of, stock, with_dots
from .simulation import simulate, unattended


class Danger(NamedTuple):
    """The players' chance to win."""

    aim: float
    least: float = 0.0
    most: float = 1.0


DANGERS = {
    "easy": Danger(0.965, 0.9, 1.0),
    "fair": Danger(0.75, 0.65, 0.85),
    "hard": Danger(0.475, 0.35, 0.6),
    "deadly": Danger(0.2, 0.1, 0.3),
}
WORK = 2200  # rounds, times their fighters: about a second
LEAST_FIGHTS, BATCH = 150, 8
REHEARSALS = 40  # of a ready-made fight
A_CURVE, PROOF = 48, 0.5  # fights; the share of the least that the chosen dots must have had
A_PLAYER = 3.5  # of might
STRIDES = (0.5, 0.4, 0.25)  # how far each trial of a lineup moves the search
FEWEST, MOST = -10, 16  # dots, for each foe
STEPS = sorted({way * step for way in (1, -1) for step in (0, 0.25, 0.5, 0.8, 1.2, 1.6, 2.2, 3, 4, 5.5, 7.5, 10)})
SLOPES = (0.1, 0.18, 0.3, 0.5, 0.8)  # what a dot each takes from the players' log-odds


class Wish(NamedTuple):
    danger: Danger
    band: str = ""
    ground: str = ""
    leader: str = ""  # a name of their own
    work: float = 1.0  # its share of the usual budget


class Encounter(NamedTuple):
    commands: list[Command]
    chance: float


def players(chronicle: Chronicle) -> list[Combatant]:
    return [fighter for fighter in chronicle.scene.roster if fighter.side == "players" and fighter.state == "up"]


def _odds(chance: float) -> float:
    return log(chance / (1 - chance))


class Curve:
    """The chance to win by the dots of each foe: the mean of all the logistic curves, weighed by how well they fit."""

    def __init__(self, aim: float) -> None:
        self._aim, self._aim_odds = aim, _odds(aim)
        self._batches: list[tuple[float, int]] = []  # dots, and wins

    def _chance(self, slope: float, met: float, dots: float) -> float:
        """`met` is where it crosses the aim."""
        return 0.005 + 0.99 / (1 + exp(slope * (dots - met) - self._aim_odds))

    def learn(self, dots: float, wins: int) -> None:
        self._batches.append((dots, wins))

    def _fits(self, near: float) -> dict[tuple[float, float], float]:
        """No curve is right from end to end, so far batches count for less."""
        fights: dict[float, list[float]] = {}
        for dots, wins in self._batches:
            tally, weight = fights.setdefault(dots, [0.0, 0.0]), 1 / (1 + ((dots - near) / 3) ** 2)
            tally[:] = tally[0] + weight * wins, tally[1] + weight * (BATCH - wins)
        fits = {}
        for slope, met in product(SLOPES, (near + step for step in STEPS)):
            chances = ((self._chance(slope, met, dots), *tally) for dots, tally in fights.items())
            fits[slope, met] = (
                sum(won * log(p) + lost * log(1 - p) for p, won, lost in chances) - (met - near) ** 2 / 50
            )
        best = max(fits.values())
        weights = {fit: exp(likelihood - best) * (1 + abs(fit[1] - near) / 2) for fit, likelihood in fits.items()}
        whole = sum(weights.values())
        return {fit: weight / whole for fit, weight in weights.items()}

    def met(self, near: float) -> float:
        return sum(weight * met for (_, met), weight in self._fits(near).items())

    def best(self, near: float, choices: list[float]) -> tuple[float, float]:
        """The choice that is likeliest to be near the aim, and its chance.

        One dot may change much, or nothing. So the curve counts as a few fights, beside those at that very choice.
        """
        fits, aim = self._fits(near), self._aim
        near_enough = 0.2 * sqrt(aim * (1 - aim))

        def judged(dots: float) -> tuple[float, float, float]:
            wins = [won for at, won in self._batches if at == dots]
            fights = A_CURVE + BATCH * len(wins)
            mean = (
                A_CURVE * sum(weight * self._chance(*fit, dots) for fit, weight in fits.items()) + sum(wins)
            ) / fights
            belief = NormalDist(mean, sqrt(aim * (1 - aim) / fights))
            return belief.cdf(aim + near_enough) - belief.cdf(aim - near_enough), dots, mean

        return max(map(judged, choices))[1:]


class Builder:
    def __init__(self, chronicle: Chronicle, sitting: Sitting, wish: Wish, chance: Random) -> None:
        if not (party := players(chronicle)):
            raise Malformed("encounter.nobody")
        self._chronicle, self._sitting, self._wish, self._chance = chronicle, sitting, wish, chance
        self._say, self._system, self._party = Voice(sitting.language), system_of(chronicle).name, party
        self._fights = self._work = 0
        self._ground = wish.ground or chance.choice(list(stock().grounds))
        bands = [wish.band] if wish.band else chance.sample(list(stock().bands), len(stock().bands))
        most = min(len(party) + 2, limits.FIGHTERS - len(chronicle.scene.roster))
        self._bands = [found for band in bands if (found := list(lineups(self._system, band, most)))]
        for band in self._bands:
            chance.shuffle(band)
        if not self._bands:
            raise Malformed("encounter.no-band", band=wish.band)
        if chronicle.scene.foes(party[0]) and not wish.leader:  # they may be enough
            self._bands[0].append(Lineup((), 0.4))

    def _nearest(self, might: float) -> Lineup:
        """From the first band that has one near enough."""

        def gap(lineup: Lineup) -> float:
            return abs(log(lineup.might / might))

        everyone = [lineup for band in self._bands for lineup in band]
        return next((lineup for lineup in everyone if gap(lineup) < 0.18), None) or min(everyone, key=gap)

    def _staged(self, lineup: Lineup, dots: int) -> tuple[list[Command], Chronicle]:
        table, commands = Table(self._chronicle, sitting=self._sitting), list[Command]()
        for command in chain(self._laying(table), self._casting(table, lineup, dots)):
            commands.append(command)
            carry_out(table, command)
        return commands, table.chronicle

    def _laying(self, table: Table) -> Iterator[Command]:
        """The GM's own ground stays."""
        if table.scene.places:
            return
        taken, foes = all_names(table.chronicle), table.scene.foes(self._party[0])
        places = [place for place in places_of(self._system, self._ground, self._say) if key(place.name) not in taken]
        yield from map(Lay, places)
        for fighter in table.scene.roster:
            if fighter in foes and not fighter.position:
                yield Edit(fighter.number, (Item("at", number=places[-1].at),))

    def _casting(self, table: Table, lineup: Lineup, dots: int) -> Iterator[Command]:
        """At the place that is farthest from the players, with the dots shared out."""
        party, size, name = players(table.chronicle), len(lineup.foes), self._wish.leader
        far = max(table.scene.places, key=lambda place: min(abs(place.at - each.position) for each in party))
        there, done = Item("at", number=far.at), 0
        requests = [AddTemplate(lineup.foes[0], 1, (there, Item("name", name)))] if name else []
        requests += [AddTemplate(foe, n, (there,)) for foe, n in Counter(lineup.foes[len(requests) :]).items()]
        for request in requests:
            for add in cast_bundled(table.chronicle, request, self._say):
                own, done = (dots + size - 1 - done) // size, done + 1
                yield structs.replace(add, items=with_dots(self._system, add.items, own, done))

    def _play(self, lineup: Lineup, dots: int) -> int:
        rehearsal = unattended(self._staged(lineup, dots)[1])
        results = simulate(rehearsal, BATCH, self._chance.getrandbits(32))
        self._fights += BATCH
        self._work += results.rounds * len(rehearsal.scene.roster)
        return results.wins["players"]

    def _within(self, share: float) -> bool:
        share *= self._wish.work
        return self._work < share * WORK or self._fights < share * LEAST_FIGHTS

    def build(self) -> Encounter:
        aim = self._wish.danger.aim
        might = A_PLAYER * len(self._party) * exp(-_odds(aim) / 4)
        for stride in STRIDES:
            wins = self._play(lineup := self._nearest(might), 0)
            surprise = _odds((wins + aim) / (BATCH + 1)) - _odds(aim)
            might = max(
                0.3, min(lineup.might, 2 * might) * exp(stride * (surprise if wins < BATCH else max(1, surprise)) / 2)
            )
        lineup, dots, chance = self._tune(self._nearest(might), 1.0)
        if abs(chance - aim) > 0.07:  # its dots cannot do it
            other = self._nearest(lineup.might * (1.5 if chance > aim else 0.65))
            lineup, dots, chance = min((lineup, dots, chance), self._tune(other, 1.6), key=lambda t: abs(t[2] - aim))
        return Encounter(self._staged(lineup, dots)[0], chance)

    def _tune(self, lineup: Lineup, share: float) -> tuple[Lineup, int, float]:
        curve, size, dots, stuck = Curve(self._wish.danger.aim), max(1, len(lineup.foes)), 0, 0
        fewest, most, played = FEWEST * len(lineup.foes), MOST * len(lineup.foes), Counter[int]()
        while True:
            curve.learn(dots / size, self._play(lineup, dots))
            played[dots] += BATCH
            met = curve.met(dots / size)
            near = {max(fewest, min(most, round(size * met) + step)) for step in (-1, 0, 1)}
            each, chance = curve.best(met, [choice / size for choice in sorted(near | played.keys())])
            dots, stuck = round(size * each), 0 if FEWEST - 2 < met < MOST + 2 else stuck + 1
            proven = played[dots] >= PROOF * LEAST_FIGHTS * self._wish.work
            if stuck == 3 or not self._within(share if proven else share + PROOF):
                return lineup, dots, chance


def chance_against(chronicle: Chronicle, fight: str, say: Voice) -> float:
    """The players', by tactics, to the nearest twentieth."""
    table = Table(chronicle)
    for foe, count in FIGHTS[fight].foes.items():
        for add in cast_bundled(table.chronicle, AddTemplate(foe, count), say):
            carry_out(table, add)
    return round(20 * simulate(unattended(table.chronicle), REHEARSALS, 0).wins["players"] / REHEARSALS) / 20
