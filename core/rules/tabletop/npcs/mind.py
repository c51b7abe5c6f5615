"""One fighter's view of a round: how they stand to each foe, and what might be done about it."""

from collections.abc import Iterator

from .... import limits
from ....model.chronicle import Chronicle
from ....model.combatant import Combatant
from ....model.gear import ammo
from ....model.ground import CONTACT, GRADES, Place
from ....model.orders import Move, Reload
from ...shared.ground import cover_at, is_lost_in_the_dark
from ...shared.holds import is_held
from ...shared.looks import look_of, portrait
from ...shared.tactics import LATER, Intent, Means, Prospect
from ..options import powers
from ..speed import run
from ..strike import BURST_ROUNDS, POINT_BLANK
from .courses import FACING, Course, courses_from, menace
from .ways import Arsenal, Grip, Stance, Way, arsenal, ranges
from .weighing import Footing, Guard, best_volley

USUAL_REACH = 14  # metres: the lunge of someone ordinary
IN_RANGE = 10
_AMMO = ammo("")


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

    def menace(self, foe: Combatant, position: int | None = None) -> tuple[float, Way | None]:
        """Face to face, or to one who stands there."""
        stance = FACING if position is None else self._their_stance(foe, position)
        return menace(self._own, self._looks[foe.number], stance)

    def _their_stance(self, foe: Combatant, position: int) -> Stance:
        gap = abs(foe.position - position)
        if not self._ground or gap <= CONTACT:
            return FACING
        return Stance(IN_RANGE, gap <= USUAL_REACH, _shelter(self.chronicle.scene.place_at(position)))

    @property
    def _share(self) -> float:
        """Of the blows of those whose orders are not known."""
        side = self.fighter.side
        return 1 / sum([f.state == "up" and f.side == side for f in self.chronicle.scene.combatants.values()])

    @property
    def blows_to_expect(self) -> float:
        """In a round. Most fighters strike twice."""
        return 2 * len(self.intent.foes) * self._share

    def guard(self) -> Guard | None:
        """The worst blow to expect: from one who has declared it, or else from one who is yet to choose."""
        fighter, intent, order = self.fighter, self.intent, self.chronicle.scene.order
        if not self.tactic.caution or fighter.conditions.held:
            return None
        faster = order[: order.index(fighter.number)] if fighter.number in order else order
        foes = intent.attackers or [foe for foe in intent.foes if foe.number in faster]
        likely = 1.0 if intent.attackers else min(1.0, round(2 * len(foes) * self._share) / 2)
        threats = [self.menace(foe, fighter.position) for foe in foes if likely]
        threat = max(threats, key=lambda each: each[0])[1] if threats else None
        return Guard(threat, likely * self.tactic.caution) if threat else None

    def prospect(self, foe: Combatant, footing: Footing) -> Prospect:
        stance = self.stance(foe)._replace(prone=False) if self.fighter.conditions.prone else self.stance(foe)
        worth = (1 + LATER) * best_volley(self.arms(foe, stance), footing, self.tactic).worth
        if not stance.close and self.run:
            later = best_volley(self.arms(foe, FACING), footing, self.tactic).worth
            worth = max(worth, LATER * later / (1 + self._rounds_to(foe)))
        return Prospect(foe, worth, self.menace(foe)[0])

    def _rounds_to(self, foe: Combatant, metres: int = CONTACT) -> int:
        return max(0, self.fighter.gap_to(foe) - metres - 1) // self.run

    def courses(self, foe: Combatant, *, claws: bool = False) -> tuple[Course, ...]:
        stance, look = self.stance(foe)._replace(claws=True) if claws else self.stance(foe), self._looks[foe.number]
        runs = (self._rounds_to(foe), self._rounds_to(foe, *self._ranges[:1])) if self.run else None
        courses = courses_from(self._own, look, stance, self.tactic, runs)
        if not self._ranges or stance.prone or stance.grip in ("clinched", "pinned"):
            return courses
        arms = courses[0].arms
        for means, place, relief in self._stations() if self.tactic.caution and arms.ways else ():
            there = self.arms(foe, self.stance(foe, place.at)._replace(close=False))
            courses += (Course(means, arms, there, Way(Move(place.name)), round(relief, 1)),) * bool(there.ways)
        for pool in [pool for pool, left in self._loads.items() if not left]:
            loaded = portrait(self.chronicle, self.fighter, self._form, self._loads | {pool: BURST_ROUNDS})
            courses += (Course("reload", arms, arsenal(loaded, look, stance), Way(Reload(pool.removeprefix(_AMMO)))),)
        return courses

    def _stations(self) -> Iterator[tuple[Means, Place, float]]:
        """The places within a run that give more cover, or are out of the reach of one who is about to strike."""
        fighter, scene = self.fighter, self.chronicle.scene
        here, attackers = fighter.position, self.intent.attackers
        shelter = GRADES.index(cover_at(scene, here))

        def spared(foes: list[Combatant], there: int) -> float:
            return self.tactic.caution * sum([self.menace(foe, here)[0] - self.menace(foe, there)[0] for foe in foes])

        for place in scene.places:
            if not CONTACT < abs(place.at - here) <= self.run:
                continue
            if attackers and all(
                abs(foe.position - place.at) > USUAL_REACH >= foe.gap_to(fighter) for foe in attackers
            ):
                yield "range", place, spared(attackers, place.at)
            elif GRADES.index(place.cover) > shelter:
                armed = [foe for foe in self.intent.foes if foe.in_hand]
                if (relief := (0.5 + LATER) * self._share * spared(armed, place.at)) > 0:
                    yield "cover", place, relief


def _shelter(place: Place | None) -> str:
    return min(place.cover, "heavy", key=GRADES.index) if place and place.cover else ""
