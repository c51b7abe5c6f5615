"""What the order form offers: only the verbs and details of the system in play."""

from ...core import limits
from ...core.engine.declaring import vet_any_time
from ...core.model.chronicle import Chronicle
from ...core.model.combatant import Combatant
from ...core.model.verbs import Verb
from ...core.refusal import Refusal
from ...core.rules.shared.checks import find_weapon
from ...core.rules.systems import system_of
from ...core.syntax.parse_orders import COSTS
from ...core.wording import GLOSSARY, Voice
from ..dialogs.menu import Option
from .fields import NONE, Field, numbers, switch, terms
from .order_values import DETAILS, OTHERWISE, Values, fields_for, orders_of

COMMON = ("willpower", "burst", "auto")


class Offer:
    def __init__(self, chronicle: Chronicle, fighter: Combatant, say: Voice) -> None:
        self.chronicle, self.fighter, self.say = chronicle, fighter, say
        self.system = system_of(chronicle)
        others = (other for other in chronicle.scene.roster if other is not fighter)
        likely_first = sorted(others, key=lambda other: (other.state != "up", other.side == fighter.side))
        self._others = [Option(other.name, str(other.number)) for other in likely_first]

    def depending(self, verb: Verb) -> dict[str, list[Option[str]]]:
        """The options that change with the verb."""
        subjects = self.fighter.sheet.weapons if verb.subject == "weapon" else verb.subjects
        return {
            "targets.0": [NONE] * (verb.target in ("optional", "none") or not self._others) + self._others,
            "subject": terms(self.say, verb.subject, subjects) or [NONE],
        }

    def fitted(self, values: Values, name: str) -> Values:
        """The values under another verb. A target is kept, or found, only where one is needed."""
        verb, fitted = self.system.verbs[name], {**values, "verb": name}
        if verb.role != "attack":
            fitted.pop("targets.0", None)
        for key, options in self.depending(verb).items():
            if all(option.value != fitted.get(key, "") for option in options):
                fitted[key] = options[0].value
        return fitted

    def useless(self, values: Values) -> set[str]:
        """Empty fields that the chosen weapon has no use for."""
        weapon = find_weapon(self.chronicle, self.system.weapons, values.get("weapon") or self.fighter.in_hand)
        tags = weapon.tags if weapon else ()
        useful = {
            "weapon": bool(self.fighter.sheet.weapons),
            "distance": bool(weapon and weapon.ranged),
            "burst": "burst" in tags,
            "auto": "auto" in tags,
            "targets.1": "spray" in tags,
        }
        return {name for name, wanted in useful.items() if not wanted and not values.get(name)}

    def allows(self, values: Values) -> bool:
        verb = self.system.verbs[values["verb"]]
        needed = ["targets.0"] * (verb.target in ("one", "many")) + ["subject"] * (verb.subject == "weapon")
        if not all(map(values.get, needed)):
            return False
        try:
            vet_any_time(self.chronicle, self.fighter, orders_of([values], self.system.verbs))
        except Refusal:
            return False
        return True

    def _verbs(self) -> list[Option[str]]:
        """Those that this fighter can use come first."""
        allowed = {name: self.allows(self.fitted({}, name)) for name in self.system.verbs}
        return [
            Option(self.say.term("verb", name), name, self.say(f"verb.{name}" if allowed[name] else "order.not-now"))
            for name in sorted(allowed, key=lambda name: not allowed[name])
        ]

    def fields(self) -> list[Field]:
        say, verbs = self.say, self.system.verbs
        anyone, count = [NONE, *self._others], numbers(0, limits.RATING, zero=False)
        traits = terms(say, "trait", ("", *self.fighter.sheet.traits, *GLOSSARY["trait"]))
        retests = terms(say, "retest", ("", *(verbs["retest"].subjects if "retest" in verbs else ())))
        retests += terms(say, "retest", (t for t in self.fighter.sheet.traits if all(o.value != t for o in retests)))
        conditions = [NONE, *(Option(say(f"if.{kind}"), kind) for kind in (*GLOSSARY["when"], "ask", OTHERWISE))]
        in_hand = Option(say("order.in-hand", weapon=self.fighter.in_hand), "") if self.fighter.in_hand else NONE
        flags = dict.fromkeys(detail for verb in verbs.values() for detail in verb.takes if detail not in DETAILS)
        options: dict[str, list[Option[str]] | None] = {
            "verb": self._verbs(),
            "text": None,
            "subject": [NONE],
            "amount": count,
            **dict.fromkeys(("roll.0", "roll.1"), traits),
            "difficulty": [NONE, *numbers(2, 10)],
            **dict.fromkeys(("targets.0", "targets.1", "targets.2"), anyone),
            **dict.fromkeys(("against.0", "against.1"), traits),
            "weapon": [in_hand, *terms(say, "weapon", self.fighter.sheet.weapons)],
            "cost": count,
            "pool": terms(say, "pool", COSTS),
            "fallback": anyone,
            **{flag: switch(say) for flag in COMMON},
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
        used = {"if.amount", "if.text"}.union(*(fields_for(verb, everything) for verb in verbs.values()))
        return [Field(key, say(f"order.{key}"), choices) for key, choices in options.items() if key in used]
