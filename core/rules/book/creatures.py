"""The kinds of creature, from `creatures.toml`. A rule asks what a creature is like, never what it is called."""

from collections.abc import Mapping
from functools import cache, cached_property
from typing import Literal

import msgspec
from msgspec import structs

from ...data import Entry, load
from ...model.character import Character, Sheet
from ...model.definitions import Definition
from ...model.gear import Weapon
from ...model.health import Wound
from ...model.orders import Blow
from ...model.statuses import Grant, Modifier, Status
from .entries import Keys, keys_of, layers
from .fields import Name, Pool, PowerName, Trait

WEAKEST, STRONGEST = 13, 4  # generations
PLAIN = "homid"  # the form that changes nothing


class Blood(Entry, frozen=True):
    pool: int = 0
    a_round: int = 0
    trait_maximum: int = 0


class Form(Entry, frozen=True):
    difficulty: int = 6  # to shift from it
    gains: Mapping[Trait, int] = {}
    grants: tuple[Grant, ...] = ()
    damage: Mapping[Blow, int] = {}  # more dice
    speed: int = 0  # per cent more

    def status(self, name: str) -> Status:
        gains = (Modifier("trait", by, trait) for trait, by in self.gains.items())
        blows = (Modifier("damage", by, only=(verb,)) for verb, by in self.damage.items())
        return Status(name, (*gains, *blows, *([Modifier("speed", self.speed)] if self.speed else ())), self.grants)


class Breed(Entry, frozen=True):
    form: Name = PLAIN  # of birth, which it is free to shift to
    always_changed: bool = False


class Attack(Entry, frozen=True):
    damage: int = 0
    type: Wound = "bashing"
    difficulty: int = 6
    v20: int = 0  # more damage, in that edition


class Creature(Entry, frozen=True, dict=True):
    like: str = ""  # the bundled creature whose keys it starts from
    also: tuple[Name, ...] = ()  # other names
    counts_as: tuple[Name, ...] = ()  # for the powers that ask
    blood: Blood | Literal["by generation"] = Blood()
    pools: tuple[Pool, ...] = ("willpower",)  # beside blood, each as large as the trait of its name
    sums: Mapping[Pool, tuple[Trait, ...]] = {}  # the size of a pool that the sheet does not give
    powers: tuple[PowerName, ...] = ()
    grants: tuple[Grant, ...] = ()
    traits: Mapping[Literal["tabletop", "live-action"], tuple[Trait, ...]] = {}  # what its form offers
    rolls: Mapping[Literal["physical", "mental", "social", "damage"], Trait] = {}  # in place of any such pool
    soak: Mapping[Wound, tuple[Trait, ...]] = {}
    track: tuple[int, ...] = ()  # the penalty of each box but the last, in place of the usual ones
    health: Pool = ""  # a pool that takes its wounds, in place of boxes
    beast: Literal["none", "virtue", "rage"] = "virtue"  # what is rolled when it stirs
    undead: bool = False  # bullets bruise, bashing is halved, a stake paralyses, and torpor comes before death
    tough: bool = False  # harder to stun, under that house rule
    bashing_wraps: bool = False  # past the last box it turns lethal, whatever the house rule
    bloodless: bool = False
    speed: int = 0  # per cent more than a human
    fangs: bool = False  # may bite someone who is held or down
    attacks: Mapping[Blow, Attack] = {}  # in place of the usual manoeuvres
    favours: Literal["attack", "punch", "kick", "claw", "bite", "clinch"] = "punch"  # when it runs itself unarmed
    # Shapeshifters. Out of the form of their birth they have changed, and regenerate.
    forms: Mapping[Name, Form] = {}
    breeds: Mapping[Name, Breed] = {}
    changed_soak: tuple[Trait, ...] = ()  # soaks every type of damage, but for their bane
    bane: Literal["", "silver", "fire", "sunlight"] = ""  # a weapon's tag or a cause of damage, which is aggravated

    @cached_property
    def shapes(self) -> dict[str, tuple[Status, ...]]:
        """What each form does, as statuses. The GM may put anyone in another creature's form."""
        return {name: (form.status(name),) for name, form in {**FORMS, **self.forms}.items()}

    @cached_property
    def war_form(self) -> str:
        return max(self.forms, key=lambda name: self.forms[name].gains.get("strength", 0), default=PLAIN)

    def body(self, usual: Weapon, edition: str) -> Weapon:
        """Its own version of a manoeuvre."""
        for verb, own in self.attacks.items():
            if verb == usual.name:
                damage = own.damage + own.v20 * (edition == "v20")
                return Weapon(verb, damage, own.type, usual.skill, own.difficulty, tags=usual.tags)
        return usual


ENTRIES = load("creatures", dict[str, Keys])


def creature_from(name: str, own: Keys | None = None) -> Creature:
    return msgspec.convert({key: value for keys in layers(name, ENTRIES, own) for key, value in keys.items()}, Creature)


@cache
def _defined(definition: Definition) -> Creature:
    return creature_from(definition.name, keys_of(definition))


CREATURES = {name: creature_from(name) for name in ENTRIES}
FORMS = {name: form for kind in reversed(CREATURES.values()) for name, form in kind.forms.items()}


def kind_of(sheet: Sheet) -> Creature:
    return _defined(sheet.own_kind) if sheet.own_kind else CREATURES[sheet.kind]


def creature(fighter: Character) -> Creature:
    sheet = fighter.sheet  # every blow comes here several times, so it spares a call
    return _defined(sheet.own_kind) if sheet.own_kind else CREATURES[sheet.kind]


def own_kinds(definitions: tuple[Definition, ...]) -> dict[str, Definition]:
    return {each.name: each for each in definitions if each.sort == "creature"}


def all_kinds(definitions: tuple[Definition, ...]) -> dict[str, Creature]:
    return CREATURES | {name: _defined(each) for name, each in own_kinds(definitions).items()}


def become(definitions: tuple[Definition, ...], sheet: Sheet, kind: str) -> Sheet:
    """With the powers that this kind is born with, in place of those of the last."""
    learned = [power for power in sheet.powers if power not in kind_of(sheet).powers]
    sheet = structs.replace(sheet, kind=kind, own_kind=own_kinds(definitions).get(kind))
    return structs.replace(sheet, powers=tuple(dict.fromkeys((*learned, *kind_of(sheet).powers))))


def is_a(fighter: Character, kind: str) -> bool:
    own = creature(fighter)
    return kind in (fighter.sheet.kind, own.like, *own.counts_as)


def pool_size(sheet: Sheet, pool: str) -> int:
    parts = () if pool in sheet.traits else kind_of(sheet).sums.get(pool, ())
    return sum(map(sheet.rating, parts or (pool,)))


def blood_from(generations: Mapping[int, Blood], sheet: Sheet, generation: int = 0) -> Blood:
    """Each system brings its own table. A power may lend a `generation`."""
    blood = kind_of(sheet).blood
    if isinstance(blood, Blood):
        return Blood(blood.pool and (sheet.blood or blood.pool), blood.a_round, generations[WEAKEST].trait_maximum)
    return generations[min(WEAKEST, max(STRONGEST, generation or sheet.rating("generation")))]


def form_of(fighter: Character) -> Form:
    return creature(fighter).forms.get(fighter.form) or FORMS.get(fighter.form) or Form()


def shape_of(fighter: Character) -> tuple[Status, ...]:
    return () if fighter.form == PLAIN else creature(fighter).shapes.get(fighter.form, ())


def breed_of(fighter: Character) -> Breed:
    return creature(fighter).breeds.get(fighter.sheet.breed) or Breed()


def has_changed(fighter: Character) -> bool:
    if not creature(fighter).forms:
        return False
    breed = breed_of(fighter)
    return breed.always_changed or fighter.form != breed.form


def passes_through(target: Character, cause: str = "") -> bool:
    return target.has("intangible") and cause not in ("fire", "sunlight", "mind")


def may_be_staked(target: Character) -> bool:
    return creature(target).undead and not target.has("unstakeable")
