"""The ways to spend a round on one foe, and which is best. All of it follows from its arguments, and so is kept."""

from functools import lru_cache
from math import inf

from msgspec import Struct

from .... import limits
from ....model.orders import Move, Stand
from ...shared.looks import Look
from ...shared.tactics import BOXES, LATER, Means, Tactic
from .ways import Arsenal, Grip, Stance, Way, arsenal, ranges, their_arsenal
from .weighing import Footing, Guard, Volley, best_volley, blow

RUN, STAND = Way(Move()), Way(Stand())
FACING = Stance()
_REVERSED: dict[Grip, Grip] = {"clinches": "clinched", "pins": "pinned", "clinched": "clinches", "pinned": "pins"}


class Course(Struct, frozen=True, cache_hash=True, gc=False):
    """An opener may come first, and `arms` are then what it leads to."""

    means: Means
    before: Arsenal
    arms: Arsenal
    opener: Way | None = None
    relief: float = 0.0  # the harm that it spares
    rounds: int = 0  # that pass first, in running


@lru_cache(maxsize=4096)
def menace(own: bytes, look: Look, stance: Stance = FACING) -> tuple[float, Way | None]:
    """The foe's worst blow, and its worth."""
    ways = their_arsenal(own, look, stance).ways
    return max(((blow(way).worth, way) for way in ways), key=lambda each: each[0], default=(0.0, None))


@lru_cache(maxsize=4096)
def courses_from(
    own: bytes, look: Look, stance: Stance, tactic: Tactic, runs: tuple[int, int] | None
) -> tuple[Course, ...]:
    """`runs` are the rounds that it takes to come to blows, and into a gun's range."""
    arms, reaches = arsenal(own, look, stance), ranges(own)

    def opening(means: Means, opener: Way, then: Stance, relief: float = 0.0, rounds: int = 0) -> Course:
        return Course(means, arms, arsenal(own, look, then), opener, relief, rounds)

    def relief(now: Grip, then: Grip) -> float:
        """Even a brute minds being held."""
        before, after = (menace(own, look, Stance(grip=_REVERSED.get(grip, grip)))[0] for grip in (now, then))
        return (0.5 + LATER) * max(0.5, tactic.caution) * (before - after)

    if stance.grip in ("clinched", "pinned"):
        freed = opening("break-free", arms.grabs[0], stance._replace(grip=""), relief(stance.grip, ""))
        return Course("fight-back", arms, arms), freed
    courses = [Course("blow", arms, arms)]
    if stance.prone:
        return *courses, opening("stand", STAND, stance._replace(prone=False), relief=1.0)
    for grab in arms.grabs if tactic.grapples else ():
        grip: Grip = "clinches" if grab.order.verb == "clinch" else "pins"
        courses.append(opening("grapple", grab, stance._replace(grip=grip), relief("", grip)))
    if runs and not stance.close:
        near = Stance(limits.DISTANCE if reaches else None, grip=stance.grip, claws=stance.claws)
        courses.append(opening("close-in", RUN, near, rounds=runs[0]))
    if runs and stance.metres and stance.metres > reaches[0] > 0:
        courses.append(opening("close-in", RUN, stance._replace(metres=reaches[0]), rounds=runs[1]))
    return tuple(courses)


@lru_cache(maxsize=16384)
def weigh(course: Course, footing: Footing, tactic: Tactic, guard: Guard | None = None) -> Volley:
    """An opener is also worth what it changes in the rounds to come."""
    if course.opener is None:
        return best_volley(course.arms, footing, tactic, guard)
    then, now = best_volley(course.arms, footing, tactic), best_volley(course.before, footing, tactic)
    gain = min(BOXES, then.worth) / (1 + course.rounds) - min(BOXES, now.worth)
    if course.rounds:
        return Volley(LATER * gain, way=then.way)
    stake = round(4 * (LATER * gain + course.relief)) / 4  # so that like cases share their answer
    return best_volley(course.arms, footing, tactic, guard, course.opener, stake)


@lru_cache(maxsize=16384)
def best(
    courses: tuple[Course, ...], footing: Footing, tactic: Tactic, guard: Guard | None = None
) -> tuple[Course, Volley]:
    """As the temperament sees it."""
    chosen, most = (courses[0], Volley()), -inf
    for course in courses:
        volley = weigh(course, footing, tactic, guard)
        liking = tactic.grapples if course.means == "grapple" else 1.0
        liking *= tactic.liking(ranged=volley.way.weapon.ranged) if volley.way else 1.0
        if (volley.way or course.opener) and liking * volley.worth > most:
            chosen, most = (course, volley), liking * volley.worth
    return chosen
