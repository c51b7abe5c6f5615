"""The measures of a solo chronicle, and where it stands by them."""

from msgspec import structs

from ...model.character import SOCIAL
from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.quest import Choice, Effects, Quest, Situation
from ...refusal import Malformed
from ...rules.book.creatures import creature, is_a
from ...rules.book.ratings import rating
from ...rules.shared.system import Trial
from ...rules.systems import system_of
from ..templates import templates

NIGHTS, DEEDS, LEADS = 10, 2, 2
CLUES_TO_FIND, MOST_CLUES = 8, 16
REVEALED_AT = (3, CLUES_TO_FIND, 12)
MOST_HEAT, MOST_DEFEATS, NOISE = 8, 3, 2
A_FIGHT, A_NIGHT = 3, 1  # experience


def quest_of(chronicle: Chronicle) -> Quest:
    if chronicle.quest is None:
        raise Malformed("quest.none")
    return chronicle.quest


def hero_of(chronicle: Chronicle) -> Combatant:
    hero = chronicle[quest_of(chronicle).hero]
    if hero.number not in chronicle.scene.combatants:
        raise Malformed("quest.hero-gone", name=hero.name)
    return hero


def night_of(chronicle: Chronicle) -> int:
    return chronicle.night - quest_of(chronicle).first_night + 1


def foes_of(chronicle: Chronicle) -> list[Combatant]:
    """Standing or not."""
    return [f for f in chronicle.scene.roster if f.number in quest_of(chronicle).cast and f.side != "players"]


def heat_is(hero: Combatant) -> str:
    return "masquerade" if creature(hero).undead else "veil" if creature(hero).forms else "exposure"


def is_for(hero: Combatant, kinds: tuple[str, ...]) -> bool:
    return not kinds or any(is_a(hero, kind) for kind in kinds)


def open_choices(chronicle: Chronicle, scene: Situation) -> list[Choice]:
    hero, quest = hero_of(chronicle), quest_of(chronicle)
    fallen = [foe for foe in foes_of(chronicle) if foe.state not in ("up", "fled") and not creature(foe).bloodless]
    lying = {"": True, "fallen": bool(fallen), "alive": any(foe.state == "incapacitated" for foe in fallen)}
    return [
        choice
        for choice in scene.choices
        if is_for(hero, choice.kinds) and quest.clues >= choice.clues and lying[choice.foes]
        if not choice.needs or any(hero.sheet.traits.get(trait) for trait in choice.needs)
        if all(hero.left(pool) >= amount for pool, amount in choice.cost.items())
    ]


def spoils_of(scene: Situation) -> Effects:
    """Every fight teaches something, and all but the last make a noise."""
    spoils = scene.spoils
    return structs.replace(spoils, xp=spoils.xp + A_FIGHT, heat=spoils.heat + NOISE * (scene.when != "lair"))


def trial_of(chronicle: Chronicle, choice: Choice, *, willed: bool = False) -> Trial:
    """People can tell: each two dots of Humanity that are lost make them harder to deal with."""
    lost = quest_of(chronicle).par.rating("humanity") - rating(hero_of(chronicle), "humanity")
    harder = max(0, lost // 2) * (choice.roll[0] in SOCIAL)
    return Trial(choice.roll, min(10, choice.difficulty + harder), choice.successes, willed)


def may_will(hero: Combatant, choice: Choice) -> bool:
    return bool(choice.roll) and hero.left("willpower") > choice.cost.get("willpower", 0)


def as_far_as_they_go(chronicle: Chronicle, effects: Effects) -> Effects:
    """So that what is promised or told is what happens. No wound outside a fight brings the hero down."""
    quest, hero, system = quest_of(chronicle), hero_of(chronicle), system_of(chronicle)
    full, boxes = system.full_pools(chronicle, hero.sheet), len(system.track(chronicle, hero))

    def within(now: int, by: int, most: int) -> int:
        return max(0, min(max(now, most), now + by)) - now

    return structs.replace(
        effects,
        clues=within(quest.clues, effects.clues, MOST_CLUES),
        heat=within(quest.heat, effects.heat, MOST_HEAT),
        gain={pool: within(hero.left(pool), by, full[pool]) for pool, by in effects.gain.items() if pool in full},
        wounds=within(hero.wounds.total, effects.wounds, boxes - 2),
        atones=effects.atones and quest.sins > 0,
        weapon=effects.weapon * (effects.weapon in system.weapons and effects.weapon not in hero.sheet.weapons),
        armor=effects.armor * (effects.armor > hero.sheet.armor),
        ally=effects.ally * (effects.ally in templates(system.name)),
    )
