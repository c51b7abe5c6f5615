"""What a choice does to the hero and to the chronicle."""

from ...model.commands import Award, Degenerate, Edit, Hunt, Item
from ...model.health import TYPES, Wounds
from ...model.quest import Effects
from ...rules.downtime.conscience import DEADLY, has_humanity
from ...rules.downtime.feeding import hunts
from ...rules.downtime.sleeping import regenerates
from .offers import in_short
from .stage import Stage
from .standing import REVEALED_AT, as_far_as_they_go, foes_of

LEFT_ON_RISING = 3  # levels


def suffer(stage: Stage, effects: Effects) -> None:
    """All but a fight and the lost nights, which the director plays."""
    stage.narrate(effects.text)
    effects = as_far_as_they_go(stage.chronicle, effects)
    quest, hero = stage.quest, stage.hero
    if words := in_short(hero, effects, stage.say):
        stage.table.tell("quest.effects", aside=True, effects=tuple(words))
    stage.update(
        clues=quest.clues + effects.clues,
        heat=quest.heat + effects.heat,
        sins=quest.sins + effects.sin - effects.atones,
        ally=effects.ally or quest.ally,
    )
    hero.pools |= {pool: hero.pools[pool] + by for pool, by in effects.gain.items()}
    hero.wounds = hero.wounds.plus("lethal", effects.wounds)
    _reward(stage, effects)
    for foe in foes_of(stage.chronicle) if effects.slays else ():
        foe.state = "fled" if foe.state == "fled" else "dead"
    if effects.settles:
        stage.update(grudges=tuple(foe for foe in quest.grudges if foe not in stage.table.scene.combatants))
    if effects.sin and has_humanity(hero):
        stage.do(Degenerate(hero.number))
    if effects.hunts and hunts(hero):
        stage.do(Hunt(hero.number))
        face_the_offers(stage)
    _reveal(stage)


def _reward(stage: Stage, effects: Effects) -> None:
    """A weapon that is found does not take the place of the one in hand."""
    hero, in_hand = stage.hero, stage.hero.in_hand
    with stage.backstage():
        if effects.xp:
            stage.do(Award((hero.number,), effects.xp))
        gear = [Item("weapon", effects.weapon)] if effects.weapon else []
        gear += [Item("armor", number=effects.armor)] if effects.armor else []
        if gear:
            stage.do(Edit(hero.number, tuple(gear)))
    hero.in_hand = in_hand or hero.in_hand


def rise(stage: Stage) -> None:
    hero = stage.hero
    hero.wounds, hero.state = hero.wounds.healed(max(0, hero.wounds.total - LEFT_ON_RISING), TYPES), "up"
    if hunts(hero):
        hero.pools["blood"] = max(1, hero.left("blood"))


def regenerate(stage: Stage) -> None:
    """A shapeshifter needs only a quiet minute for all but aggravated wounds."""
    hero = stage.hero
    levels = hero.wounds.bashing + hero.wounds.lethal
    if levels and regenerates(stage.chronicle, hero):
        hero.wounds = Wounds(aggravated=hero.wounds.aggravated)
        stage.table.tell("quest.regenerates", aside=True, levels=levels)


def face_the_offers(stage: Stage) -> None:
    """With no GM to wave them aside, a killing always weighs, and a hunt's complication always comes."""
    offers, stage.chronicle.offers = stage.chronicle.offers, ()
    for offer in (offer for offer in offers if offer.who == stage.hero.number):
        if offer.complication:
            stage.table.tell(f"complication.{offer.complication}", stage.hero, aside=True, name=stage.hero.name)
        suffer(
            stage, Effects(heat=int(bool(offer.complication)), sin=bool(offer.killing) or offer.complication == DEADLY)
        )


def _reveal(stage: Stage) -> None:
    quest = stage.quest
    due = sum(quest.clues >= clues for clues in REVEALED_AT)
    for text in quest.goal.revelations[quest.revealed : due]:
        stage.narrate(text)
    stage.update(revealed=max(due, quest.revealed))
