"""A solo chronicle's state, in words and as data."""

from typing import Any

from ...engine.experience import bought
from ...model.chronicle import Chronicle
from ...rules.downtime.conscience import has_humanity, morality
from ...views.status import health, meter, meters
from ...wording import Voice
from .offers import offers, worth_buying
from .standing import CLUES_TO_FIND, MOST_CLUES, MOST_DEFEATS, MOST_HEAT, NIGHTS, foes_of, heat_is, night_of, quest_of


def progress(chronicle: Chronicle, say: Voice) -> list[str]:
    quest = quest_of(chronicle)
    hero, found = chronicle[quest.hero], quest.clues >= CLUES_TO_FIND
    return [
        say("quest.night", night=min(NIGHTS, night_of(chronicle)), nights=NIGHTS),
        *[say("quest.deeds", deeds=max(0, quest.deeds))] * (quest.stage != "over"),
        say(
            "quest.clues.found" if found else "quest.clues",
            clues=quest.clues,
            of=MOST_CLUES if found else CLUES_TO_FIND,
        ),
        f"{say(f'heat.{heat_is(hero)}')} {quest.heat}/{MOST_HEAT}",
        *[say("quest.enemies", count=len(quest.grudges))] * bool(quest.grudges),
        *[say("quest.defeats", defeats=quest.defeats, most=MOST_DEFEATS)] * bool(quest.defeats),
        *[say("stake.ally")] * bool(quest.ally),
    ]


def condition(chronicle: Chronicle, say: Voice) -> list[str]:
    hero = chronicle[quest_of(chronicle).hero]
    pools = (meter(*each, say) for each in meters(chronicle, hero) if each[0] not in ("physical", "armor"))
    humanity = f"{say.tell(morality(hero))} {hero.sheet.rating('humanity')}"
    return [health(chronicle, hero, say), *pools, *[humanity] * has_humanity(hero), say("deed.xp", xp=hero.sheet.xp)]


def facing(chronicle: Chronicle, say: Voice) -> str:
    """Those who stand ready for a fight, or what experience might be saved for."""
    if (quest := quest_of(chronicle)).stage in ("training", "trained"):
        dear = [quote for quote in worth_buying(chronicle) if (quote.cost or 0) > chronicle[quest.hero].sheet.xp][:4]
        prices = tuple(f"{say.tell(bought(each.what, each.rating))} ({each.cost})" for each in dear)
        return say("quest.dearer", prices=prices) if dear else ""
    foes = [foe for foe in foes_of(chronicle) if foe.state == "up" and not chronicle.scene.round]
    armed = (f"{foe.name} ({say.term('weapon', foe.in_hand)})" if foe.in_hand else foe.name for foe in foes)
    wins, dies = quest.odds
    odds = say("quest.odds" if dies else "quest.odds.safe", wins=say.percent(wins), dies=say.percent(dies))
    return say("quest.facing", names=tuple(armed), odds=odds) if foes else ""


def in_lines(chronicle: Chronicle, say: Voice) -> list[str]:
    choices = (f"{at}. " + " · ".join((each.label, *each.notes)) for at, each in enumerate(offers(chronicle, say), 1))
    standing = (" · ".join(progress(chronicle, say)), " · ".join(condition(chronicle, say)), facing(chronicle, say))
    return [*filter(None, standing), *choices]


def quest_report(chronicle: Chronicle, say: Voice) -> dict[str, Any]:
    quest = quest_of(chronicle)
    facts = {key: getattr(quest, key) for key in ("stage", "rival", "deeds", "clues", "heat", "ending")}
    return {"night": night_of(chronicle), **facts, "choices": [offer.label for offer in offers(chronicle, say)]}
