"""The nights that the beaten catch up on must be the ones that they would have slept."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import played
from nightpost.core.rules.downtime.feeding import usual_night
from nightpost.core.rules.downtime.prices import experience, on_offer
from nightpost.core.rules.downtime.sleeping import sleep
from nightpost.core.rules.systems import system_of
from nightpost.core.syntax.write import write_chores
from nightpost.core.wording import GLOSSARY, LANGUAGES, Voice


@st.composite
def sleepers(draw):
    rules = draw(st.sampled_from(["forum", "revised", "larp"]))
    kind = draw(st.sampled_from(["vampire, blood 0", "vampire, blood 2", "vampire", "mortal", "werewolf", "ghoul"]))
    lines = [f"rules {rules}", f"add Ana: {kind}, willpower 1/6, humanity {draw(st.integers(7, 10))}"]
    for type in ("aggravated", "lethal", "bashing"):
        lines += [f"hurt Ana {levels} {type}"] if (levels := draw(st.integers(0, 4))) else []
    return played("\n".join(lines))


@given(game=sleepers(), first=st.integers(1, 12), second=st.integers(1, 200))
def test_days_at_once_come_to_the_same_as_days_in_turn(game, first, second):
    at_once, in_turn = game.chronicle[1].copy(), game.chronicle[1].copy()
    sleep(game.chronicle, at_once, first + second)
    for days in (*[1] * first, second):
        sleep(game.chronicle, in_turn, days)
    assert at_once.character() == in_turn.character()


@given(game=sleepers(), language=st.sampled_from(LANGUAGES))
def test_the_usual_night_is_never_refused(game, language):
    chores = usual_night(game.chronicle, game.chronicle[1])
    assert not game.play(f"Ana: {write_chores(chores, Voice(language))}").refusal


@pytest.mark.parametrize("who", ["vampire, thaumaturgy 2", "werewolf, rank 2", "ghoul"])
@pytest.mark.parametrize("rules", ["forum", "larp"])
def test_all_that_is_on_offer_can_be_bought_at_its_price(who, rules):
    game = played(f"rules {rules}\nadd Ana: {who}, xp 100")
    for quote in on_offer(game.chronicle, game.chronicle[1]):
        game.must(f"raise Ana {Voice('fr').term('trait' if quote.rating else 'power', quote.what)}")
        assert game.chronicle[1].sheet.xp == 100 - quote.cost
        game.must("undo")


def test_the_lists_of_clans_and_gifts_name_what_exists():
    chronicle, lists = played("").chronicle, experience()
    gifts = {power.name for power in system_of(chronicle).powers(chronicle).values() if power.sort == "gift"}
    assert {gift for own in lists.gifts.values() for gift in own} == gifts
    assert lists.gifts.keys() <= {*GLOSSARY["breed"], *GLOSSARY["auspice"], *GLOSSARY["tribe"]}
    assert lists.disciplines.keys() == GLOSSARY["clan"].keys() - {"Caitiff"}
    assert {each for own in lists.disciplines.values() for each in own} <= GLOSSARY["discipline"].keys()
