"""What the order form offers: only the verbs and details of the system in play."""

from collections import Counter
from collections.abc import Collection

from msgspec import structs

from ...core import limits
from ...core.engine.declaring import vet_any_time
from ...core.model.chronicle import Chronicle
from ...core.model.combatant import Combatant
from ...core.model.ground import CONTACT
from ...core.model.orders import Move, Shift, Transform
from ...core.model.verbs import Verb
from ...core.refusal import Refusal
from ...core.rules.book.creatures import creature
from ...core.rules.book.powers import Power
from ...core.rules.shared.gear import find_weapon
from ...core.rules.shared.moving import stride_of
from ...core.rules.shared.system import verb_of
from ...core.rules.systems import system_of
from ...core.syntax.parse_orders import COSTS
from ...core.views.odds import chances
from ...core.views.powers import describe, price_in_words
from ...core.wording import GLOSSARY, Voice
from ..dialogs.menu import Option
from .fields import NONE, Field, numbers, switch, terms
from .order_values import DETAILS, LISTS, OTHERWISE, Values, fields_for, orders_of

COMMON = ("willpower", "burst", "auto")


def _key(power: Power) -> str:
    return power.name if power.word else f"{power.verb} {power.name}"


class Offer:
    def __init__(self, chronicle: Chronicle, fighter: Combatant, say: Voice) -> None:
        self.chronicle, self.fighter, self.say = chronicle, fighter, say
        self.system = system_of(chronicle)
        self.powers = self.system.powers(chronicle)
        self.verbs = {name: verb for name, verb in self.system.verbs.items() if verb.subject != "power"}
        for power in self.powers.values():
            self.verbs[_key(power)] = structs.replace(verb_of(self.system, power), subject="")
            self.verbs[f"stop {power.name}"] = Verb("upkeep")
        others = (other for other in chronicle.scene.roster if other is not fighter)
        likely_first = sorted(others, key=lambda other: (other.state != "up", other.side == fighter.side))
        self._others = [Option(other.name, str(other.number)) for other in likely_first]

    def power_of(self, name: str) -> Power | None:
        verb, _, power = name.partition(" ")
        return self.powers.get(power) if verb != "stop" else None

    def depending(self, name: str) -> dict[str, list[Option[str]]]:
        """The options that change with the verb."""
        verb, power, targets = self.verbs[name], self.power_of(name), self._others
        own = {"weapon": self.fighter.sheet.weapons, "form": tuple(creature(self.fighter).forms) or verb.subjects}
        if power and not power.hostile and not power.personal:
            targets = [*targets, Option(self.fighter.name, str(self.fighter.number))]
        subjects = (
            self._places() if name == "move" else terms(self.say, verb.subject, own.get(verb.subject, verb.subjects))
        )
        if name == "guard":
            targets = sorted(targets, key=lambda option: self.chronicle[int(option.value)].side != self.fighter.side)
        return {
            "targets.0": [NONE] * (verb.target not in ("one", "many") or not targets) + targets,
            "subject": subjects or [NONE],
        }

    def _places(self) -> list[Option[str]]:
        """The nearest first, and one's own last."""
        gaps = {place.name: abs(place.at - self.fighter.position) for place in self.chronicle.scene.places}
        names = sorted(gaps, key=lambda name: (gaps[name] <= CONTACT, gaps[name]))
        return [Option(name, name, self.say("where.metres", metres=gaps[name])) for name in names]

    def what_it_does(self, name: str) -> str:
        if power := self.power_of(name):
            return describe(power, self.say, self.system)
        return self.say(f"verb.{name.partition(' ')[0]}")

    def fitted(self, values: Values, name: str) -> Values:
        """The values under another verb. A target is kept, or found, only where one is needed."""
        verb, fitted = self.verbs[name], {**values, "verb": name}
        if verb.role != "attack":
            fitted.pop("targets.0", None)
        for key, options in self.depending(name).items():
            if all(option.value != fitted.get(key, "") for option in options):
                fitted[key] = options[0].value
        if verb.role != "attack" and verb.target == "one" and name != "aim":
            return self._aimed(fitted)
        return fitted

    def _aimed(self, values: Values) -> Values:
        """At the first whom the rules allow. What is not hostile goes to a friend first."""
        power = self.power_of(values["verb"])
        targets = [option.value for option in self.depending(values["verb"])["targets.0"] if option.value]
        if power and power.reach == "touch" and not power.hostile:
            targets.sort(key=lambda number: self.chronicle[int(number)].side != self.fighter.side)
        return next(filter(self.allows, ({**values, "targets.0": target} for target in targets)), values)

    def useless(self, values: Values) -> set[str]:
        """Empty fields that the chosen weapon has no use for."""
        weapon = find_weapon(self.chronicle, self.system.weapons, values.get("weapon") or self.fighter.in_hand)
        tags, power = weapon.tags if weapon else (), self.power_of(values["verb"])
        laid = bool(self.chronicle.scene.places)
        useful = {
            "weapon": bool(self.fighter.sheet.weapons),
            "distance": laid if power else bool(weapon and weapon.ranged) and not laid,
            "finish": not power or power.wounds,
            "thrown": bool(weapon and weapon.skill == "melee"),
            "burst": "burst" in tags,
            "auto": "auto" in tags,
            "targets.1": "spray" in tags or self.verbs[values["verb"]].target == "any",
        }
        elsewhere = values["verb"] == "move" and (values.get("targets.0") or values.get("away"))
        return {name for name, wanted in useful.items() if not wanted and not values.get(name)} | (
            {"subject"} if elsewhere else set()
        )

    def allows(self, values: Values) -> bool:
        verb = self.verbs[values["verb"]]
        needed = ["targets.0"] * (verb.target in ("one", "many")) + ["subject"] * (verb.subject == "weapon")
        if not all(map(values.get, needed)):
            return False
        try:
            vet_any_time(self.chronicle, self.fighter, orders_of([values], self.verbs))
        except Refusal:
            return False
        return True

    def is_still_of_use(self, values: Values) -> bool:
        """For one of last round's orders."""
        if self.fighter.keeps(values["verb"].split(" ", 1)[-1]) or not self.allows(values):
            return False
        order = orders_of([values], self.verbs)[0]
        if isinstance(order, Shift | Transform) and order.form == self.fighter.form:
            return False
        stride = (
            stride_of(self.chronicle, self.system.arbiter, self.fighter, order) if isinstance(order, Move) else None
        )
        return stride is None or stride.metres > 0

    def _verbs(self, given: Collection[str]) -> list[Option[str]]:
        """Those that this fighter can use come first, and their own powers just after the plain attack."""
        first, *plain = [name for name, verb in self.system.verbs.items() if verb.subject != "power"]
        powers = [power for power in self.powers.open_to(self.fighter) if not power.word]
        own, common = ([_key(p) for p in powers if (p.sort == "anyone") == wanted] for wanted in (False, True))
        plain = [name for name in plain if name != "move" or self.chronicle.scene.places]
        running = (s.source for f in self.chronicle.scene.roster for s in f.statuses if s.maker == self.fighter.number)
        preparing = self.fighter.conditions.preparing
        stops = [f"stop {name}" for name in (*running, *([preparing.order.power] if preparing else []))]
        names = [name for name in dict.fromkeys([first, *own, *plain, *common, *stops, *given]) if name in self.verbs]
        allowed = {name: self.allows(self.fitted({}, name)) for name in names}
        return [
            Option(self._label(name), name, self._note(name) if allowed[name] else self.say("order.not-now"))
            for name in sorted(names, key=lambda name: not allowed[name])
            if allowed[name] or name not in common or name in given
        ]

    def _label(self, name: str) -> str:
        verb, _, power = name.partition(" ")
        if not power:
            return self.say.term("verb", verb)
        return (
            f"{self.say.term('verb', verb)} {self.say.term('power', power)}"
            if verb == "stop"
            else self.say.term("power", power)
        )

    def _note(self, name: str) -> str:
        """A power's cost and odds."""
        if not self.power_of(name):
            return self.what_it_does(name)
        orders = orders_of([self.fitted({}, name)], self.verbs)
        notes = [price_in_words(self.system.price(self.chronicle, self.fighter, orders[0]), self.say)]
        casts = self.system.forecast(self.chronicle, self.fighter, orders)
        notes += [chances(cast.odds, self.say)[0] for cast in casts if cast.odds and cast.size]
        return " · ".join(notes if casts else [*notes, self.say("line.reflexive")])

    def fields(self, given: Collection[str] = ()) -> list[Field]:
        """`given` are the verbs of the orders that the form opens on."""
        say, verbs = self.say, self.system.verbs
        anyone, count = [NONE, *self._others], numbers(0, limits.RATING, zero=False)
        traits = terms(say, "trait", ("", *self.fighter.sheet.traits, *GLOSSARY["trait"]))
        retests = terms(say, "retest", ("", *(verbs["retest"].subjects if "retest" in verbs else ())))
        retests += terms(say, "retest", (t for t in self.fighter.sheet.traits if all(o.value != t for o in retests)))
        conditions = [NONE, *(Option(say(f"if.{kind}"), kind) for kind in (*GLOSSARY["when"], "ask", OTHERWISE))]
        common = (*COMMON, "specialty") if self.fighter.sheet.specialties else COMMON
        in_hand = Option(say("order.in-hand", weapon=self.fighter.in_hand), "") if self.fighter.in_hand else NONE
        spare = (Counter(self.fighter.sheet.weapons) - Counter([self.fighter.in_hand])).elements()
        flags = dict.fromkeys(detail for verb in verbs.values() for detail in verb.takes if detail not in DETAILS)
        options: dict[str, list[Option[str]] | None] = {
            "verb": self._verbs(given),
            "text": None,
            "subject": [NONE],
            "amount": count,
            **dict.fromkeys(("roll.0", "roll.1"), traits),
            "difficulty": [NONE, *numbers(2, 10)],
            **dict.fromkeys((f"targets.{at}" for at in range(LISTS["targets"])), anyone),
            **dict.fromkeys(("against.0", "against.1"), traits),
            "weapon": [in_hand, *terms(say, "weapon", spare)],
            "cost": count,
            "pool": terms(say, "pool", COSTS),
            "fallback": anyone,
            **{flag: switch(say) for flag in common},
            "distance": None,
            **dict.fromkeys(("steps", "bid"), count),
            **dict.fromkeys(("retests.0", "retests.1"), retests),
            "naming": None,
            **{flag: switch(say) for flag in flags},
            "dice": count,
            "harder": numbers(-5, 5, zero=False),
            "bonus": numbers(-20, 20, zero=False),
            "after": anyone,
            "if": conditions,
            "if.amount": numbers(0, limits.RATING),
            "if.text": None,
        }
        everything = dict.fromkeys(options, "on")
        used = {"if.amount", "if.text"}.union(*(fields_for(verb, everything) for verb in self.verbs.values()))
        labels = {key: "targets.more" if key.startswith("targets") and key[-1] > "2" else key for key in options}
        return [Field(key, say(f"order.{labels[key]}"), choices) for key, choices in options.items() if key in used]
