from random import Random

import pytest
from msgspec import structs

from helpers import played
from nightpost.core import Refusal
from nightpost.core.model.character import MENTAL, PHYSICAL, SOCIAL, VIRTUES
from nightpost.core.rules.book.creatures import CREATURES
from nightpost.core.rules.downtime.prices import experience
from nightpost.core.solo.dealing import conceive, refitted
from nightpost.core.solo.encounters import DANGERS
from nightpost.core.solo.simulation import simulate, unattended
from nightpost.core.wording import GLOSSARY


def dots(sheet, traits):
    return sum(sheet.traits.get(trait, 0) for trait in traits)


def dealt(rules, kind, count=6):
    return [
        each.sheet
        for each in played(
            f"rules {rules}\n" + "".join(f"add N{n}: random {kind}\n" for n in range(count))
        ).chronicle.scene.roster
    ]


def test_a_random_vampire_is_a_legal_one_and_no_two_are_alike():
    sheets = dealt("v20", "vampire")
    assert len({tuple(sheet.traits.items()) for sheet in sheets}) == len(sheets)
    for sheet in sheets:
        assert sorted(dots(sheet, group) - 3 for group in (PHYSICAL, SOCIAL, MENTAL)) == [3, 5, 7]
        assert dots(sheet, GLOSSARY["ability"]) == 27 and max(map(sheet.rating, GLOSSARY["ability"])) <= 3
        disciplines = dots(sheet, experience().disciplines.get(sheet.clan, GLOSSARY["discipline"]))
        backgrounds = 13 - sheet.rating("generation") + dots(sheet, ("herd", "domain"))
        willpower = sheet.rating("willpower") - sheet.rating("courage")
        assert sheet.rating("humanity") == dots(sheet, VIRTUES[:2])
        assert 7 * (disciplines - 3) + 2 * (dots(sheet, VIRTUES) - 10) + backgrounds - 5 + willpower == 15


def test_a_live_action_vampire_has_seven_five_and_three():
    for sheet in dealt("larp", "vampire"):
        assert sorted(map(sheet.rating, ("physical", "social", "mental"))) == [3, 5, 7]
        assert dots(sheet, GLOSSARY["ability"]) == 5 and max(map(sheet.rating, GLOSSARY["discipline"])) <= 2


def test_a_werewolf_is_born_with_its_rage_gnosis_and_gifts():
    for sheet in dealt("forum", "werewolf, auspice Ahroun, breed lupus, tribe Wendigo"):
        assert sheet.rating("rage") >= 5 <= sheet.rating("gnosis") and sheet.rating("willpower") >= 4
        assert sheet.powers and set(sheet.powers) <= set(experience().gifts["Ahroun"])


@pytest.mark.parametrize("rules", ["forum", "larp"])
def test_any_kind_is_dealt_and_fights(rules):
    game = played(
        f"rules {rules}\nadd Bo: mortal\nadd Cy: mortal\n"
        + "".join(f"add A {kind}: {kind} aléatoire, npc\n" for kind in CREATURES)
    )
    game.must("round\nBo: wait\nCy: wait\nauto")
    assert [each.sheet.kind for each in game.chronicle.scene.roster[2:] if each.actions[0].verb != "wait"] == list(
        CREATURES
    )


def test_the_count_is_kept_and_a_dot_too_many_is_refused():
    concept = structs.replace(conceive(played("").chronicle, "vampire", Random(1)), dots={})
    talents = next(group for group in concept.groups() if group.name == "talents")
    for _ in range(4):
        concept = concept.changed(talents, "brawl", 1)
    assert (concept.left(talents), concept.freebies) == (talents.points - 3, 13)
    with pytest.raises(Refusal, match="5 at most"):
        concept.changed(talents, "brawl", 2)
    with pytest.raises(Refusal, match="no lower"):
        concept.changed(talents, "dodge", -1)
    with pytest.raises(Refusal, match="Lower something"):
        whole = conceive(concept.table, "vampire", Random(1))
        whole.changed(next(g for g in whole.groups() if g.name == "social"), min(SOCIAL, key=whole.rating), 1)


def test_another_clan_keeps_the_dots_that_it_does_not_concern():
    before = structs.replace(conceive(played("").chronicle, "vampire", Random(2)))
    after = refitted(
        before, structs.replace(before, clan="Tzimisce" if before.clan != "Tzimisce" else "Brujah"), Random(3)
    )
    assert list(map(after.rating, PHYSICAL)) == list(map(before.rating, PHYSICAL))
    assert sum(map(after.rating, experience().disciplines[after.clan])) >= 3


@pytest.mark.parametrize(("rules", "danger"), [("forum", "fair"), ("larp", "deadly")])
def test_an_encounter_is_as_hard_as_it_says(rules, danger):
    game = played(f"rules {rules}\nadd gunslinger: lethal 1")
    said = game.must(f"encounter {danger}").report()["encounter"]["chance"]
    found = simulate(unattended(game.chronicle), 200, seed=1).wins["players"] / 200
    assert DANGERS[danger].least <= min(said, found) <= max(said, found) <= DANGERS[danger].most
    assert game.chronicle.scene.places and len(game.must("undo").history.chronicle.scene.roster) == 1


def test_an_encounter_keeps_the_gms_ground_and_counts_the_foes_who_are_there(quick_encounters):
    game = played("place Nave at 0 m\nplace Crypt at 9 m\nadd Bo: mortal\nadd elder\n")
    said = game.must("encounter easy").text(game.say)
    assert [place.name for place in game.chronicle.scene.places] == ["Nave", "Crypt"] and "not quite “easy”" in said


@pytest.mark.parametrize(
    ("script", "why"), [("add thug", "No player's character"), ("add Bo: mortal\nround", "Round 1")]
)
def test_an_encounter_needs_players_and_a_lull(script, why):
    assert why in str(played(script).play("encounter fair").refusal)
