"""Runs a solo chronicle: each dusk, each scene, and the ending."""

from msgspec import structs

from ...model.commands import Bench, Command, End, Night, Raise, Set
from ...model.quest import Choice, Effects, Ending, Quest, Situation, When
from ...model.requests import Choose
from ...refusal import Malformed
from ...rules.book.creatures import PLAIN, creature
from ...rules.book.figures import is_hungry
from ...rules.downtime.conscience import has_humanity
from ...rules.downtime.feeding import hunts
from ...rules.shared.checks import must_be_between_rounds
from . import fighting
from .consequences import face_the_offers, regenerate, rise, suffer
from .offers import Deed, offers
from .stage import Stage
from .standing import (
    A_NIGHT,
    CLUES_TO_FIND,
    DEEDS,
    LEADS,
    MOST_DEFEATS,
    MOST_HEAT,
    NIGHTS,
    foes_of,
    heat_is,
    is_for,
    may_will,
    night_of,
    spoils_of,
    trial_of,
)

# The chance that each of these meets the hero at dusk, if there is cause. Only the first that does is played.
A_POINT_OF_HEAT, GRUDGE, GUILT, RAGE, TROUBLE = 0.13, 0.4, 0.3, 0.25, 0.4


class Director(Stage):
    def begin(self) -> None:
        chronicle = self.chronicle
        must_be_between_rounds(chronicle)
        heroes = [fighter for fighter in chronicle.scene.roster if not fighter.npc]
        if len(heroes) != 1 or heroes[0].state != "up" or heroes[0].side != "players":
            raise Malformed("quest.one-hero")
        hero, last = heroes[0], chronicle.quest
        goals = [goal for goal in self.tales.goals.values() if is_for(hero, goal.kinds)]
        goals = [goal for goal in goals if not last or goal.title != last.goal.title] or goals
        goal = self.chance.choices(goals, [3 if goal.kinds else 1 for goal in goals])[0]
        goal = self.tales.told(goal, self.chance, rival=(rival := self.new_name()))
        chronicle.quest = Quest(hero.number, hero.sheet, goal, rival, chronicle.night, seen=last.seen if last else ())
        with self.backstage():
            self.do(End(), Set("solo", "on"))
        self.do(*(Bench(other.number) for other in chronicle.scene.roster if other.npc))
        if last:
            self.restore(hero)
        if hunts(hero):
            hero.pools["blood"] = min(hero.left("blood"), 5)
        self.table.head("text", text=goal.title)
        self.narrate(goal.opening)
        heat = self.say(f"heat.{heat_is(hero)}")
        self.table.tell(
            "quest.rules",
            to="owner",
            aside=True,
            clues=CLUES_TO_FIND,
            name=rival,
            heat=heat,
            most=MOST_HEAT,
            defeats=MOST_DEFEATS,
        )
        self._dusk(quiet=True)

    def choose(self, request: Choose) -> None:
        if self.quest.stage not in ("fight", "over") and self.hero.state == "dead":
            return self._end("dead")
        if self.quest.stage == "deeds" and self.hero.state != "up":
            return self._meet("fallen" if self.hero.state == "incapacitated" else "torpor")
        if not (open_ := offers(self.chronicle, self.say)):
            raise Malformed("quest.fighting" if self.chronicle.scene.fighting else "quest.over")
        if request.number > len(open_):
            raise Malformed("number.out-of-range", number=request.number, least=1, most=len(open_))
        what = open_[request.number - 1].what
        if request.willed and not (isinstance(what, Choice) and may_will(self.hero, what)):
            raise Malformed("quest.no-willpower")
        self.update(steps=self.quest.steps + 1)
        match what:
            case Choice():
                self._play(what, willed=request.willed)
            case Situation():
                self.update(deeds=self.quest.deeds - 1, leads=tuple(each for each in self.quest.leads if each != what))
                self._enter(what)
            case Command():
                self._spend(what)
            case _:
                self._do(what)
        return None

    def _spend(self, chore: Command) -> None:
        self.do(chore)
        if self.quest.stage == "scene":
            fighting.reckon(self)
        if isinstance(chore, Raise):  # the first takes the deed, and any others come with it
            self.update(deeds=self.quest.deeds - (self.quest.stage == "training"), stage="trained")
            self.update(stage="trained" if offers(self.chronicle, self.say)[1:] else "deeds")

    def _do(self, deed: Deed) -> None:
        quest = self.quest
        if deed in ("hunt", "low", "confront"):
            self.update(deeds=quest.deeds - 1)
        match deed:
            case "hunt" | "low":
                self._meet(deed)
            case "train":
                self.update(stage="training")
            case "confront":
                goal = quest.goal
                choices = self.tales.always.get("lair", ())
                self._enter(Situation("lair", quest.rival, goal.lair, (), choices, goal.band, ground=goal.ground))
            case "sleep":
                self._pass(1)
            case "again":
                rise(self)
                with self.backstage():
                    self.do(Night())
                self.begin()
            case "go-on" if quest.stage == "fight":
                self._after_the_fight()
            case _:
                self._carry_on()

    # Scenes.

    def _draw(self, when: When, foe: str = "") -> Situation | None:
        """The one that has gone unseen the longest, or any that is new."""
        quest = self.quest
        fitting = [s for s in self.tales.scenes.values() if s.when == when and is_for(self.hero, s.kinds)]
        self.chance.shuffle(fitting)
        if not fitting:
            return None
        ages = {text: at for at, text in enumerate(quest.seen)}
        scene = min(fitting, key=lambda scene: ages.get(_mark(scene), -1))
        self.update(seen=(*(mark for mark in quest.seen if mark != _mark(scene)), _mark(scene)))
        scene = structs.replace(scene, choices=scene.choices + self.tales.always.get(when, ()))
        return self.tales.told(scene, self.chance, rival=quest.rival, foe=foe)

    def _meet(self, when: When) -> None:
        grudge = self.chance.choice(self._grudges()) if when == "grudge" else 0
        if scene := self._draw(when, self.chronicle[grudge].name if grudge else ""):
            self._enter(scene, grudge)
        else:
            self._carry_on()

    def _grudges(self) -> list[int]:
        return [foe for foe in self.quest.grudges if self.chronicle.is_benched(foe)]

    def _enter(self, scene: Situation, grudge: int = 0) -> None:
        self.update(stage="scene", scene=scene)
        self.table.act("quest.scene", self.hero, title=scene.title)
        self.narrate(scene.text)
        if scene.band:
            fighting.muster(self, scene, grudge)

    def _play(self, choice: Choice, *, willed: bool) -> None:
        hero, passed = self.hero, True
        self.table.act("quest.chose", hero, text=choice.text)
        for pool, amount in choice.cost.items():
            hero.spend(pool, amount)
        if choice.roll:
            passed = self.system.attempt(self.table, hero, trial_of(self.chronicle, choice, willed=willed))
            hero.tally.spent_willpower = False
            self.table.tell("quest.passed" if passed else "quest.failed", hero)
        effects = choice.win if passed else choice.lose
        if effects.rises:
            rise(self)
        suffer(self, effects)
        if effects.fight and foes_of(self.chronicle):
            fighting.begin(self, effects.fight)
        else:
            self._carry_on(effects.nights)

    def _after_the_fight(self) -> None:
        hero, scene = self.hero, self.quest.scene
        won = self.table.scene.sides_standing == {"players"} and self.table.scene.round > 0
        face_the_offers(self)
        if hero.state == "dead":
            return self._end("dead")
        hero.conditions.beast, hero.form = None, PLAIN
        if won and hero.state != "up":  # a friend has seen to it
            rise(self)
        if won and scene:
            suffer(self, spoils_of(scene))
            if fighting.was_seen(self) and scene.when != "lair":
                suffer(self, Effects(self.say("quest.witness"), heat=1))
            return self._meet("verdict" if scene.when == "lair" else "won")
        if scene and scene.when == "lair" and night_of(self.chronicle) >= NIGHTS:
            return self._end("late")
        if hero.state in ("up", "fled"):
            suffer(self, Effects(self.say("quest.ran"), heat=1))
            return self._carry_on()
        self.update(defeats=self.quest.defeats + 1)
        if self.quest.defeats >= MOST_DEFEATS:
            return self._end("broken")
        return self._meet("fallen" if hero.state == "incapacitated" else "torpor")

    def _carry_on(self, lost_nights: int = 0) -> None:
        scene = self.quest.scene
        fighting.clear(self)
        self.update(stage="deeds", scene=None)
        if self.hero.state != "up":
            rise(self)
        regenerate(self)
        if scene and scene.when == "verdict":
            self._end("won")
        elif self.quest.heat >= MOST_HEAT:
            self._end("exposed")
        elif has_humanity(self.hero) and not self.hero.sheet.rating("humanity"):
            self._end("beast")
        elif lost_nights:
            self._pass(lost_nights, forced=True)

    # Nights.

    def _pass(self, nights: int, *, forced: bool = False) -> None:
        """Whatever is lost, the last night is played. The blood of lost nights is not counted."""
        if (left := NIGHTS - night_of(self.chronicle)) <= 0:
            return self._end("late")
        blood = self.hero.left("blood")
        if forced and hunts(self.hero):
            self.hero.pools["blood"] = nights
        with self.backstage():
            self.do(Night(min(left, nights)))
            suffer(self, Effects(xp=A_NIGHT))
        if forced and hunts(self.hero):
            self.hero.pools["blood"] = blood
            rise(self)
        return self._dusk(quiet=forced, starved=hunts(self.hero) and not blood and not forced)

    def _dusk(self, *, quiet: bool, starved: bool = False) -> None:
        night, hero = night_of(self.chronicle), self.hero
        self.table.head("quest.night.last" if night >= NIGHTS else "quest.night", night=night, nights=NIGHTS)
        if hunts(hero):
            self.table.tell("quest.starves" if starved else "quest.wakes", hero, aside=True, blood=hero.left("blood"))
        if night == NIGHTS // 2 + 1:  # the rival has taken the hero's measure
            self.update(par=hero.sheet.with_rating("humanity", self.quest.par.rating("humanity")))
        leads = tuple(filter(None, (self._draw("lead") for _ in range(LEADS))))
        self.update(stage="deeds", deeds=DEEDS, leads=leads)
        if hero.state != "up":
            self.update(defeats=self.quest.defeats + 1)
            self._meet("torpor")
        elif not quiet and (when := self._trouble()):
            self._meet(when)

    def _trouble(self) -> When | None:
        quest, hero = self.quest, self.hero
        raging = creature(hero).beast == "rage" and hero.left("rage") > hero.left("willpower")
        chances: dict[When, float] = {
            "hunger": 1 if is_hungry(hero) or (hunts(hero) and hero.left("blood") < 2) else RAGE * raging,
            "heat": A_POINT_OF_HEAT * quest.heat * (quest.heat > 2),
            "grudge": GRUDGE * bool(self._grudges()),
            "guilt": GUILT * bool(quest.sins),
            "trouble": TROUBLE,
        }
        return next((when for when, chance in chances.items() if self.chance.random() < chance), None)

    def _end(self, ending: Ending) -> None:
        quest, hero, say = self.quest, self.hero, self.say
        if self.table.scene.round:
            self.update(scene=None)
            fighting.clear(self)
        self.update(stage="over", ending=ending, scene=None, leads=())
        self.table.head(f"ending.{ending}")
        if ending in ("dead", "exposed", "beast", "broken"):
            self.narrate(say(f"ending.{ending}.text", heat=say(f"heat.{heat_is(hero)}")))
        self.narrate(quest.goal.won if ending == "won" else quest.goal.lost)
        if ending in ("won", "late"):
            self.narrate(say("ending.stained" if quest.sins > 2 else "ending.marked" if quest.sins else "ending.clean"))
            if names := tuple(self.chronicle[foe].name for foe in self._grudges()):
                self.narrate(say("ending.grudges", names=names))
        night = min(NIGHTS, night_of(self.chronicle))
        self.table.tell(
            "ending.tally", aside=True, nights=night, clues=quest.clues, fights=quest.fights, sins=quest.sins
        )


def _mark(scene: Situation) -> str:
    """Enough to know it again."""
    return f"{scene.title}|{scene.text[:20]}"
