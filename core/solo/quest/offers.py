"""What the player may do now, each with its chance and what hangs on it."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from ...engine.experience import bought
from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.commands import Chore, Mend, Raise, Rest
from ...model.quest import Choice, Effects, Situation
from ...rules.book.creatures import creature
from ...rules.downtime.conscience import has_humanity
from ...rules.downtime.feeding import hunts, usual_night
from ...rules.downtime.prices import Quote, on_offer
from ...rules.systems import system_of
from ...wording import Voice
from .standing import (
    CLUES_TO_FIND,
    NIGHTS,
    as_far_as_they_go,
    hero_of,
    may_will,
    night_of,
    open_choices,
    quest_of,
    spoils_of,
    trial_of,
)

Deed: TypeAlias = Literal["hunt", "low", "train", "confront", "sleep", "go-on", "again"]
PURCHASES = 7
# What helps most in a fight comes first. Any other may be bought with `raise`.
WORTH_BUYING = ("celerity", "potence", "fortitude", "dexterity", "physical", "stamina", "strength", "rage", "willpower")


class Offer(NamedTuple):
    label: str
    what: Deed | Situation | Choice | Chore
    notes: tuple[str, ...] = ()
    may_will: bool = False


def offers(chronicle: Chronicle, say: Voice, *, willed: bool = False) -> list[Offer]:
    """With `willed`, the chances are those with a point of Willpower."""
    quest = quest_of(chronicle)
    if quest.stage == "over":
        goes_on = quest.ending in ("won", "late") and quest.hero in chronicle.scene.combatants
        return [Offer(say("deed.again", name=chronicle[quest.hero].name), "again")] * goes_on
    if chronicle.scene.fighting:
        return []
    if quest.stage == "deeds":
        return list(_deeds(chronicle, say))
    if quest.stage in ("training", "trained"):
        return [*_purchases(chronicle, say), Offer(say("deed.done"), "go-on")]
    choices = open_choices(chronicle, quest.scene) if quest.scene and quest.stage == "scene" else []
    open_ = [_choice(chronicle, choice, say, willed) for choice in choices] or [Offer(say("deed.go-on"), "go-on")]
    threatened = choices and not chronicle.scene.round and len(chronicle.scene.sides_standing) > 1
    return open_ + [offer for offer in _healing(chronicle, say) if threatened and isinstance(offer.what, Mend)]


def _deeds(chronicle: Chronicle, say: Voice) -> Iterator[Offer]:
    quest, hero, last = quest_of(chronicle), hero_of(chronicle), night_of(chronicle) >= NIGHTS
    if quest.deeds > 0:
        for lead in quest.leads:
            yield Offer(say("deed.lead", title=lead.title), lead, _prospects(chronicle, lead, say))
        if hunts(hero) or creature(hero).forms:
            yield Offer(say("deed.hunt"), "hunt", (say("deed.hunt.blood" if hunts(hero) else "deed.hunt.spirit"),))
        yield Offer(say("deed.low"), "low", (say("deed.low.note" if quest.heat else "deed.low.idle"),))
        if any(_purchases(chronicle, say)):
            yield Offer(say("deed.train"), "train", (say("deed.xp", xp=hero.sheet.xp),))
    else:
        yield Offer(say("deed.give-up" if last else "deed.sleep"), "sleep")
    if (last and quest.deeds >= 0) or (quest.deeds > 0 and quest.clues >= CLUES_TO_FIND):
        yield Offer(
            say("deed.confront", name=quest.rival), "confront", (say("deed.last" if last else "deed.confront.note"),)
        )
    yield from _healing(chronicle, say)


def _healing(chronicle: Chronicle, say: Voice) -> Iterator[Offer]:
    for chore in usual_night(chronicle, hero_of(chronicle)):
        if isinstance(chore, Mend) and chore.blood:
            yield Offer(say("deed.mend"), chore, (say("deed.free", blood=chore.blood),))
        elif isinstance(chore, Rest):
            yield Offer(say("deed.rest"), chore, (say("deed.free", blood=system_of(chronicle).aggravated_blood),))


def _prospects(chronicle: Chronicle, lead: Situation, say: Voice) -> tuple[str, ...]:
    """Its best roll, so that the choice of a lead is the character's."""
    system, hero = system_of(chronicle), hero_of(chronicle)
    rolls = [choice for choice in open_choices(chronicle, lead) if choice.roll]
    chances = [system.chance(chronicle, hero, trial_of(chronicle, choice)) for choice in rolls]
    best = [say("deed.at-best", chance=say.percent(max(chances)))] if chances else []
    unrolled = any(not choice.roll and choice.win.clues > 0 for choice in open_choices(chronicle, lead))
    return (*best, *[say("deed.no-roll")] * unrolled, *[say("deed.guarded")] * bool(lead.band))


def worth_buying(chronicle: Chronicle) -> list[Quote]:
    hero = hero_of(chronicle)
    stock = system_of(chronicle).weapons
    skills = [stock[weapon].skill for weapon in hero.sheet.weapons if weapon in stock] or ["brawl"]
    first = (*skills, *WORTH_BUYING, "brawl", "dodge")

    def rank(quote: Quote) -> tuple[int, int]:
        if quote.tariff in ("in-clan", "own-gift") or (quote.tariff == "out-of-clan" and quote.rating == 1):
            return (len(first) + 1 if quote.tariff == "out-of-clan" else len(skills)), -quote.rating
        return (first.index(quote.what) if quote.what in first else len(first)), -quote.rating

    return sorted((quote for quote in on_offer(chronicle, hero) if quote.tariff != "humanity"), key=rank)


def _purchases(chronicle: Chronicle, say: Voice) -> Iterator[Offer]:
    hero = hero_of(chronicle)
    for quote in [quote for quote in worth_buying(chronicle) if (quote.cost or 0) <= hero.sheet.xp][:PURCHASES]:
        purchase = Raise(hero.number, quote.what, gift=not quote.rating)
        yield Offer(say.tell(bought(quote.what, quote.rating)), purchase, (say("deed.xp", xp=quote.cost or 0),))


def _choice(chronicle: Chronicle, choice: Choice, say: Voice, willed: bool) -> Offer:
    system, hero, scene = system_of(chronicle), hero_of(chronicle), quest_of(chronicle).scene

    def stakes(effects: Effects) -> str:
        words = in_short(hero, as_far_as_they_go(chronicle, effects), say)
        if effects.fight:
            spoils = in_short(hero, spoils_of(scene), say) if scene and not choice.roll and scene.when != "lair" else []
            words.append(
                say(f"stake.fight.{effects.fight}") + (say("stake.for", spoils=tuple(spoils)) if spoils else "")
            )
        return ", ".join(words)

    notes = [say("stake.pool", pool=pool, by=-amount) for pool, amount in choice.cost.items()]
    if not choice.roll:
        return Offer(choice.text, choice, tuple(filter(None, (*notes, stakes(choice.win)))))
    chance = system.chance(chronicle, hero, trial_of(chronicle, choice, willed=willed and may_will(hero, choice)))
    traits = " + ".join(say.term("trait", trait) for trait in system.tested(choice.roll))
    notes += [f"{traits} {say.percent(chance)}", stakes(choice.win)]
    notes += [say("stake.else", stakes=lost)] if (lost := stakes(choice.lose)) else []
    return Offer(choice.text, choice, tuple(filter(None, notes)), may_will(hero, choice))


def in_short(hero: Combatant, effects: Effects, say: Voice) -> list[str]:
    """All but the fight."""
    gains = {pool: by for pool, by in effects.gain.items() if pool in hero.pools and by}
    words = [
        effects.clues and say("stake.clues", by=effects.clues),
        *(say("stake.pool", pool=pool, by=by) for pool, by in gains.items()),
        effects.hunts and say("stake.hunts"),
        effects.xp and say("stake.xp", by=effects.xp),
        effects.heat and say("stake.heat", by=effects.heat),
        effects.wounds and say("stake.wounds", wounds=effects.wounds),
        effects.nights and say("stake.nights", nights=effects.nights),
        effects.sin and say("stake.sin" if has_humanity(hero) else "stake.shame"),
        effects.atones and say("stake.atones"),
        effects.settles and say("stake.settles"),
        effects.weapon and say.term("weapon", effects.weapon),
        effects.armor and say("stake.armor", armor=effects.armor),
        effects.ally and say("stake.ally"),
    ]
    return [word for word in words if isinstance(word, str) and word]
