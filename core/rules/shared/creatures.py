"""The kinds of creature, from `creatures.toml`. A rule asks what a creature is like, never what it is called."""

from collections.abc import Mapping
from typing import Literal

from ...data import Entry, load
from ...model.character import Character, Sheet
from ...model.gear import Weapon
from ...model.statuses import Grant, Modifier, Status

WEAKEST, STRONGEST = 13, 4  # generations


class Blood(Entry, frozen=True):
    pool: int = 0
    a_round: int = 0
    trait_maximum: int = 0


class Form(Entry, frozen=True):
    difficulty: int  # to shift from it
    gains: Mapping[str, int] = {}
    grants: tuple[Grant, ...] = ()


class Breed(Entry, frozen=True):
    form: str = "homid"  # of birth, which it is free to shift to
    always_changed: bool = False


class Creature(Entry, frozen=True):
    blood: Blood | Literal["by generation"] = Blood()
    pools: tuple[str, ...] = ()  # beside blood and Willpower, each as large as the trait of its name
    traits: Mapping[str, tuple[str, ...]] = {}  # what each system's form offers, beside everyone's
    soak: Mapping[str, tuple[str, ...]] = {}  # the traits that soak each type of damage
    beast: Literal["none", "virtue", "rage"] = "virtue"  # what is rolled when it stirs
    undead: bool = False  # bullets bruise, bashing is halved, a stake paralyses, and torpor comes before death
    tough: bool = False  # harder to stun, under that house rule
    bashing_wraps: bool = False  # past the last box it turns lethal, whatever the house rule
    fangs: bool = False  # may bite someone who is held or down
    attacks: Mapping[str, Weapon] = {}  # in place of the usual manoeuvres
    # Shapeshifters. Out of the form of their birth they have changed, and regenerate.
    forms: Mapping[str, Form] = {}
    breeds: Mapping[str, Breed] = {}
    changed_soak: tuple[str, ...] = ()  # soaks every type of damage, but for their bane
    bane: str = ""  # a weapon's tag or a cause of damage, which is aggravated


CREATURES = load("creatures", dict[str, Creature])
FORMS = {name: form for kind in reversed(CREATURES.values()) for name, form in kind.forms.items()}


def creature(fighter: Character) -> Creature:
    return CREATURES[fighter.sheet.kind]


def blood_from(generations: Mapping[int, Blood], sheet: Sheet) -> Blood:
    """Each system brings its own table of generations."""
    blood = CREATURES[sheet.kind].blood
    if isinstance(blood, Blood):
        return Blood(blood.pool, blood.a_round, generations[WEAKEST].trait_maximum)
    return generations[min(WEAKEST, max(STRONGEST, sheet.rating("generation")))]


def form_of(kind: str, name: str) -> Form:
    """The GM may put anyone in another creature's form."""
    return CREATURES[kind].forms.get(name) or FORMS[name]


def _shape(kind: str, name: str) -> tuple[Status, ...]:
    form = form_of(kind, name)
    modifiers = tuple(Modifier("trait", dots, trait) for trait, dots in form.gains.items())
    return (Status(name, modifiers, form.grants),) if modifiers or form.grants else ()


SHAPES = {kind: {name: _shape(kind, name) for name in FORMS} for kind in CREATURES}
"""What each form does to each creature, as statuses."""


def breed_of(fighter: Character) -> Breed:
    return creature(fighter).breeds.get(fighter.sheet.breed) or Breed()


def has_changed(fighter: Character) -> bool:
    if not creature(fighter).forms:
        return False
    breed = breed_of(fighter)
    return breed.always_changed or fighter.form != breed.form
