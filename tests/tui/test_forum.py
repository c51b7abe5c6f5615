"""A GM's evening, by keys."""

from pathlib import Path

import pytest

from helpers import BRAWL, ORDERS, named, played
from nightpost.core.wording import Voice
from nightpost.saves import catalogue
from nightpost.saves.starting import open_demo
from nightpost.tui.clipboard import Copy
from pilots import on_screen, user_of

PLAYERS = (
    "".join(f"add {name}: vampire, brawl 3\n" for name in ("Ana", "Bo", "Cy", "Di")) + "add 2 thug\nround\npublish"
)
THREAD = "\n\n".join(f"{name} — Today at 19:02\nProse.\n((punch Thug 1))" for name in ("Ana", "Bo", "Cy", "Di"))


@pytest.mark.parametrize("language", ["en", "fr"])
@on_screen
async def test_the_demo_plays_to_its_end_on_enter_alone(language, clipboard, home):
    async with user_of(open_demo(Voice(language)), language) as user:
        for title in ("combatants", "queue.between", "log", "health"):
            assert Voice(language)(f"pane.{title}".replace("log", "log.folded")) in user.sees
        for _ in range(30):
            await user.press(*["enter"] * 4)
            if user.chronicle.night == 2:
                break
        assert user.chronicle.night == 2 and user.chronicle.between_fights
    assert "[b]Maëlle" in clipboard[0]
    assert next(home.rglob("post-1.txt")).read_text(encoding="utf-8").strip() == clipboard[0]


@on_screen
async def test_four_players_take_one_paste_and_four_keys(clipboard):
    async with user_of(played(PLAYERS, "night")) as user:
        await user.paste(THREAD)
        assert "4 posts read, 4 sure" in user.sees and "Dexterity 2 + Brawl 3" in user.sees
        await user.press("a", "enter", "enter", "enter")
        assert (user.chronicle.scene.round, user.chronicle.published) == (2, 2)
    assert "throws a punch at Thug 1" in clipboard[0] and "Round 2: your orders" in clipboard[0]


@on_screen
async def test_sheets_are_confirmed_then_added():
    sheets = "Name: Cy\nStrength 3\nDexterity 4\nBrawl 2\nKnitting 5\n\nName: Di\nStrength 1\nStamina 4\nMelee 2"
    async with user_of(played("")) as user:
        await user.paste(sheets)
        assert "Skipped: Knitting" in user.sees and not user.chronicle.scene.roster
        await user.press("down", "p", "a")
        assert "taking the first choice of each doubt" in user.sees
        await user.press("enter")
        assert [(fighter.name, fighter.npc) for fighter in user.chronicle.scene.roster] == [("Cy", False), ("Di", True)]


@on_screen
async def test_an_absent_player_can_be_reminded_then_played_by_standing_orders(clipboard):
    async with user_of(played(BRAWL + "round\nauto\nAna: wait", "night")) as user:
        await user.press("f6", "down", "enter")
        assert len(clipboard) == 1 and clipboard[0].startswith("Round 1 is still waiting for Bo.")
        await user.press("enter", "f6", "down", "down", "enter", "enter")
        assert "standing orders" in user.sees
        await user.press("f6")
        assert user.chronicle.scene.phase == "between"


@on_screen
async def test_a_question_interrupts_the_turn_which_then_goes_on():
    script = 'add Ana: mortal\nadd Bo: mortal, npc\nround\nBo: wait\nAna: wait if "it rains"'
    async with user_of(played(script)) as user:
        await user.press("f8")
        assert "it rains" in user.sees and "Your call" in user.sees
        await user.press("enter")
        assert "Draft for phpBB" in user.sees and user.chronicle.scene.round == 2


@on_screen
async def test_a_long_post_is_narrated_then_copied_part_by_part(clipboard):
    async with user_of(played("add 6 brawler\nadd 6 brawler: npc\nset dialect text\nround", "night")) as user:
        user.app.game.must("\n".join(f"auto {fighter.name}" for fighter in user.chronicle.scene.roster) + "\nresolve")
        await user.press("f7", "n", "enter")
        await user.paste("Thunder.\nRain.")
        await user.press("ctrl+s", "b", "d", "i", "s", "c", "o", "r", "enter", "enter", "enter")
        assert "part 2 of" in user.sees and user.chronicle.options["dialect"] == "discord"
        await user.press("p")
    assert clipboard[:2] == list(user.app.game.history.done[-1].post[:2])
    assert "\n\nThunder.\n\nRain.\n\n" in clipboard[0] and "Private note for Brawler 1" in clipboard[2]


@on_screen
async def test_undoing_a_long_narration_leaves_the_box_empty():
    async with user_of(played(BRAWL)) as user:
        await user.type("narrate\n")
        await user.paste("Rain.\n" * 40)
        await user.press("ctrl+z")
        assert "Write narration" in user.sees and "Rain." not in user.sees


@on_screen
async def test_the_command_line_completes_recalls_and_keeps_a_refused_line():
    async with user_of(played(BRAWL + "round")) as user:
        await user.type("Ana: kick th")
        await user.press("tab", "enter", "up")
        assert "> Ana: kick Thug" in user.sees
        await user.type("x\n")
        assert "> Ana: kick Thug x" in user.sees and "✕" in user.sees
        await user.press("escape", "ctrl+z")
        assert "Undone: Ana: kick Thug" in user.sees and not named(user, "Ana").declared


@on_screen
async def test_a_command_is_on_disk_when_it_shows_and_a_failed_one_does_not_show(monkeypatch):
    async with user_of(played(BRAWL + "round\n" + ORDERS, "night")) as user:
        await user.press("f5")
        assert catalogue.entries()[0].chronicle == user.chronicle and "resolving" in user.sees
        monkeypatch.setattr("os.fsync", lambda _: Path("nowhere").read_text(encoding="utf-8"))
        await user.press("f6")
        assert catalogue.entries()[0].chronicle == user.chronicle and "resolving" in user.sees and "✕" in user.sees


@on_screen
async def test_the_turn_key_does_not_give_a_hidden_foe_away():
    fight = "add Ana: vampire\nadd thug\nadd Shade: vampire, npc, hidden\nround\nAna: wait\nThug: flee\nShade: wait"
    async with user_of(played(fight)) as user:
        await user.press("f8")
        assert "The fight is over" in user.sees and user.chronicle.scene.round == 1
        await user.press("escape", "f8")
        assert user.chronicle.scene.round == 2


@on_screen
async def test_all_the_private_notes_are_copied_a_key_each(clipboard):
    async with user_of(played(BRAWL + "round")) as user:
        await user.press("f7", "enter", "p")
        assert "Private note for Ana · 1 of 2" in user.sees
        await user.press("enter")
    assert ["note for Ana" in clipboard[1], "note for Bo" in clipboard[2]] == [True, True]


@on_screen
async def test_a_copy_that_failed_is_not_called_copied(monkeypatch):
    monkeypatch.setattr("nightpost.tui.clipboard.to_the_system", lambda text: Copy(False, ("xclip",)))
    async with user_of(played(BRAWL + "round")) as user:
        await user.press("f7", "enter")
        assert "xclip failed" in user.sees and "Copied" not in user.sees


@on_screen
async def test_the_story_is_exported_from_a_form(home):
    async with user_of(played(BRAWL + "narrate Rain.\nnote Hush.", "Docks")) as user:
        await user.press("question_mark")
        await user.type("story\n")
        await user.press("down", "right", "enter")
        assert "Open it in the browser" in user.sees
    assert "Hush." in (home / "posts" / "Docks" / "story-secrets.html").read_text(encoding="utf-8")


@on_screen
async def test_with_no_foe_left_enter_ends_the_fight_and_strikes_no_friend():
    async with user_of(played(BRAWL + "round\nedit Thug: state dead\nedit Wolf: state fled")) as user:
        await user.press("f2", "enter")
        assert [order.verb for fighter in user.chronicle.scene.roster for order in fighter.orders] == ["wait"]
        await user.press("enter")
        assert user.chronicle.between_fights


@on_screen
async def test_an_earlier_post_is_copied_again_and_keeps_its_file(clipboard, home):
    async with user_of(played("narrate First\npublish\nnarrate Second\npublish", "night")) as user:
        await user.press("question_mark")
        await user.type("earlier\n")
        await user.press("down", "enter")
    assert clipboard[0].startswith("First")
    assert [path.read_text("utf-8")[:3] for path in sorted(home.rglob("post-*"))] == ["Fir", "Sec"]
