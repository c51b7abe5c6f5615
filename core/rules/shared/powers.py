"""Powers as data, and the named points at which they and all other statuses reach the rules.

Play, vetting, odds and tactics all ask here, so they cannot disagree.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from typing import Any, Literal, TypeAlias

import msgspec

from ...data import Entry, load
from ...model.character import DEFAULTS, Character
from ...model.combatant import Combatant
from ...model.events import Part, total
from ...model.orders import Use
from ...model.statuses import Grant, Modifier, Point, Status
from ...model.verbs import Verb
from ...refusal import Illegal
from .creatures import SHAPES

Amount: TypeAlias = int | str
"""A number, or a sum such as `level - 1`: of `dots`, `level` (those just used) and `idle` (those not in use)."""


class Formula(Entry, frozen=True):
    """A modifier whose size is yet to be worked out."""

    at: Point
    by: Amount
    trait: str = ""
    on: frozenset[str] = frozenset()


class Activation(Entry, frozen=True):
    cost: Amount = 0
    pool: str = "blood"
    past_limit: bool = False  # its blood does not count toward the generation's limit
    # The dots that it takes up. An order may ask for fewer than `chosen`, or than those `needed` for its actions.
    level: Literal["none", "all", "chosen", "needed"] = "none"
    stacks: bool = False  # a second use adds to the first, up to the dots
    lasts: Literal["round", "next round", "scene"] = "round"
    modifiers: tuple[Formula, ...] = ()
    grants: tuple[Grant, ...] = ()
    seen: Literal["all", "open", "nobody"] = "open"


class Power(Entry, frozen=True):
    name: str
    needs: Mapping[str, int]  # the first trait gives its dots
    kinds: tuple[str, ...] = ()  # the only creatures that it works for
    always: tuple[Formula, ...] = ()
    grants: tuple[Grant, ...] = ()
    use: Activation = Activation()

    @property
    def trait(self) -> str:
        return next(iter(self.needs))

    def dots_of(self, fighter: Character) -> int:
        """0 for a fighter who does not have this power."""
        if self.kinds and fighter.sheet.kind not in self.kinds:
            return 0
        first = 0
        for trait, needed in self.needs.items():
            if (dots := rating(fighter, trait)) < needed:
                return 0
            first = first or dots
        return first


@cache
def _terms(amount: str) -> list[tuple[int, str]]:
    words = ["+", *amount.split()]
    return [(-1 if sign == "-" else 1, term) for sign, term in zip(words[::2], words[1::2], strict=True)]


def worked_out(amount: Amount, **values: int) -> int:
    if isinstance(amount, int):
        return amount
    if amount in values:
        return values[amount]
    return sum([sign * (int(term) if term.isdigit() else values[term]) for sign, term in _terms(amount)])


def trait_changes(statuses: Iterable[Status], trait: str) -> list[Part]:
    return [
        (status.label or status.source, modifier.by)
        for status in statuses
        for modifier in status.modifiers
        if modifier.trait == trait and not status.waiting
    ]


def rating(fighter: Character, trait: str) -> int:
    """A trait as it stands. Every pool comes here, so it avoids calls."""
    value = fighter.sheet.traits.get(trait)
    if value is None:
        value = DEFAULTS.get(trait, 0)
    for status in SHAPES[fighter.sheet.kind][fighter.form] + fighter.statuses:
        for modifier in status.modifiers:
            if modifier.trait == trait and not status.waiting:
                value += modifier.by
    return value if value > 0 else 0


def must_have(fighter: Character, trait: str, level: int = 1) -> None:
    if (has := rating(fighter, trait)) < level:
        raise Illegal("trait.needed", name=fighter.name, trait=trait, needed=level, has=has)


@cache
def _entries(system: str) -> dict[str, dict[str, Any]]:
    return load(f"{system}/powers", dict[str, dict[str, Any]])


def power_verbs(system: str) -> dict[str, Verb]:
    """Each power that has a `use` is an order."""
    uses = {name: entry["use"] for name, entry in _entries(system).items() if "use" in entry}
    return {name: Verb("upkeep", counted=use.get("level") in ("chosen", "needed")) for name, use in uses.items()}


def _power(name: str, entry: dict[str, Any], options: Mapping[str, str]) -> Power:
    """The keys `under` a house rule that is in force replace the power's own."""
    fields = {"name": name, **entry}
    for rule, instead in fields.pop("under", {}).items():
        option, value = rule.split()
        if options[option] == value:
            fields |= instead
    return msgspec.convert(fields, Power)


class Powers:
    """One system's powers, under one table's house rules."""

    def __init__(self, system: str, options: Mapping[str, str], *, forms_attack: bool = True) -> None:
        self.named = {name: _power(name, entry, options) for name, entry in _entries(system).items()}
        self._forms_attack = forms_attack
        self._always: dict[Point, list[tuple[str, Power, Formula]]] = {}
        self._granting: dict[Grant, list[Power]] = {}
        for power in self.named.values():
            for formula in power.always:
                self._always.setdefault(formula.at, []).append((power.trait, power, formula))
            for grant in power.grants:
                self._granting.setdefault(grant, []).append(power)

    # What the rules ask.

    def parts(self, fighter: Character, at: Point, roll: Collection[str] = (), own: Sequence[Part] = ()) -> list[Part]:
        """What is added at a point, to a roll that involves these traits and words.

        The rule's `own` parts, such as wounds, are shown between what the fighter always has and what will pass.
        """
        parts, statuses, sheet = [], fighter.statuses, fighter.sheet
        for trait, power, formula in self._always.get(at, ()):
            if (trait in sheet.traits or statuses) and formula.on.issubset(roll) and (dots := power.dots_of(fighter)):
                idle = max(0, dots - fighter.in_use(power.name))
                if amount := worked_out(formula.by, dots=dots, idle=idle):
                    parts.append((power.name, amount))
        parts += own
        for status in SHAPES[sheet.kind][fighter.form] + statuses:
            for modifier in status.modifiers:
                if modifier.at == at and not status.waiting and modifier.on.issubset(roll):
                    parts.append((status.label or status.source, modifier.by))
        return parts

    def total(self, fighter: Character, at: Point, roll: Collection[str] = ()) -> int:
        return total(self.parts(fighter, at, roll))

    def grants(self, fighter: Character, grant: Grant) -> bool:
        forms = SHAPES[fighter.sheet.kind][fighter.form] if self._forms_attack else ()
        for status in forms + fighter.statuses:
            if grant in status.grants and not status.waiting:
                return True
        return grant in self._granting and any(power.dots_of(fighter) for power in self._granting[grant])

    def sheet_grants(self, fighter: Character, grant: Grant) -> bool:
        """For what must not come and go with an effect."""
        return self.grants(Character(0, fighter.sheet) if fighter.statuses else fighter, grant)

    def traits_granting(self, *grants: Grant) -> set[str]:
        return {power.trait for grant in grants for power in self._granting.get(grant, ())}

    def will_grant(self, fighter: Combatant, grant: Grant) -> bool:
        """By this round's orders, whether or not they are paid for yet."""
        return any(grant in self.named[order.verb].use.grants for order in fighter.upkeep if isinstance(order, Use))

    def must_grant(self, fighter: Character, grant: Grant) -> None:
        """The refusal names what the fighter lacks."""
        if not self.grants(fighter, grant):
            self.must_hold(fighter, self._granting[grant][0])

    @staticmethod
    def must_hold(fighter: Character, power: Power) -> None:
        for trait, dots in power.needs.items():
            must_have(fighter, trait, dots)

    # Using one.

    def level(self, fighter: Combatant, order: Use) -> int:
        power = self.named[order.verb]
        if order.amount or power.use.level == "none":
            return order.amount
        dots = rating(fighter, power.trait)
        return max(1, min(dots, len(fighter.actions) - 1)) if power.use.level == "needed" else dots

    def price(self, fighter: Combatant, order: Use) -> tuple[str, int]:
        use = self.named[order.verb].use
        return use.pool, 0 if fighter.keeps(order.verb) else worked_out(use.cost, level=self.level(fighter, order))

    def vet(self, fighter: Combatant, order: Use) -> None:
        power = self.named[order.verb]
        if level := self.level(fighter, order):
            must_have(fighter, power.trait, level + (fighter.in_use(power.name) if power.use.stacks else 0))
        self.must_hold(fighter, power)

    def switch_on(self, fighter: Combatant, order: Use) -> None:
        use, level = self.named[order.verb].use, self.level(fighter, order)
        if not use.stacks:
            fighter.lose(order.verb)
        modifiers = tuple([Modifier(f.at, worked_out(f.by, level=level), f.trait, f.on) for f in use.modifiers])
        rounds, waiting = {"round": 1, "next round": 2, "scene": 0}[use.lasts], use.lasts == "next round"
        fighter.statuses += (Status(order.verb, modifiers, use.grants, rounds, level=level, waiting=waiting),)
