import pytest

from helpers import played
from nightpost.core.wording import Voice
from pilots import on_screen, user_of

pytestmark = pytest.mark.usefixtures("quick_encounters")


@pytest.mark.parametrize("hero", [3, 7], ids=["tabletop", "live action"])
@on_screen
async def test_a_fight_runs_on_enter_alone_to_its_summary_then_a_rematch(hero):
    async with user_of() as user:
        await user.press("s", *["down"] * hero, "enter", "down", "enter")
        assert "win 65 to 85%" in user.sees and "win about" in user.sees
        await user.press(*["down"] * 4, "enter")
        assert "F3 Oracle" in user.sees and "Paste" not in user.sees and "Post" not in user.sees
        opening, signs = user.lines[1], 0
        for _ in range(200):
            user.app.screen_stack[1].log_pane.action_jump(10**9)
            await user.press("enter")
            signs += "Your sign" in user.sees
            if "How the fight went" in user.sees:
                break
        assert "Victory" in user.sees and bool(signs) == (hero == 7)
        assert opening.strip() in user.chronicle.scene.premise
        await user.press("enter")
        assert user.chronicle.scene.round == 1 and not any(each.wounds.total for each in user.chronicle.scene.roster)


@on_screen
async def test_enter_plays_one_action_and_a_whole_round_is_read_to_its_end():
    async with user_of(
        played("set solo on\nadd brawler: sta 10, str 9, willpower 9\nadd 24 thug: brawl 0, tactic proud\nround")
    ) as user:
        await user.type("wait\n\n")
        assert 0 < sum(len(each.done) for each in user.chronicle.scene.roster) < 5
        await user.press("f6")
        assert "Enter reads on" in user.sees
        while "Enter reads on" in user.sees:
            await user.press("enter")
        await user.press("f8")
        assert user.chronicle.scene.decided


@on_screen
async def test_a_character_is_made_and_plays_a_chronicle():
    async with user_of() as user:
        await user.press("s", "enter", "c")
        assert "15 freebies" in user.sees
        await user.press("tab", "right")
        assert "1 of 7" in user.sees
        await user.press("left", "left")
        assert "goes no lower" in user.sees
        await user.press("enter", "enter")
        await user.type("Ana\n\n")
        assert "Night 1 of 10" in user.sees and user.app.game.name == "Ana"
        await user.press("4")
        assert "Lying low" in user.sees
        await user.press("ctrl+z", "escape")
        assert "back to the chronicle" in user.sees and user.chronicle.quest.deeds == 2
        await user.press("enter", "j", "1")
        assert "story.html" in user.sees


@pytest.mark.parametrize("language", ["en", "fr"])
@on_screen
async def test_the_example_of_a_sheet_is_shown_and_is_understood(language):
    example = Voice(language)("solo.example").partition("\n")[2]
    async with user_of(language=language) as user:
        await user.press("s", "down", "down", "enter")
        assert all(line in user.sees for line in example.split("\n"))
        await user.paste(example)
        await user.press("enter")
        sheet = user.chronicle[1].sheet
        assert (sheet.name, sheet.rating("celerity"), sheet.weapons) == ("Ana", 2, ("knife",))


@on_screen
async def test_the_oracle_is_one_key_away():
    async with user_of(played("set solo on\nadd brawler")) as user:
        await user.press("f3", "up")
        await user.type("Is it [b]locked?\n")
        await user.press("ctrl+n", "ctrl+t")
        await user.type("The key\n")
        assert "Is it [b]locked?" in user.sees and "yes up to 70" in user.sees and "A name:" in user.sees
        await user.press("ctrl+r", "enter")
        assert "tied off: The key" in user.sees and not user.chronicle.threads
