"""A table's powers, and the named points at which they and all other statuses reach the rules.

Play, vetting, odds and tactics all ask here, so they cannot disagree.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache, cached_property

import msgspec
from msgspec import structs

from ...data import load, load_folder
from ...model.character import CATEGORY_OF, VIRTUES, Character
from ...model.combatant import Combatant
from ...model.definitions import Definition
from ...model.events import Part, total
from ...model.gear import Weapon
from ...model.statuses import Grant, Modifier, Point, Status
from ...model.verbs import Verb
from ...refusal import refuse
from .creatures import PLAIN, creature, is_a, shape_of
from .entries import Keys, keys_of, layers
from .figures import Figures
from .powers import Power
from .ratings import rating
from .steps import Give, Modify

PATHS = load("paths", dict[str, tuple[str, ...]])
_FIRST_PATH_OF = {paths[0]: discipline for discipline, paths in PATHS.items()}


@cache
def bundled(system: str) -> dict[str, Keys]:
    return load_folder(f"{system}/powers")


def power_verbs(system: str) -> dict[str, Verb]:
    """The powers whose name is an order by itself."""
    worded = {name: keys for name, keys in bundled(system).items() if keys.get("word")}
    return {name: Verb("upkeep", counted=keys.get("level") == "chosen") for name, keys in worded.items()}


def own_keys(definition: Definition) -> Keys:
    return {"sort": "merit", **keys_of(definition)} if definition.sort == "merit" else keys_of(definition)


def power_from(name: str, system: str, options: Mapping[str, str], own: Keys | None = None) -> Power:
    """The keys `under` a house rule that is in force replace the entry's own."""
    fields: Keys = {}
    for keys in layers(name, bundled(system), own):
        fields |= keys
        for rule, instead in fields.pop("under", {}).items():
            option, _, value = rule.partition(" ")
            if options.get(option) == value:
                fields |= instead
    # A word of the command language belongs to one power, and to take an action is to give it up.
    word = bundled(system).get(name, {}).get("word", False) and not fields.get("turns", 1)
    changed = {} if own is None else {"sure": "own", "level_of": ""}
    return msgspec.convert({**fields, **changed, "name": name, "word": word}, Power)


def _fits(rule: Modifier | Modify, fighter: Character, roll: Collection[str], foe: Character | None) -> bool:
    if rule.versus and not (foe and (foe.number == rule.versus or is_a(foe, str(rule.versus)))):
        return False
    if not rule.unless and (not rule.only or all(map(roll.__contains__, rule.only))):
        return True
    involved = {*roll, *(CATEGORY_OF.get(word) or ("virtue" if word in VIRTUES else word) for word in roll)}
    involved.update(grant for status in fighter.statuses for grant in status.grants)
    return involved.issuperset(rule.only) and involved.isdisjoint(rule.unless)


class Powers(Mapping[str, Power]):
    """One system's powers, under one table's house rules. Each is made when it is first asked for."""

    def __init__(self, system: str, options: Mapping[str, str], definitions: tuple[Definition, ...]) -> None:
        self._system, self._options = system, options
        own = {each.name: own_keys(each) for each in definitions if each.sort != "creature"}
        self._own = {name: keys for name, keys in own.items() if _is_for(system, keys)}
        self._keys = bundled(system) | self._own
        self._made: dict[str, Power] = {}
        self._always: dict[Point, list[tuple[Power, Modify]]] = {}
        self._granting: dict[Grant, list[tuple[Power, Give]]] = {}
        for power in [self[name] for name in self if name in self._own or _is_ever_always(self._keys[name])]:
            for step in power.steps:
                if step.on == "always" and isinstance(step, Modify):
                    self._always.setdefault(step.at, []).append((power, step))
                if step.on == "always" and isinstance(step, Give):
                    for grant in step.what:
                        self._granting.setdefault(grant, []).append((power, step))
        self._ever_on = {power.trait for steps in self._always.values() for power, _ in steps}

    def __getitem__(self, name: str) -> Power:
        if name not in self._made:
            chain = [self._make(name)]
            while (then := chain[-1].then) in self and all(link.name != then for link in chain):
                chain.append(self._make(then))
            self._made[name] = structs.replace(chain[0], following=tuple(s for link in chain[1:] for s in link.steps))
        return self._made[name]

    def _make(self, name: str) -> Power:
        return power_from(name, self._system, self._options, self._own.get(name))

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)

    def __contains__(self, name: object) -> bool:
        return name in self._keys

    # Who has what.

    def dots(self, fighter: Character, power: Power) -> int:
        """0 for a fighter who does not have this power."""
        if power.kinds and not _is_of_its_kind(fighter, power):
            return 0
        dots = _dots(fighter, power.trait) if power.trait else 0
        if power.name in fighter.sheet.powers or power.sort == "anyone":
            return max(dots, power.needs.get(power.trait, 1))
        for trait, needed in power.needs.items():
            if (dots if trait == power.trait else _dots(fighter, trait)) < needed:
                return 0
        return dots

    @cached_property
    def _by_trait(self) -> dict[str, list[Power]]:
        found: dict[str, list[Power]] = {}
        for power in self.values():
            for trait in {power.trait, _FIRST_PATH_OF.get(power.trait, power.trait)}:
                found.setdefault(trait, []).append(power)
        return found

    def known(self, fighter: Character, *, chosen: bool = False) -> list[Power]:
        """By dots or by name. What anyone may try is left out."""
        sheet, by_trait = fighter.sheet, self._by_trait
        traits = [*sheet.traits, *[m.trait for status in fighter.statuses for m in status.modifiers if m.trait]]
        found = {power.name: power for trait in traits if trait in by_trait for power in by_trait[trait]}
        found |= {name: self[name] for name in sheet.powers if name in self}
        return [power for power in found.values() if (not chosen or power.is_a_choice) and self.dots(fighter, power)]

    def open_to(self, fighter: Character) -> list[Power]:
        """All that this fighter might use now. A way out is only offered to one who needs it."""
        common = [
            power
            for power in self._by_trait.get("", ())
            if power.sort == "anyone"
            and self.dots(fighter, power)
            and (not power.counters or any(self.counters(power, status) for status in fighter.statuses))
        ]
        return [power for power in (*self.known(fighter), *common) if power.usable]

    def must_know(self, fighter: Combatant, power: Power) -> None:
        if self.dots(fighter, power):
            return
        for trait, needed in power.needs.items():
            if _dots(fighter, trait) < needed:
                refuse(
                    fighter, "trait.needed", name=fighter.name, trait=trait, needed=needed, has=_dots(fighter, trait)
                )
                return
        if power.kinds and not _is_of_its_kind(fighter, power):
            refuse(fighter, "power.wrong-kind", name=fighter.name, power=power.name, kinds=power.kinds)
        elif rule := self._opened_by(power):
            refuse(fighter, "power.house-rule", power=power.name, option=rule[0], value=rule[-1])
        else:
            refuse(fighter, "power.unknown-to", name=fighter.name, power=power.name)

    def _opened_by(self, power: Power) -> list[str]:
        """The house rule, if any, that would let anyone try it."""
        under = self._keys[power.name].get("under", {})
        return next((rule.split() for rule, keys in under.items() if keys.get("sort") == "anyone"), [])

    def counters(self, power: Power, status: Status) -> bool:
        return status.source in power.counters or (status.source in self and power.stands_against(self[status.source]))

    def ward_against(self, fighter: Character, power: Power) -> str:
        """The power, if any, that this fighter has on and that counters this one."""
        wards = (self[status.source] for status in fighter.statuses if status.source in self)
        return next((ward.name for ward in wards if ward.stands_against(power)), "")

    # What the rules ask.

    def parts(
        self,
        fighter: Character,
        at: Point,
        roll: Collection[str] = (),
        own: Sequence[Part] = (),
        foe: Character | None = None,
    ) -> list[Part]:
        """What is added at a point, to a roll that involves these traits and aspects.

        The rule's `own` parts, such as wounds, are shown between what the fighter always has and what will pass.
        """
        statuses, sheet = fighter.statuses, fighter.sheet
        is_plain = not (statuses or sheet.powers) and fighter.form == PLAIN
        if is_plain and (at not in self._always or self._ever_on.isdisjoint(sheet.traits)):
            return [*own]  # most fighters, who come here a dozen times a blow
        parts = []
        for power, step in self._always.get(at, ()):
            may_have = power.trait in sheet.traits or ((sheet.powers or statuses) and _may_have(fighter, power))
            if may_have and (dots := self.dots(fighter, power)) and _fits(step, fighter, roll, foe):
                figures = Figures(
                    fighter, foe or fighter, power.name, dots, idle=max(0, dots - fighter.in_use(power.name))
                )
                if figures.holds(step.when) and (amount := figures.amount(step.by)):
                    parts.append((power.name, amount))
        parts += own
        for status in statuses if fighter.form == PLAIN or self._system != "tabletop" else shape_of(fighter) + statuses:
            for modifier in status.modifiers:
                if modifier.at == at and not status.waiting and _fits(modifier, fighter, roll, foe):
                    name = status.label or status.source
                    earlier = parts.pop()[1] if status.maker and parts and parts[-1][0] == name else 0
                    parts.append((name, earlier + modifier.by))
        return parts

    def total(self, fighter: Character, at: Point, roll: Collection[str] = (), foe: Character | None = None) -> int:
        parts = self.parts(fighter, at, roll, (), foe)
        return total(parts) if parts else 0

    def quickened(self, fighter: Character, metres: int) -> int:
        """A distance, as the fighter's kind, form and powers make it."""
        return max(0, metres * (100 + creature(fighter).speed + self.total(fighter, "speed")) // 100)

    def grants(self, fighter: Character, grant: Grant) -> bool:
        if fighter.has(grant) or grant in creature(fighter).grants:
            return True
        if fighter.form != PLAIN and self._system == "tabletop" and any(grant in s.grants for s in shape_of(fighter)):
            return True
        for power, step in self._granting.get(grant, ()):
            if (dots := self.dots(fighter, power)) and Figures(fighter, fighter, power.name, dots).holds(step.when):
                return True
        return False

    def sheet_grants(self, fighter: Character, grant: Grant) -> bool:
        """For what must not come and go with an effect."""
        return self.grants(Character(0, fighter.sheet) if fighter.statuses else fighter, grant)

    def traits_granting(self, *grants: Grant) -> set[str]:
        return {
            word for grant in grants for p, _ in self._granting.get(grant, ()) for word in (p.trait, p.name) if word
        }

    def will_grant(self, fighter: Combatant, grant: Grant) -> bool:
        """By this round's orders, whether or not they are paid for yet."""
        used = (self[order.power] for order in fighter.upkeep if order.power in self and order.verb != "stop")
        return any(isinstance(step, Give) and grant in step.what for power in used for step in power.all_steps)

    def must_grant(self, fighter: Combatant, grant: Grant) -> None:
        """The refusal names what the fighter lacks."""
        if self.grants(fighter, grant):
            return
        granting = self._granting.get(grant)
        if granting and not self.dots(fighter, granting[0][0]):
            self.must_know(fighter, granting[0][0])
        else:
            refuse(fighter, "power.no-grant", name=fighter.name, grant=grant)


def _may_have(fighter: Character, power: Power) -> bool:
    """A quick look, which spares most rolls the whole question."""
    return (
        power.name in fighter.sheet.powers
        or not power.trait
        or power.trait in _FIRST_PATH_OF
        or rating(fighter, power.trait) > 0
    )


def _is_of_its_kind(fighter: Character, power: Power) -> bool:
    return any(is_a(fighter, kind) for kind in power.kinds)


def _dots(fighter: Character, trait: str) -> int:
    """A Discipline whose sheet names no path gives its first."""
    if dots := rating(fighter, trait):
        return dots
    discipline = _FIRST_PATH_OF.get(trait)
    return rating(fighter, discipline) if discipline and not any(map(fighter.sheet.rating, PATHS[discipline])) else 0


def _is_for(system: str, keys: Keys) -> bool:
    return keys.get("rules", "") in ("", system) and ("like" not in keys or keys["like"] in bundled(system))


def _is_ever_always(keys: Keys) -> bool:
    versions = (keys, *keys.get("under", {}).values())
    return any(step.get("on") == "always" for version in versions for step in version.get("steps", ()))


def edged(fighter: Character, weapon: Weapon, aspects: Collection[str]) -> Weapon:
    """The weapon as powers have left it, in a blow that involves these aspects."""
    for status in fighter.statuses:
        for edge in () if status.waiting else status.edges:
            if all(aspect in aspects for aspect in edge.only):
                tags = (*weapon.tags, edge.tag) if edge.tag else weapon.tags
                weapon = structs.replace(weapon, type=edge.type or weapon.type, tags=tags)
    return weapon
