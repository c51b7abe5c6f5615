"""A character's sheet and history, and the cast at a glance."""

from collections.abc import Iterator
from typing import NamedTuple

from ..engine.experience import bought
from ..model.annals import Bought, Degenerated, Earned, Fought
from ..model.character import ATTRIBUTES, CATEGORIES, VIRTUES
from ..model.chronicle import Chronicle
from ..model.combatant import Combatant
from ..model.gear import ammo
from ..rules.book.creatures import PLAIN, creature
from ..rules.downtime.conscience import has_humanity, morality
from ..rules.downtime.sleeping import days_to_heal, torpor_left
from ..rules.systems import system_of
from ..wording import GLOSSARY, Voice
from . import status
from .when import scene_name

NAMED_FOES = 4


class Section(NamedTuple):
    title: str
    items: list[str]
    listed: bool = False  # an item a line, where others flow


def standing_of(chronicle: Chronicle, fighter: Combatant, say: Voice) -> list[str]:
    """Health, then pools, then experience."""
    pools = (status.meter(*meter, say) for meter in status.meters(chronicle, fighter))
    xp = [f"{say.term('item', 'xp')} {fighter.sheet.xp}"] if fighter.sheet.xp else []
    return [status.health(chronicle, fighter, say), *pools, *xp]


def sheet_of(chronicle: Chronicle, fighter: Combatant, say: Voice) -> list[Section]:
    system, sheet = system_of(chronicle), fighter.sheet

    def rated(*traits: str) -> list[str]:
        dots = ((trait, f"{say.term('trait', trait)} {sheet.rating(trait)}") for trait in traits)
        return [f"{text} ({sheet.specialties[trait]})" if trait in sheet.specialties else text for trait, text in dots]

    def own(glossary: str) -> list[str]:
        return rated(*(trait for trait in GLOSSARY[glossary] if sheet.traits.get(trait)))

    shown = {*GLOSSARY["attribute"], *GLOSSARY["ability"], *GLOSSARY["discipline"], *VIRTUES, *fighter.pools}
    others = [trait for trait in sheet.traits if trait not in (*shown, "humanity", "generation")]
    virtues = [*rated(*VIRTUES), f"{say.tell(morality(fighter))} {sheet.rating('humanity')}"]
    powers = [*(power.name for power in system.powers(chronicle).known(fighter)), *sheet.powers]
    running = [*status.signs(fighter, say, inward=True), *status.under_way(fighter, say)]
    sections = [
        Section(say("view.who"), list(_who(chronicle, fighter, say))),
        Section(say("view.health"), list(_health(chronicle, fighter, say))),
        Section(say("view.pools"), list(_pools(chronicle, fighter, say))),
        Section(say("view.running"), running + status.effects(chronicle, fighter, say)),
        Section(say("view.attributes"), rated(*(t for t in (*ATTRIBUTES, *CATEGORIES) if t not in system.idle_traits))),
        Section(say("view.abilities"), own("ability")),
        Section(say("view.disciplines"), own("discipline")),
        Section(say("view.virtues"), virtues if has_humanity(fighter) else []),
        Section(say("view.others"), rated(*others)),
        Section(say("view.powers"), [say.term("power", name) for name in dict.fromkeys(powers)]),
        Section(say("view.gear"), list(_gear(fighter, say))),
        Section(say("view.history"), list(_history(chronicle, fighter, say))[::-1], listed=True),
    ]
    return [section for section in sections if section.items]


def _who(chronicle: Chronicle, fighter: Combatant, say: Voice) -> Iterator[str]:
    sheet, kind = fighter.sheet, creature(fighter)
    yield say.term("kind", sheet.kind)
    yield from filter(None, (say.term(name, getattr(sheet, name)) for name in ("clan", "tribe", "auspice")))
    if kind.blood == "by generation":
        yield f"{say.term('trait', 'generation')} {sheet.rating('generation')}"
    if kind.breeds or sheet.breed != PLAIN:
        yield say.term("breed", sheet.breed)
    yield say("view.side", side=fighter.side)
    if chronicle.is_benched(fighter.number):
        yield say("view.benched")
    if sheet.aliases:
        yield say("view.aliases", names=sheet.aliases)


def _health(chronicle: Chronicle, fighter: Combatant, say: Voice) -> Iterator[str]:
    yield "".join(status.GLYPHS[box] for box in status.boxes(chronicle, fighter))
    yield from filter(None, (status.health(chronicle, fighter, say), status.wounds(fighter, say)))
    if days := days_to_heal(chronicle, fighter):
        yield say("view.mending", days=days)
    if fighter.state == "torpor" and system_of(chronicle).option(chronicle, "torpor") == "on":
        yield say("view.torpor", days=days) if (days := torpor_left(fighter)) else say("view.torpor.over")


def _pools(chronicle: Chronicle, fighter: Combatant, say: Voice) -> Iterator[str]:
    for pool, size in system_of(chronicle).full_pools(chronicle, fighter.sheet).items():
        if pool in GLOSSARY["pool"]:
            yield status.meter(pool, fighter.left(pool), size, say, "pool")
    yield from filter(None, [status.retests(chronicle, fighter, say)])
    yield say("view.xp", xp=fighter.sheet.xp)


def _gear(fighter: Combatant, say: Voice) -> Iterator[str]:
    sheet = fighter.sheet
    for weapon in fighter.weapons:
        yield status.weapon_name(fighter, weapon, say) + (
            f" ({fighter.left(ammo(weapon))})" if ammo(weapon) in fighter.pools else ""
        )
    if sheet.armor or sheet.armor_kind:
        yield f"{say.term('armor', sheet.armor_kind) or say.term('item', 'armor')} {sheet.armor}"


def _history(chronicle: Chronicle, fighter: Combatant, say: Voice) -> Iterator[str]:
    for annal in chronicle.annals:
        if fighter.number not in (annal.endings if isinstance(annal, Fought) else (annal.who,)):
            continue
        match annal:
            case Fought():
                what = _fight(chronicle, annal, fighter, say)
            case Earned():
                key = "annal.corrected" if annal.corrected else "annal.earned.for" if annal.reason else "annal.earned"
                what = say(key, amount=annal.amount, left=annal.left, text=annal.reason)
            case Bought():
                what = say("annal.bought", amount=-annal.cost, left=annal.left, what=bought(annal.what, annal.rating))
            case Degenerated():
                what = say("annal.degenerated", what=morality(fighter), rating=annal.rating)
        yield say("annal", night=annal.night, what=what)


def _fight(chronicle: Chronicle, fought: Fought, fighter: Combatant, say: Voice) -> str:
    state, levels = fought.endings[fighter.number]
    foes = tuple(other.name for other in map(chronicle.__getitem__, fought.endings) if other.side != fighter.side)
    ending = say("annal.wounded", levels=levels) if levels else say.term("level", "unhurt")
    return say(
        "annal.fought" if foes else "annal.fought.alone",
        scene=scene_name(fought.title, fought.scene),
        rounds=fought.rounds,
        names=foes[:NAMED_FOES] + ("…",) * (len(foes) > NAMED_FOES),
        ending=ending if state == "up" else say.term("state", state),
    )


def in_lines(sections: list[Section], say: Voice) -> Iterator[str]:
    for title, items, listed in sections:
        yield title if listed else say("view.line", title=title, items=tuple(items))
        yield from (f"  {item}" for item in items if listed)
