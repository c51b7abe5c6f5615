"""Spends a new character's points by chance, leaning toward what keeps them alive."""

from contextlib import suppress
from random import Random

from msgspec import structs

from ..model.chronicle import Chronicle
from ..model.commands import Item
from ..refusal import Malformed
from ..rules.downtime.prices import experience, named_in
from ..rules.systems import system_of
from ..wording import GLOSSARY
from .creation import Concept, Group

FAVOURED, OF_THE_WEAPON, SURE = 3, 6, 10**6
USEFUL = (
    "dexterity",
    "stamina",
    "wits",
    "brawl",
    "dodge",
    "primal-urge",
    "self-control",
    "willpower",
    "rage",
    "generation",
)


def lineages(concept: Concept) -> dict[str, list[str]]:
    """What this kind of creature is asked, with the choices."""
    if concept.budget.disciplines:
        return {"clan": [clan for clan in GLOSSARY["clan"] if clan in (*experience().disciplines, "Caitiff")]}
    if "werewolf" in (concept.kind, concept.creature.like):
        breeds = {"breed": list(GLOSSARY["breed"])} if concept.budget.gifts else {}
        return {"tribe": list(GLOSSARY["tribe"]), "auspice": list(GLOSSARY["auspice"]), **breeds}
    return {}


def conceive(table: Chronicle, kind: str, chance: Random, given: tuple[Item, ...] = ()) -> Concept:
    """A whole character. It keeps to a clan, a tribe, an auspice, a breed or a weapon that is `given`."""
    concept = Concept(table, kind)
    book, asked = concept.book, {item.key: item.word for item in given if item.on}
    attributes, abilities = (chance.sample(list(each), len(each)) for each in (book.attributes, book.abilities))
    if not concept.budget.virtues and not concept.creature.forms:  # a beast
        attributes, abilities = list(book.attributes), list(book.abilities)
    elif attributes[-1] == "physical":
        attributes.reverse()
    lineage = {
        key: (asked[key] if key == "breed" else named_in(asked[key], key)) if key in asked else chance.choice(choices)
        for key, choices in lineages(concept).items()
    }
    armed = (concept.budget.virtues or "physical" in book.attributes["physical"]) and "weapon" not in asked
    weapon = chance.choice(book.weapons) if armed else asked.get("weapon", "")
    concept = structs.replace(
        concept, attributes=tuple(attributes), abilities=tuple(abilities), weapon=weapon, **lineage
    )
    return dealt(concept, chance)


def refitted(before: Concept, concept: Concept, chance: Random) -> Concept:
    """After another clan or priority: the groups that it has changed are dealt again, and the others kept."""
    kept = {trait for group in before.groups() if group in concept.groups() for trait in group.traits}
    dots = {trait: dots for trait, dots in concept.dots.items() if trait in kept}
    return dealt(structs.replace(concept, dots=dots), chance)


def dealt(concept: Concept, chance: Random) -> Concept:
    """With all that was left to spend. Freebies spare Attributes and Abilities, which they buy little of."""
    groups = concept.groups()
    for group in groups:
        while concept.left(group) and (more := _one_more(concept, [group], chance, free=True)):
            concept = more
    for sorts in (("disciplines", "gifts"), *[("willpower", "rage", "gnosis", "virtues", "backgrounds")] * 21):
        concept = _one_more(concept, [group for group in groups if group.sort in sorts], chance) or concept
    return concept


def _one_more(concept: Concept, groups: list[Group], chance: Random, *, free: bool = False) -> Concept | None:
    system = system_of(concept.table)
    weapon = system.weapons.get(concept.weapon)

    def weight(trait: str) -> float:
        if trait == (weapon.skill if weapon else "brawl"):
            return SURE if concept.rating(trait) < 2 else OF_THE_WEAPON
        crowding = (1 + concept.dots.get(trait, 0)) ** (3 if trait in ("generation", "willpower") else 1)
        return (FAVOURED if trait in USEFUL else 1) / crowding

    open_ = [(g, t) for g in groups for t in g.traits if not free or concept.dots.get(t, 0) < g.free_up_to]
    for group, trait in sorted(open_, key=lambda each: -(chance.random() ** (1 / weight(each[1])))):
        with suppress(Malformed):
            return concept.changed(group, trait, 1)
    return None
