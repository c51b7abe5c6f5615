"""The night's screen and the sheet, by keys alone."""

import pytest

from helpers import named, played
from nightpost.core.engine.bench import as_they_stand
from nightpost.saves import catalogue
from pilots import on_screen, user_of

AFTER = """
add Ana: vampire, clan Brujah, brawl 2, blood 6, lethal 2
add Bo: mortal, bashing 2
add thug
title [b]Pier nine
round
hurt Thug 7 lethal
!resolve
publish
"""


@on_screen
async def test_the_usual_night_takes_four_keys_from_the_last_post(clipboard):
    async with user_of(played(AFTER + "dice Ana hunt 8 8")) as user:
        assert "Night 1 · [b]Pier nine" in user.lines[0]
        await user.press("enter", "enter")
        assert "heal 2; hunt (the usual)" in user.sees and "Thug" not in user.sees
        await user.press("enter")
        await user.press("enter")
        assert (named(user, "Ana").left("blood"), named(user, "Bo").wounds.total) == (7, 0)
        assert "Ana goes hunting" in clipboard[0] and "((Bo N2:" in clipboard[0] and "7/10" not in clipboard[0]
        await user.press("escape")
        assert "Night 2 · Between fights" in user.lines[0]


@on_screen
async def test_a_botch_is_put_to_the_gm_before_the_day_comes():
    async with user_of(played(AFTER + "dice Ana hunt 1 1")) as user:
        await user.press("ctrl+n", "enter")
        assert "complication" in user.sees and user.chronicle.night == 1
        await user.press("down", "enter")
        assert (user.chronicle.night, user.chronicle.offers) == (2, ())


@on_screen
async def test_pasted_slips_become_the_plans_and_a_doubt_stops_enter_once():
    async with user_of(played(AFTER + "end\ndice Ana hunt 8 8")) as user:
        await user.paste("Ana — Today at 19:02\nShe limps home.\n((Ana: heal 1; hunt by the river))\n")
        assert "heal 1; hunt (their slip)" in user.sees and "by the river" in user.sees
        await user.press("minus", "enter")
        assert named(user, "Ana").wounds.total == 2
        await user.press("enter")
        assert (named(user, "Ana").wounds.total, user.chronicle.night) == (1, 1)
        await user.press("escape")
        await user.paste("Ana — Today at 19:02\nShe limps home.\n((Ana: heal 1; hunt by the river))\n")
        assert "played before" in user.sees


@on_screen
async def test_a_plan_is_changed_by_keys():
    async with user_of(played(AFTER + "end")) as user:
        await user.press("enter", "h", "1")
        assert "heal 2; hunt diff 4" in user.sees
        await user.press("d", "l")
        await user.type("; heal 9\n")
        assert "2 blood at most" in user.sees
        await user.press("d", "plus", "plus", "enter")
        assert (user.chronicle.night, named(user, "Ana").wounds.total) == (4, 0)


@on_screen
async def test_experience_is_given_and_spent_and_the_sheet_keeps_the_ledger():
    async with user_of(played(AFTER + "end")) as user:
        await user.press("enter", "x", "down", "5", "enter")
        await user.press("r")
        assert "Brawl 3" in user.sees and "Strength" not in user.sees
        await user.type("braw\n")
        await user.press("s")
        assert "leaving 1: Brawl 3" in user.sees and "[b]Pier nine: 1 round against Thug" in user.sees
        await user.press("right", "b")
        assert "on the bench" in user.sees and as_they_stand(user.chronicle, 2).sheet.xp == 5


@on_screen
async def test_a_past_npc_is_found_corrected_and_brought_back():
    async with user_of(played(AFTER + "end\nnight 400")) as user:
        await user.press("enter", "p", "enter")
        assert "unhurt" in user.sees
        await user.press("e", "enter")
        await user.press("b")
        assert named(user, "Thug").state == "up"


@pytest.mark.parametrize("keys", ["hldsrxbp", "sss", "r"])
@on_screen
async def test_no_key_fails_with_nobody_there(keys):
    async with user_of(played("add Ana: vampire")) as user:
        await user.press("ctrl+n", "s", "ctrl+z")
        await user.press(*keys, "enter")
        assert not user.chronicle.characters


@on_screen
async def test_the_start_screen_names_the_scene_and_the_night():
    played("add Ana: vampire\nnight 2\ntitle Le quai", "Paris").close()
    async with user_of(language="fr") as user:
        assert "Nuit 3 · Le quai" in user.sees
    assert catalogue.entries()[0].chronicle.scene.title == "Le quai"


@on_screen
async def test_slips_that_come_on_different_days_are_all_kept_and_one_refusal_stops_no_other():
    game = played(AFTER + "end\nxp Bo 3", "slips")
    async with user_of(game) as user:
        await user.paste("She limps home.\n((Ana N1: heal 1; raise strength))\n")
    async with user_of(played("", "slips")) as user:
        await user.press("enter")
        await user.paste("((Bo N1: raise brawl))")
        assert user.sees.count("(their slip)") == 2 and "costs 8" in user.sees
        await user.press("enter", "enter")
        assert (named(user, "Ana").wounds.total, named(user, "Bo").sheet.xp, user.chronicle.night) == (1, 0, 2)


@on_screen
async def test_the_next_fight_is_announced_too():
    async with user_of(played(AFTER + "end\nnight\npublish\nadd gunman\nround")) as user:
        assert "calls for orders" in user.sees
