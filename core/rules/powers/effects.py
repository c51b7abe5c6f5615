"""Plays a power's steps, one moment's worth at a time."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from msgspec import structs

from ... import limits
from ...model.character import GONE
from ...model.combatant import Combatant, Spent
from ...model.events import Audience
from ...model.health import TYPES
from ...model.message import listed
from ...model.statuses import Status
from ..book import steps as s
from ..book.creatures import creature
from ..book.describing import changes_of, time_left
from ..book.figures import Figures
from ..book.working import Laying, Working
from ..shared.arbiter import Arbiter
from ..shared.lifting import lift
from ..shared.table import Table
from .blood import drain
from .summons import summon

Reached: TypeAlias = Sequence[tuple[Combatant, int]]  # each target, with the successes on them


class Effects:
    def __init__(self, table: Table, arbiter: Arbiter, working: Working, *, first: bool = True) -> None:
        """`first` is the use itself, as against what the power does later."""
        self._table, self._arbiter, self._working = table, arbiter, working
        self._laying = Laying(working, table.chronicle.clock, first=first)
        self._start, self._laid = len(table.log), False
        self.dealt = 0
        self.heading: Callable[[], None] | None = None  # told before the first step, if there is one

    @property
    def is_secret(self) -> bool:
        return self._working.is_secret

    @property
    def did_something(self) -> bool:
        return self._laid or len(self._table.log) > self._start

    def play(self, moment: s.Moment, reached: Reached) -> None:
        power = self._working.power
        if not reached:
            return
        if moment == "success" and power.lingers:
            for bearer, successes in [(self._working.user, reached[0][1])] if power.personal else reached:
                self._laying.add(bearer, s.Give(), self._working.figures(bearer, successes), arms=True)
                self._laid = True
        for place, step in enumerate(power.all_steps):
            for who, figures in self._recipients(step, reached) if step.on == moment else ():
                figures.dealt = self.dealt
                if who.state not in GONE and figures.holds(step.when) and self._is_due(step, place, who):
                    self._take(step, who, figures)
        self._tell_statuses()

    def _recipients(self, step: s.Step, reached: Reached) -> Iterator[tuple[Combatant, Figures]]:
        user, figures = self._working.user, self._working.figures
        best = max(reached, key=lambda each: each[1])
        if step.to == "target":
            yield from ((target, figures(target, successes)) for target, successes in reached)
        elif step.to == "user":
            yield user, figures(*best)
        else:
            for other in self._table.scene.roster:
                belongs = step.to == "others" or (other.side == user.side) == (step.to == "friends")
                if belongs and other is not user and other.state == "up":
                    yield other, figures(other, best[1])

    def _is_due(self, step: s.Step, place: int, who: Combatant) -> bool:
        if not step.once:
            return True
        conditions, mark = self._working.user.conditions, Spent(self._working.power.name, who.number, place)
        earlier, conditions.spent = conditions.spent, conditions.spent | {mark}
        return mark not in earlier

    def _take(self, step: s.Step, who: Combatant, figures: Figures) -> None:
        table = self._table
        if step.resist or step.earn or not isinstance(step, s.Lasting):
            self._tell_statuses()
        with table.hushed(step.secret):
            if self.heading:
                self.heading()
                self.heading = None
            gets_through = self._gets_through(step, who, figures)
        if not gets_through:
            return
        if isinstance(step, s.Lasting):
            self._lay(step, who, figures)
        else:
            self._apply(step, who, figures)

    def _gets_through(self, step: s.Step, who: Combatant, figures: Figures) -> bool:
        table, roll = self._table, self._arbiter.test
        if (test := figures.test(step.resist or step.earn)) is None:
            return True
        successes = roll(table, who, "resist", test, figures)
        if opposing := figures.test(step.against):
            successes -= roll(table, self._working.user, "power", opposing, figures)
        if step.resist and successes > 0:
            table.tell("power.resisted", who)
        return (successes > 0) != bool(step.resist)

    def _lay(self, step: s.Lasting, who: Combatant, figures: Figures) -> None:
        if isinstance(step, s.Give) and "unseen" in step.what and not who.has("unseen"):
            self._table.tell("vanishes", who)
            self._table.before_sight_changes()
            who.last_seen_as = who.last_seen_as if who.hidden else who.name
        self._laying.add(who, step, figures)
        self._laid = True

    def _tell_statuses(self) -> None:
        for bearer, status in self._laying.take():
            plain = structs.replace(status, grants=tuple(grant for grant in status.grants if grant != "unseen"))
            if changes := changes_of(self._table.chronicle, plain):
                to, lasts = self._audience(bearer, status), time_left(status, self._table.scene.round)
                key = "power.laid" if plain.modifiers or plain.edges else "power.binds"  # a grant is a verb
                self._table.tell(key, bearer, to=to, what=listed(changes), lasts=lasts)

    def _audience(self, bearer: Combatant, status: Status) -> Audience:
        """Everyone sees what is done to another. An NPC's own numbers are its secret."""
        if "sees-maker" in status.grants:
            return "owner"
        return "open" if bearer.side == self._working.user.side else "all"

    def _apply(self, step: s.Step, who: Combatant, figures: Figures) -> None:
        table, arbiter, user = self._table, self._arbiter, self._working.user
        match step:
            case s.Damage():
                before = _harm(who)
                arbiter.injure(table, user, who, step, figures)
                self.dealt += _harm(who) - before
            case s.Heal() if any(map(who.wounds.of, types := TYPES[::-1] if step.aggravated else TYPES[1::-1])):
                arbiter.mend(table, who, max(0, figures.amount(step.levels)), types)
            case s.Heal():
                table.tell("heal.nothing", who)
            case s.Gain():
                self._gain(step, who, figures.amount(step.by))
            case s.Drain():
                drain(table, arbiter, user, who, figures.amount(step.by), keeps=step.keeps, by_mouth=step.by_mouth)
            case s.Inflict():
                self._inflict(step, who)
            case s.Provoke():
                arbiter.provoke(table, who, figures.amount(step.difficulty))
            case s.Summon():
                summon(table, arbiter, self._working, step, figures)
            case s.Rewrite():
                table.rewrite(who, step.trait, figures.amount(step.by))
                table.tell("power.rewrites", who, to="open", trait=step.trait, value=who.sheet.rating(step.trait))
            case s.Learn():
                table.tell("power.learns", user, who, to="owner", kind=who.sheet.kind)

    def _gain(self, step: s.Gain, who: Combatant, by: int) -> None:
        if step.pool not in who.pools:
            return
        left, size = who.pools[step.pool], self._arbiter.full_pools(self._table.chronicle, who.sheet)[step.pool]
        who.pools[step.pool] = max(0, min(left + by, limits.RATING if step.beyond else max(size, left)))
        if change := abs(who.pools[step.pool] - left):
            self._table.tell("pool.gains" if by > 0 else "pool.loses", who, to="open", pool=step.pool, amount=change)

    def _inflict(self, step: s.Inflict, who: Combatant) -> None:
        table, conditions = self._table, who.conditions
        match step.what:
            case "prone":
                conditions.prone = True
                table.tell("knocked-down", who)
            case "stunned":
                self._arbiter.stun(table, who)
            case "frenzy" | "rotschreck":
                who.succumb(step.what)
                table.tell(f"frenzy.{step.what}", who)
            case "calm" if who.frenzied:
                conditions.beast = conditions.struggle = None
                table.tell("frenzy.calm", who)
            case "calm":
                table.tell("power.calm-already", who)
            case "immune":
                self._working.user.conditions.spent |= {Spent(self._working.power.name, who.number)}
                table.tell("power.immune", who, to="gm", power=self._working.power.name)
            case "fled":
                who.state = "fled"
                table.tell("escape.made", who)
            case "torpor" | "dead":
                who.state = step.what if step.what == "dead" or creature(who).undead else "incapacitated"
                table.tell_fall(who)


def _harm(fighter: Combatant) -> int:
    """It grows by one for each level, whether that fills a box or empties a pool."""
    return fighter.wounds.total - fighter.left(creature(fighter).health)


def drop_other_forms(table: Table, arbiter: Arbiter, working: Working) -> None:
    powers, user = arbiter.powers(table.chronicle), working.user

    def is_a_form(status: Status) -> bool:
        other = powers.get(status.source)
        return other is not None and other.form and other is not working.power and status.maker == user.number

    lift(table, user, is_a_form)
