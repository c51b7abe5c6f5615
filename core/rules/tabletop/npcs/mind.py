"""One fighter's view of a round: how they stand to each foe, and what might be done about it."""

from collections.abc import Iterator
from functools import cached_property
from math import inf
from typing import NamedTuple

from .... import limits
from ....model.chronicle import Chronicle
from ....model.combatant import Combatant
from ....model.gear import ammo
from ....model.ground import CONTACT, GRADES, Place
from ....model.orders import Move, Reload, Stand
from ...shared.ground import cover_at, is_lost_in_the_dark
from ...shared.holds import is_held
from ...shared.looks import look_of, portrait
from ...shared.tactics import BOXES, LATER, Intent, Means, Prospect
from ..options import powers
from ..speed import run
from ..strike import BURST_ROUNDS, POINT_BLANK
from .ways import Arsenal, Grip, Stance, Way, arsenal, ranges, their_arsenal
from .weighing import Footing, Guard, Volley, best_volley, blow, worst_blow

USUAL_REACH = 14  # metres: the lunge of someone ordinary
IN_RANGE = 10
RUN, STAND = Way(Move()), Way(Stand())
FACING = Stance()
_AMMO = ammo("")


class Course(NamedTuple):
    """A way to spend the round on one foe. An opener comes first, and `arms` are what it leads to."""

    means: Means
    before: Arsenal
    arms: Arsenal
    opener: Way | None = None
    relief: float = 0.0  # the harm that it spares
    rounds: int = 0  # that pass first, in running


class Mind:
    def __init__(self, chronicle: Chronicle, fighter: Combatant, intent: Intent, form: str) -> None:
        self.chronicle, self.fighter, self.intent, self.tactic = chronicle, fighter, intent, intent.tactic
        self._form, self._ground = form, bool(chronicle.scene.places)
        # How many rounds are left matters no further than that a shot, or a burst, can be fired.
        pools = fighter.pools.items()
        self._loads = {pool: min(left, BURST_ROUNDS) for pool, left in pools if pool.startswith(_AMMO)}
        self._own = portrait(chronicle, fighter, form, self._loads)
        self._ranges = ranges(self._own)
        self._looks = {foe.number: look_of(foe) for foe in intent.foes}
        self.run = run(chronicle, fighter) if self._ground else 0

    def _grip(self, foe: Combatant) -> Grip:
        own, theirs = self.fighter.conditions.held, foe.conditions.held
        if own and is_held(self.chronicle, self.fighter):
            return "clinched" if own.clinch else "pinned"
        if theirs is None:
            return ""
        return "helps" if theirs.by != self.fighter.number else "clinches" if theirs.clinch else "pins"

    def stance(self, foe: Combatant, position: int | None = None) -> Stance:
        fighter = self.fighter
        grip, prone = self._grip(foe), fighter.conditions.prone
        if not self._ground:
            return Stance(grip=grip, prone=prone)
        gap = abs(foe.position - (fighter.position if position is None else position))
        close, place = gap <= max(CONTACT, self.run // 2), self.chronicle.scene.place_at(foe.position)
        dark = bool(place and place.dark) and is_lost_in_the_dark(self.chronicle, powers(self.chronicle), fighter, foe)
        if not self._ranges:
            return Stance(None, close, "", dark, grip, prone)
        metres = next((most for most in (POINT_BLANK, *self._ranges) if gap <= most), limits.DISTANCE)
        return Stance(metres, close, _shelter(place) if gap > CONTACT else "", dark, grip, prone)

    def arms(self, foe: Combatant, stance: Stance) -> Arsenal:
        return arsenal(self._own, self._looks[foe.number], stance)

    def threat(self, foe: Combatant, stance: Stance = FACING) -> Way | None:
        return worst_blow(their_arsenal(self._own, self._looks[foe.number], stance).ways)

    def danger(self, foe: Combatant, stance: Stance = FACING) -> float:
        return blow(threat).worth if (threat := self.threat(foe, stance)) else 0.0

    def _their_stance(self, foe: Combatant, position: int) -> Stance:
        gap = abs(foe.position - position)
        if not self._ground or gap <= CONTACT:
            return FACING
        return Stance(IN_RANGE, gap <= USUAL_REACH, _shelter(self.chronicle.scene.place_at(position)))

    @cached_property
    def _share(self) -> float:
        """Of the blows of those whose orders are not known."""
        side = self.fighter.side
        return 1 / sum([f.state == "up" and f.side == side for f in self.chronicle.scene.combatants.values()])

    @property
    def blows_to_expect(self) -> float:
        """In a round. Most fighters strike twice."""
        return 2 * len(self.intent.foes) * self._share

    @cached_property
    def guard(self) -> Guard | None:
        """The worst blow to expect: from one who has declared it, or else from one who is yet to choose."""
        fighter, intent, order = self.fighter, self.intent, self.chronicle.scene.order
        if not self.tactic.caution or fighter.conditions.held:
            return None
        faster = order[: order.index(fighter.number)] if fighter.number in order else order
        foes = intent.attackers or [foe for foe in intent.foes if foe.number in faster]
        likely = 1.0 if intent.attackers else min(1.0, round(2 * len(foes) * self._share) / 2)
        threats = (self.threat(foe, self._their_stance(foe, fighter.position)) for foe in foes if likely)
        threat = worst_blow(tuple(filter(None, threats)))
        return Guard(threat, likely * self.tactic.caution) if threat else None

    def weigh(self, course: Course, footing: Footing, guard: Guard | None = None) -> Volley:
        """An opener is also worth what it changes in the rounds to come."""
        if course.opener is None:
            return best_volley(course.arms, footing, self.tactic, guard)
        then, now = (best_volley(arms, footing, self.tactic) for arms in (course.arms, course.before))
        gain = min(BOXES, then.worth) / (1 + course.rounds) - min(BOXES, now.worth)
        if course.rounds:
            return Volley(LATER * gain, way=then.way)
        stake = round(LATER * gain + course.relief, 1)
        return best_volley(course.arms, footing, self.tactic, guard, course.opener, stake)

    def best(self, courses: list[Course], footing: Footing, guard: Guard | None = None) -> tuple[Course, Volley]:
        """As the temperament sees it."""
        best, most = (courses[0], Volley()), -inf
        for course in courses:
            volley = self.weigh(course, footing, guard)
            liking = self.tactic.grapples if course.means == "grapple" else 1.0
            liking *= self.tactic.liking(ranged=volley.way.weapon.ranged) if volley.way else 1.0
            if (volley.way or course.opener) and liking * volley.worth > most:
                best, most = (course, volley), liking * volley.worth
        return best

    def prospect(self, foe: Combatant, footing: Footing) -> Prospect:
        stance = self.stance(foe)._replace(prone=False) if self.fighter.conditions.prone else self.stance(foe)
        worth = (1 + LATER) * best_volley(self.arms(foe, stance), footing, self.tactic).worth
        if not stance.close and self.run:
            later = best_volley(self.arms(foe, FACING), footing, self.tactic).worth
            worth = max(worth, LATER * later / (1 + self._rounds_to(foe)))
        return Prospect(foe, worth, self.danger(foe))

    def _rounds_to(self, foe: Combatant, metres: int = CONTACT) -> int:
        return max(0, self.fighter.gap_to(foe) - metres - 1) // self.run

    def courses(self, foe: Combatant, *, claws: bool = False) -> Iterator[Course]:
        stance = self.stance(foe)._replace(claws=True) if claws else self.stance(foe)
        arms = self.arms(foe, stance)

        def opening(means: Means, opener: Way, then: Stance, relief: float = 0.0, rounds: int = 0) -> Course:
            return Course(means, arms, self.arms(foe, then), opener, relief, rounds)

        held = stance.grip in ("clinched", "pinned")
        yield Course("fight-back" if held else "blow", arms, arms)
        if held:
            relief = self._relief(foe, _REVERSED[stance.grip], "")
            yield opening("break-free", arms.grabs[0], stance._replace(grip=""), relief)
        elif stance.prone:
            yield opening("stand", STAND, stance._replace(prone=False), relief=1.0)
        else:
            for grab in arms.grabs if self.tactic.grapples else ():
                grip: Grip = "clinches" if grab.order.verb == "clinch" else "pins"
                yield opening("grapple", grab, stance._replace(grip=grip), self._relief(foe, "", _REVERSED[grip]))
            if not stance.close and self.run:
                near = Stance(limits.DISTANCE if self._ranges else None, grip=stance.grip, claws=claws)
                yield opening("close-in", RUN, near, rounds=self._rounds_to(foe))
            if self.run and stance.metres and stance.metres > self._ranges[0] > 0:
                in_range = stance._replace(metres=self._ranges[0])
                yield opening("close-in", RUN, in_range, rounds=self._rounds_to(foe, self._ranges[0]))
            if self._ranges and self.tactic.caution and arms.ways and arms.ways[-1].weapon.ranged:
                for means, place, relief in self._stations():
                    yield opening(
                        means, Way(Move(place.name)), self.stance(foe, place.at)._replace(close=False), relief
                    )
            for pool in [pool for pool, left in self._loads.items() if not left]:
                loaded = portrait(self.chronicle, self.fighter, self._form, self._loads | {pool: BURST_ROUNDS})
                reload = Way(Reload(pool.removeprefix(_AMMO)))
                yield Course("reload", arms, arsenal(loaded, self._looks[foe.number], stance), reload)

    def _relief(self, foe: Combatant, now: Grip, then: Grip) -> float:
        """Even a brute minds being held."""
        spared = self.danger(foe, Stance(grip=now)) - self.danger(foe, Stance(grip=then))
        return (0.5 + LATER) * max(0.5, self.tactic.caution) * spared

    def _stations(self) -> Iterator[tuple[Means, Place, float]]:
        """The places within a run that give more cover, or are out of the reach of one who is about to strike."""
        fighter, scene = self.fighter, self.chronicle.scene
        here, attackers = fighter.position, self.intent.attackers
        shelter = GRADES.index(cover_at(scene, here))

        def spared(foes: list[Combatant], there: int) -> float:
            stances = ((foe, self._their_stance(foe, here), self._their_stance(foe, there)) for foe in foes)
            return self.tactic.caution * sum(self.danger(f, now) - self.danger(f, then) for f, now, then in stances)

        for place in scene.places:
            if not CONTACT < abs(place.at - here) <= self.run:
                continue
            if attackers and all(
                abs(foe.position - place.at) > USUAL_REACH >= foe.gap_to(fighter) for foe in attackers
            ):
                yield "range", place, spared(attackers, place.at)
            elif GRADES.index(place.cover) > shelter:
                yield "cover", place, (0.5 + LATER) * self._share * spared(self.intent.foes, place.at)


_REVERSED: dict[Grip, Grip] = {"clinches": "clinched", "pins": "pinned", "clinched": "clinches", "pinned": "pins"}


def _shelter(place: Place | None) -> str:
    return min(place.cover, "heavy", key=GRADES.index) if place and place.cover else ""
